package sixelboy.core.video;

import sixelboy.core.base.Divider;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/** The copy into OAM, a byte each M-cycle. Catch the PPU up first: its scan and fetches watch this go by. */
public final class OamDma {
    private static final int IDLE = -1;
    private static final int START_DELAY = 2;

    private final Oam oam;
    private final Divider divider;
    private final DmaSource vram;
    private final DmaSource source;
    private int page;

    /** The byte in flight. */
    private int position = IDLE;

    private int cyclesToStart;
    private long nextCycle = Time.NEVER;

    OamDma(Oam oam, Divider divider, DmaSource vram, DmaSource source) {
        this.vram = vram;
        this.oam = oam;
        this.divider = divider;
        this.source = source;
    }

    public int page() {
        return page;
    }

    /** Sets the register without starting a copy. */
    public void load(int page) {
        this.page = page;
        position = IDLE;
        cyclesToStart = 0;
        nextCycle = Time.NEVER;
    }

    /** A copy that is under way goes on, from the new page, until the new one starts. */
    void start(int page, long now) {
        this.page = page;
        cyclesToStart = START_DELAY;
        nextCycle = now + cycle();
    }

    /** Whether a copy is under way or about to start. */
    public boolean isBusy() {
        return position != IDLE || cyclesToStart > 0;
    }

    public boolean isCopying() {
        return position != IDLE;
    }

    int position() {
        return position;
    }

    public int byteInFlight() {
        return oam.get(position);
    }

    public void replaceByteInFlight(int value) {
        oam.set(position, value);
    }

    /** The copy runs on the CPU's clock, which stops in HALT. */
    public void pause() {
        nextCycle = Time.NEVER;
    }

    public void resume(long now) {
        nextCycle = isBusy() ? now : Time.NEVER;
    }

    public long endTime() {
        if (nextCycle == Time.NEVER) {
            return Time.NEVER;
        }
        int cycles = cyclesToStart > 0 ? cyclesToStart + Oam.SIZE : Oam.SIZE - position;
        return nextCycle + (long) (cycles - 1) * cycle();
    }

    public void catchUp(long now) {
        while (nextCycle <= now) {
            if (step()) {
                int more = cyclesToStart > 0
                        ? 0
                        : (int) Math.min(Oam.SIZE - 1 - position, Math.floorDiv(now - nextCycle, cycle()) + 1);
                oam.copy(page >= 0x80 && page < 0xA0 ? vram : source, page, position, 1 + more);
                position += more;
                nextCycle += (long) more * cycle();
            }
        }
    }

    /** While HDMA drives the bus, OAM takes HDMA's address and byte. */
    public void catchUpMisled(int address, int value, long now) {
        while (nextCycle <= now) {
            if (step()) {
                oam.write(address & 0xFF, value);
            }
        }
    }

    /** Returns whether this M-cycle copies a byte. */
    private boolean step() {
        if (cyclesToStart > 0 && --cyclesToStart == 0) {
            position = 0;
        } else if (position != IDLE && ++position == Oam.SIZE) {
            position = IDLE;
        }
        nextCycle = isBusy() ? nextCycle + cycle() : Time.NEVER;
        return isCopying();
    }

    private int cycle() {
        return divider.cycle();
    }

    void transfer(StateStream state, long now) {
        page = state.u8(page);
        position = state.inRange(position, IDLE, Oam.SIZE - 1);
        cyclesToStart = state.inRange(cyclesToStart, 0, START_DELAY);
        nextCycle = state.time(nextCycle);
        state.require(nextCycle == Time.NEVER || Math.abs(nextCycle - now) <= 2L * cycle());
    }
}
