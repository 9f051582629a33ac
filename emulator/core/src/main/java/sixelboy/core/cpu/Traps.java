package sixelboy.core.cpu;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The instructions before which the CPU's run ends. A trapped address costs next to nothing: it only narrows the block
 * in which the CPU fetches with no look-up. A trapped opcode may be anywhere, so it leaves no such block. The
 * exception is the usual one, {@code LD B,B}, which looks for its own trap when it runs.
 */
public final class Traps {
    static final int LD_B_B = 0x40;

    private static final int ADDRESSES = 0x10000;
    private static final int LARGEST_BLOCK = 0x4000;

    private BitSet opcodes = new BitSet();
    private BitSet addresses = new BitSet();

    /** The answers of {@link #freeBlockAround} so far; 0 where there is none yet. */
    private char[] blocks = {};

    private boolean everywhere;

    public boolean any;

    /** Traps these addresses in every bank, these opcodes, and nothing else. */
    public void set(BitSet trappedAddresses, BitSet trappedOpcodes) {
        addresses = trappedAddresses;
        opcodes = trappedOpcodes;
        any = !addresses.isEmpty() || !opcodes.isEmpty();
        everywhere = opcodes.cardinality() > (opcodes.get(LD_B_B) ? 1 : 0);
        if (blocks.length == 0 && !addresses.isEmpty()) {
            blocks = new char[ADDRESSES];
        }
        Arrays.fill(blocks, (char) 0);
    }

    public boolean holds(int opcode, int address) {
        return any && (opcodes.get(opcode) || addresses.get(address));
    }

    /** The size of the largest aligned block around an address that has no trap in it; 0 if there is none. */
    int freeBlockAround(int address) {
        if (everywhere || addresses.isEmpty()) {
            return everywhere ? 0 : LARGEST_BLOCK;
        }
        if (blocks[address] == 0) {
            // A missing neighbour is -1, which differs from every address in the top bit.
            int below = Integer.highestOneBit((address ^ addresses.previousSetBit(address)) & Integer.MAX_VALUE);
            int above = Integer.highestOneBit((address ^ addresses.nextSetBit(address)) & Integer.MAX_VALUE);
            blocks[address] = (char) Math.min(LARGEST_BLOCK, Math.min(below, above));
        }
        return blocks[address];
    }
}
