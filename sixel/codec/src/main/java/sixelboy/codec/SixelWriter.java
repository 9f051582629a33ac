package sixelboy.codec;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Spells strokes as Sixel. It is given the source's columns, and enlarges and crops them. */
final class SixelWriter {
    /** The ways to begin: the second parameter says whether unpainted pixels are left alone. */
    private static final long OPAQUE = Tokens.of("\033Pq");

    private static final long TRANSPARENT = Tokens.of("\033P0;1q");
    private static final long SQUARE_PIXELS = Tokens.of("\"1;1");
    private static final long AS_RGB = Tokens.of(";2");
    private static final long CARRIAGE_RETURN = Tokens.of("$");
    private static final long NEXT_BAND = Tokens.of("-");
    private static final long TERMINATOR = Tokens.of("\033\\");

    /** The token for each length of run, of the sixel 1. That is '@', the only character in them with bit 6 set. */
    private static final long[] RUNS = new long[1000];

    private static final int LONGEST_RUN = RUNS.length - 1;

    static {
        for (int length = 0; length < RUNS.length; length++) {
            RUNS[length] = length <= 3 ? Tokens.of("@".repeat(length)) : Tokens.extend(Tokens.of('!', length), '@');
        }
    }

    private final Source source;

    // Colours are defined at the head as the body comes to use them; the two are joined at the end.
    private final Tokens head = new Tokens();
    private final Tokens body = new Tokens();
    private ByteBuffer result = ByteBuffer.wrap(head.array());

    private final ColourIndex registers = new ColourIndex();

    /** For each index, the token that selects its register; 0 until it has one. */
    private long[] selections = new long[0];

    private long selected;
    private int scale;
    private int croppedOnLeft;
    private int width;
    private int cursor;
    private int bandsAhead;

    SixelWriter(Source source) {
        this.source = source;
    }

    /** Starts on the source's next picture, of which this rectangle of enlarged pixels is wanted. */
    void begin(int x, int width, int height) {
        this.width = width;
        scale = source.scale();
        croppedOnLeft = x % scale;
        cursor = 0;
        bandsAhead = 0;
        selected = 0;
        registers.clear();
        if (selections.length <= source.indexBits()) {
            selections = new long[source.indexBits() + 1];
        }
        Arrays.fill(selections, 0, source.indexBits() + 1, 0);
        body.clear();
        head.clear();
        head.append(source.image().transparentIndex() == IndexedImage.OPAQUE ? OPAQUE : TRANSPARENT);
        head.append(SQUARE_PIXELS);
        head.append(Tokens.of(';', width));
        head.append(Tokens.of(';', height));
    }

    /** Nothing is written until the next stroke, as a '-' at the end of an image can scroll the terminal. */
    void nextBand() {
        bandsAhead++;
        cursor = 0;
    }

    /** Selects a colour, and moves to the first column of a stroke. */
    void beginStroke(int index, int start, int end) {
        body.reserve(bandsAhead + end - start + width / LONGEST_RUN + 3);
        for (; bandsAhead != 0; bandsAhead--) {
            body.append(NEXT_BAND);
        }
        int x = Math.max(0, start * scale - croppedOnLeft);
        if (x < cursor) {
            body.append(CARRIAGE_RETURN);
            cursor = 0;
        }
        if (selections[index] == 0) {
            selections[index] = define(source.image().colour(index));
        }
        if (selected != selections[index]) {
            selected = selections[index];
            body.append(selected);
        }
        run(x, 0);
    }

    /** Repeats a sixel up to a column within the stroke. */
    void runTo(int column, int sixel) {
        run(column * scale - croppedOnLeft, sixel);
    }

    void endStroke(int end, int sixel) {
        run(Math.min(width, end * scale - croppedOnLeft), sixel);
    }

    ByteBuffer finish() {
        body.reserve(1);
        body.append(TERMINATOR);
        head.append(body);
        if (result.capacity() != head.array().length) {
            result = ByteBuffer.wrap(head.array());
        }
        return result.clear().limit(head.length());
    }

    private void run(int to, int sixel) {
        int length = to - cursor;
        cursor = to;
        body.append(runToken(length > LONGEST_RUN ? shorten(length, sixel) : length, sixel));
    }

    /** Writes the start of a very long run, and returns what is left of it. */
    private int shorten(int length, int sixel) {
        int rest = length;
        for (; rest > LONGEST_RUN; rest -= LONGEST_RUN) {
            body.append(runToken(LONGEST_RUN, sixel));
        }
        return rest;
    }

    private static long runToken(int length, int sixel) {
        long token = RUNS[length];
        return token + (token >>> 6 & Bits.ONES) * (sixel - 1);
    }

    /** Returns the token that selects a colour. Colours that are equal in percent share one register. */
    private long define(int rgb) {
        int percent = Percent.ofRgb(rgb);
        int defined = registers.size();
        long selection = Tokens.of('#', registers.findOrAdd(percent));
        if (registers.size() > defined) {
            head.reserve(5);
            head.append(selection);
            head.append(AS_RGB);
            head.append(Tokens.of(';', percent >> 16));
            head.append(Tokens.of(';', percent >> 8 & 0xFF));
            head.append(Tokens.of(';', percent & 0xFF));
        }
        return selection;
    }
}
