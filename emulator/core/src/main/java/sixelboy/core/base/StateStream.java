package sixelboy.core.base;

import java.util.List;

/**
 * Saves or loads a unit's fields through one method, so that the two cannot drift. Each call takes the current value
 * and returns the value to keep. Loading throws {@link IllegalArgumentException} for a value that no machine can hold.
 */
public abstract class StateStream {
    public static final String DAMAGED = "it is damaged";

    private static final long TIME_REACH = 1L << 56;

    private final boolean loading;

    StateStream(boolean loading) {
        this.loading = loading;
    }

    /** Begins a unit's section. Returns whether the state has it; if not, each call returns the value it is given. */
    public abstract boolean section(Section section);

    /** The version of the present section. */
    public abstract int version();

    /** The low bytes of a number, the lowest first. */
    abstract long number(long value, int bytes);

    public abstract void bytes(byte[] values, int from, int length);

    /** Room that is unused this time, so that what follows keeps its place. */
    public abstract void pad(int length);

    public final boolean isLoading() {
        return loading;
    }

    public final boolean flag(boolean value) {
        return u8(value ? 1 : 0) != 0;
    }

    public final int u8(int value) {
        return (int) number(value, Byte.BYTES);
    }

    public final int u16(int value) {
        return (int) number(value, Short.BYTES) & 0xFFFF;
    }

    /** A value from {@code min} to {@code max}, both included. */
    public final int inRange(int value, int min, int max) {
        int result = (int) number(value, Integer.BYTES);
        require(result >= min && result <= max);
        return result;
    }

    /** One of these choices, stored as its place in the list. Spell the list out, and add only at its end. */
    public <T> T oneOf(T value, List<T> choices) {
        return choices.get(inRange(choices.indexOf(value), 0, choices.size() - 1));
    }

    public final long i64(long value) {
        return number(value, Long.BYTES);
    }

    /** A point in time, or {@link Time#NEVER}. */
    public final long time(long value) {
        long result = i64(value);
        require(result == Time.NEVER || (result > -TIME_REACH && result < TIME_REACH));
        return result;
    }

    public final void bytes(byte[] values) {
        bytes(values, 0, values.length);
    }

    /** Refuses, as damaged, a state that breaks this condition. */
    public final void require(boolean condition) {
        require(condition, DAMAGED);
    }

    /** Refuses a state that breaks this condition, with a clause for users. */
    public final void require(boolean condition, String otherwise) {
        if (loading && !condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
