package sixelboy.core.io;

import java.util.Optional;
import java.util.function.IntConsumer;
import sixelboy.core.base.Divider;
import sixelboy.core.base.Interrupts;
import sixelboy.core.base.Schedule;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/**
 * The link port. It <i>drives</i> a transfer on its own clock, of which each fall of a divider bit is half a period, or
 * <i>follows</i> the clock of the other end. While it is linked it only counts edges, and the cable shifts the bits.
 */
public final class Serial {
    private static final int START = 0x80;
    private static final int FAST = 0x02;
    private static final int INTERNAL_CLOCK = 0x01;
    private static final int EDGES_PER_BYTE = 2 * Byte.SIZE;

    /** What an input line reads with nothing to pull it low. */
    public static final int OPEN_LINE = 1;

    /** The CPU cycles from a write to SC to the first shift on the slow clock, if a write to DIV hurries it. */
    public static final int LEAST_CYCLES_TO_SHIFT = 128;

    private final Divider divider;
    private final Interrupts interrupts;
    private final Schedule schedule;
    private IntConsumer listener = sent -> {};
    private Optional<Printer> printer = Optional.empty();
    private int data;
    private int control;
    private int edgesLeft;
    private long countedTo;

    /** Edges that have passed, but that the cable has not acted on. They are still among those left. */
    private long edgesOverdue;

    private int bitsFollowed;

    /** When the transfer began, or its clock was last reset. No shift is dated sooner. */
    private long since;

    public Serial(Divider divider, Interrupts interrupts, Schedule schedule) {
        this.schedule = schedule;
        this.divider = divider;
        this.interrupts = interrupts;
    }

    public void setListener(IntConsumer listener) {
        this.listener = listener;
    }

    public Optional<Printer> printer() {
        return printer;
    }

    public void plugIn(Printer device) {
        printer = Optional.of(device);
    }

    /** Sets both registers without starting a transfer. */
    public void load(int data, int control) {
        this.data = data;
        this.control = control & (FAST | INTERNAL_CLOCK);
        edgesLeft = 0;
    }

    /** Goes on from the divider's present count, after it was set or had stood still. */
    public void resume(long now) {
        countedTo = divider.count(now);
        schedule.endTurn();
    }

    public int readData(long now) {
        catchUp(now);
        return data;
    }

    public void writeData(int value, long now) {
        catchUp(now);
        data = value;
    }

    public int readControl(boolean cgbMode, long now) {
        catchUp(now);
        return control | (cgbMode ? 0x7C : 0x7E);
    }

    public void writeControl(int value, boolean cgbMode, long now) {
        catchUp(now);
        control = value & (START | INTERNAL_CLOCK | (cgbMode ? FAST : 0));
        edgesLeft = 0;
        beginCounting(now);
        schedule.endTurn();
        if ((control & START) != 0 && (control & INTERNAL_CLOCK) != 0) {
            edgesLeft = EDGES_PER_BYTE;
            if (printer.isPresent()) {
                printer.get().beginByte(now);
            }
            listener.accept(data);
        }
    }

    /** Forgets what a cable has done so far. */
    public void beginCounting(long now) {
        edgesOverdue = 0;
        bitsFollowed = 0;
        since = now;
    }

    public void beforeDividerReset(long now) {
        catchUp(now);
        since = edgesLeft > 0 ? now : since;
        clock(countedTo >> (edgeShift() - 1) & 1, now);
    }

    public long nextInterruptTime() {
        return edgesLeft == 0 || schedule.isLinked() ? Time.NEVER : timeOfEdge(edgesLeft);
    }

    private long timeOfEdge(long edgesAhead) {
        return divider.timeOf(((countedTo >> edgeShift()) + edgesAhead) << edgeShift());
    }

    public void catchUp(long now) {
        long target = Math.max(countedTo, divider.count(now));
        clock((target >> edgeShift()) - (countedTo >> edgeShift()), now);
        countedTo = target;
    }

    private void clock(long edges, long now) {
        if (schedule.isLinked()) {
            edgesOverdue += edges;
            return;
        }
        for (int edge = 1; edge <= edges && edgesLeft > 0; edge++) {
            if (--edgesLeft % 2 == 0) {
                int bit = printer.isEmpty()
                        ? OPEN_LINE
                        : printer.get().exchange(output(), Math.min(now, timeOfEdge(edge)));
                shift(bit, edgesLeft == 0);
            }
        }
    }

    private void shift(int bit, boolean last) {
        data = (data << 1 | bit) & 0xFF;
        if (last) {
            control &= ~START;
            interrupts.request(Interrupts.SERIAL);
        }
    }

    private int edgesToShift() {
        return 2 - edgesLeft % 2;
    }

    public boolean isShiftOverdue() {
        return edgesLeft > 0 && edgesOverdue >= edgesToShift();
    }

    /** When the cable must next call {@link #drive}. */
    public long nextShift() {
        return edgesLeft == 0 ? Time.NEVER : Math.max(since, timeOfEdge(edgesToShift() - edgesOverdue));
    }

    /** The bit that the next shift sends. */
    public int output() {
        return data >> 7;
    }

    /** Makes the shift that is due on this port's own clock. */
    public void drive(int bit) {
        edgesOverdue -= edgesToShift();
        edgesLeft -= edgesToShift();
        shift(bit, edgesLeft == 0);
    }

    /** Since when the port has waited for the other end's clock, if it does. */
    public long followingSince() {
        return (control & (START | INTERNAL_CLOCK)) == START ? since : Time.NEVER;
    }

    /** Makes a shift on the other end's clock, and returns the bit that it sends. */
    public int follow(int bit) {
        if (bitsFollowed == 0) {
            listener.accept(data);
        }
        int sent = output();
        shift(bit, ++bitsFollowed == Byte.SIZE);
        return sent;
    }

    private int edgeShift() {
        return (control & FAST) != 0 ? 3 : 8;
    }

    /** Call when caught up to {@code now}. */
    public void transfer(StateStream state, long now) {
        data = state.u8(data);
        control = state.u8(control);
        edgesLeft = state.inRange(edgesLeft, 0, EDGES_PER_BYTE);
        resume(now);
        if (state.isLoading()) {
            beginCounting(now);
        }
    }

    /** What only a linked port has. It is part of the cable's snapshot, and of no state file. */
    public void transferLinked(StateStream state) {
        edgesOverdue = state.i64(edgesLeft == 0 ? 0 : edgesOverdue);
        bitsFollowed = state.u8(bitsFollowed);
        since = state.time(since);
    }
}
