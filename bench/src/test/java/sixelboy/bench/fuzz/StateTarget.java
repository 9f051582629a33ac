package sixelboy.bench.fuzz;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.InflaterInputStream;
import sixelboy.app.shared.UserError;
import sixelboy.core.GameBoy;

/** Edits to the header and unpacked sections of a state file, packed and checksummed again so that they reach the units. */
final class StateTarget implements Target {
    private static final int LENGTH_AT = 16;
    private static final int CHECKSUM_AT = 20;
    private static final int BODY_AT = 24;
    private static final int LONG_RUN = 24;

    /** A console and its state file. */
    private static final class Original {
        final GameBoy gameBoy;
        final byte[] file;
        final int bessAt;
        final byte[] unpacked;
        final List<Integer> fields;

        /** Memories would draw nearly all the edits, so they are blanked, and long runs of one value left out. */
        Original(int kind) {
            gameBoy = Machines.busy(kind);
            for (int bank = 0; bank < 8; bank++) {
                for (int address = 0x8000; address < 0xE000; address++) {
                    gameBoy.poke(bank, address, 0);
                }
            }
            file = gameBoy.saveState(0);
            bessAt = BODY_AT
                    + ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(LENGTH_AT);
            try (var in = new InflaterInputStream(new ByteArrayInputStream(file, BODY_AT, bessAt - BODY_AT))) {
                byte[] sections = in.readAllBytes();
                unpacked = ByteBuffer.allocate(BODY_AT + sections.length)
                        .put(file, 0, BODY_AT)
                        .put(sections)
                        .array();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            var run = new int[unpacked.length + LONG_RUN];
            for (int at = 1; at < unpacked.length; at++) {
                run[at] = unpacked[at] == unpacked[at - 1] ? run[at - 1] + 1 : 0;
            }
            fields = IntStream.range(0, unpacked.length)
                    .filter(at -> run[at + LONG_RUN] < 2 * LONG_RUN)
                    .boxed()
                    .toList();
        }

        /** The BESS part moves away from its offsets, which makes it one more damaged input. */
        byte[] pack(byte[] edited) {
            var deflater = new Deflater(Deflater.BEST_SPEED);
            deflater.setInput(edited, BODY_AT, edited.length - BODY_AT);
            deflater.finish();
            var body = new byte[edited.length];
            int length = deflater.deflate(body);
            deflater.end();
            ByteBuffer packed =
                    ByteBuffer.allocate(BODY_AT + length + file.length - bessAt).order(ByteOrder.LITTLE_ENDIAN);
            packed.put(edited, 0, BODY_AT).put(body, 0, length).put(file, bessAt, file.length - bessAt);
            packed.putInt(LENGTH_AT, packed.getInt(LENGTH_AT) + BODY_AT + length - bessAt);
            var crc = new CRC32();
            crc.update(packed.array(), BODY_AT, packed.limit() - BODY_AT);
            return packed.putInt(CHECKSUM_AT, (int) crc.getValue()).array();
        }
    }

    private final Map<Integer, Original> originals = new HashMap<>();

    /** Each edit is two bytes that pick a place, and a mask. */
    @Override
    public List<byte[]> seeds() {
        return IntStream.range(0, Machines.KINDS)
                .mapToObj(kind -> Machines.withKind(kind, new byte[] {(byte) kind, 1, 0, 77, (byte) kind, 0, 0, 0, 0}))
                .toList();
    }

    @Override
    public void accept(byte[] input) throws UserError {
        Original original = originals.computeIfAbsent(Machines.kindOf(input), Original::new);
        byte[] edited = original.unpacked.clone();
        for (ByteBuffer edits = ByteBuffer.wrap(Machines.afterKind(input)); edits.remaining() >= 3; ) {
            edited[original.fields.get(edits.getChar() % original.fields.size())] ^= edits.get();
        }
        Machines.load(original.gameBoy, original.pack(edited));
        Machines.exercise(original.gameBoy, 2);
    }
}
