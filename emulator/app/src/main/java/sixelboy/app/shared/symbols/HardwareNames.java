package sixelboy.app.shared.symbols;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The I/O registers by their usual names, such as {@code rLCDC}, which symbol files leave out. */
final class HardwareNames {
    /** Each row is an offset from $FF00 and the names from there on. A slash gives another name. */
    private static final String ROWS = """
            00 P1/JOYP SB SC
            04 DIV TIMA TMA TAC
            0F IF NR10/AUD1SWEEP NR11/AUD1LEN NR12/AUD1ENV NR13/AUD1LOW NR14/AUD1HIGH
            16 NR21/AUD2LEN NR22/AUD2ENV NR23/AUD2LOW NR24/AUD2HIGH
            1A NR30/AUD3ENA NR31/AUD3LEN NR32/AUD3LEVEL NR33/AUD3LOW NR34/AUD3HIGH
            20 NR41/AUD4LEN NR42/AUD4ENV NR43/AUD4POLY NR44/AUD4GO NR50/AUDVOL NR51/AUDTERM NR52/AUDENA
            40 LCDC STAT SCY SCX LY LYC DMA BGP OBP0 OBP1 WY WX KEY0 KEY1/SPD
            4F VBK BANK HDMA1 HDMA2 HDMA3 HDMA4 HDMA5 RP
            68 BCPS/BGPI BCPD/BGPD OCPS/OBPI OCPD/OBPD OPRI
            70 SVBK/WBK
            76 PCM12 PCM34
            FF IE""";

    private static final Map<String, Integer> ADDRESSES = new HashMap<>();
    private static final Map<Integer, String> NAMES = new HashMap<>();

    static {
        for (String row : ROWS.split("\n", -1)) {
            int address = Location.PORTS + Integer.parseInt(row.substring(0, 2), 16);
            for (String names : row.substring(3).split(" ", -1)) {
                for (String name : names.split("/", -1)) {
                    ADDRESSES.put("r" + name, address);
                    NAMES.putIfAbsent(address, "r" + name);
                }
                address++;
            }
        }
    }

    private HardwareNames() {}

    static Set<String> all() {
        return ADDRESSES.keySet();
    }

    static @Nullable Integer address(String name) {
        return ADDRESSES.get(name);
    }

    static @Nullable String name(int address) {
        return NAMES.get(address);
    }
}
