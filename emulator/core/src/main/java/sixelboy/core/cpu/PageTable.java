package sixelboy.core.cpu;

import java.util.Arrays;

/** Maps 4 KiB pages of the address space into one array, for the accesses that are plain memory. */
public final class PageTable {
    public static final int PAGE_SIZE = 0x1000;
    public static final int PAGES = 16;

    /** Odd, so no page has it as its distance. */
    static final int UNMAPPED = -1;

    static final int PAGE_SHIFT = 12;

    /** For each page, what to add to an address to get its index. */
    final int[] distances = new int[PAGES];

    public PageTable() {
        unmapAll();
    }

    /** Pages that have been mapped together, as a ROM bank's must be, can only be changed together. */
    public void map(int address, int pages, int index) {
        set(address, pages, index - address);
    }

    public void mapPage(int address, int index) {
        distances[address >> PAGE_SHIFT] = index - address;
    }

    public void unmap(int address, int pages) {
        set(address, pages, UNMAPPED);
    }

    public void unmapAll() {
        Arrays.fill(distances, UNMAPPED);
    }

    private void set(int address, int pages, int distance) {
        int first = address >> PAGE_SHIFT;
        if (distances[first] != distance) {
            for (int page = first; page < first + pages; page++) {
                distances[page] = distance;
            }
        }
    }
}
