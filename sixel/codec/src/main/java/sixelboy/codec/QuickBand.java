package sixelboy.codec;

/**
 * Paints a {@link Word} at a time, for indices of one byte. A stroke goes on for as long as the next word holds more of
 * its colour, or its last run reaches one that does. That suits pictures in which a few colours take most of the room.
 */
abstract sealed class QuickBand extends Band permits FlatBand, TallBand {
    private static final int SHORTEST_SELECTION = 2;

    final Pen pen = new Pen();

    /** The word after the band's last. It has no open pixel, and nor has the one before {@link #head}. */
    Word end;

    /** The pixels of a stroke's last word that lie to the right of the stroke. */
    long ahead;

    final Word head = new Word();
    private final Word transparent = new Word();
    private final int columnsInWord;
    private final int bitsToNextColumn;

    /** Whether a word is so narrow that the one before it counts as just before a stroke. */
    private final boolean looksBack;

    private int capacity;

    QuickBand(Source source, SixelWriter out, int columnsInWord, int bitsToNextColumn) {
        super(source, out);
        this.columnsInWord = columnsInWord;
        this.bitsToNextColumn = bitsToNextColumn;
        looksBack = columnsInWord <= Long.BYTES;
        head.grow();
        end = head;
    }

    /** Gets ready for the source's next picture. */
    final void begin() {
        pen.depth = (Integer.SIZE - Integer.numberOfLeadingZeros(source.indexBits() | 1) + 1) & -2;
        for (; capacity < source.columns(); capacity += columnsInWord) {
            head.grow();
        }
    }

    @Override
    final void paint(int y, int height) {
        end = load(y, height);
        end.column = source.columns();
        end.open = 0;
        if (source.image().transparentIndex() >>> pen.depth == 0) {
            finishTransparent(source.image().transparentIndex());
        }
        for (Word first = head; first != end; first = first.next) {
            while (first.open != 0) {
                paintLine(first);
            }
        }
    }

    /** Whether the band just painted took clearly more than a run and a selection for each column that changes. */
    final boolean looksWasteful() {
        int changesPaidFor = (out.bandBytes() - allowance()) / (out.runBytes(1) + SHORTEST_SELECTION);
        for (Word word = head; changesPaidFor > 0 && word != end; word = word.next) {
            changesPaidFor -= Long.bitCount(columnsOf(word.changes(bitsToNextColumn, pen.depth)));
        }
        return changesPaidFor > 0;
    }

    private void finishTransparent(int index) {
        for (int bit = 0; bit < pen.depth; bit += 2) {
            transparent.setBits(bit, index >> bit, index >> (bit + 1));
        }
        pen.dip(transparent, 0);
        for (Word word = head; word != end; word = word.next) {
            word.open ^= pen.own(word);
        }
    }

    private void paintLine(Word first) {
        Word word = first;
        long starts = word.open;
        do {
            while (starts != 0) {
                int pixel = leftmost(starts);
                int index = pen.dip(word, pixel);
                long own = pen.own(word);
                if ((own & ~starts) != 0 || (looksBack && pen.own(word.previous) != 0)) {
                    starts &= ~own;
                } else {
                    word = stroke(index, word, pixel, own);
                    starts = word.open & ahead;
                }
            }
            word = word.next;
            starts = word.open;
        } while (word != end);
    }

    /** The bytes for the starts of a band's strokes, beyond which hardly a band of a game looks wasteful. */
    abstract int allowance();

    /** Reads the band into the words from {@link #head} on, with every pixel open, and returns the word after them. */
    abstract Word load(int y, int height);

    /** The number of a bit in the first column that holds any of these pixels. */
    abstract int leftmost(long pixels);

    /** A bit for each column that holds any of these pixels. */
    abstract long columnsOf(long pixels);

    /** Paints a stroke from a pixel, given the pen's pixels in that word. Sets {@link #ahead}, and returns its last word. */
    abstract Word stroke(int index, Word first, int pixel, long firstOwn);
}
