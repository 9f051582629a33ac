package sixelboy.bench.fuzz;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import sixelboy.app.shared.UserError;
import sixelboy.core.GameBoy;

/** Edits to a state file of our own, with its checksum put right, so that they reach the units. */
final class StateTarget implements Target {
    private static final int CHECKSUM_AT = 20;
    private static final int BODY_AT = 24;
    private static final int LONG_RUN = 24;

    private record Original(GameBoy gameBoy, List<Integer> fields) {}

    private final Map<Integer, Original> originals = new HashMap<>();
    private final byte[][] states = new byte[Machines.KINDS][];

    /** Each edit is two bytes that pick a place, and a mask. */
    @Override
    public List<byte[]> seeds() {
        return IntStream.range(0, Machines.KINDS)
                .mapToObj(kind -> Machines.withKind(kind, new byte[] {(byte) kind, 1, 0, 77, (byte) kind, 0, 0, 0, 0}))
                .toList();
    }

    /** Memories would draw nearly all the edits, so they are blanked, and long runs of one value left out. */
    private Original original(int kind) {
        GameBoy gameBoy = Machines.busy(kind);
        for (int bank = 0; bank < 8; bank++) {
            for (int address = 0x8000; address < 0xE000; address++) {
                gameBoy.poke(bank, address, 0);
            }
        }
        byte[] state = gameBoy.saveState(0);
        states[kind] = state;
        var run = new int[state.length];
        for (int at = 1; at < state.length; at++) {
            run[at] = state[at] == state[at - 1] ? run[at - 1] + 1 : 0;
        }
        List<Integer> fields = IntStream.range(0, BODY_AT + gameBoy.snapshotSize())
                .filter(at -> run[at + LONG_RUN] < 2 * LONG_RUN)
                .boxed()
                .toList();
        return new Original(gameBoy, fields);
    }

    @Override
    public void accept(byte[] input) throws UserError {
        int kind = Machines.kindOf(input);
        Original original = originals.computeIfAbsent(kind, this::original);
        byte[] state = states[kind].clone();
        for (ByteBuffer edits = ByteBuffer.wrap(Machines.afterKind(input)); edits.remaining() >= 3; ) {
            state[original.fields.get(edits.getChar() % original.fields.size())] ^= edits.get();
        }
        var crc = new CRC32();
        crc.update(state, BODY_AT, state.length - BODY_AT);
        ByteBuffer.wrap(state).order(ByteOrder.LITTLE_ENDIAN).putInt(CHECKSUM_AT, (int) crc.getValue());
        Machines.load(original.gameBoy, state);
        Machines.exercise(original.gameBoy, 2);
    }
}
