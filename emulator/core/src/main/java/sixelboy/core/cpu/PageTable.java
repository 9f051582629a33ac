package sixelboy.core.cpu;

import java.util.Arrays;

/** Maps 4 KiB pages of the address space into one array, for the accesses that are plain memory. */
public final class PageTable {
    public static final int PAGE_SHIFT = 12;
    public static final int PAGE_SIZE = 1 << PAGE_SHIFT;
    public static final int PAGES = 16;

    /** Odd, so no page has it as its distance. */
    public static final int UNMAPPED = -1;

    /** For each page, index minus address. The spare entry serves an operand that wraps past FFFF. */
    private final int[] distances = new int[PAGES + 1];

    public PageTable() {
        Arrays.fill(distances, UNMAPPED);
    }

    /** What to add to this address to get its index, or {@link #UNMAPPED}. */
    public int distance(int address) {
        return distances[address >> PAGE_SHIFT];
    }

    public void map(int address, int pages, int index) {
        set(address, pages, index - address);
    }

    public void unmap(int address, int pages) {
        set(address, pages, UNMAPPED);
    }

    private void set(int address, int pages, int distance) {
        for (int page = 0; page < pages; page++) {
            distances[(address >> PAGE_SHIFT) + page] = distance;
        }
    }

    int[] distances() {
        return distances;
    }
}
