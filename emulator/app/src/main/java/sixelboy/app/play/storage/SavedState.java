package sixelboy.app.play.storage;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.Wording;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;

/** A state file's contents, and when it was made. */
public final class SavedState {
    /** Over ten times the largest state that we or SameBoy write. */
    public static final int MAX_BYTES = 4 << 20;

    /** Another emulator's state holds no picture, and may begin in the middle of one. */
    private static final int FRAMES_TO_A_WHOLE_PICTURE = 2;

    private final byte[] bytes;
    private final Instant time;
    private final byte[] rom;
    private boolean previewed;
    private @Nullable Frame preview;

    SavedState(byte[] bytes, Instant time, byte[] rom) {
        this.bytes = bytes;
        this.time = time;
        this.rom = rom;
    }

    public Instant time() {
        return time;
    }

    byte[] bytes() {
        return bytes;
    }

    /** What the screen showed, or null if the state is damaged or of another game. */
    public synchronized @Nullable Frame preview() {
        if (!previewed) {
            previewed = true;
            GameBoy console = onSpareConsole();
            if (console != null) {
                if (isBlank(console.frame())) {
                    console.runFrames(FRAMES_TO_A_WHOLE_PICTURE);
                }
                preview = new Frame();
                preview.copyFrom(console.frame());
            }
        }
        return preview;
    }

    private static boolean isBlank(Frame frame) {
        for (int y = 0; y < Frame.HEIGHT; y++) {
            for (int x = 0; x < Frame.WIDTH; x++) {
                if (frame.colour(x, y) != frame.colour(0, 0)) {
                    return false;
                }
            }
        }
        return true;
    }

    boolean isOf(Model model) {
        try {
            return GameBoy.modelOfState(withinLimit()) == model;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    /** A new console in this state, or null if it is refused. */
    @Nullable
    GameBoy onSpareConsole() {
        try {
            var console = new GameBoy(rom, GameBoy.modelOfState(withinLimit()));
            console.loadState(bytes);
            return console;
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    /** A refusal throws IllegalArgumentException, and changes nothing. */
    void loadInto(GameBoy gameBoy) {
        gameBoy.loadState(withinLimit());
    }

    private byte[] withinLimit() {
        if (bytes.length > MAX_BYTES) {
            throw new IllegalArgumentException("it is larger than " + Wording.size(MAX_BYTES));
        }
        return bytes;
    }
}
