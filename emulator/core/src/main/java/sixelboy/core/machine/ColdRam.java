package sixelboy.core.machine;

import java.util.Arrays;
import java.util.Random;
import sixelboy.core.base.Chipset;
import sixelboy.core.base.Memory;
import sixelboy.core.video.Palettes;

/**
 * RAM as it comes up: stripes of set and clear bits, with a few astray. Some games seed their random numbers from it.
 * High RAM and colour RAM hold noise. It is all the same each time, so that runs repeat.
 */
final class ColdRam {
    private static final int BYTES_PER_STRAY_BIT = 32;

    /** The stripes repeat after this many bytes. */
    private static final int PATTERN = 0x1000;

    private ColdRam() {}

    static void fill(byte[] memory, Palettes palettes, Chipset chipset) {
        for (int offset = 0; offset < PATTERN; offset++) {
            int stripe = chipset.isCgb() ? ~offset >> 3 : offset >> 8;
            memory[Memory.WORK_RAM + offset] = (byte) -((stripe ^ (offset >> 11)) & 1);
        }
        for (int offset = PATTERN; offset < MemoryMap.WORK_RAM_SIZE; offset += PATTERN) {
            System.arraycopy(memory, Memory.WORK_RAM, memory, Memory.WORK_RAM + offset, PATTERN);
        }
        var random = new Random(1989);
        for (int i = 0; i < MemoryMap.WORK_RAM_SIZE / BYTES_PER_STRAY_BIT; i++) {
            int bit = random.nextInt(MemoryMap.WORK_RAM_SIZE * Byte.SIZE);
            memory[Memory.WORK_RAM + bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
        }
        for (int address = MemoryMap.HIGH_RAM; address < MemoryMap.INTERRUPT_ENABLE; address++) {
            memory[MemoryMap.highIndex(address)] = (byte) random.nextInt();
        }
        Arrays.fill(memory, Memory.VIDEO_RAM, Memory.HIGH_PAGE, (byte) 0);
        for (int offset = 0; offset < Palettes.RAM_SIZE && chipset.isCgb(); offset++) {
            palettes.setRam(offset, random.nextInt(0x100));
        }
    }
}
