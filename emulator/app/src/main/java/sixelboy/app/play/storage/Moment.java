package sixelboy.app.play.storage;

import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.Models;
import sixelboy.core.Model;

/**
 * One entry of a game's history. All of this stands in the name of its state file.
 *
 * @param number its place in the history, which a clock that is set back does not disturb
 * @param slot the slot that was loaded, overwritten or deleted, or {@link #NO_SLOT}
 * @param startedOn the console that its run was started for
 * @param save the name of the battery save that was on disk then; {@link #NO_SAVE} if there was none
 * @param undoable whether undoing has yet to come back to it
 * @param lasting whether its battery save was about to be replaced by one that does not follow from it
 */
public record Moment(
        int number,
        Instant time,
        Reason reason,
        int slot,
        Model startedOn,
        String save,
        boolean undoable,
        boolean lasting) {
    public static final int NO_SLOT = -1;
    static final String NO_SAVE = "none";

    private static final Pattern NAME = Pattern.compile(
            "(\\d{1,9})_(\\d{1,12})_([a-z]+)(\\d?)_([a-z-]+)_(none|[0-9a-f]{16})(_undoable)?(_lasting)?\\.state");

    /** Why a moment was kept. File names hold these names. */
    public enum Reason {
        /** The game was opened with a battery save that the history did not have. */
        FOUND,
        /** A minute of play had passed. */
        TIMED,
        /** The player left, or the program was killed: the place to carry on from. */
        LEFT,
        /** The same for a run that followed a script or a count of frames, which is not carried on. */
        ENDED,
        LOAD,
        RESET,
        REWIND,
        /** Another battery save was about to be put in. */
        SWAP,
        /** The debugger was about to change a register or memory. */
        EDIT,
        /** A second console was about to be linked. */
        LINK,
        UNDO,
        /** It is the state that a slot held before it was overwritten. */
        OVERWRITE,
        /** It is the state that a slot held before it was deleted. */
        DELETE,
        /** It is the state that a slot held before an overwrite or a deletion was undone. */
        WITHDRAWN;

        boolean canBeUndone() {
            return this != FOUND && this != TIMED && this != ENDED && this != UNDO && this != WITHDRAWN;
        }
    }

    /** A moment that is yet to be given its number and its save. */
    public static Moment of(Instant time, Reason reason, int slot, Model startedOn, boolean lasting) {
        Instant seconds = Instant.ofEpochSecond(time.getEpochSecond());
        return new Moment(0, seconds, reason, slot, startedOn, NO_SAVE, reason.canBeUndone(), lasting);
    }

    /** Empty for any other file, and for a kind of moment that only a later release knows. */
    static Optional<Moment> parse(String fileName) {
        Matcher part = NAME.matcher(fileName);
        try {
            return !part.matches()
                    ? Optional.empty()
                    : Optional.of(new Moment(
                            Integer.parseInt(part.group(1)),
                            Instant.ofEpochSecond(Long.parseLong(part.group(2))),
                            Reason.valueOf(part.group(3).toUpperCase(Locale.ROOT)),
                            part.group(4).isEmpty() ? NO_SLOT : Integer.parseInt(part.group(4)),
                            Models.parse(part.group(5)).orElse(Model.DMG),
                            part.group(6),
                            part.group(7) != null,
                            part.group(8) != null));
        } catch (IllegalArgumentException | UserError e) {
            return Optional.empty();
        }
    }

    String fileName() {
        String why = reason.name().toLowerCase(Locale.ROOT) + (slot == NO_SLOT ? "" : Integer.toString(slot));
        return number + "_" + time.getEpochSecond() + "_" + why + "_" + Models.name(startedOn) + "_" + save
                + (undoable ? "_undoable" : "") + (lasting ? "_lasting" : "") + ".state";
    }

    /** What the player is told that it is. */
    public String label() {
        return switch (reason) {
            case FOUND -> "the save as it was found";
            case TIMED -> "in play";
            case LEFT -> "where you left";
            case ENDED -> "the end of a scripted run";
            case LOAD -> slot == NO_SLOT ? "before a load" : "before loading state " + slot;
            case RESET -> "before a reset";
            case REWIND -> "before a rewind";
            case SWAP -> "before changing the save";
            case EDIT -> "before the debugger's set";
            case LINK -> "before linking";
            case UNDO -> "before an undo";
            case OVERWRITE -> "state " + slot + ", overwritten";
            case DELETE -> "state " + slot + ", deleted";
            case WITHDRAWN -> "state " + slot + ", undone";
        };
    }

    /** Whether it is a state from a slot, and not the game as it was running. */
    public boolean isOfSlot() {
        return reason == Reason.OVERWRITE || reason == Reason.DELETE || reason == Reason.WITHDRAWN;
    }

    public boolean hasSave() {
        return !save.equals(NO_SAVE);
    }

    Moment filedAs(int newNumber, String saveName) {
        return new Moment(newNumber, time, reason, slot, startedOn, saveName, undoable, lasting);
    }

    public Moment undone() {
        return new Moment(number, time, reason, slot, startedOn, save, false, lasting);
    }
}
