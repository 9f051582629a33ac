package sixelboy.core.cartridge;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.core.cartridge.Roms.write;
import static sixelboy.core.cartridge.Roms.writeAt;

import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.core.base.Divider;
import sixelboy.core.base.Memory;

class CameraTest {
    private static final long LATER = 1 << 30;
    private static final int CYCLE = 8;

    private final Divider divider = new Divider();
    private final byte[] rom = Roms.rom(0xFC, 64, 4);
    private final Cartridge camera = new Cartridge(rom, Memory.allocate(rom.length), divider);
    private long now;

    /** At this exposure a grey comes out as 112 and half of itself, and the shades change at greys 64, 128 and 192. */
    @BeforeEach
    void setUpPlainly() {
        write(camera, 0x4000, 0x10, 0xA001, 0x80, 0xA002, 0x0C, 0xA003, 0x00);
        for (int threshold = 0; threshold < 48; threshold++) {
            write(camera, 0xA006 + threshold, 144 + 32 * (threshold % 3));
        }
    }

    private void shoot(int control, IntBinaryOperator greyAt) {
        var greys = new byte[Sensor.WIDTH * Sensor.HEIGHT];
        for (int at = 0; at < greys.length; at++) {
            greys[at] = (byte) greyAt.applyAsInt(at % Sensor.WIDTH, at / Sensor.WIDTH);
        }
        camera.setScene(greys);
        now += LATER;
        writeAt(camera, now, 0xA000, control);
    }

    private int shade(int x, int y) {
        int row = 0xA100 + y / 8 * 256 + x / 8 * 16 + y % 8 * 2;
        int bit = 7 - x % 8;
        return (camera.peekRam(0, row) >> bit & 1) | (camera.peekRam(0, row + 1) >> bit & 1) << 1;
    }

    private int[] row(int y, int from, int to) {
        return IntStream.range(from, to).map(x -> shade(x, y)).toArray();
    }

    @Test
    void aRampStaysInOrderFromBlackToWhite() {
        shoot(3, (x, y) -> 2 * x);

        assertThat(row(111, 0, 128))
                .isEqualTo(IntStream.range(0, 128).map(x -> 3 - x / 32).toArray());
    }

    @Test
    void lessExposureOrDoubleSpeedDarkens() {
        shoot(3, (x, y) -> 200);
        assertThat(shade(5, 5)).isZero();
        divider.set(0, true, 0);
        shoot(3, (x, y) -> 200);
        assertThat(shade(5, 5)).isEqualTo(2);
        writeAt(camera, now, 0xA002, 0x06);
        shoot(3, (x, y) -> 200);
        assertThat(shade(5, 5)).isEqualTo(3);
    }

    @Test
    void eachPlaceInTheMatrixHasItsOwnThresholds() {
        write(camera, 0xA006 + 3 * (2 * 4 + 1), 0xFF);
        shoot(3, (x, y) -> 255);

        assertThat(row(6, 0, 8)).containsExactly(0, 3, 0, 0, 0, 3, 0, 0);
        assertThat(row(5, 0, 8)).containsOnly(0);
    }

    @ParameterizedTest
    @CsvSource({
        // No filter; edges across; only downwards, where there are none; the edges alone.
        "3, 0x80, 0x00, 2, 2, 1, 1",
        "3, 0xA0, 0x20, 2, 3, 0, 1",
        "3, 0xC0, 0x20, 2, 2, 1, 1",
        "3, 0xE0, 0xA0, 3, 3, 2, 3",
        // Inverted; negated by the row filter; both; the difference between rows.
        "3, 0x80, 0x08, 3, 3, 3, 3",
        "1, 0x00, 0x00, 3, 3, 3, 3",
        "1, 0x00, 0x08, 2, 2, 1, 1",
        "5, 0x00, 0x00, 3, 3, 3, 3"
    })
    void filtersActOnAStepOfGrey(int control, int mode, int ratio, int left, int before, int after, int right) {
        write(camera, 0xA001, mode, 0xA004, ratio);
        shoot(control, (x, y) -> x < 64 ? 96 : 160);

        assertThat(row(50, 62, 66)).containsExactly(left, before, after, right);
    }

    @ParameterizedTest
    @CsvSource({"0x80, 0x0000, 8, 32446", "0x00, 0x0030, 8, 33726", "0x80, 0xFFFF, 4, 1081006"})
    void aCaptureIsBusyForAsLongAsPanDocsSays(int mode, int exposure, int cycle, int cycles) {
        divider.set(0, cycle < CYCLE, 0);
        write(camera, 0xA001, mode, 0xA002, exposure >> 8, 0xA003, exposure & 0xFF, 0xA080, 0xFB);

        assertThat(camera.readRam(0xA000, (long) cycles * cycle - 1)).isEqualTo(3);
        assertThat(camera.readRam(0xBF80, (long) cycles * cycle)).isEqualTo(2);
        assertThat(camera.readRam(0xA002, 0)).isZero();
    }

    @Test
    void aStoppedCaptureGoesOnWithItsOldExposure() {
        write(camera, 0xA002, 0x00, 0xA000, 1);
        writeAt(camera, 32_000 * CYCLE, 0xA000, 0, 0xA002, 0xFF);
        assertThat(camera.readRam(0xA000, 32_000 * CYCLE)).isZero();

        writeAt(camera, LATER, 0xA000, 1);
        assertThat(camera.readRam(0xA000, LATER + 445 * CYCLE)).isOne();
        assertThat(camera.readRam(0xA000, LATER + 446 * CYCLE)).isZero();
    }

    @Test
    void ramIsReadUnlessBusyAndWrittenOnlyIfAlsoEnabled() {
        write(camera, 0x4000, 0x0F, 0x0000, 0x0A, 0xB000, 0x11, 0x0000, 0x00, 0xB000, 0x22);
        assertThat(camera.readRam(0xB000, 0)).isEqualTo(0x11);

        write(camera, 0x4000, 0x10, 0xA000, 1, 0x4000, 0x0F, 0x0000, 0x0A, 0xB000, 0x33);
        assertThat(camera.ramOffset()).isNegative();
        assertThat(camera.readRam(0xB000, 0)).isZero();
        assertThat(camera.readRam(0xB000, LATER)).isEqualTo(0x11);
    }

    @Test
    void anyRomBankCanBeMapped() {
        assertThat(Roms.banks(camera)).containsExactly(0, 1);
        assertThat(Roms.banks(write(camera, 0x2000, 0))).containsExactly(0, 0);
        assertThat(Roms.banks(write(camera, 0x3FFF, 0x7F))).containsExactly(0, 63);
    }
}
