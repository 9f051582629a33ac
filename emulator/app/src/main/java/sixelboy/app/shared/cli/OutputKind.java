package sixelboy.app.shared.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.function.Predicate;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.script.InputScript;

/**
 * What an output option writes. An output replaces only an earlier one of its kind, and never a file that the run
 * reads, so that a slip on the command line costs nothing.
 */
public enum OutputKind {
    SCREEN_PNG("a PNG of the screen"),
    PNG("a PNG"),
    SIXEL("a Sixel picture"),
    GIF("a GIF of the screen"),
    WAV("a WAV file"),
    STATE("a state"),
    JUNIT("a JUnit report"),
    FOLDED("folded stacks"),
    LCOV("an LCOV tracefile"),
    TRACE("a trace"),
    SCRIPT("an input script");

    private static final int HEAD_BYTES = 512;
    private static final int PNG_SIZE_AT = 16;
    private static final int GIF_SIZE_AT = 6;

    private final String noun;

    OutputKind(String noun) {
        this.noun = noun;
    }

    /** Refuses to let this output replace one of the inputs, or a file of another kind. */
    public void requireRoom(Path output, Collection<Path> inputs) throws UserError {
        requireRoom(output, inputs, noun, head -> true);
    }

    /** The same for a PNG that is not of the screen, which replaces only one of its own size. */
    public static void requireRoomForPng(Path output, Collection<Path> inputs, int width, int height) throws UserError {
        PNG.requireRoom(
                output,
                inputs,
                "a PNG of " + width + "x" + height,
                head -> head.getInt(PNG_SIZE_AT) == width && head.getInt(PNG_SIZE_AT + 4) == height);
    }

    private void requireRoom(Path output, Collection<Path> inputs, String wanted, Predicate<ByteBuffer> fits)
            throws UserError {
        try {
            for (Path input : inputs) {
                if (isSameFile(output, input)) {
                    throw new UserError(output + " would be written over, and this run reads it. Name another file.");
                }
            }
            if (Files.isRegularFile(output) && Files.size(output) > 0 && !isKindOf(output, fits)) {
                throw new UserError(output + " would be written over, and it is not " + wanted
                        + ". Name another file, or delete that one first.");
            }
        } catch (IOException e) {
            throw UserFiles.cannot("write", output, e);
        }
    }

    private static boolean isSameFile(Path one, Path other) throws IOException {
        if (Files.exists(one) && Files.exists(other)) {
            return Files.isRegularFile(one) && Files.isSameFile(one, other);
        }
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }

    private boolean isKindOf(Path file, Predicate<ByteBuffer> fits) throws IOException {
        var head = ByteBuffer.allocate(HEAD_BYTES);
        try (InputStream in = Files.newInputStream(file)) {
            in.readNBytes(head.array(), 0, HEAD_BYTES);
        }
        String text = new String(head.array(), ISO_8859_1);
        return fits.test(head)
                && switch (this) {
                    case SCREEN_PNG ->
                        text.startsWith("PNG", 1) && isScreen(head.getInt(PNG_SIZE_AT), head.getInt(PNG_SIZE_AT + 4));
                    case PNG -> text.startsWith("PNG", 1);
                    case SIXEL -> text.startsWith("\033P");
                    case GIF ->
                        text.startsWith("GIF8")
                                && isScreen(
                                        head.order(ByteOrder.LITTLE_ENDIAN).getChar(GIF_SIZE_AT),
                                        head.getChar(GIF_SIZE_AT + 2));
                    case WAV -> text.startsWith("RIFF") && text.startsWith("WAVE", 8);
                    case STATE -> text.startsWith("SIXELBOY");
                    case JUNIT -> text.startsWith("<") && text.contains("<testsuite");
                    // The head may end in the middle of a line.
                    case FOLDED -> text.matches("(?:[!-~]+ [0-9]+\n)+(?:\0*|[!-~]+(?: [0-9]*)?)");
                    case LCOV -> text.startsWith("TN:") || text.startsWith("SF:");
                    case TRACE -> text.matches("(?s)A:\\w\\w F:.*");
                    case SCRIPT -> isScript(file);
                };
    }

    private static boolean isScreen(int width, int height) {
        return Painter.scaleOf(width, height) > 0;
    }

    private static boolean isScript(Path file) {
        try {
            InputScript script = InputScript.read(file);
            // Any text of which each line starts with # parses, as a script that does nothing.
            return script.isRecording() || !script.isOver(0);
        } catch (UserError e) {
            return false;
        }
    }
}
