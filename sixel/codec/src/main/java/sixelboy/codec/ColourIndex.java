package sixelboy.codec;

import java.util.Arrays;

/** A numbered list of colours that finds a colour's number at once. Refilling it allocates nothing. */
final class ColourIndex {
    static final int ABSENT = -1;

    static final int GOLDEN_RATIO = 0x9E3779B1;

    private int[] colours = new int[16];
    private int size;

    /** An open-addressed table of number + 1, never more than half full. */
    private int[] table = new int[32];

    int size() {
        return size;
    }

    int get(int number) {
        return colours[number];
    }

    void clear() {
        Arrays.fill(table, 0);
        size = 0;
    }

    /** The lowest number with this colour, or {@link #ABSENT}. */
    int find(int colour) {
        return table[slotOf(colour)] - 1;
    }

    /** The colour's number, which is the next free one if the colour is new. */
    int findOrAdd(int colour) {
        int number = find(colour);
        return number == ABSENT ? add(colour) : number;
    }

    /** Gives the colour the next number, even if it has one already. */
    int add(int colour) {
        if (size == colours.length) {
            colours = Arrays.copyOf(colours, size * 2);
            table = new int[size * 4];
            for (int number = 0; number < size; number++) {
                enter(number);
            }
        }
        colours[size] = colour;
        enter(size);
        return size++;
    }

    boolean sameAs(ColourIndex other) {
        return Arrays.equals(colours, 0, size, other.colours, 0, other.size);
    }

    private void enter(int number) {
        int slot = slotOf(colours[number]);
        if (table[slot] == 0) {
            table[slot] = number + 1;
        }
    }

    private int slotOf(int colour) {
        int last = table.length - 1;
        int slot = (colour * GOLDEN_RATIO) >>> Integer.numberOfLeadingZeros(last);
        while (table[slot] != 0 && colours[table[slot] - 1] != colour) {
            slot = (slot + 1) & last;
        }
        return slot;
    }
}
