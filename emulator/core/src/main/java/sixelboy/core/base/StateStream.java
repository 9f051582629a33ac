package sixelboy.core.base;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/**
 * Saves or loads a unit's fields through one method, so that the two cannot drift. Each call takes the current value
 * and returns the value to keep. Loading throws {@link IllegalArgumentException} for a value that no machine can hold.
 */
public final class StateStream {
    private static final long TIME_REACH = 1L << 56;

    private ByteBuffer buffer = ByteBuffer.allocate(0);
    private boolean loading;

    /** Starts a pass over these bytes. */
    public StateStream begin(byte[] bytes, boolean loading) {
        if (buffer.array() != bytes) {
            buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        }
        buffer.clear();
        this.loading = loading;
        return this;
    }

    public boolean isLoading() {
        return loading;
    }

    public int position() {
        return buffer.position();
    }

    public boolean flag(boolean value) {
        return u8(value ? 1 : 0) != 0;
    }

    public int u8(int value) {
        if (loading) {
            return buffer.get() & 0xFF;
        }
        buffer.put((byte) value);
        return value;
    }

    public int u16(int value) {
        return u8(value & 0xFF) | u8(value >> 8 & 0xFF) << 8;
    }

    /** A value from {@code min} to {@code max}, both included. */
    public int inRange(int value, int min, int max) {
        int result = u16(value & 0xFFFF) | u16(value >>> 16) << 16;
        require(result >= min && result <= max);
        return result;
    }

    /** One of these choices. */
    public <T> T oneOf(T value, List<T> choices) {
        return choices.get(inRange(choices.indexOf(value), 0, choices.size() - 1));
    }

    public long i64(long value) {
        if (loading) {
            return buffer.getLong();
        }
        buffer.putLong(value);
        return value;
    }

    /** A point in time, or {@link Time#NEVER}. */
    public long time(long value) {
        long result = i64(value);
        require(result == Time.NEVER || (result > -TIME_REACH && result < TIME_REACH));
        return result;
    }

    public void bytes(byte[] values) {
        bytes(values, 0, values.length);
    }

    public void bytes(byte[] values, int from, int length) {
        if (loading) {
            buffer.get(values, from, length);
        } else {
            buffer.put(values, from, length);
        }
    }

    /** Room that is unused this time, so that what follows keeps its place. */
    public void pad(int length) {
        int end = buffer.position() + length;
        if (!loading) {
            Arrays.fill(buffer.array(), buffer.position(), end, (byte) 0);
        }
        buffer.position(end);
    }

    /** Refuses a state that breaks this condition. */
    public void require(boolean condition) {
        if (loading && !condition) {
            throw new IllegalArgumentException("it is damaged");
        }
    }
}
