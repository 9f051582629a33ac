package sixelboy.app.play.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.files.AtomicFile;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.files.Notices;
import sixelboy.core.GameBoy;

/**
 * One game's states: ten slots, and the place where the player left. They are held in memory, so that saving and
 * loading do not wait for the disk. Every outcome is told through the disk's {@link Notices}. {@link #get} is for any
 * thread; the rest belongs to the one that runs the game.
 */
public final class StateSlots {
    /** Slots are numbered from 0, like the digit keys. */
    public static final int COUNT = 10;

    private static final int RESUME = COUNT;

    /** What a slot held before it was overwritten. */
    private record Overwrite(int slot, SavedState before) {}

    private final GameBoy gameBoy;
    private final byte[] rom;
    private final GameFiles game;
    private final Path folder;
    private final BatterySave battery;
    private final Disk disk;
    private final Notices notices;
    private final AtomicReferenceArray<@Nullable SavedState> states = new AtomicReferenceArray<>(COUNT + 1);
    private final CompletableFuture<Void> firstRead = new CompletableFuture<>();
    private @Nullable SavedState beforeLoad;
    private @Nullable Overwrite overwrite;
    private boolean loadWasLast;

    public StateSlots(GameBoy gameBoy, byte[] rom, GameFiles game, Folders folders, BatterySave battery, Disk disk) {
        this.gameBoy = gameBoy;
        this.rom = rom;
        this.game = game;
        this.battery = battery;
        this.disk = disk;
        folder = folders.get(Folders.Kind.STATES, folders.data().resolve("states"))
                .resolve(game.id());
        notices = disk.notices();
        refresh(() -> firstRead.complete(null));
    }

    /** Reads the files that have changed since, as by another copy of the game, then runs {@code done}. */
    public void refresh(Runnable done) {
        for (int slot = RESUME; slot >= 0; slot--) {
            int number = slot;
            disk.submit("Cannot read " + file(slot), () -> read(number));
        }
        disk.submit("Cannot read the states", done::run);
    }

    private void read(int slot) throws IOException {
        Path file = file(slot);
        if (!Files.exists(file) && game.folder() != null && slot != RESUME) {
            // SameBoy's name for it.
            file = game.folder().resolve(game.name() + ".s" + slot);
        }
        if (!Files.exists(file)) {
            return;
        }
        SavedState held = states.get(slot);
        Instant time = Files.getLastModifiedTime(file).toInstant();
        if (held == null || time.isAfter(held.time())) {
            byte[] bytes = new AtomicFile(file).read(SavedState.MAX_BYTES);
            if (bytes != null) {
                states.compareAndSet(slot, held, new SavedState(bytes, time, rom));
            }
        }
    }

    private Path file(int slot) {
        return folder.resolve(slot == RESUME ? "resume.state" : "slot-" + slot + ".state");
    }

    /** The state in a slot, or null. In the game's first moments this waits until the slots have been read. */
    public @Nullable SavedState get(int slot) {
        firstRead.join();
        return states.get(slot);
    }

    public void save(int slot) {
        SavedState before = get(slot);
        // Who has overwritten a state by mistake may well save to an empty slot before undoing that.
        if (before != null) {
            overwrite = new Overwrite(slot, before);
            loadWasLast = false;
        }
        store(slot, now(), "State " + slot + " saved");
    }

    /** Returns whether the console has changed. */
    public boolean load(int slot) {
        SavedState state = get(slot);
        if (state == null) {
            notices.info("State " + slot + " is empty");
            return false;
        }
        return enter(state, "State " + slot, "State " + slot + " loaded");
    }

    public boolean canUndoLoad() {
        return beforeLoad != null;
    }

    public boolean canUndoOverwrite() {
        return overwrite != null;
    }

    /** Undoes the last load or overwrite, whichever came later. Returns whether the console has changed. */
    public boolean undo() {
        if (loadWasLast || !canUndoOverwrite()) {
            return undoLoad();
        }
        undoOverwrite();
        return false;
    }

    /** Returns to the moment before the last load; a second call redoes it. Returns whether the console has changed. */
    public boolean undoLoad() {
        if (beforeLoad == null) {
            notices.info("Nothing to undo");
            return false;
        }
        return enter(beforeLoad, "The game from before", "Load undone");
    }

    /** Gives the slot that was last overwritten its older state back; a second call redoes it. */
    public void undoOverwrite() {
        if (overwrite == null) {
            notices.info("Nothing to undo");
            return;
        }
        int slot = overwrite.slot();
        SavedState before = overwrite.before();
        overwrite = new Overwrite(slot, Objects.requireNonNull(get(slot)));
        store(slot, before, "State " + slot + " put back");
    }

    /** Keeps the present moment for {@link #resume}. Call it when the player leaves the game. */
    public void saveResume() {
        battery.advanceClock(battery.clockTime());
        store(RESUME, now(), null);
    }

    /** Where the player left, or null if that is unknown, of another model, or older than the battery save. */
    public @Nullable SavedState resumable() {
        SavedState state = get(RESUME);
        return state != null && state.isOf(gameBoy.model()) && !battery.isAheadOf(state) ? state : null;
    }

    /** Goes to where the player left. Returns whether the console has changed. */
    public boolean resume() {
        SavedState state = get(RESUME);
        return state != null && enter(state, "The last session", "Resumed");
    }

    private SavedState now() {
        Instant time = Instant.now();
        return new SavedState(gameBoy.saveState(time.getEpochSecond()), time, rom);
    }

    private boolean enter(SavedState state, String name, String success) {
        SavedState before = now();
        try {
            battery.flush();
            battery.jump(() -> state.loadInto(gameBoy));
        } catch (IllegalArgumentException e) {
            notices.warn(name + " was not loaded: " + e.getMessage());
            return false;
        }
        battery.advanceClock(state.time().getEpochSecond());
        beforeLoad = before;
        loadWasLast = true;
        notices.info(success);
        return true;
    }

    private void store(int slot, SavedState state, @Nullable String success) {
        states.set(slot, state);
        Path file = file(slot);
        disk.submit("Cannot write " + file, () -> {
            new AtomicFile(file).write(state.bytes());
            // The file's time is the state's, also when an older one is put back.
            Files.setLastModifiedTime(file, FileTime.from(state.time()));
            if (success != null) {
                notices.info(success);
            }
        });
    }
}
