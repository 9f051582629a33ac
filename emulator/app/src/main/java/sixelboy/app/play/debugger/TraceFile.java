package sixelboy.app.play.debugger;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.OutputKind;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.symbols.Location;
import sixelboy.core.Debugger;
import sixelboy.core.GameBoy;
import sixelboy.core.Step;

/** A line for each instruction, in the format that Gameboy Doctor compares. */
final class TraceFile {
    /** A second of play can take 70 MB. */
    private static final long MOST_BYTES = 1L << 30;

    private static final String LINE = "A:__ F:__ B:__ C:__ D:__ E:__ H:__ L:__ SP:____ PC:____ PCMEM:__,__,__,__\n";
    private static final int AF = 3;
    private static final long NO_LINE = -1;

    private final Path file;
    private final OutputStream out;
    private final byte[] line = LINE.getBytes(US_ASCII);
    private int column;
    private long written;
    private long lineClock = NO_LINE;
    private @Nullable UserError failure;

    TraceFile(Path file, List<Path> inputs) throws UserError {
        OutputKind.TRACE.requireRoom(file, inputs);
        this.file = file;
        try {
            out = new BufferedOutputStream(UserFiles.create(file), 1 << 16);
        } catch (IOException e) {
            throw UserFiles.cannot("write", file, e);
        }
    }

    /** A line is made before its instruction, and written once that has run: the console may stop instead. */
    Debugger.Point follow(GameBoy gameBoy) {
        Debugger.Point hook = gameBoy.debugger().addBreakpoint(GameBoy.ANY_BANK, 0, Location.ADDRESSES - 1, step -> {
            writeLine(step.clock());
            makeLine(step);
            return false;
        });
        return () -> {
            hook.remove();
            writeLine(gameBoy.clock());
        };
    }

    private void makeLine(Step step) {
        lineClock = step.clock();
        column = 0;
        for (int pair = AF; pair < AF + 4; pair++) {
            putWord(step.pair(pair & 3));
        }
        putWord(step.sp());
        putWord(step.pc());
        for (int i = 0; i < 4; i++) {
            putByte(step.peek(step.pc() + i));
        }
    }

    private void writeLine(long now) {
        boolean hasRun = lineClock != NO_LINE && lineClock != now;
        lineClock = NO_LINE;
        if (!hasRun || failure != null) {
            return;
        }
        try {
            out.write(line);
            written += line.length;
            if (written >= MOST_BYTES) {
                failure = new UserError("The trace has ended, since " + file + " has reached 1 GiB.");
            }
        } catch (IOException e) {
            failure = UserFiles.cannot("write", file, e);
        }
    }

    private void putWord(int value) {
        putByte(value >> 8);
        putByte(value);
    }

    private void putByte(int value) {
        column = LINE.indexOf('_', column);
        line[column++] = (byte) "0123456789ABCDEF".charAt(value >> 4 & 15);
        line[column++] = (byte) "0123456789ABCDEF".charAt(value & 15);
    }

    /** Makes the lines so far readable. */
    void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            failure = UserFiles.cannot("write", file, e);
        }
    }

    /** Whether it takes no more. {@link #close} says why. */
    boolean hasFailed() {
        return failure != null;
    }

    void close() throws UserError {
        try {
            out.close();
        } catch (IOException e) {
            throw UserFiles.cannot("write", file, e);
        }
        if (failure != null) {
            throw failure;
        }
    }
}
