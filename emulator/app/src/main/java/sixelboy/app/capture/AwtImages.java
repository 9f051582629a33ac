package sixelboy.app.capture;

import java.awt.image.BufferedImage;
import sixelboy.codec.IndexedImage;

/** Pictures in the form that ImageIO takes. */
final class AwtImages {
    private AwtImages() {}

    static BufferedImage of(IndexedImage image, int scale) {
        int width = image.width() * scale;
        int height = image.height() * scale;
        var result = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                row[x] = image.rgb(x / scale, y / scale);
            }
            result.getRaster().setDataElements(0, y, width, 1, row);
        }
        return result;
    }
}
