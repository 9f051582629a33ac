package sixelboy.core.cpu;

import java.util.Arrays;

/** Maps high RAM and 4 KiB pages of the address space into one array, for the accesses that are plain memory. */
public final class PageTable {
    public static final int PAGE_SIZE = 0x1000;
    public static final int PAGES = 16;
    public static final int HIGH_RAM = 0xFF80;

    /** Odd, so no page has it as its distance. */
    public static final int UNMAPPED = -1;

    private static final int PAGE_SHIFT = 12;
    private static final int HIGH_RAM_END = 0xFFFF;
    private static final int NO_PAGE = 0x10000;
    private static final int LONGEST_INSTRUCTION = 3;

    /** For each page, index minus address. */
    private final int[] distances = new int[PAGES];

    private int highRamDistance = UNMAPPED;

    /** The page that code last ran in, so that a fetch need not wait for a look-up. */
    private int codePage = NO_PAGE;

    private int codeDistance;

    public PageTable() {
        Arrays.fill(distances, UNMAPPED);
    }

    /** What to add to this address to get its index, or {@link #UNMAPPED}. High RAM is in no page. */
    int pageDistance(int address) {
        return distances[address >> PAGE_SHIFT];
    }

    int highRamDistance(int address) {
        return address >= HIGH_RAM && address < HIGH_RAM_END ? highRamDistance : UNMAPPED;
    }

    private int distance(int address) {
        return address >= HIGH_RAM ? highRamDistance(address) : pageDistance(address);
    }

    public void map(int address, int pages, int index) {
        set(address, pages, index - address);
    }

    public void mapHighRam(int index) {
        highRamDistance = index - HIGH_RAM;
    }

    public void unmap(int address, int pages) {
        set(address, pages, UNMAPPED);
    }

    private void set(int address, int pages, int distance) {
        int first = address >> PAGE_SHIFT;

        for (int page = first; page < first + pages; page++) {
            distances[page] = distance;
        }
        if (codePage >= address && codePage < address + pages * PAGE_SIZE) {
            codePage = NO_PAGE;
        }
    }

    /** Whether any instruction at this address lies whole in the code page. */
    boolean isInCodePage(int address) {
        return (address ^ codePage) <= PAGE_SIZE - LONGEST_INSTRUCTION;
    }

    int codeIndex(int address) {
        return address + codeDistance;
    }

    /** The index of an instruction that lies whole in plain memory, else {@link #UNMAPPED}. */
    int findCode(int address) {
        int distance = distance(address);
        if (distance == UNMAPPED || distance != distance((address + LONGEST_INSTRUCTION - 1) & 0xFFFF)) {
            return UNMAPPED;
        }
        if (address < HIGH_RAM) {
            codePage = address & -PAGE_SIZE;
            codeDistance = distance;
        }
        return address + distance;
    }
}
