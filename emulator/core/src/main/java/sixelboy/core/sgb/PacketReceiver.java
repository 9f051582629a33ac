package sixelboy.core.sgb;

import sixelboy.core.base.StateStream;

/** Makes commands, of one to seven packets, from the pulses that a game sends on the joypad's two select lines. */
final class PacketReceiver {
    private static final int PACKET_BYTES = 16;
    private static final int PACKET_BITS = PACKET_BYTES * Byte.SIZE;
    private static final int MOST_PACKETS = 7;

    /** From here on are the boot ROM's packets, whose low bits are no length. */
    private static final int FIRST_HEADER_PACKET = 0xF0;

    // The levels of the two lines, as P1 has them.
    private static final int BEGIN = 0x00;
    private static final int ONE = 0x10;
    private static final int REST = 0x30;

    /** In place of a count of bits. */
    private static final int NO_PACKET = -1;

    private final byte[] bytes = new byte[MOST_PACKETS * PACKET_BYTES];
    private int packets;
    private int bits = NO_PACKET;

    /** The pulse that the next rest will end. */
    private int pulse = REST;

    void reset() {
        packets = 0;
        bits = NO_PACKET;
        pulse = REST;
    }

    /** Takes a change of the lines. Returns whether that completes a command. */
    boolean take(int lines) {
        if (lines == BEGIN) {
            bits = 0;
            pulse = BEGIN;
        } else if (lines != REST) {
            pulse = pulse == BEGIN ? BEGIN : lines;
        } else {
            int ended = pulse;
            pulse = REST;
            return ended != BEGIN && bits != NO_PACKET && takeBit(ended == ONE ? 1 : 0);
        }
        return false;
    }

    /** The bit after the last ends a packet, whichever value it has (CasualPokePlayer's sgb-ext-test). */
    private boolean takeBit(int bit) {
        if (bits < PACKET_BITS) {
            int at = packets * PACKET_BYTES + bits++ / Byte.SIZE;
            bytes[at] = (byte) (u8(at) >> 1 | bit << 7);
            return false;
        }
        bits = NO_PACKET;
        if (++packets * PACKET_BYTES < length()) {
            return false;
        }
        packets = 0;
        return length() > 0;
    }

    int code() {
        return u8(0) >> 3;
    }

    /** The command's size in bytes, with its first. */
    int length() {
        return u8(0) >= FIRST_HEADER_PACKET ? 0 : (u8(0) & MOST_PACKETS) * PACKET_BYTES;
    }

    int u8(int at) {
        return bytes[at] & 0xFF;
    }

    int u16(int at) {
        return u8(at) | u8(at + 1) << 8;
    }

    void copy(int from, byte[] into, int to, int length) {
        System.arraycopy(bytes, from, into, to, length);
    }

    void transfer(StateStream state) {
        state.bytes(bytes);
        packets = state.inRange(packets, 0, MOST_PACKETS - 1);
        bits = state.inRange(bits, NO_PACKET, PACKET_BITS);
        pulse = state.u8(pulse) & REST;
    }
}
