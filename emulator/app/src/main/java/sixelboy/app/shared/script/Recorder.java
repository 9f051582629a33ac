package sixelboy.app.shared.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.cheat.Code;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.rom.Models;
import sixelboy.core.Button;
import sixelboy.core.GameBoy;

/**
 * Writes what a console sees as an input script that replays to the same frame. Whatever buttons cannot bring about,
 * such as a battery save or a rewind, goes into the script as a state.
 *
 * <p>Use it on the thread that runs the console. A failure never disturbs the game: {@link #close} reports it.
 */
public final class Recorder implements AutoCloseable {
    private static final Button[] BUTTONS = Button.values();
    private static final int ROOM_FOR_THE_END = 32;

    private final Path file;
    private final OutputStream out;
    private final GameBoy gameBoy;
    private int frame;
    private int held;
    private double tiltX;
    private double tiltY;
    private boolean jumped;
    private int lines;
    private long bytes;
    private @Nullable UserError failure;

    /** Starts recording a console that has not run yet, to a stream that it then owns; {@code file} is for messages. */
    public Recorder(Path file, OutputStream out, GameBoy gameBoy) {
        this.file = file;
        this.out = out;
        this.gameBoy = gameBoy;
        write("# Recorded by Sixelboy: " + Wording.harmless(gameBoy.cartridge().title()));
        write("format " + InputScript.FORMAT);
        write("model " + Models.name(gameBoy.model()));
    }

    /**
     * Notes that the console was changed from outside: a battery save or state was loaded, or it was rewound or reset.
     * This is cheap; the state is taken once, before the next frame.
     */
    public void jumped() {
        jumped = true;
    }

    /** Notes the cheats that are in force from now on. */
    public void cheats(List<Code> codes) {
        write(frame + " cheats" + codes.stream().map(code -> " " + code).collect(Collectors.joining()));
    }

    /** Notes the cartridge's tilt from now on. */
    public void tilt(double x, double y) {
        if (x != tiltX || y != tiltY) {
            tiltX = x;
            tiltY = y;
            write(frame + " tilt " + x + " " + y);
        }
    }

    /** Call before each frame, and before the console is given these buttons. */
    public void beforeFrame(int buttons) {
        writeStateIfJumped();
        for (Button button : BUTTONS) {
            if (((buttons ^ held) & button.mask()) != 0) {
                write(frame
                        + ((buttons & button.mask()) != 0 ? " +" : " -")
                        + button.name().toLowerCase(Locale.ROOT));
            }
        }
        held = buttons;
        if (failure == null) {
            frame++;
        }
    }

    @Override
    public void close() throws UserError {
        writeStateIfJumped();
        try (out) {
            out.write((frame + " end\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw UserFiles.cannot("write", file, e);
        }
        if (failure != null) {
            throw failure;
        }
    }

    private void writeStateIfJumped() {
        if (jumped && failure == null) {
            jumped = false;
            write(frame + " state " + PackedState.pack(gameBoy.saveState(0)));
        }
    }

    private void write(String line) {
        if (failure != null) {
            return;
        }
        byte[] encoded = (line + "\n").getBytes(UTF_8);
        bytes += encoded.length;
        if (bytes > InputScript.MAX_BYTES - ROOM_FOR_THE_END || ++lines > ScriptParser.MAX_EVENTS) {
            failure =
                    new UserError(file + " holds only the first " + frame + " frames: an input script may have at most "
                            + Wording.size(InputScript.MAX_BYTES) + " and " + ScriptParser.MAX_EVENTS + " actions.");
            return;
        }
        try {
            out.write(encoded);
        } catch (IOException e) {
            failure = UserFiles.cannot("write", file, e);
        }
    }
}
