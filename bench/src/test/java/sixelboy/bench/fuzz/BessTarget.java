package sixelboy.bench.fuzz;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sixelboy.app.shared.UserError;
import sixelboy.core.GameBoy;

/** Another emulator's state: the input takes the place of the BESS blocks, after the memories. */
final class BessTarget implements Target {
    private final List<GameBoy> consoles =
            IntStream.range(0, Machines.KINDS).mapToObj(Machines::busy).toList();
    private final List<byte[]> states =
            consoles.stream().map(gameBoy -> gameBoy.saveState(0)).toList();

    private static int firstBlock(byte[] state) {
        return ByteBuffer.wrap(state).order(ByteOrder.LITTLE_ENDIAN).getInt(state.length - 8);
    }

    @Override
    public List<byte[]> seeds() {
        return states.stream()
                .map(state -> Machines.withKind(
                        states.indexOf(state), Arrays.copyOfRange(state, firstBlock(state), state.length)))
                .toList();
    }

    @Override
    public void accept(byte[] input) throws UserError {
        int kind = Machines.kindOf(input);
        byte[] blocks = Machines.afterKind(input);
        int start = firstBlock(states.get(kind));
        byte[] state = Arrays.copyOf(states.get(kind), start + blocks.length);
        System.arraycopy(blocks, 0, state, start, blocks.length);
        state[0] = 0; // It is no longer one of ours.
        Machines.load(consoles.get(kind), state);
        Machines.exercise(consoles.get(kind), 2);
    }
}
