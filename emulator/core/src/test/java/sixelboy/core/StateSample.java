package sixelboy.core;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import sixelboy.core.SampleProgram.Board;

/** One of the consoles that each version of the state file has a stored sample of. */
record StateSample(Model model, Board board) {
    private static final int FRAMES = 40;

    /** The boards take turns on the models. */
    static List<StateSample> all() {
        Model[] models = {Model.DMG, Model.CGB, Model.CGB_C};
        return Arrays.stream(Board.values())
                .map(board -> new StateSample(models[number(board) % models.length], board))
                .toList();
    }

    /** Stores every sample's state in a zip file, and what follows each in a table. */
    static void writeAll(Path states, Path table) throws IOException {
        var rows = new ArrayList<>(List.of("sample\tframes\tsound\tmemory"));
        try (var zip = new ZipOutputStream(Files.newOutputStream(states))) {
            zip.setLevel(9);
            for (StateSample sample : all()) {
                byte[] state = sample.inMidLine().saveState(0);
                zip.putNextEntry(new ZipEntry(sample + ".state"));
                zip.write(state);
                GameBoy loaded = sample.start();
                loaded.loadState(state);
                rows.add(sample + "\t" + whatFollows(loaded));
            }
        }
        Files.write(table, rows);
    }

    private static int number(Board board) {
        return List.of(Board.values()).indexOf(board);
    }

    /** On a CGB, the boards take turns at single speed, double speed and the DMG's mode. */
    GameBoy start() {
        int turn = number(board) / 3;
        var gameBoy = new GameBoy(SampleProgram.rom(board, turn != 2, model != Model.DMG && turn == 1), model);
        gameBoy.setSound(true);
        return gameBoy;
    }

    /** Stopped while a line is drawn and OAM DMA copies. */
    GameBoy inMidLine() {
        GameBoy gameBoy = start();
        for (int offset = 0; offset < 0x8000; offset++) {
            // The stray bits of work RAM would be a third of each stored sample.
            gameBoy.poke(offset >> 12, offset < 0x1000 ? 0xC000 + offset : 0xD000 + offset % 0x1000, offset >> 8);
        }
        gameBoy.runFrames(20 + number(board));
        gameBoy.runUntil(gameBoy.clock() + 6000 + 4000L * number(board));
        while (gameBoy.registers().pc() != SampleProgram.DMA_ROUTINE + 4 || (gameBoy.peek(0xFF41) & 3) != 3) {
            gameBoy.runUntil(gameBoy.clock() + 52);
        }
        return gameBoy;
    }

    /** Checksums of the next frames, of their sound, and of the registers and RAM after each. */
    static String whatFollows(GameBoy gameBoy) {
        var frames = new CRC32();
        var sound = new CRC32();
        var memory = new CRC32();
        var samples = new short[GameBoy.MAX_SAMPLES];
        for (int frame = 0; frame < FRAMES; frame++) {
            ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * Frame.WIDTH * Frame.HEIGHT);
            for (int at = 0; bytes.hasRemaining(); at++) {
                bytes.putInt(gameBoy.frame().rgb(at % Frame.WIDTH, at / Frame.WIDTH));
            }
            frames.update(bytes.flip());
            gameBoy.runFrame();
            int count = gameBoy.readSamples(samples);
            bytes.clear().asShortBuffer().put(samples, 0, count);
            sound.update(bytes.limit(Short.BYTES * count));
            Registers cpu = gameBoy.registers();
            bytes.clear()
                    .putLong(gameBoy.clock())
                    .putInt(cpu.pc())
                    .putInt(cpu.d())
                    .putInt(cpu.e());
            memory.update(bytes.putDouble(gameBoy.rumble()).flip());
            memory.update(gameBoy.saveBattery(0));
        }
        return "%08x\t%08x\t%08x".formatted(frames.getValue(), sound.getValue(), memory.getValue());
    }

    @Override
    public String toString() {
        return (model + "-" + board).toLowerCase(Locale.ROOT);
    }
}
