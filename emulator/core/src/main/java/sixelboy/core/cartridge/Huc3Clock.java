package sixelboy.core.cartridge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/** The HuC3's microcontroller: 256 nibbles of memory, some of which count minutes and days. Its speaker is silent. */
final class Huc3Clock {
    private static final int NIBBLES = 256;
    private static final long MINUTE = 60L * Time.SECOND;
    private static final int MINUTES_A_DAY = 24 * 60;

    // A time is three nibbles of minutes and four of days, lowest first.
    private static final int MINUTE_NIBBLES = 3;
    private static final int DAY_NIBBLES = 4;
    private static final int MAILBOX = 0x00;
    private static final int CURRENT = 0x10;
    private static final int ALARM = 0x58;
    private static final int ALARM_ON = 0x5F;

    private static final int FOOTER_BYTES = 17;
    private static final int WHOLE_MEMORY_FOOTER_BYTES = NIBBLES / 2 + Long.BYTES;

    private final CartridgeRam ram;
    private final byte[] nibbles = new byte[NIBBLES];
    private int address;
    private long minuteStart;
    private long lastSet;

    Huc3Clock(CartridgeRam ram) {
        this.ram = ram;
    }

    /** Returns the response. */
    int execute(int command, int argument, long now) {
        long minutes = minutesPassed(now);
        setTime(CURRENT, time(CURRENT) + minutes);
        minuteStart += minutes * MINUTE;
        int response = 0;
        switch (command) {
            case 1 -> response = nibbles[nextAddress()] & 0x0F;
            case 2 -> write(address, argument, now);
            case 3 -> write(nextAddress(), argument, now);
            case 4 -> address = (address & 0xF0) | argument;
            case 5 -> address = (address & 0x0F) | argument << 4;
            case 6 -> response = executeExtended(argument, now);
            default -> {}
        }
        return response;
    }

    private int executeExtended(int command, long now) {
        if (command == 0) {
            setTime(MAILBOX, time(CURRENT));
        } else if (command == 1) {
            // The alarm keeps its distance from the current time.
            setTime(ALARM, time(ALARM) + time(MAILBOX) - time(CURRENT));
            setTime(CURRENT, time(MAILBOX));
            minuteStart = now;
            noteSet(now);
        }
        return command == 2 ? 1 : 0; // Games ask for this status, and do not start without it.
    }

    private int nextAddress() {
        int current = address;
        address = (address + 1) % NIBBLES;
        return current;
    }

    private void write(int at, int value, long now) {
        if (at >= CURRENT && nibbles[at] != value) {
            noteSet(now);
        }
        nibbles[at] = (byte) value;
    }

    private void noteSet(long now) {
        lastSet = now;
        ram.noteChange();
    }

    private long minutesPassed(long now) {
        return Math.max(now - minuteStart, 0) / MINUTE;
    }

    /** A time in minutes. */
    private long time(int at) {
        return number(at, MINUTE_NIBBLES) + number(at + MINUTE_NIBBLES, DAY_NIBBLES) * MINUTES_A_DAY;
    }

    private void setTime(int at, long minutes) {
        setNumber(at, MINUTE_NIBBLES, Math.floorMod(minutes, MINUTES_A_DAY));
        setNumber(at + MINUTE_NIBBLES, DAY_NIBBLES, Math.floorDiv(minutes, MINUTES_A_DAY));
    }

    private long number(int at, int length) {
        long value = 0;
        for (int i = 0; i < length; i++) {
            value |= (nibbles[at + i] & 0x0FL) << (4 * i);
        }
        return value;
    }

    private void setNumber(int at, int length, long value) {
        for (int i = 0; i < length; i++) {
            nibbles[at + i] = (byte) (value >> (4 * i) & 0x0F);
        }
    }

    /** SameBoy's footer. Its stamp is that of the current minute's start, so that short sessions add up. */
    byte[] save(long unixSeconds, long now) {
        ByteBuffer footer = ByteBuffer.allocate(FOOTER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        footer.putLong(unixSeconds - Math.max(now - minuteStart, 0) % MINUTE / Time.SECOND);
        putTime(footer, time(CURRENT) + minutesPassed(now));
        putTime(footer, time(ALARM));
        return footer.put((byte) (nibbles[ALARM_ON] & 1)).array();
    }

    private static void putTime(ByteBuffer footer, long minutes) {
        footer.putShort((short) (minutes % MINUTES_A_DAY)).putShort((short) (minutes / MINUTES_A_DAY));
    }

    private static long getTime(ByteBuffer footer) {
        return footer.getChar() + (long) footer.getChar() * MINUTES_A_DAY;
    }

    /** Returns whether the footer is SameBoy's or mGBA's; any other is ignored. */
    boolean load(byte[] bytes, long unixSeconds, long now) {
        ByteBuffer footer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        long stamp;
        if (bytes.length == FOOTER_BYTES) {
            stamp = footer.getLong();
            setTime(CURRENT, getTime(footer));
            setTime(ALARM, getTime(footer));
            setNumber(ALARM_ON, 1, footer.get() & 1);
        } else if (bytes.length == WHOLE_MEMORY_FOOTER_BYTES) {
            for (int at = 0; at < NIBBLES; at += 2) {
                setNumber(at, 2, footer.get());
            }
            stamp = footer.getLong();
        } else {
            return false;
        }
        long seconds = Mbc3Clock.secondsSince(stamp, unixSeconds);
        setTime(CURRENT, time(CURRENT) + seconds / 60);
        minuteStart = now - seconds % 60 * Time.SECOND;
        return true;
    }

    void transfer(StateStream state) {
        state.bytes(nibbles);
        address = state.u8(address);
        minuteStart = state.time(minuteStart);
        long before = lastSet;
        lastSet = state.time(lastSet);
        if (lastSet != before) {
            ram.noteChange();
        }
    }
}
