package sixelboy.app.testing;

import java.io.IOException;
import java.nio.file.Path;
import sixelboy.testkit.terminal.Screenshot;

/** A camera that takes picture after picture, and notes the first byte of each in its second bank of RAM. */
public final class CameraRom {
    private CameraRom() {}

    public static Path write(Path file) throws IOException {
        String start = "3E0A EA0000 1100A0 3E10 EA0040 3E80 EA01A0 3E0C EA02A0";
        String thresholds = "2106A0 0610 3E90 22 3EB0 22 3ED0 22 05 20F4";
        String shoot = "3E10 EA0040 3E03 EA00A0 FA00A0 1F 38FA";
        String note = "AF EA0040 FA00A1 210040 3601 12 13 18E0";
        return TinyRom.write(file, String.join(" ", start, thresholds, shoot, note, "@0147 FC"));
    }

    /** A picture of one grey. */
    public static Path writePlain(Path png, int grey) throws IOException {
        new Screenshot(4, 4, (x, y) -> grey * 0x010101).write(png);
        return png;
    }
}
