package sixelboy.app.shared.rom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.core.CartridgeInfo;

/** Applies IPS, BPS and UPS patches. */
public final class Patches {
    private static final int MAX_PATCH_BYTES = 12 << 20;
    private static final int IPS_END = 0x454F46; // "EOF"
    private static final int CHECKSUM_BYTES = 12;
    private static final int SOURCE_READ = 0;
    private static final int TARGET_READ = 1;
    private static final int SOURCE_COPY = 2;

    private final String name;
    private final ByteBuffer patch;
    private final byte[] source;

    private Patches(String name, byte[] patch, byte[] source) {
        this.name = name;
        this.patch = ByteBuffer.wrap(patch);
        this.source = source;
    }

    static byte[] apply(Path file, byte[] rom) throws UserError {
        return apply(file.toString(), UserFiles.read(file, "a patch", MAX_PATCH_BYTES), rom);
    }

    /** The patched ROM, as a new array. Messages call the patch {@code name}. */
    public static byte[] apply(String name, byte[] patch, byte[] rom) throws UserError {
        var patcher = new Patches(name, patch, rom);
        byte[] result;
        try {
            result = patcher.byFormat();
        } catch (BufferUnderflowException e) {
            throw patcher.damaged("it ends too early");
        }
        if (result.length < CartridgeInfo.MIN_ROM_BYTES) {
            throw new UserError(name + " leaves only " + Wording.size(result.length) + ", too few for a Game Boy ROM.");
        }
        return result;
    }

    static int crc(byte[] bytes, int length) {
        var crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    private byte[] byFormat() throws UserError {
        if (skipMagic("PATCH")) {
            return ips();
        }
        boolean isBps = skipMagic("BPS1");
        if (!isBps && !skipMagic("UPS1")) {
            throw new UserError(name + " is not an IPS, BPS or UPS patch.");
        }
        int targetCrc = checkTrailer();
        number(); // The source's size; its checksum has settled that.
        byte[] target = new byte[withinLimit(number())];
        if (isBps) {
            bps(target);
        } else {
            ups(target);
        }
        if (crc(target, target.length) != targetCrc) {
            throw damaged("its result has the wrong checksum");
        }
        return target;
    }

    private byte[] ips() throws UserError {
        IntStream.Builder records = IntStream.builder();
        int size = source.length;
        for (int offset = bigEndian(3); offset != IPS_END; offset = bigEndian(3)) {
            records.add(patch.position() - 3);
            int literalLength = bigEndian(2);
            size = Math.max(size, withinLimit((long) offset + (literalLength > 0 ? literalLength : bigEndian(2))));
            patch.get(new byte[Math.max(1, literalLength)]);
        }
        int kept = patch.remaining() == 3 ? Math.min(size, bigEndian(3)) : size;
        byte[] target = Arrays.copyOf(source, size);
        writeIpsRecords(records.build().toArray(), target);
        return Arrays.copyOf(target, kept);
    }

    /** Last record first, and each byte once: written in turn, overlapping runs could add up to 100 GB. */
    private void writeIpsRecords(int[] records, byte[] target) {
        int[] skips = new int[target.length + 1];
        for (int i = records.length - 1; i >= 0; i--) {
            patch.position(records[i]);
            int offset = bigEndian(3);
            int literalLength = bigEndian(2);
            int end = offset + (literalLength > 0 ? literalLength : bigEndian(2));
            for (int at = nextUnwritten(skips, offset); at < end; at = nextUnwritten(skips, at)) {
                target[at] = patch.get(patch.position() + (literalLength > 0 ? at - offset : 0));
                skips[at] = 1;
            }
        }
    }

    /** {@code skips} holds how many bytes from each place on are known to be written. A search lengthens them. */
    private static int nextUnwritten(int[] skips, int from) {
        int at = from;
        while (skips[at] > 0) {
            skips[at] += skips[at + skips[at]];
            at += skips[at];
        }
        return at;
    }

    private void bps(byte[] target) throws UserError {
        long metadata = number();
        require(metadata <= patch.remaining());
        patch.position(patch.position() + (int) metadata);
        long sourceCursor = 0;
        long targetCursor = 0;
        for (int written = 0; patch.hasRemaining(); ) {
            long action = number();
            require(action / 4 < target.length - written);
            int length = (int) (action / 4) + 1;
            switch ((int) (action % 4)) {
                case SOURCE_READ -> copySource(written, target, written, length);
                case TARGET_READ -> patch.get(target, written, length);
                case SOURCE_COPY -> {
                    sourceCursor += signedNumber();
                    copySource(sourceCursor, target, written, length);
                    sourceCursor += length;
                }
                default -> {
                    targetCursor += signedNumber();
                    require(targetCursor >= 0 && targetCursor < written);
                    // Byte by byte: an overlap is how the format repeats a pattern.
                    for (int i = 0; i < length; i++) {
                        target[written + i] = target[(int) targetCursor++];
                    }
                }
            }
            written += length;
        }
    }

    private void copySource(long from, byte[] target, int to, int length) throws UserError {
        require(from >= 0 && from + length <= source.length);
        System.arraycopy(source, (int) from, target, to, length);
    }

    private void ups(byte[] target) throws UserError {
        System.arraycopy(source, 0, target, 0, Math.min(source.length, target.length));
        for (long at = 0; patch.hasRemaining(); at++) {
            at += number();
            require(at <= CartridgeInfo.MAX_ROM_BYTES);
            for (byte change = patch.get(); change != 0; change = patch.get(), at++) {
                // A patch that shrinks the ROM also describes the part that is cut off.
                if (at < target.length) {
                    target[(int) at] ^= change;
                }
            }
        }
    }

    /** Checks the patch and the source against the closing checksums, hides those, and returns the target's. */
    private int checkTrailer() throws UserError {
        if (patch.remaining() < CHECKSUM_BYTES) {
            throw new BufferUnderflowException();
        }
        int start = patch.limit() - CHECKSUM_BYTES;
        ByteBuffer trailer = patch.slice(start, CHECKSUM_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        int sourceCrc = trailer.getInt();
        int targetCrc = trailer.getInt();
        if (trailer.getInt() != crc(patch.array(), patch.limit() - Integer.BYTES)) {
            throw damaged("its checksum is wrong");
        }
        int romCrc = crc(source, source.length);
        if (romCrc != sourceCrc) {
            throw new UserError(
                    romCrc == targetCrc
                            ? name + " has been applied to this ROM already."
                            : name + " is for another ROM: it needs CRC-32 " + Wording.hex(sourceCrc, 8)
                                    + ", and this one has " + Wording.hex(romCrc, 8) + ".");
        }
        patch.limit(start);
        return targetCrc;
    }

    private boolean skipMagic(String magic) {
        boolean found = new String(patch.array(), 0, Math.min(magic.length(), patch.limit()), ISO_8859_1).equals(magic);
        patch.position(found ? magic.length() : 0);
        return found;
    }

    private int bigEndian(int bytes) {
        int value = 0;
        for (int i = 0; i < bytes; i++) {
            value = value << 8 | (patch.get() & 0xFF);
        }
        return value;
    }

    /** Seven bits a byte, lowest first; the top bit marks the last byte. */
    private long number() throws UserError {
        long value = 0;
        for (long weight = 1; weight < 1L << 49; weight <<= 7) {
            byte next = patch.get();
            value += (next & 0x7F) * weight;
            if (next < 0) {
                return value;
            }
            value += weight << 7;
        }
        throw damaged("a number in it is too long");
    }

    private long signedNumber() throws UserError {
        long value = number();
        return value % 2 == 0 ? value / 2 : -(value / 2);
    }

    private int withinLimit(long size) throws UserError {
        if (size > CartridgeInfo.MAX_ROM_BYTES) {
            throw UserFiles.tooLarge("The result of " + name, "a Game Boy ROM", CartridgeInfo.MAX_ROM_BYTES);
        }
        return (int) size;
    }

    private void require(boolean inside) throws UserError {
        if (!inside) {
            throw damaged("it points outside the ROM");
        }
    }

    private UserError damaged(String cause) {
        return new UserError(name + " is a damaged patch: " + cause + ".");
    }
}
