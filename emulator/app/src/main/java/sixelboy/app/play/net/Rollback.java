package sixelboy.app.play.net;

import java.net.ProtocolException;
import java.util.OptionalInt;
import java.util.function.Consumer;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.core.GameBoy;

/**
 * Plays across a delay. Each side runs both consoles twice. The <i>confirmed</i> pair runs a frame once both players'
 * input for it is known, and so runs alike on both sides. The <i>shown</i> pair runs ahead on the guess that the other
 * player's buttons have not changed; when they have, it starts again from the confirmed pair.
 *
 * <p>It has no thread, clock or socket.
 */
public final class Rollback {
    /** Takes this player's console at moments that it will never have to go back on. */
    public interface Keeper {
        /** {@code hasSaved} tells whether the game has written its save since the last call. */
        void keep(byte[] snapshot, boolean hasSaved);
    }

    /** The picture comes one frame later still, if the console's own frame ends early in the pair's. */
    static final int INPUT_DELAY = 1;

    /** With more frames than this guessed, the game waits. */
    static final int MOST_GUESSED = 30;

    /** This is long enough that one comparison is over before the next begins. */
    static final int FRAMES_PER_CHECK = 2 * MOST_GUESSED;

    private static final int RING = 128;
    private static final int SMOOTHING = 32;
    private static final int MOST_PERCENT_SLOWER = 8;

    private final CabledPair confirmed;
    private final CabledPair shown;
    private final Consumer<Packet> out;
    private final Keeper keeper;
    private final Consumer<GameBoy> ear;

    // By frame, in rings.
    private final int[] ownInputs = new int[RING];
    private final int[] theirInputs = new int[RING];

    private int theirFrames = INPUT_DELAY;
    private boolean guessedWrong;
    private int theirLead;
    private double framesAhead;

    /** This player's console at the latest comparison. */
    private final byte[] candidate;

    private long candidateChanges;
    private long keptChanges;
    private OptionalInt ownChecksum = OptionalInt.empty();
    private OptionalInt theirChecksum = OptionalInt.empty();
    private boolean outOfStep;

    private int replays;
    private int longestReplay;
    private int waits;
    private int agreements;

    /** {@code ear} gets the shown console at the end of each frame that is not replayed. */
    public Rollback(
            Pairing pairing,
            byte[] ownState,
            byte[] theirState,
            Consumer<Packet> out,
            Keeper keeper,
            Consumer<GameBoy> ear)
            throws UserError, ProtocolException {
        this.out = out;
        this.keeper = keeper;
        this.ear = ear;
        confirmed = new CabledPair(pairing, ownState, theirState);
        shown = new CabledPair(pairing, ownState, theirState);
        candidate = new byte[confirmed.own().snapshotSize()];
        keptChanges = confirmed.own().batteryChanges();
    }

    /** This player's console, as it is guessed to be now. */
    public GameBoy shown() {
        return shown.own();
    }

    public int frameOfNextInput() {
        return shown.frames() + INPUT_DELAY;
    }

    public boolean canAdvance() {
        return shown.frames() - theirFrames < MOST_GUESSED - INPUT_DELAY;
    }

    /** Runs one frame, if it {@link #canAdvance}. After an exception, only {@link #finish} may follow. */
    public void advance(int buttons, boolean reset) throws ProtocolException {
        int lead = shown.frames() - theirFrames;
        framesAhead += ((lead - theirLead) / 2.0 - framesAhead) / SMOOTHING;
        ownInputs[frameOfNextInput() % RING] = buttons | (reset ? CabledPair.RESET : 0);
        out.accept(new Packet.Buttons(buttons, reset, lead));
        if (guessedWrong) {
            replay();
        }
        run(shown, ear);
        confirm();
        waits += canAdvance() ? 0 : 1;
    }

    private void replay() {
        int present = shown.frames();
        replays++;
        longestReplay = Math.max(longestReplay, present - confirmed.frames());
        guessedWrong = false;
        shown.copyFrom(confirmed);
        while (shown.frames() < present) {
            run(shown, unheard -> {});
        }
    }

    private void run(CabledPair pair, Consumer<GameBoy> listener) {
        int frame = pair.frames();
        pair.run(ownInputs[frame % RING], frame < theirFrames ? theirInputs[frame % RING] : guess(), listener);
    }

    private int guess() {
        return theirInputs[(theirFrames - 1) % RING] & ~CabledPair.RESET;
    }

    /** Takes what the other side has sent. After an exception, only {@link #finish} may follow. */
    public void take(Packet packet) throws ProtocolException {
        if (packet instanceof Packet.Buttons buttons && theirFrames <= frameOfNextInput() + MOST_GUESSED) {
            int input = buttons.held() | (buttons.reset() ? CabledPair.RESET : 0);
            guessedWrong |= theirFrames < shown.frames() && input != guess();
            theirInputs[theirFrames++ % RING] = input;
            theirLead = buttons.lead();
            confirm();
        } else if (packet instanceof Packet.Checksum checksum && theirChecksum.isEmpty()) {
            theirChecksum = OptionalInt.of(checksum.value());
            compare();
        } else {
            throw distrust(Packet.outOfTurn());
        }
    }

    private void confirm() throws ProtocolException {
        while (confirmed.frames() < Math.min(theirFrames, shown.frames())) {
            run(confirmed, unheard -> {});
            if (confirmed.frames() % FRAMES_PER_CHECK == 0) {
                if (ownChecksum.isPresent()) {
                    throw distrust(Packet.outOfTurn());
                }
                takeCandidate();
                ownChecksum = OptionalInt.of(confirmed.checksum());
                out.accept(new Packet.Checksum(ownChecksum.getAsInt()));
                compare();
            }
        }
    }

    private void compare() throws ProtocolException {
        if (ownChecksum.isPresent() && theirChecksum.isPresent()) {
            if (!ownChecksum.equals(theirChecksum)) {
                throw distrust(new ProtocolException("The two players' games no longer agree"));
            }
            ownChecksum = theirChecksum = OptionalInt.empty();
            agreements++;
            keepCandidate();
        }
    }

    private ProtocolException distrust(ProtocolException cause) {
        outOfStep = true;
        return cause;
    }

    private void takeCandidate() {
        confirmed.own().snapshot(candidate);
        candidateChanges = confirmed.own().batteryChanges();
    }

    private void keepCandidate() {
        keeper.keep(candidate, candidateChanges != keptChanges);
        keptChanges = candidateChanges;
    }

    /** Keeps the last confirmed frame, unless the two sides have disagreed: then the last agreed one stands. */
    public void finish() {
        if (!outOfStep) {
            takeCandidate();
            keepCandidate();
        }
    }

    /** For how many clocks a frame should stand. The side that is ahead guesses more, so it slows a little. */
    public long clocksToStand() {
        int percent = Math.max(0, Math.min(MOST_PERCENT_SLOWER, (int) framesAhead));
        return GameBoy.CLOCKS_PER_FRAME * (100L + percent) / 100;
    }

    public String statistics() {
        return "; linked: %s of up to %d frames, %s for the other player, %s agreed"
                .formatted(
                        Wording.count(replays, "replay"),
                        longestReplay,
                        Wording.count(waits, "wait"),
                        Wording.count(agreements, "check"));
    }
}
