package sixelboy.core;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import sixelboy.core.bess.BessReader;
import sixelboy.core.bess.BessState;
import sixelboy.core.bess.BessWriter;

/** The wrapping that makes a snapshot a file: which version, console and game it is of, a checksum of all that follows, and at the end a BESS part for other emulators. */
final class StateFile {
    private static final byte[] MAGIC = "SIXELBOY".getBytes(StandardCharsets.US_ASCII);
    private static final int VERSION = 1;
    private static final Model[] MODELS = {Model.DMG, Model.CGB, Model.CGB_C};

    private static final int VERSION_AT = 8;
    private static final int MODEL_AT = 10;
    private static final int GAME_AT = 12;
    private static final int LENGTH_AT = 16;
    private static final int CHECKSUM_AT = 20;
    private static final int SNAPSHOT_AT = 24;

    private StateFile() {}

    static int checksum(byte[] bytes, int from) {
        var crc = new CRC32();
        crc.update(bytes, from, bytes.length - from);
        return (int) crc.getValue();
    }

    static byte[] wrap(byte[] snapshot, BessState portable, Model model, int game) {
        byte[] exact = fields(new byte[SNAPSHOT_AT + snapshot.length])
                .put(MAGIC)
                .putShort(VERSION_AT, (short) VERSION)
                .putShort(MODEL_AT, (short) Arrays.asList(MODELS).indexOf(model))
                .putInt(GAME_AT, game)
                .putInt(LENGTH_AT, snapshot.length)
                .put(SNAPSHOT_AT, snapshot)
                .array();
        byte[] file = BessWriter.append(exact, portable);
        return fields(file).putInt(CHECKSUM_AT, checksum(file, SNAPSHOT_AT)).array();
    }

    static boolean isOurs(byte[] file) {
        return file.length >= SNAPSHOT_AT && Arrays.equals(file, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
    }

    static Model model(byte[] file) {
        if (!isOurs(file)) {
            BessState state = BessReader.read(file);
            return !state.isCgb() ? Model.DMG : state.model.matches("CC[0ABC].") ? Model.CGB_C : Model.CGB;
        }
        require(Short.toUnsignedInt(fields(file).getShort(VERSION_AT)) <= VERSION, "a later Sixelboy made it");
        int model = fields(file).getShort(MODEL_AT);
        require(model >= 0 && model < MODELS.length, "it is damaged");
        return MODELS[model];
    }

    static byte[] unwrap(byte[] file, Model model, int game, int length) {
        Model madeOn = model(file);
        ByteBuffer fields = fields(file);
        require(fields.getInt(GAME_AT) == game, "it belongs to another game");
        require(madeOn == model, "it was made on another model of console");
        require(fields.getInt(LENGTH_AT) == length && file.length >= SNAPSHOT_AT + length, "it is damaged");
        require(fields.getInt(CHECKSUM_AT) == checksum(file, SNAPSHOT_AT), "it is damaged");
        return Arrays.copyOfRange(file, SNAPSHOT_AT, SNAPSHOT_AT + length);
    }

    private static ByteBuffer fields(byte[] file) {
        return ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
