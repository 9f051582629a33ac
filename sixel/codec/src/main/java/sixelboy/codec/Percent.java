package sixelboy.codec;

/** Sixel states each channel of a colour as a whole percentage. */
final class Percent {
    private Percent() {}

    /** Turns 0xRRGGBB into three percentages, packed the same way. */
    static int ofRgb(int rgb) {
        return of(rgb >> 16 & 0xFF) << 16 | of(rgb >> 8 & 0xFF) << 8 | of(rgb & 0xFF);
    }

    static int toRgb(int red, int green, int blue) {
        return toLevel(red) << 16 | toLevel(green) << 8 | toLevel(blue);
    }

    /** DEC's colour wheel has blue at 0 degrees, red at 120 and green at 240. */
    static int hlsToRgb(int hue, int lightness, int saturation) {
        double middle = Math.min(lightness, 100);
        double reach = Math.min(saturation, 100) / 100.0 * Math.min(middle, 100 - middle);
        return toRgb(channel(hue + 240, middle, reach), channel(hue + 120, middle, reach), channel(hue, middle, reach));
    }

    /** A channel is full within 60 degrees of its own hue, and empty beyond 120. */
    private static int channel(int degreesFromPeak, double middle, double reach) {
        int distance = 180 - Math.abs(degreesFromPeak % 360 - 180);
        return (int) Math.round(middle + reach * Math.max(-1, Math.min(1, (90 - distance) / 30.0)));
    }

    private static int of(int level) {
        return (level * 100 + 127) / 255;
    }

    private static int toLevel(int percent) {
        return (Math.min(percent, 100) * 255 + 50) / 100;
    }
}
