package sixelboy.codec;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Spells strokes as Sixel. It is given the source's columns, and enlarges and crops them. */
final class SixelWriter {
    /** In pixels. Only {@link #beginStroke} and {@link #runTo} can cut a longer run into several. */
    static final int LONGEST_RUN = 9999;

    /** The ways to begin: the second parameter says whether unpainted pixels are left alone. */
    private static final long OPAQUE = Tokens.of("\033Pq");

    private static final long TRANSPARENT = Tokens.of("\033P0;1q");
    private static final long SQUARE_PIXELS = Tokens.of("\"1;1");
    private static final long AS_RGB = Tokens.of(";2");
    private static final long CARRIAGE_RETURN = Tokens.of("$");
    private static final long NEXT_BAND = Tokens.of("-");
    private static final long TERMINATOR = Tokens.of("\033\\");

    /** A run up to this long is shortest as its sixel over and over. */
    private static final int LONGEST_SPELT = 3;

    /** For each set of edges in eight columns: in the low three bits the first, above it the last before a long run. */
    private static final byte[] CLUSTERS = new byte[256];

    private static final long[] PERCENTAGES = new long[101];

    static {
        for (int edges = 1; edges < CLUSTERS.length; edges++) {
            int last = Bits.first(edges);
            while ((edges >> (last + 1) & ((1 << LONGEST_SPELT) - 1)) != 0) {
                last++;
            }
            CLUSTERS[edges] = (byte) (last << 3 | Bits.first(edges));
        }
        for (int percent = 0; percent < PERCENTAGES.length; percent++) {
            PERCENTAGES[percent] = Tokens.of(';', percent);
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

    /** The token for each length of run, of the sixel 1. That is '@', the only character in them with bit 6 set. */
    private long[] runs = new long[0];

    private long selected;
    private int scale;
    private int croppedOnLeft;
    private int width;
    private int longestRun;
    private int mostTokensInStroke;
    private int cursor;
    private int bandStart;
    private long selectedAtBandStart;

    SixelWriter(Source source) {
        this.source = source;
    }

    /** Starts on the source's next picture, of which this rectangle of enlarged pixels is wanted. */
    void begin(int x, int width, int height) {
        this.width = width;
        scale = source.scale();
        croppedOnLeft = x % scale;
        mostTokensInStroke = source.columns() + width / LONGEST_RUN + 4;
        bandStart = 0;
        selectedAtBandStart = 0;
        restartBand();
        registers.clear();
        if (selections.length <= source.indexBits()) {
            selections = new long[source.indexBits() + 1];
        }
        Arrays.fill(selections, 0, source.indexBits() + 1, 0);
        longestRun = Math.min(width, LONGEST_RUN);
        knowRunsUpTo(longestRun);
        head.setLength(0);
        head.append(source.image().transparentIndex() == IndexedImage.OPAQUE ? OPAQUE : TRANSPARENT);
        head.append(SQUARE_PIXELS);
        head.append(Tokens.of(';', width));
        head.append(Tokens.of(';', height));
    }

    private void knowRunsUpTo(int longest) {
        int known = runs.length;
        if (known <= longest) {
            runs = Arrays.copyOf(runs, longest + 1);
            for (int length = known; length <= longest; length++) {
                runs[length] = length <= LONGEST_SPELT
                        ? Tokens.of("@".repeat(length))
                        : Tokens.extend(Tokens.of('!', length), '@');
            }
        }
    }

    void nextBand() {
        body.reserve(1);
        body.append(NEXT_BAND);
        bandStart = body.length();
        selectedAtBandStart = selected;
        cursor = 0;
    }

    /** Takes back the strokes of this band. */
    void restartBand() {
        body.setLength(bandStart);
        selected = selectedAtBandStart;
        cursor = 0;
    }

    int bandBytes() {
        return body.length() - bandStart;
    }

    /** What a run over some of the source's columns takes, if it is not very long. */
    int runBytes(int columns) {
        return (int) (runs[Math.min(columns * scale, longestRun)] >>> Tokens.COUNT);
    }

    /** What it takes to select the current stroke's colour. */
    int selectionBytes() {
        return (int) (selected >>> Tokens.COUNT);
    }

    /** Selects a colour, and moves to the first column of a stroke. */
    void beginStroke(int index, int start) {
        body.reserve(mostTokensInStroke);
        if (start * scale - croppedOnLeft < cursor && cursor > 0) {
            body.append(CARRIAGE_RETURN);
            cursor = 0;
        }
        long selection = selections[index];
        if (selection == 0) {
            selection = define(index);
        }
        if (selection != selected) {
            selected = selection;
            body.append(selection);
        }
        if (start > 0) {
            runTo(start, 0);
        }
    }

    /** Repeats a sixel up to a column after the first. */
    void runTo(int column, int sixel) {
        int to = column * scale - croppedOnLeft;
        int length = (to < width ? to : width) - cursor;
        cursor += length;
        if (length > LONGEST_RUN) {
            length = shorten(length, sixel);
        }
        body.append(withSixel(runs[length], sixel));
    }

    /**
     * Writes the runs that end in a word of a {@link FlatBand}, and returns the sixel of the run that is left going.
     *
     * @param edges a bit for each column, from {@code column} on, in which a run begins
     * @param sixel that of the run before the first edge
     */
    int runs(int column, int edges, int sixel, long covered, long rowSixels) {
        byte[] bytes = body.array();
        long[] tokens = runs;
        int at = body.length();
        int step = scale;
        int left = column * step - croppedOnLeft;
        int from = cursor - left;
        long going = sixel;
        int rest = edges;
        do {
            int edge = Bits.first(rest);
            long token = withSixel(tokens[edge * step - from], going);
            Bits.set(bytes, at, token);
            at += (int) (token >>> Tokens.COUNT);
            from = edge * step;
            going = FlatBand.sixelAt(covered, edge, rowSixels);
            rest &= rest - 1;
        } while (rest != 0);
        cursor = left + from;
        body.setLength(at);
        return (int) going;
    }

    /** Like {@link #runs}, for a word of a {@link TallBand}. */
    int sixels(int column, int edges, int sixel, long sixels) {
        if (scale == 1) {
            return unscaledSixels(column, edges, sixel, sixels);
        }
        int going = sixel;
        for (int rest = edges; rest != 0; rest &= rest - 1) {
            int edge = Bits.first(rest);
            runTo(column + edge, going);
            going = (int) (sixels >>> (edge * Byte.SIZE)) & 0xFF;
        }
        return going;
    }

    /** Short runs take a byte for each column, so a whole cluster of them is one store. */
    private int unscaledSixels(int column, int edges, int sixel, long sixels) {
        byte[] bytes = body.array();
        int at = body.length();
        int from = cursor - column;
        long going = sixel;
        int rest = edges;
        do {
            int cluster = CLUSTERS[rest & 0xFF];
            int first = cluster & 7;
            long token = withSixel(runs[first - from], going);
            Bits.set(bytes, at, token);
            at += (int) (token >>> Tokens.COUNT);
            Bits.set(bytes, at, (sixels >>> (first * Byte.SIZE)) + '?' * Bits.ONES);
            from = cluster >> 3;
            at += from - first;
            going = sixels >>> (from * Byte.SIZE) & 0xFF;
            rest &= -2 << from;
        } while (rest != 0);
        cursor = column + from;
        body.setLength(at);
        return (int) going;
    }

    ByteBuffer finish() {
        // A '-' at the end of an image can scroll the terminal.
        while (body.length() > 0 && body.array()[body.length() - 1] == '-') {
            body.setLength(body.length() - 1);
        }
        body.reserve(1);
        body.append(TERMINATOR);
        head.append(body);
        if (result.capacity() != head.array().length) {
            result = ByteBuffer.wrap(head.array());
        }
        return result.clear().limit(head.length());
    }

    /** Writes the start of a very long run, and returns what is left of it. */
    private int shorten(int length, int sixel) {
        int rest = length;
        for (; rest > LONGEST_RUN; rest -= LONGEST_RUN) {
            body.append(withSixel(runs[LONGEST_RUN], sixel));
        }
        return rest;
    }

    private static long withSixel(long run, long sixel) {
        return run + (run >>> 6 & Bits.ONES) * (sixel - 1);
    }

    /** Returns the token that selects an index's colour. Colours that are equal in percent share one register. */
    long define(int index) {
        int percent = Percent.ofRgb(source.image().colour(index));
        int defined = registers.size();
        long selection = Tokens.of('#', registers.findOrAdd(percent));
        if (registers.size() > defined) {
            head.reserve(5);
            head.append(selection);
            head.append(AS_RGB);
            head.append(PERCENTAGES[percent >> 16]);
            head.append(PERCENTAGES[percent >> 8 & 0xFF]);
            head.append(PERCENTAGES[percent & 0xFF]);
        }
        selections[index] = selection;
        return selection;
    }
}
