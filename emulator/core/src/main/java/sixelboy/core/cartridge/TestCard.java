package sixelboy.core.cartridge;

import static sixelboy.core.cartridge.Sensor.HEIGHT;
import static sixelboy.core.cartridge.Sensor.WIDTH;

/** What a camera sees until it is given a scene: steps of grey above, a smooth ramp below, and a target between. */
final class TestCard {
    private static final int BAND = 16;
    private static final int RING = 9;
    private static final int RINGS = 4;
    private static final int WHITE = 255;

    private TestCard() {}

    static byte[] draw() {
        var greys = new byte[WIDTH * HEIGHT];
        for (int at = 0; at < greys.length; at++) {
            greys[at] = (byte) greyAt(at % WIDTH, at / WIDTH);
        }
        return greys;
    }

    private static int greyAt(int x, int y) {
        if (y < BAND) {
            return x / BAND * WHITE / (WIDTH / BAND - 1);
        }
        if (y >= HEIGHT - BAND) {
            return x * WHITE / (WIDTH - 1);
        }
        int right = x - WIDTH / 2;
        int down = y - HEIGHT / 2;
        int ring = (int) Math.sqrt(right * right + down * down) / RING;
        if (ring < RINGS) {
            // Games meter the middle, and would lengthen the exposure without end to brighten a pure black.
            return ring % 2 == 0 ? WHITE / 3 : WHITE * 3 / 4;
        }
        return x % BAND == 0 || y % BAND == 0 ? WHITE / 4 : WHITE / 2;
    }
}
