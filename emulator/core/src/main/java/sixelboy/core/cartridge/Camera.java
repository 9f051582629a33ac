package sixelboy.core.cartridge;

import java.util.Arrays;
import sixelboy.core.base.Divider;
import sixelboy.core.base.StateStream;

/** The Game Boy Camera's controller: a mapper that also drives the sensor, and dithers its picture into tiles in RAM. */
final class Camera extends Mapper {
    static final int RAM_BYTES = 0x20000;

    private static final int SHOWS_SETTINGS = 0x10;
    private static final int SETTINGS_MIRROR = 0x7F;
    private static final int CONTROL = 0;
    private static final int CONTROL_BITS = 0x07;
    private static final int CAPTURING = 0x01;
    private static final int THRESHOLDS = 6;
    private static final int THRESHOLDS_PER_PIXEL = 3;
    private static final int MATRIX_SIDE = 4;
    private static final int PICTURE_IN_RAM = 0x100;

    final Sensor sensor = new Sensor();

    private final Divider divider;
    private final byte[] settings = new byte[THRESHOLDS + MATRIX_SIDE * MATRIX_SIDE * THRESHOLDS_PER_PIXEL];
    private long captureEnd;

    /** The M-cycles that a capture still needs which the game has stopped. */
    private int cyclesOwed;

    Camera(CartridgeRam ram, Divider divider) {
        super(ram);
        this.divider = divider;
    }

    @Override
    void reset(long now) {
        super.reset(now);
        Arrays.fill(settings, (byte) 0);
        captureEnd = 0;
        cyclesOwed = 0;
    }

    @Override
    void remap() {
        highBank = registers[ROM_BANK] & 0x3F;
        ramBank = (registers[RAM_BANK] & SHOWS_SETTINGS) != 0 ? NO_RAM : registers[RAM_BANK] & 0x0F;
    }

    @Override
    int readRam(int address, long now) {
        boolean capturing = now < captureEnd;
        if (ramBank != NO_RAM) {
            return capturing ? 0 : readRam(address);
        }
        int control = (settings[CONTROL] & CONTROL_BITS & ~CAPTURING) | (capturing ? CAPTURING : 0);
        return (address & SETTINGS_MIRROR) == CONTROL ? control : 0;
    }

    @Override
    void writeRam(int address, int value, long now) {
        int setting = address & SETTINGS_MIRROR;
        if (ramBank != NO_RAM) {
            if (isRamEnabled() && now >= captureEnd) {
                super.writeRam(address, value, now);
            }
        } else if (setting < settings.length) {
            settings[setting] = (byte) value;
            if (setting == CONTROL) {
                setCapturing((value & CAPTURING) != 0, now);
            }
        }
    }

    /** The RAM cannot be read during a capture, so the picture goes there at the start. */
    private void setCapturing(boolean wanted, long now) {
        if (wanted && now >= captureEnd) {
            if (cyclesOwed == 0) {
                sensor.expose(settings, divider.isDoubleSpeed());
                storePicture();
                cyclesOwed = Sensor.cyclesOfCapture(settings);
            }
            captureEnd = now + (long) cyclesOwed * divider.cycle();
            cyclesOwed = 0;
        } else if (!wanted && now < captureEnd) {
            cyclesOwed = (int) Math.min((captureEnd - now) / divider.cycle(), Sensor.MOST_CYCLES);
            captureEnd = now;
        }
    }

    private void storePicture() {
        for (int y = 0; y < Sensor.HEIGHT; y++) {
            for (int left = 0; left < Sensor.WIDTH; left += 8) {
                int low = 0;
                int high = 0;
                for (int x = left; x < left + 8; x++) {
                    int shade = shadeAt(x, y);
                    low = low << 1 | (shade & 1);
                    high = high << 1 | shade >> 1;
                }
                int row = PICTURE_IN_RAM + 2 * (y / 8 * Sensor.WIDTH + left + y % 8);
                ram.write(row, low);
                ram.write(row + 1, high);
            }
        }
    }

    private int shadeAt(int x, int y) {
        int level = sensor.level(x, y);
        int first = THRESHOLDS + (y % MATRIX_SIDE * MATRIX_SIDE + x % MATRIX_SIDE) * THRESHOLDS_PER_PIXEL;
        int passed = 0;
        while (passed < THRESHOLDS_PER_PIXEL && level >= (settings[first + passed] & 0xFF)) {
            passed++;
        }
        return THRESHOLDS_PER_PIXEL - passed;
    }

    @Override
    void transfer(StateStream state) {
        super.transfer(state);
        state.bytes(settings);
        captureEnd = state.time(captureEnd);
        cyclesOwed = state.inRange(cyclesOwed, 0, Sensor.MOST_CYCLES);
    }
}
