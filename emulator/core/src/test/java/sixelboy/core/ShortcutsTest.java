package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sixelboy.testkit.Corpus;
import sixelboy.testkit.Project;

/** Whole lines, skipped halts and idle loops, and lazy sound give what plain stepping gives. */
class ShortcutsTest {
    private static final int SEEDS = Integer.getInteger("sixelboy.seeds", 25);

    @ParameterizedTest
    @EnumSource
    void onRandomRegisterWrites(Model model) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Twins twins = withAndWithout(RandomProgram.rom(seed), model);
            for (int frame = 0; frame < 60; frame++) {
                twins.runFrame();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void onTheBundledGame(Model model) throws IOException {
        play(withAndWithout(Files.readAllBytes(Project.file("roms/afterglow.gb")), model), 300);
    }

    @TestFactory
    Stream<DynamicTest> onTheGamesOfTheCorpus() throws IOException {
        List<Path> games;
        try (Stream<Path> files = Files.list(Corpus.require("games"))) {
            games = files.filter(file -> file.toString().matches(".*\\.gbc?"))
                    .sorted()
                    .toList();
        }
        assertThat(games).isNotEmpty();
        return games.stream()
                .map(game -> DynamicTest.dynamicTest(game.getFileName().toString(), () -> {
                    byte[] rom = Files.readAllBytes(game);
                    play(withAndWithout(rom, CartridgeInfo.of(rom).bestModel()), 600);
                }));
    }

    @ParameterizedTest
    @EnumSource
    void framesThatAreNotDrawnChangeNoLaterOne(Model model) {
        for (int seed = 0; seed < SEEDS; seed++) {
            var drawn = new GameBoy(RandomProgram.rom(seed), model);
            var skipping = new GameBoy(RandomProgram.rom(seed), model);
            skipping.setDrawing(false);
            skipping.runFrames(30);
            skipping.setDrawing(true);
            skipping.runFrames(10);
            drawn.runFrames(40);
            assertThat(skipping.registers()).isEqualTo(drawn.registers());
            assertThat(skipping.frame().sameAs(drawn.frame()))
                    .as("seed %d", seed)
                    .isTrue();
        }
    }

    private static void play(Twins twins, int frames) {
        var random = new Random(frames);
        for (int frame = 0; frame < frames; frame++) {
            if (frame % 10 == 0) {
                twins.setButtons(frame % 20 == 0 ? 0 : 1 << random.nextInt(8) | Button.A.mask());
            }
            twins.runFrame();
        }
    }

    private static Twins withAndWithout(byte[] rom, Model model) {
        return new Twins(new GameBoy(rom, model), new GameBoy(rom, model, new byte[0], false));
    }
}
