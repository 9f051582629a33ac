package sixelboy.examples;

import java.awt.image.BufferedImage;
import java.io.FileInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import sixelboy.codec.PictureEncoder;
import sixelboy.terminal.display.InlineTerminal;

/** Shows picture files in the terminal. Where the output is a file or a pipe, it writes Sixel there. */
public final class PhotoViewer {
    private PhotoViewer() {}

    public static void main(String[] files) {
        System.setProperty("java.awt.headless", "true");
        if (files.length == 0) {
            fail("Name one or more PNG, JPEG, GIF or BMP files.");
        }
        for (String file : files) {
            try {
                show(read(file));
            } catch (IOException e) {
                fail("Cannot show " + file + ": " + e.getMessage());
            }
        }
    }

    private static void show(BufferedImage image) throws IOException {
        int width = image.getWidth();
        int height = image.getHeight();
        int[] argb = (int[]) image.getRaster().getDataElements(0, 0, width, height, null);
        if (!InlineTerminal.print(width, height, argb)) {
            new PictureEncoder().encode(width, height, argb, System.out);
            System.out.flush();
        }
    }

    private static BufferedImage read(String file) throws IOException {
        try (var in = new FileInputStream(file)) {
            BufferedImage stored = ImageIO.read(in);
            if (stored == null) {
                throw new IOException("it is not a PNG, JPEG, GIF or BMP file");
            }
            // Drawing keeps a grey picture's levels, which getRGB would lighten.
            var argb = new BufferedImage(stored.getWidth(), stored.getHeight(), BufferedImage.TYPE_INT_ARGB);
            argb.createGraphics().drawImage(stored, 0, 0, null);
            return argb;
        }
    }

    private static void fail(String message) {
        System.err.println(message.replaceAll("\\p{C}", "?"));
        System.exit(2);
    }
}
