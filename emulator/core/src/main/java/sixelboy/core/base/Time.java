package sixelboy.core.base;

/** Time is a {@code long} that counts half-dots, so that it means the same in both CPU speeds. */
public final class Time {
    public static final int DOT = 2;
    public static final int SECOND = 4_194_304 * DOT;

    /** Later than any time that a machine reaches, with room to add to it. */
    public static final long NEVER = Long.MAX_VALUE / 2;

    private Time() {}
}
