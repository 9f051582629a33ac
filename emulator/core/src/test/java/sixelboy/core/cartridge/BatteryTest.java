package sixelboy.core.cartridge;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.core.cartridge.Roms.cartridge;
import static sixelboy.core.cartridge.Roms.write;
import static sixelboy.core.cartridge.Roms.writeAt;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.core.base.StateReader;
import sixelboy.core.base.StateWriter;
import sixelboy.core.base.Time;

/** The clocks, and what save files hold. */
class BatteryTest {
    private static final long SECOND = Time.SECOND;
    private static final long STAMP = 1_700_000_000;

    private static Cartridge mbc3(int... clock) {
        Cartridge cartridge = write(cartridge(0x10, 2, 2), 0, 0x0A);
        for (int i = 0; i < clock.length; i++) {
            write(cartridge, 0x4000, 8 + i, 0xA000, clock[i]);
        }
        return cartridge;
    }

    private static int[] latchMbc3(Cartridge cartridge, long now) {
        writeAt(cartridge, now, 0x6000, 1);
        return IntStream.range(8, 13)
                .map(bank -> write(cartridge, 0x4000, bank).readRam(0xA000))
                .toArray();
    }

    @Test
    void theLastSecondOfTheLastDayOverflows() {
        Cartridge cartridge = mbc3(59, 59, 23, 0xFF, 1);
        assertThat(latchMbc3(cartridge, SECOND - 4)).containsExactly(59, 59, 23, 0xFF, 1);
        assertThat(latchMbc3(cartridge, SECOND)).containsExactly(0, 0, 0, 0, 0x80);
    }

    @Test
    void countersBeyondTheirRangeWrapWithoutCarry() {
        Cartridge cartridge = mbc3(61, 63, 31, 0, 0);
        assertThat(latchMbc3(cartridge, 2 * SECOND)).containsExactly(63, 63, 31, 0, 0);
        assertThat(latchMbc3(cartridge, 64 * SECOND)).containsExactly(1, 0, 31, 0, 0);
    }

    @Test
    void haltingKeepsThePartOfASecond() {
        Cartridge cartridge = writeAt(mbc3(), SECOND / 2, 0x4000, 12, 0xA000, 0x40);
        writeAt(cartridge, 10 * SECOND, 0xA000, 0);
        assertThat(latchMbc3(cartridge, 10 * SECOND + SECOND / 2)).containsExactly(1, 0, 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"48, 90061, true, 16", "44, 90061, true, 16", "48, -100, true, 15", "0, 5, true, 0", "41, 5, false, 0"})
    void theClockGainsTheTimeSinceItsStamp(int footer, long away, boolean known, int seconds) {
        byte[] save = write(mbc3(10), 0x4000, 0, 0xA000, 0x42).saveBattery(STAMP, 5 * SECOND);
        assertThat(save).hasSize(0x2000 + 48);
        Cartridge cartridge = mbc3();
        assertThat(cartridge.loadBattery(Arrays.copyOf(save, 0x2000 + footer), STAMP + away, 0))
                .isEqualTo(known);
        int ones = away > 86_400 ? 1 : 0;
        assertThat(latchMbc3(cartridge, 0)).containsExactly(seconds, ones, ones, ones, 0);
        assertThat(cartridge.peekRam(0, 0xA000)).isEqualTo(0x42);
    }

    @ParameterizedTest
    @CsvSource({"256, 0xF2, true", "512, 0xF3, true", "8192, 0xF3, true", "100, 0xF3, false"})
    void mbc2SavesComeInThreeSizes(int size, int secondCell, boolean known) {
        Cartridge cartridge = cartridge(0x06, 2, 0);
        assertThat(cartridge.loadBattery(Arrays.copyOf(new byte[] {0x21, 0x03}, size), 0, 0))
                .isEqualTo(known);
        assertThat(cartridge.saveBattery(0, 0)).hasSize(512).startsWith(0xF1, secondCell);
    }

    private static int commandHuc3(Cartridge cartridge, long now, int... commands) {
        for (int command : commands) {
            writeAt(cartridge, now, 0, 0x0B, 0xA000, command, 0, 0x0D, 0xA000, 0xFE);
        }
        return write(cartridge, 0, 0x0C).readRam(0xA000) & 0x0F;
    }

    private static int[] readHuc3(Cartridge cartridge, long now) {
        commandHuc3(cartridge, now, 0x60, 0x40, 0x50);
        return IntStream.range(0, 4).map(i -> commandHuc3(cartridge, now, 0x10)).toArray();
    }

    @Test
    void huc3CountsMinutesAndDaysAcrossASave() {
        Cartridge cartridge = cartridge(0xFE, 2, 2);
        assertThat(commandHuc3(cartridge, 0, 0x62)).isEqualTo(1);
        commandHuc3(cartridge, 0, 0x40, 0x50, 0x3F, 0x39, 0x35, 0x32, 0x61);
        assertThat(readHuc3(cartridge, 59 * SECOND)).containsExactly(0xF, 9, 5, 2);
        byte[] save = cartridge.saveBattery(STAMP, 90 * SECOND);
        assertThat(save).hasSize(0x2000 + 17);
        Cartridge next = cartridge(0xFE, 2, 2);
        assertThat(next.loadBattery(save, STAMP + 30, 0)).isTrue();
        assertThat(readHuc3(next, 0)).containsExactly(1, 0, 0, 3);
    }

    @Test
    void huc3ReadsAFooterOfItsWholeMemory() {
        var save = new byte[0x2000 + 136];
        save[0x2000 + 8] = 0x21;
        save[0x2000 + 9] = 0x43;
        Cartridge cartridge = cartridge(0xFE, 2, 2);
        assertThat(cartridge.loadBattery(save, STAMP, 0)).isTrue();
        assertThat(readHuc3(cartridge, 0)).containsExactly(1, 2, 3, 4);
    }

    @Test
    void onlyRealChangesAreCounted() {
        Cartridge cartridge = write(mbc3(), 0xA000, 1);
        var state = new byte[0x2100];
        cartridge.transfer(new StateWriter().begin(state));
        long changes = cartridge.batteryChanges();
        write(cartridge, 0xA000, 1);
        latchMbc3(cartridge, 5 * SECOND);
        cartridge.transfer(new StateReader().begin(state));
        assertThat(cartridge.batteryChanges()).isEqualTo(changes);
        assertThat(write(cartridge, 0xA000, 2).batteryChanges()).isEqualTo(changes + 1);
        cartridge.transfer(new StateReader().begin(state));
        assertThat(cartridge.batteryChanges()).isEqualTo(changes + 2);
        assertThat(write(cartridge, 0x4000, 9, 0xA000, 30).batteryChanges()).isEqualTo(changes + 3);
    }
}
