package sixelboy.core.sgb;

/** The colours that a game starts in. The system software has its own for some games that are older than it is. */
final class FirstPalette {
    private FirstPalette() {}

    static int[] usual() {
        return new int[] {0x67BF, 0x265B, 0x10B5, 0x2866};
    }

    /** For a game that sends no commands. */
    static int[] byTitle(String title) {
        return switch (title) {
            case "ALLEY WAY" -> new int[] {0x65EF, 0x7DBF, 0x035F, 0x2108};
            case "BASEBALL" -> new int[] {0x1EED, 0x215C, 0x42FC, 0x0060};
            case "DR.MARIO" -> new int[] {0x637B, 0x121C, 0x0140, 0x0840};
            case "F1RACE" -> new int[] {0x6B57, 0x6E1B, 0x5010, 0x0007};
            case "GBWARS" -> new int[] {0x63FF, 0x36DC, 0x11F6, 0x392A};
            case "GOLF" -> new int[] {0x53FC, 0x1F2F, 0x0E29, 0x0061};
            case "HOSHINOKA-BI", "KIRBY DREAM LAND" -> new int[] {0x7F1F, 0x463D, 0x74CF, 0x4CA5};
            case "KAERUNOTAMENI" -> new int[] {0x533E, 0x2638, 0x01E5, 0x0000};
            case "KID ICARUS" -> new int[] {0x7FFA, 0x2A5F, 0x0014, 0x0003};
            case "KIRBY'S PINBALL" -> new int[] {0x7F1F, 0x2A7D, 0x30F3, 0x4CE7};
            case "MARIO & YOSHI", "YOSSY NO TAMAGO" -> new int[] {0x53FF, 0x03E0, 0x00DF, 0x2800};
            case "MARIOLAND2" -> new int[] {0x5FFE, 0x3EBC, 0x0321, 0x0000};
            case "METROID2" -> new int[] {0x0F96, 0x2C97, 0x0045, 0x3200};
            case "QIX" -> new int[] {0x36BE, 0x7EAF, 0x681A, 0x3C00};
            case "SOLARSTRIKER" -> new int[] {0x2800, 0x7680, 0x01EF, 0x2FFF};
            case "SUPER MARIOLAND" -> new int[] {0x7FBB, 0x2A3C, 0x0015, 0x0900};
            case "SUPERMARIOLAND3" -> new int[] {0x637B, 0x3AD9, 0x0956, 0x0000};
            case "TENNIS" -> new int[] {0x2B6C, 0x7FFF, 0x1CD9, 0x0007};
            case "TETRIS" -> new int[] {0x4F5F, 0x630E, 0x159F, 0x3126};
            case "X" -> new int[] {0x5FFF, 0x6732, 0x3DA9, 0x2481};
            case "YAKUMAN" -> new int[] {0x66BC, 0x3FFF, 0x7EE0, 0x2C84};
            case "YOSHI'S COOKIE", "YOSSY NO COOKIE" -> new int[] {0x57FF, 0x2618, 0x001F, 0x006A};
            case "ZELDA" -> new int[] {0x5B7F, 0x3F0F, 0x222D, 0x10EB};
            default -> usual();
        };
    }
}
