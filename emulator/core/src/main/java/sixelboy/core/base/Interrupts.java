package sixelboy.core.base;

/** The IF and IE registers. */
public final class Interrupts {
    public static final int VBLANK = 0x01;
    public static final int STAT = 0x02;
    public static final int TIMER = 0x04;
    public static final int SERIAL = 0x08;
    public static final int JOYPAD = 0x10;
    private static final int ALL = 0x1F;

    private final Schedule schedule;
    private int requested;
    private int enabled;

    public Interrupts(Schedule schedule) {
        this.schedule = schedule;
    }

    public void request(int source) {
        setRequested(requested | source);
    }

    public int requested() {
        return requested;
    }

    public void setRequested(int sources) {
        requested = sources & ALL;
        if (pending() != 0) {
            schedule.wakeNow();
        }
    }

    public int enabled() {
        return enabled;
    }

    public void setEnabled(int sources) {
        enabled = sources;
        schedule.wakeNow();
    }

    public int pending() {
        return requested & enabled;
    }

    public void transfer(StateStream state) {
        requested = state.u8(requested) & ALL;
        enabled = state.u8(enabled);
    }
}
