package sixelboy.core.base;

import java.util.Arrays;
import java.util.List;

/** Saves a snapshot: every section in its present version, one after another, with nothing between them. */
public final class StateWriter extends StateStream {
    private static final List<Section> SECTIONS = List.of(Section.values());

    private static final int NOWHERE = -1;

    private final int[] starts = new int[SECTIONS.size()];
    private byte[] snapshot = new byte[0];
    private int position;
    private int version;

    public StateWriter() {
        super(false);
    }

    /** Starts a pass over these bytes. */
    public StateWriter begin(byte[] snapshot) {
        this.snapshot = snapshot;
        position = 0;
        Arrays.fill(starts, NOWHERE);
        return this;
    }

    /** The number of bytes written. */
    public int size() {
        return position;
    }

    /** Whether the last pass wrote this section. */
    public boolean has(Section section) {
        return starts[SECTIONS.indexOf(section)] != NOWHERE;
    }

    /** What the last pass wrote of one section. */
    public byte[] written(Section section) {
        int start = starts[SECTIONS.indexOf(section)];
        int end = position;
        for (int other : starts) {
            end = other > start ? Math.min(end, other) : end;
        }
        return Arrays.copyOfRange(snapshot, start, end);
    }

    @Override
    public boolean section(Section section) {
        starts[SECTIONS.indexOf(section)] = position;
        version = section.version();
        return true;
    }

    @Override
    public int version() {
        return version;
    }

    @Override
    long number(long value, int bytes) {
        for (int i = 0; i < bytes; i++) {
            snapshot[position++] = (byte) (value >> (Byte.SIZE * i));
        }
        return value;
    }

    @Override
    public void bytes(byte[] values, int from, int length) {
        System.arraycopy(values, from, snapshot, position, length);
        position += length;
    }

    @Override
    public void pad(int length) {
        Arrays.fill(snapshot, position, position + length, (byte) 0);
        position += length;
    }
}
