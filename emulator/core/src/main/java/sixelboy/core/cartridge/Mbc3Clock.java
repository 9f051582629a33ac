package sixelboy.core.cartridge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/** The MBC3's real-time clock. It follows emulated time, and catches up only when latched or written. */
final class Mbc3Clock {
    static final int REGISTERS = 5;

    private static final int SECONDS = 0;
    private static final int DAYS = 3;
    private static final int CONTROL = 4;
    private static final int[] MASKS = {0x3F, 0x3F, 0x1F, 0xFF, 0xC1};
    private static final int[] COUNTS = {60, 60, 24};
    private static final int HALTED = 0x40;
    private static final int DAYS_OVERFLOWED = 0x80;
    private static final int STAMP = 40;

    private final int[] running = new int[REGISTERS];
    private final int[] latched = new int[REGISTERS];
    private long time;
    private int sinceTick;
    private long lastSet;

    void latch(long now) {
        catchUp(now);
        System.arraycopy(running, 0, latched, 0, REGISTERS);
    }

    int read(int register) {
        return latched[register];
    }

    /** Returns whether the register changed. */
    boolean write(int register, int value, long now) {
        catchUp(now);
        if (register == SECONDS) {
            sinceTick = 0;
        }
        boolean changed = running[register] != (value & MASKS[register]);
        if (changed) {
            running[register] = value & MASKS[register];
            lastSet = now;
        }
        return changed;
    }

    private void catchUp(long now) {
        long elapsed = elapsed(now);
        advance(running, elapsed / Time.SECOND);
        sinceTick = (int) (elapsed % Time.SECOND);
        time = now;
    }

    private long elapsed(long now) {
        return sinceTick + (isHalted() ? 0 : Math.max(now - time, 0));
    }

    private boolean isHalted() {
        return (running[CONTROL] & HALTED) != 0;
    }

    private static void advance(int[] registers, long seconds) {
        long carry = seconds;
        for (int i = 0; i < COUNTS.length; i++) {
            // A counter set beyond its range runs on until its bits overflow, which carries nothing.
            long total = carry + registers[i] - (registers[i] < COUNTS[i] ? 0 : MASKS[i] + 1);
            registers[i] = (int) (total % COUNTS[i]) & MASKS[i];
            carry = Math.max(total, 0) / COUNTS[i];
        }
        long days = carry + registers[DAYS] + (registers[CONTROL] & 1) * 256L;
        registers[DAYS] = (int) days & 0xFF;
        registers[CONTROL] = (registers[CONTROL] & ~1) | ((int) days >> 8 & 1) | (days > 511 ? DAYS_OVERFLOWED : 0);
    }

    /** The 48-byte footer that most emulators use. */
    byte[] save(long unixSeconds, long now) {
        int[] current = running.clone();
        advance(current, elapsed(now) / Time.SECOND);
        ByteBuffer footer = ByteBuffer.allocate(STAMP + Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        footer.asIntBuffer().put(current).put(latched);
        return footer.putLong(STAMP, unixSeconds).array();
    }

    /** Returns whether the footer has 44 or 48 bytes; any other is ignored. */
    boolean load(byte[] bytes, long unixSeconds, long now) {
        boolean wideStamp = bytes.length == STAMP + Long.BYTES;
        if (!wideStamp && bytes.length != STAMP + Integer.BYTES) {
            return false;
        }
        ByteBuffer footer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < REGISTERS; i++) {
            running[i] = footer.getInt(4 * i) & MASKS[i];
            latched[i] = footer.getInt(4 * (REGISTERS + i)) & MASKS[i];
        }
        long stamp = wideStamp ? footer.getLong(STAMP) : Integer.toUnsignedLong(footer.getInt(STAMP));
        if (!isHalted()) {
            advance(running, secondsSince(stamp, unixSeconds));
        }
        time = now;
        sinceTick = 0;
        return true;
    }

    /** The time that a save file has lain on disk; none if its stamp is blank or in the future. */
    static long secondsSince(long stamp, long unixSeconds) {
        return stamp > 0 && stamp < unixSeconds ? unixSeconds - stamp : 0;
    }

    /** Returns whether a load brought another setting of the clock. */
    boolean transfer(StateStream state) {
        for (int i = 0; i < REGISTERS; i++) {
            running[i] = state.u8(running[i]) & MASKS[i];
            latched[i] = state.u8(latched[i]) & MASKS[i];
        }
        time = state.time(time);
        sinceTick = state.inRange(sinceTick, 0, Time.SECOND - 1);
        long before = lastSet;
        lastSet = state.time(lastSet);
        return lastSet != before;
    }
}
