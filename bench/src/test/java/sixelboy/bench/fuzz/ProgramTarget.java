package sixelboy.bench.fuzz;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Any bytes as a program, on each model and mapper. */
final class ProgramTarget implements Target {
    private static final String ILLEGAL_OPCODES = "\u00D3\u00DB\u00DD\u00E3\u00E4\u00EB\u00EC\u00ED\u00F4\u00FC\u00FD";

    @Override
    public List<byte[]> seeds() {
        return IntStream.range(0, 4 * Machines.KINDS)
                .mapToObj(seed -> Machines.withKind(seed, seed % 4 == 0 ? Machines.busyCode(seed) : noise(seed)))
                .toList();
    }

    /** An illegal opcode would end a program within a few dozen bytes, so a write to a register takes its place. */
    private static byte[] noise(int seed) {
        var code = new byte[1000];
        new Random(seed).nextBytes(code);
        for (int at = 0; at < code.length; at++) {
            code[at] = ILLEGAL_OPCODES.indexOf(code[at] & 0xFF) < 0 ? code[at] : (byte) 0xE0;
        }
        return code;
    }

    @Override
    public void accept(byte[] input) {
        boolean colour = input.length > 0 && (input[0] & 0x60) != 0x60;
        Machines.exercise(Machines.running(Machines.kindOf(input), colour, Machines.afterKind(input)), 3);
    }
}
