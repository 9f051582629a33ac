package sixelboy.core.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.core.base.Time;

class PrinterTest {
    private static final int INITIALISE = 1;
    private static final int PRINT = 2;
    private static final int DATA = 4;
    private static final int INQUIRE = 0x0F;

    private final List<byte[]> prints = new ArrayList<>();
    private final Printer printer = new Printer((shades, before, after, time) -> prints.add(shades));
    private long now;

    /** Returns the last two answers. */
    private int send(int... bytes) {
        int answers = 0;
        for (int value : bytes) {
            printer.beginByte(now);
            for (int bit = 7; bit >= 0; bit--) {
                answers = (answers << 1 | printer.exchange(value >> bit & 1, now)) & 0xFFFF;
            }
        }
        return answers;
    }

    private int packet(int command, int compression, int... data) {
        int[] head = {command, compression, data.length & 0xFF, data.length >> 8};
        int sum = IntStream.of(head).sum() + IntStream.of(data).sum();
        assertThat(send(0x88, 0x33) | send(head) | send(data) | send(sum & 0xFF, sum >> 8 & 0xFF))
                .isZero();
        return send(0, 0);
    }

    private static int[] band(int value) {
        var band = new int[640];
        Arrays.fill(band, value);
        return band;
    }

    private void print(int sheets, int palette) {
        packet(DATA, 0);
        packet(PRINT, 0, sheets, 0x13, palette, 0x40);
    }

    @Test
    void eachAnswerIsTheStatusBeforeItsPacket() {
        assertThat(packet(INITIALISE, 0)).isEqualTo(0x8100);
        assertThat(packet(DATA, 0, band(0))).isEqualTo(0x8100);
        assertThat(packet(DATA, 0)).isEqualTo(0x8108);
        assertThat(packet(PRINT, 0, 1, 0x13, 0xE4, 0x40)).isEqualTo(0x8108);
        assertThat(packet(INQUIRE, 0)).isEqualTo(0x8106);
        now += Time.SECOND;
        assertThat(packet(INITIALISE, 0)).isEqualTo(0x8104);
        assertThat(packet(INQUIRE, 0)).isEqualTo(0x8100);
    }

    @ParameterizedTest
    @CsvSource({"0xE4, 3", "0x00, 3", "0x1B, 0", "0x40, 1"})
    void thePaletteGivesTheShades(int palette, byte shade) {
        packet(DATA, 0, band(0xFF));
        print(1, palette);
        assertThat(prints.get(0)).hasSize(160 * 16).containsOnly(shade);
    }

    @Test
    void sheetsAreCopiesAndNoneIsAFeed() {
        packet(DATA, 0, band(0xFF));
        print(2, 0xE4);
        print(0, 0xE4);
        assertThat(prints).extracting(shades -> shades.length / 160).containsExactly(16, 16, 0);
    }

    @Test
    void nothingIsPrintedWithoutTheEmptyBand() {
        packet(DATA, 0, band(0xFF));
        packet(PRINT, 0, 1, 0x13, 0xE4, 0x40);
        assertThat(prints).isEmpty();
    }

    @Test
    void aBadPacketIsReportedAndIgnored() {
        assertThat(send(0x88, 0x33, DATA, 0, 1, 0, 0xFF, 0x05, 0x01, 0, 0)).isEqualTo(0x8101);
        assertThat(packet(0x77, 0)).isEqualTo(0x8110);
        assertThat(packet(DATA, 0, new int[5000])).isEqualTo(0x8110);
        assertThat(packet(INQUIRE, 0)).isEqualTo(0x8100);
    }

    @Test
    void aPacketThatIsBrokenOffIsDroppedAfterASecond() {
        send(0x88, 0x33, DATA, 0, 0x80, 0x02, 1, 2, 3);
        now += 2L * Time.SECOND;
        send(0x88);
        assertThat(packet(INQUIRE, 0)).isEqualTo(0x8100);
    }

    @Test
    void anyDataFillsAtMostItsMemory() {
        var random = new Random(1);
        for (int i = 0; i < 300; i++) {
            packet(DATA, i & 1, random.ints(random.nextInt(700), 0, 0x100).toArray());
            if (random.nextInt(4) == 0) {
                print(1, 0xE4);
            }
        }
        assertThat(prints.stream().mapToInt(shades -> shades.length).max()).hasValue(160 * 200);
    }
}
