package sixelboy.core.base;

/** Loads a snapshot, as {@link StateWriter} has written it. */
public class StateReader extends StateStream {
    private byte[] source = new byte[0];
    private int position;
    int version;

    public StateReader() {
        super(true);
    }

    /** Starts a pass over these bytes. */
    public final StateReader begin(byte[] source) {
        this.source = source;
        position = 0;
        return this;
    }

    final boolean isAtEnd() {
        return position == source.length;
    }

    @Override
    public boolean section(Section section) {
        version = section.version();
        return true;
    }

    @Override
    public final int version() {
        return version;
    }

    @Override
    long number(long value, int bytes) {
        int at = take(bytes);
        long number = 0;
        for (int i = 0; i < bytes; i++) {
            number |= (source[at + i] & 0xFFL) << (Byte.SIZE * i);
        }
        return number;
    }

    @Override
    public void bytes(byte[] values, int from, int length) {
        System.arraycopy(source, take(length), values, from, length);
    }

    @Override
    public void pad(int length) {
        take(length);
    }

    /** Passes some bytes, and returns where they start. */
    private int take(int length) {
        require(length <= source.length - position);
        position += length;
        return position - length;
    }
}
