package sixelboy.bench.jmh;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.Palette;
import sixelboy.bench.speed.Clip;
import sixelboy.bench.speed.PlayedGame;
import sixelboy.bench.speed.Workloads;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.core.Model;
import sixelboy.testkit.Project;

/** Frames to encode: of our own ROMs, of noise, or of a clip in the corpus. */
final class Scenes {
    static final List<String> OWN = List.of("still", "scrolling", "many-coloured", "noise");

    private static final int FRAMES = 60;

    private Scenes() {}

    static List<IndexedImage> frames(String scene) throws IOException, UserError {
        return switch (scene) {
            case "still" -> record(Workloads.find(Workloads.OWN_GAME), Model.DMG, 60, false);
            case "scrolling" -> record(Workloads.find(Workloads.OWN_GAME), Model.CGB, 900, true);
            case "many-coloured" -> record(Project.file("roms/probes/colours.gbc"), Model.CGB, 60, false);
            case "noise" -> noise();
            default -> Clip.read(Workloads.find(scene));
        };
    }

    private static List<IndexedImage> record(Path rom, Model model, int first, boolean moving) throws UserError {
        var game = PlayedGame.of(rom, model);
        var painter = new Painter(Palette.REFERENCE, false);
        game.run(first);
        List<IndexedImage> frames = new ArrayList<>();
        while (frames.size() < (moving ? FRAMES : 1)) {
            game.run(1);
            frames.add(painter.paint(game.gameBoy().frame()));
        }
        return frames;
    }

    /** Every pixel is any of 256 colours. */
    private static List<IndexedImage> noise() {
        var random = new Random(1);
        int[] palette = random.ints(256).toArray();
        byte[] pixels = new byte[Frame.WIDTH * Frame.HEIGHT];
        return Stream.generate(() -> {
                    var frame = new IndexedImage(Frame.WIDTH, Frame.HEIGHT, palette);
                    random.nextBytes(pixels);
                    frame.setPixels(pixels);
                    return frame;
                })
                .limit(FRAMES)
                .toList();
    }
}
