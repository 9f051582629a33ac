package sixelboy.core.cartridge;

import java.util.HexFormat;
import java.util.List;

/** The row that a CGB's boot ROM finds for a cartridge in its table of Nintendo's games, and how long that takes it. */
public final class KnownTitle {
    /**
     * The title's sum, and where several have it its fourth letter; the number of the boot ROM's set of palettes, and
     * which of that set the objects take; then the RGB555 colours that result, for the background, OBP0 and OBP1. The
     * first row also serves every game that is not found.
     */
    private static final String TABLE = """
            00 -- 1C 3  7FFF 1BEF 6180 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            88 -- 08 0  7E74 03FF 0180 0000  7E74 03FF 0180 0000  7E74 03FF 0180 0000
            16 -- 12 0  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000
            36 -- 03 5  036A 021F 03FF 7FFF  7FFF 7FFF 7E8C 7C00  7FFF 421F 1CF2 0000
            D1 -- 02 5  03ED 7FFF 255F 0000  7FFF 7FFF 7E8C 7C00  7FFF 32BF 00D0 0000
            DB -- 07 0  7FFF 03FF 001F 0000  7FFF 03FF 001F 0000  7FFF 03FF 001F 0000
            F2 -- 07 4  7FFF 03FF 001F 0000  7FFF 03FF 001F 0000  7FFF 7EEB 001F 7C00
            3C -- 0B 2  7FFF 7E8C 7C00 0000  7FFF 7E8C 7C00 0000  7FFF 421F 1CF2 0000
            8C -- 00 1  7FFF 42B5 3DC8 0000  7FFF 01DF 0112 0000  7FFF 42B5 3DC8 0000
            92 -- 12 0  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000
            3D -- 05 3  7FFF 03EA 011F 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            5C -- 08 5  7E74 03FF 0180 0000  299F 001A 000C 0000  7C00 7FFF 3FFF 7E00
            58 -- 16 0  7FFF 5294 294A 0000  7FFF 5294 294A 0000  7FFF 5294 294A 0000
            C9 -- 09 5  67FF 77AC 1A13 2D6B  7FFF 01DF 0112 0000  7FFF 7E8C 7C00 0000
            3E -- 06 4  7FFF 027F 001F 0000  7FFF 027F 001F 0000  7FFF 7EEB 001F 7C00
            70 -- 11 5  7FFF 421F 1CF2 0000  7FFF 03E0 0206 0120  7FFF 7E8C 7C00 0000
            1D -- 08 3  7E74 03FF 0180 0000  299F 001A 000C 0000  299F 001A 000C 0000
            59 -- 00 5  7FFF 42B5 3DC8 0000  7FFF 01DF 0112 0000  7FFF 7EEB 001F 7C00
            69 -- 07 4  7FFF 03FF 001F 0000  7FFF 03FF 001F 0000  7FFF 7EEB 001F 7C00
            19 -- 06 3  7FFF 027F 001F 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            35 -- 12 0  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000
            A8 -- 01 5  4FFF 7ED2 3A4C 1CE0  231F 035F 00F2 0009  7FFF 421F 1CF2 0000
            14 -- 10 1  7FFF 421F 1CF2 0000  7FFF 1BEF 0200 0000  7FFF 421F 1CF2 0000
            AA -- 1C 1  7FFF 1BEF 6180 0000  7FFF 421F 1CF2 0000  7FFF 1BEF 6180 0000
            75 -- 12 0  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000
            95 -- 05 4  7FFF 03EA 011F 0000  7FFF 03EA 011F 0000  7FFF 7EEB 001F 7C00
            99 -- 12 0  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000
            34 -- 04 3  7FFF 03EF 01D6 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            6F -- 1B 0  7FFF 033F 0193 0000  7FFF 033F 0193 0000  7FFF 033F 0193 0000
            15 -- 07 0  7FFF 03FF 001F 0000  7FFF 03FF 001F 0000  7FFF 03FF 001F 0000
            FF -- 06 0  7FFF 027F 001F 0000  7FFF 027F 001F 0000  7FFF 027F 001F 0000
            97 -- 0F 3  7FFF 32BF 00D0 0000  7FFF 7E8C 7C00 0000  7FFF 7E8C 7C00 0000
            4B -- 0E 3  7FFF 1BEF 0200 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            90 -- 0E 3  7FFF 1BEF 0200 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            17 -- 0E 5  7FFF 1BEF 0200 0000  7FFF 421F 1CF2 0000  7FFF 7E8C 7C00 0000
            10 -- 0F 5  7FFF 32BF 00D0 0000  7FFF 7E8C 7C00 0000  7FFF 1BEF 0200 0000
            39 -- 0F 3  7FFF 32BF 00D0 0000  7FFF 7E8C 7C00 0000  7FFF 7E8C 7C00 0000
            F7 -- 12 5  7FFF 32BF 00D0 0000  7FFF 1BEF 0200 0000  7FFF 7E8C 7C00 0000
            F6 -- 0F 5  7FFF 32BF 00D0 0000  7FFF 7E8C 7C00 0000  7FFF 1BEF 0200 0000
            A2 -- 12 5  7FFF 32BF 00D0 0000  7FFF 1BEF 0200 0000  7FFF 7E8C 7C00 0000
            49 -- 08 5  7E74 03FF 0180 0000  299F 001A 000C 0000  7C00 7FFF 3FFF 7E00
            4E -- 0B 5  7FFF 7E8C 7C00 0000  7FFF 421F 1CF2 0000  7FFF 3FFF 7E00 001F
            43 -- 0F 3  7FFF 32BF 00D0 0000  7FFF 7E8C 7C00 0000  7FFF 7E8C 7C00 0000
            68 -- 0F 5  7FFF 32BF 00D0 0000  7FFF 7E8C 7C00 0000  7FFF 1BEF 0200 0000
            E0 -- 06 4  7FFF 027F 001F 0000  7FFF 027F 001F 0000  7FFF 7EEB 001F 7C00
            8B -- 0E 5  7FFF 1BEF 0200 0000  7FFF 421F 1CF2 0000  7FFF 7E8C 7C00 0000
            F0 -- 02 5  03ED 7FFF 255F 0000  7FFF 7FFF 7E8C 7C00  7FFF 32BF 00D0 0000
            CE -- 02 5  03ED 7FFF 255F 0000  7FFF 7FFF 7E8C 7C00  7FFF 32BF 00D0 0000
            0C -- 12 0  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000
            29 -- 0F 5  7FFF 32BF 00D0 0000  7FFF 7E8C 7C00 0000  7FFF 1BEF 0200 0000
            E8 -- 13 0  0000 4200 037F 7FFF  0000 4200 037F 7FFF  0000 4200 037F 7FFF
            B7 -- 12 0  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000
            86 -- 01 5  4FFF 7ED2 3A4C 1CE0  231F 035F 00F2 0009  7FFF 421F 1CF2 0000
            9A -- 0E 3  7FFF 1BEF 0200 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            52 -- 0F 5  7FFF 32BF 00D0 0000  7FFF 7E8C 7C00 0000  7FFF 1BEF 0200 0000
            01 -- 0F 5  7FFF 32BF 00D0 0000  7FFF 7E8C 7C00 0000  7FFF 1BEF 0200 0000
            9D -- 0D 5  7FFF 6E31 454A 0000  7FFF 421F 1CF2 0000  7FFF 32BF 00D0 0000
            71 -- 06 0  7FFF 027F 001F 0000  7FFF 027F 001F 0000  7FFF 027F 001F 0000
            9C -- 0C 2  7FFF 6E31 454A 0000  7FFF 6E31 454A 0000  231F 035F 00F2 0009
            BD -- 0E 3  7FFF 1BEF 0200 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            5D -- 0F 5  7FFF 32BF 00D0 0000  7FFF 7E8C 7C00 0000  7FFF 1BEF 0200 0000
            6D -- 0F 5  7FFF 32BF 00D0 0000  7FFF 7E8C 7C00 0000  7FFF 1BEF 0200 0000
            67 -- 12 0  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000  7FFF 32BF 00D0 0000
            3F -- 1C 3  7FFF 1BEF 6180 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            6B -- 0C 5  7FFF 6E31 454A 0000  231F 035F 00F2 0009  7FFF 7EEB 001F 7C00
            B3 42 08 5  7E74 03FF 0180 0000  299F 001A 000C 0000  7C00 7FFF 3FFF 7E00
            46 45 0A 3  7ED6 4BFF 2175 0000  0000 7FFF 421F 1CF2  0000 7FFF 421F 1CF2
            28 46 0E 3  7FFF 1BEF 0200 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            A5 41 13 0  0000 4200 037F 7FFF  0000 4200 037F 7FFF  0000 4200 037F 7FFF
            C6 41 00 5  7FFF 42B5 3DC8 0000  7FFF 01DF 0112 0000  7FFF 7EEB 001F 7C00
            D3 52 0D 1  7FFF 6E31 454A 0000  7FFF 421F 1CF2 0000  7FFF 6E31 454A 0000
            27 42 08 5  7E74 03FF 0180 0000  299F 001A 000C 0000  7C00 7FFF 3FFF 7E00
            61 45 0B 1  7FFF 7E8C 7C00 0000  7FFF 421F 1CF2 0000  7FFF 7E8C 7C00 0000
            18 4B 0C 5  7FFF 6E31 454A 0000  231F 035F 00F2 0009  7FFF 7EEB 001F 7C00
            66 45 04 3  7FFF 03EF 01D6 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            6A 4B 0C 5  7FFF 6E31 454A 0000  231F 035F 00F2 0009  7FFF 7EEB 001F 7C00
            BF 20 0D 3  7FFF 6E31 454A 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            0D 52 07 4  7FFF 03FF 001F 0000  7FFF 03FF 001F 0000  7FFF 7EEB 001F 7C00
            F4 2D 1C 5  7FFF 1BEF 6180 0000  7FFF 421F 1CF2 0000  7FFF 7E8C 7C00 0000
            B3 55 00 3  7FFF 42B5 3DC8 0000  7FFF 01DF 0112 0000  7FFF 01DF 0112 0000
            46 52 14 5  7FFF 7E8C 7C00 0000  03FF 001F 000C 0000  7FFF 1BEF 0200 0000
            28 41 13 0  0000 4200 037F 7FFF  0000 4200 037F 7FFF  0000 4200 037F 7FFF
            A5 52 12 3  7FFF 32BF 00D0 0000  7FFF 1BEF 0200 0000  7FFF 1BEF 0200 0000
            C6 20 1C 3  7FFF 1BEF 6180 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            D3 49 15 5  7FFF 42B5 3DC8 0000  7FFF 32BF 00D0 0000  7FFF 7E8C 7C00 0000
            27 4E 0E 5  7FFF 1BEF 0200 0000  7FFF 421F 1CF2 0000  7FFF 7E8C 7C00 0000
            61 41 0E 5  7FFF 1BEF 0200 0000  7FFF 421F 1CF2 0000  7FFF 7E8C 7C00 0000
            18 49 1C 3  7FFF 1BEF 6180 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            66 4C 1C 3  7FFF 1BEF 6180 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            6A 49 05 3  7FFF 03EA 011F 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            BF 43 02 5  03ED 7FFF 255F 0000  7FFF 7FFF 7E8C 7C00  7FFF 32BF 00D0 0000
            0D 45 0C 3  7FFF 6E31 454A 0000  231F 035F 00F2 0009  231F 035F 00F2 0009
            F4 20 04 3  7FFF 03EF 01D6 0000  7FFF 421F 1CF2 0000  7FFF 421F 1CF2 0000
            B3 52 05 4  7FFF 03EA 011F 0000  7FFF 03EA 011F 0000  7FFF 7EEB 001F 7C00
            """;

    private static final int ROW_LENGTH = TABLE.indexOf('\n') + 1;
    private static final int ROWS = TABLE.length() / ROW_LENGTH;
    private static final int SUM_COLUMN = 0;
    private static final int LETTER_COLUMN = 3;
    private static final int SET_COLUMN = 6;
    private static final int OBJECTS_COLUMN = 9;
    private static final int COLOURS_COLUMN = 12;
    private static final int COLOURS = 12;

    // From the first shared sum on, the sums repeat.
    private static final int FIRST_SHARED_SUM = 65;
    private static final int SHARED_SUMS = 14;

    private static final int FOURTH_LETTER = 0x137;
    private static final int NEW_LICENSEE = 0x144;

    private int titleSum;
    private int row;
    private int cycles;

    /** Goes the boot ROM's way, and counts its M-cycles. */
    KnownTitle(Header header) {
        if (isByNintendo(header)) {
            for (int address = Header.TITLE; address < NEW_LICENSEE; address++) {
                titleSum = (titleSum + header.at(address)) & 0xFF;
            }
            cycles += 137;
            row = find(header.at(FOURTH_LETTER));
        }
        int objects = objectChoice();
        cycles += 30 * (12 - 6 * Integer.bitCount(objects & 3) + 9 * (objects >> 2));
    }

    private boolean isByNintendo(Header header) {
        if (header.at(Header.OLD_LICENSEE) != Header.SEE_NEW_LICENSEE) {
            return passes(header.at(Header.OLD_LICENSEE) == 1, 15, 16);
        }
        return passes(header.at(NEW_LICENSEE) == '0', 14, 0) && passes(header.at(NEW_LICENSEE + 1) == '1', 23, 24);
    }

    private boolean passes(boolean test, int cyclesIfNot, int cyclesIfSo) {
        cycles += test ? cyclesIfSo : cyclesIfNot;
        return test;
    }

    private int find(int letter) {
        for (int candidate = 0; candidate < FIRST_SHARED_SUM + SHARED_SUMS; candidate++) {
            cycles += 12;
            if (number(candidate, SUM_COLUMN, 2) == titleSum) {
                return candidate < FIRST_SHARED_SUM ? candidate : findLetter(candidate, letter);
            }
        }
        cycles += 4;
        return 0;
    }

    private int findLetter(int first, int letter) {
        cycles += 7;
        for (int candidate = first; candidate < ROWS; candidate += SHARED_SUMS) {
            if (passes(number(candidate, LETTER_COLUMN, 2) == letter, 23, 11)) {
                return candidate;
            }
        }
        cycles += 1;
        return 0;
    }

    private static int number(int row, int column, int digits) {
        int start = row * ROW_LENGTH + column;
        return HexFormat.fromHexDigits(TABLE, start, start + digits);
    }

    /** The low byte of the sum of the title's bytes; 0 if the game is not Nintendo's. */
    public int titleSum() {
        return titleSum;
    }

    public int paletteSet() {
        return number(row, SET_COLUMN, 2);
    }

    public int objectChoice() {
        return number(row, OBJECTS_COLUMN, 1);
    }

    /** The M-cycles of the search and of sorting out the palettes, less what every cartridge costs. */
    public int cycles() {
        return cycles;
    }

    /** Twelve of RGB555, lightest shade first: the background's, then each object palette's. */
    public List<Integer> colours() {
        var colours = new Integer[COLOURS];
        for (int i = 0; i < COLOURS; i++) {
            colours[i] = number(row, COLOURS_COLUMN + 5 * i + i / 4, 4);
        }
        return List.of(colours);
    }
}
