package sixelboy.app.play.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.files.UserFiles;

/** One game's ten state slots. They belong to the disk thread; any other may ask what was {@linkplain #lastSeen seen}. */
public final class StateSlots {
    /** Slots are numbered from 0, like the digit keys. */
    public static final int COUNT = 10;

    private final GameFiles files;
    private final AtomicReferenceArray<@Nullable SavedState> seen = new AtomicReferenceArray<>(COUNT);

    public StateSlots(GameFiles files) {
        this.files = files;
    }

    /** What a slot held when it was last read or written. */
    public @Nullable SavedState lastSeen(int slot) {
        return seen.get(slot);
    }

    /** What a slot holds now, whoever wrote it. SameBoy's state shows through an empty one. */
    public @Nullable SavedState read(int slot) throws IOException {
        SavedState ours = SavedState.read(files.slotFile(slot));
        SavedState state = ours != null ? ours : SavedState.read(files.sameBoySlotFile(slot));
        seen.set(slot, state);
        return state;
    }

    /** Whether a slot holds a state of ours, and not just SameBoy's. */
    public boolean isOurs(int slot) {
        return Files.exists(files.slotFile(slot));
    }

    public void delete(int slot) throws IOException {
        UserFiles.delete(files.slotFile(slot));
        read(slot);
    }

    public void write(int slot, SavedState state) throws IOException {
        state.write(files.slotFile(slot));
        seen.set(slot, state);
    }
}
