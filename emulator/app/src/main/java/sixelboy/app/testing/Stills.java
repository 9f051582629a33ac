package sixelboy.app.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.capture.Png;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.OutputKind;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.look.Painter;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.SixelEncoder;

/** Writes single frames as PNG or Sixel. */
final class Stills {
    static final String STANDARD_OUTPUT = "-";

    private static final int USUAL_DIGITS = 6;

    private final Path output;
    private final List<Path> inputs;
    private final int scale;
    private final PrintWriter standardOutput;
    private @Nullable SixelEncoder encoder;

    Stills(Path output, List<Path> inputs, int scale, PrintWriter standardOutput) {
        this.inputs = inputs;
        this.output = output;
        this.scale = scale;
        this.standardOutput = standardOutput;
    }

    void write(IndexedImage picture) throws UserError {
        write(picture, output);
    }

    void writeNumbered(IndexedImage picture, int frame) throws UserError {
        write(picture, output.resolveSibling(numbered(String.valueOf(output.getFileName()), frame)));
    }

    private void write(IndexedImage picture, Path file) throws UserError {
        if (output.toString().equals(STANDARD_OUTPUT)) {
            print(picture);
        } else if (UserFiles.extension(file.toString()).equals("png")) {
            if (Painter.scaleOf(picture.width(), picture.height()) == 1) {
                OutputKind.SCREEN_PNG.requireRoom(file, inputs);
            } else {
                OutputKind.requireRoomForPng(file, inputs, scale * picture.width(), scale * picture.height());
            }
            Png.write(picture, scale, file);
        } else {
            OutputKind.SIXEL.requireRoom(file, inputs);
            try (OutputStream out = UserFiles.create(file)) {
                encoder().encode(picture, scale, out);
            } catch (IOException e) {
                throw UserFiles.cannot("write", file, e);
            }
        }
    }

    /** Made when it is first needed, since a PNG would wait for it for nothing. */
    private SixelEncoder encoder() {
        if (encoder == null) {
            encoder = new SixelEncoder();
        }
        return encoder;
    }

    private void print(IndexedImage picture) throws UserError {
        standardOutput.append(US_ASCII.decode(encoder().encode(picture, scale)));
        if (Commands.onTerminal()) {
            standardOutput.println(); // Or the prompt would overwrite the picture's last row.
        }
        if (standardOutput.checkError()) {
            throw new UserError("Cannot write to standard output: it is closed or full.");
        }
    }

    /** The number replaces a {@code %d} or {@code %04d}, as other tools have it, or else goes before the ending. */
    private static String numbered(String name, int frame) {
        Matcher slot = Pattern.compile("%0?([1-9]?)d").matcher(name);
        if (slot.find()) {
            return slot.replaceFirst(padded(frame, slot.group(1).isEmpty() ? 1 : Integer.parseInt(slot.group(1))));
        }
        String stem = UserFiles.withoutExtension(name);
        return stem + "-" + padded(frame, USUAL_DIGITS) + name.substring(stem.length());
    }

    private static String padded(int number, int digits) {
        String plain = Integer.toString(number);
        return "0".repeat(Math.max(0, digits - plain.length())) + plain;
    }
}
