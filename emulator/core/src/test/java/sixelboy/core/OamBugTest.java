package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an access to FE61 during the scan does to a DMG's OAM. */
class OamBugTest {
    private static final int LCDC = 0xFF40;
    private static final int OAM = 0xFE00;
    private static final int ROW = 8;
    private static final int ROWS = 20;
    private static final int[] FIRST_BYTES = {0xCC, 0xF0, 0x33, 0x0F};

    /** A row's first byte has every combination with those that it fights. Its third is the row's number. */
    private static byte[] row(int row) {
        return new byte[] {(byte) FIRST_BYTES[row % 4], 0, (byte) row, 0, (byte) (row % 2 == 0 ? 0xAA : 0x55), 0, 0, 0};
    }

    @ParameterizedTest
    @CsvSource({
        "INC HL,      0x23,  7, 7,              2b000600aa000000",
        "a write,     0x77,  7, 7,              2b000600aa000000",
        "a write,     0x77,  0, 0 12,           cc660c00aa000000",
        "a write,     0x77, 20, 12,             4d66130055000000",
        "a read,      0x7E, 11, 10 11,          3b000a00aa000000",
        "a read,      0x7E, 18, 16 18,          f000110055000000",
        "a read,      0x7E, 12, 8 10 12,        0f000b0055000000",
        "a read,      0x7E, 16, 0 12 14 16,     0f000f0055000000",
        "LD A (HL+),  0x2A, 11, 10 11,          3b000a00aa000000",
        "a read,      0x7E, 20, 12 19,          4d00130055000000"
    })
    void rowsAreCopiedOverOthers(String name, int opcode, int scannedRow, String changedRows, String becomes) {
        var program = new RomBuilder().store(LCDC, 0);
        for (int offset = 0; offset < ROWS * ROW; offset++) {
            program.store(OAM + offset, row(offset / ROW)[offset % ROW]);
        }
        program.store(LCDC, 0x81).op(new int[106 + scannedRow]).op(0x3E, 0x66, 0x21, 0x61, 0xFE, opcode);
        GameBoy console = program.store(LCDC, 0).loopForever().start(Model.DMG);
        console.runFrames(2);

        List<String> changed = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            var bytes = new byte[ROW];
            for (int i = 0; i < ROW; i++) {
                bytes[i] = (byte) console.peek(OAM + row * ROW + i);
            }
            if (!Arrays.equals(bytes, row(row))) {
                changed.add(Integer.toString(row));
                assertThat(HexFormat.of().formatHex(bytes)).as(name).isEqualTo(becomes);
            }
        }
        assertThat(String.join(" ", changed)).as(name).isEqualTo(changedRows);
    }
}
