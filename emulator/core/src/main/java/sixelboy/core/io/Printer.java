package sixelboy.core.io;

import java.util.Arrays;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/**
 * The Game Boy Printer, which always follows the console's clock. A packet is 88 33, a command, a flag for compression,
 * a length, that many bytes, a checksum, and two bytes during which the printer answers.
 */
public final class Printer {
    /** Takes what is printed. */
    public interface Paper {
        /** {@code shades} has a byte for each pixel, from 0 for white to 3. */
        void print(byte[] shades, boolean feedBefore, boolean feedAfter, long time);
    }

    public static final int WIDTH = 160;

    private static final int[] MAGIC = {0x88, 0x33};
    private static final int COMMAND_AT = 2;
    private static final int COMPRESSION_AT = 3;
    private static final int LENGTH_AT = 4;
    private static final int DATA_AT = 6;
    private static final int CHECKSUM_BYTES = 2;
    private static final int ALIVE = 0x81;

    private static final int INITIALISE = 0x01;
    private static final int PRINT = 0x02;
    private static final int DATA = 0x04;
    private static final int BREAK = 0x08;
    private static final int INQUIRE = 0x0F;
    private static final int PRINT_BYTES = 4;

    private static final int CHECKSUM_ERROR = 0x01;
    private static final int PRINTING = 0x02;
    private static final int FULL = 0x04;
    private static final int UNPROCESSED = 0x08;
    private static final int PACKET_ERROR = 0x10;

    private static final int TILE_BYTES = 16;
    private static final int TILE_ROW_BYTES = WIDTH / 8 * TILE_BYTES;
    private static final int BAND_BYTES = 2 * TILE_ROW_BYTES;
    private static final int PLAIN_SHADES = 0xE4;

    /** A band that compression has made longer still fits. */
    private static final int MOST_DATA_BYTES = 2 * BAND_BYTES;

    private final Paper paper;
    private final byte[] packet = new byte[DATA_AT + MOST_DATA_BYTES];
    private final byte[] tiles = new byte[25 * TILE_ROW_BYTES];
    private int bits;
    private int incoming;
    private int received;

    /** The packet's bytes so far, less its checksum once that has come. */
    private int sum;

    private int filled;

    /** An empty band has come after the last, without which the printer will not print. */
    private boolean complete;

    private int status;
    private long lastByte;
    private long lastBand;
    private long printingUntil;

    public Printer(Paper paper) {
        this.paper = paper;
    }

    /** Since when it has neither printed nor been sent a picture. This may be in the future. */
    public long idleSince() {
        return Math.max(lastBand, printingUntil);
    }

    /** A packet that was broken off is dropped after a second. */
    void beginByte(long now) {
        bits = 0;
        received = now - lastByte > Time.SECOND ? 0 : received;
        lastByte = now;
    }

    int exchange(int bit, long now) {
        int answer = answer() >> (Byte.SIZE - 1 - bits) & 1;
        incoming = (incoming << 1 | bit) & 0xFF;
        if (++bits == Byte.SIZE) {
            bits = 0;
            receive(incoming, now);
        }
        return answer;
    }

    /** The status is the one before this packet takes effect. */
    private int answer() {
        int pastChecksum = received - dataEnd() - CHECKSUM_BYTES;
        if (pastChecksum < 0) {
            return 0;
        }
        return pastChecksum == 0 ? ALIVE : status | errors() | (lastByte < printingUntil ? PRINTING : 0);
    }

    private int at(int index) {
        return packet[index] & 0xFF;
    }

    private int length() {
        return at(LENGTH_AT) | at(LENGTH_AT + 1) << 8;
    }

    private int dataEnd() {
        return DATA_AT + length();
    }

    private int errors() {
        boolean understood = switch (at(COMMAND_AT)) {
            case INITIALISE, BREAK, INQUIRE -> true;
            case PRINT -> length() == PRINT_BYTES;
            case DATA -> length() <= MOST_DATA_BYTES;
            default -> false;
        };
        return sum != 0 ? CHECKSUM_ERROR : understood ? 0 : PACKET_ERROR;
    }

    private void receive(int value, long now) {
        int pastData = received - dataEnd();
        if (received < MAGIC.length) {
            received = value == MAGIC[received] ? received + 1 : value == MAGIC[0] ? 1 : 0;
            sum = 0;
            return;
        }
        if (pastData < 0) {
            sum = (sum + value) & 0xFFFF;
            if (received < packet.length) {
                packet[received] = (byte) value;
            }
        } else if (pastData < CHECKSUM_BYTES) {
            sum = (sum - (value << (Byte.SIZE * pastData))) & 0xFFFF;
        }
        received++;
        if (pastData > CHECKSUM_BYTES) {
            received = 0;
            if (errors() == 0) {
                obey(now);
            }
        }
    }

    private void obey(long now) {
        switch (at(COMMAND_AT)) {
            case INITIALISE, BREAK -> {
                filled = status = 0;
                printingUntil = Math.min(printingUntil, now);
            }
            case DATA -> takeBand(now);
            case PRINT -> {
                if (complete || filled == 0) {
                    print(at(DATA_AT), at(DATA_AT + 1), at(DATA_AT + 2), now);
                }
            }
            default -> {}
        }
    }

    private void takeBand(long now) {
        complete = length() == 0;
        if (complete) {
            return;
        }
        status = UNPROCESSED;
        lastBand = now;
        if ((at(COMPRESSION_AT) & 1) == 0) {
            append(DATA_AT, length());
            return;
        }
        // A control byte with bit 7 set repeats the next byte; without, it counts bytes that follow as they are.
        for (int control = DATA_AT; control < dataEnd() - 1; ) {
            int count = (at(control) & 0x7F) + 1;
            if (at(control) < 0x80) {
                append(control + 1, Math.min(count, dataEnd() - control - 1));
                control += 1 + count;
            } else {
                int end = Math.min(tiles.length, filled + count + 1);
                Arrays.fill(tiles, filled, end, packet[control + 1]);
                filled = end;
                control += 2;
            }
        }
    }

    private void append(int from, int count) {
        int fitting = Math.min(count, tiles.length - filled);
        System.arraycopy(packet, from, tiles, filled, fitting);
        filled += fitting;
    }

    /** No sheets means only a feed. A band takes about a second. */
    private void print(int sheets, int margins, int palette, long now) {
        byte[] shades = sheets == 0 ? new byte[0] : shades(palette == 0 ? PLAIN_SHADES : palette);
        printingUntil = now + (long) Time.SECOND * Math.max(1, sheets * filled / BAND_BYTES);
        filled = 0;
        status = FULL;
        for (int sheet = 0; sheet < Math.max(1, sheets); sheet++) {
            paper.print(shades, margins >> 4 != 0, (margins & 0x0F) != 0, now);
        }
    }

    private byte[] shades(int palette) {
        var shades = new byte[filled / TILE_ROW_BYTES * 8 * WIDTH];
        for (int pixel = 0; pixel < shades.length; pixel++) {
            int x = pixel % WIDTH;
            int y = pixel / WIDTH;
            int line = y / 8 * TILE_ROW_BYTES + x / 8 * TILE_BYTES + y % 8 * 2;
            int bit = 7 - x % 8;
            int colour = (tiles[line] >> bit & 1) | (tiles[line + 1] >> bit & 1) << 1;
            shades[pixel] = (byte) (palette >> (2 * colour) & 3);
        }
        return shades;
    }

    /** For a state that was made with no printer. */
    public void powerOn() {
        bits = received = filled = status = 0;
        lastByte = lastBand = printingUntil = 0;
    }

    public void transfer(StateStream state) {
        state.bytes(packet);
        state.bytes(tiles);
        bits = state.inRange(bits, 0, Byte.SIZE - 1);
        incoming = state.u8(incoming);
        received = state.inRange(received, 0, dataEnd() + CHECKSUM_BYTES + 1);
        sum = state.u16(sum);
        filled = state.inRange(filled, 0, tiles.length);
        complete = state.flag(complete);
        status = state.u8(status);
        lastByte = state.time(lastByte);
        lastBand = state.time(lastBand);
        printingUntil = state.time(printingUntil);
    }
}
