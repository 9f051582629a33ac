package sixelboy.app.play.net;

import java.net.ProtocolException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** What the two sides say once they have agreed on their {@link Terms}: a letter, and what follows it. */
public sealed interface Packet {
    /** The limit of the first packet, which is the state. The largest that we write has under half of it. */
    int MAX_STATE_BYTES = 1 << 20;

    /** The limit of every later one. */
    int MAX_BYTES = 8;

    byte[] encode();

    /** The state file that the sender's console starts from. */
    @SuppressWarnings("ArrayRecordComponent")
    record State(byte[] bytes) implements Packet {
        @Override
        public byte[] encode() {
            return start('S', bytes.length).put(bytes).array();
        }
    }

    /**
     * The sender's input for its next frame.
     *
     * @param lead how many frames the sender is ahead of the input that it has received
     */
    record Buttons(int held, boolean reset, int lead) implements Packet {
        @Override
        public byte[] encode() {
            return start(reset ? 'R' : 'B', 2).put((byte) held).put((byte) lead).array();
        }
    }

    /** Of both consoles, at the next frame at which they are compared. */
    record Checksum(int value) implements Packet {
        @Override
        public byte[] encode() {
            return start('C', Integer.BYTES).putInt(value).array();
        }
    }

    record Pause(boolean on) implements Packet {
        @Override
        public byte[] encode() {
            return start(on ? 'P' : 'G', 0).array();
        }
    }

    /** About the connection itself. */
    enum Signal implements Packet {
        STILL_HERE,
        LEAVING;

        @Override
        public byte[] encode() {
            return start(this == STILL_HERE ? 'H' : 'L', 0).array();
        }
    }

    private static ByteBuffer start(char letter, int length) {
        return ByteBuffer.allocate(1 + length).put((byte) letter);
    }

    static Packet decode(byte[] bytes) throws ProtocolException {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        try {
            byte letter = rest.get();
            if (letter == 'S') {
                return new State(Arrays.copyOfRange(bytes, 1, bytes.length));
            }
            Packet packet = switch (letter) {
                case 'B', 'R' -> new Buttons(rest.get() & 0xFF, letter == 'R', rest.get());
                case 'C' -> new Checksum(rest.getInt());
                case 'P', 'G' -> new Pause(letter == 'P');
                case 'H' -> Signal.STILL_HERE;
                case 'L' -> Signal.LEAVING;
                default -> throw SignedStream.damaged();
            };
            if (rest.hasRemaining()) {
                throw SignedStream.damaged();
            }
            return packet;
        } catch (BufferUnderflowException e) {
            throw SignedStream.damaged();
        }
    }

    static ProtocolException outOfTurn() {
        return new ProtocolException("The other player's program sent something out of turn");
    }
}
