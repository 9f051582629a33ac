package sixelboy.app.testing;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.capture.GifWriter;
import sixelboy.app.shared.capture.WavWriter;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.Palette;
import sixelboy.app.testing.check.Playthrough;
import sixelboy.core.GameBoy;

/** {@code sixelboy dump}. */
@Command(
        name = "dump",
        sortOptions = false,
        customSynopsis = "sixelboy dump ROM --frames N -o FILE [OPTIONS]",
        description = "Write a ROM's screen or sound to a file, with no terminal.")
public final class DumpCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "ROM", description = "A .gb or .gbc file, or a zip that holds one.")
    Path rom = Path.of("");

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "Run N frames (60 are a second). Default: to the end of a recording given with --input.")
    @Nullable
    Integer frames;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "A .png or .six of the last frame, a .gif or .wav of the whole run, or - for Sixel on"
                    + " standard output.")
    Path output = Path.of("");

    @Option(
            names = "--every",
            paramLabel = "K",
            converter = Converters.Count.class,
            description = "Write frames K, 2K and so on, to numbered files: shot-000060.png.")
    @Nullable
    Integer every;

    @Option(
            names = "--scale",
            paramLabel = "N",
            converter = Converters.Scale.class,
            description = "Enlarge pictures N times, up to " + Converters.Scale.MAX + ".")
    int scale = 1;

    @Mixin
    final RunOptions options = new RunOptions();

    @Option(names = "--colour-correction", description = "Show a CGB's colours as its screen did.")
    boolean colourCorrection;

    @Option(names = "--frame-blending", description = "Mix each frame with the one before, as the slow LCD did.")
    boolean frameBlending;

    @Mixin
    final HelpOption help = new HelpOption();

    @Override
    public Integer call() throws UserError {
        Playthrough run = options.setup(rom).start();
        if (frames == null && run.scriptLength().isEmpty()) {
            throw new UserError("Say how long to run, with --frames N. 60 frames are a second.");
        }
        int length = frames != null ? frames : run.scriptLength().getAsInt();
        String kind = output.toString().equals(Stills.STANDARD_OUTPUT) ? "six" : UserFiles.extension(output.toString());
        if (every != null && (kind.equals("gif") || kind.equals("wav"))) {
            throw new UserError("--every is for .png and .six. A ." + kind + " holds the whole run.");
        }
        switch (kind) {
            case "png", "six", "sixel" -> writeStills(run, length);
            case "gif" -> writeGif(run, length);
            case "wav" -> writeWav(run, length);
            default ->
                throw new UserError(
                        "Cannot tell what to write to " + output + ". End its name in .png, .six, .gif or .wav.");
        }
        run.lockUp().ifPresent(lockUp -> Commands.report(spec.commandLine().getErr(), lockUp));
        return Commands.FINE;
    }

    private void writeStills(Playthrough run, int length) throws UserError {
        FrameGrabber camera = camera(run);
        var stills = new Stills(output, scale, spec.commandLine().getOut());
        if (every == null) {
            camera.runTo(length);
            if (frames == null) {
                run.beginFrame();
            }
            stills.write(camera.picture());
            return;
        }
        if (every > length) {
            throw new UserError("--every " + every + " would write nothing in " + Wording.count(length, "frame") + ".");
        }
        while (run.frames() <= length - every) {
            camera.runTo(run.frames() + every);
            stills.writeNumbered(camera.picture(), run.frames());
        }
    }

    private void writeGif(Playthrough run, int length) throws UserError {
        FrameGrabber camera = camera(run);
        try (var gif = new GifWriter(output, scale)) {
            do {
                camera.runTo(run.frames() + 1);
                gif.add(camera.picture(), run.lastFrameClocks());
            } while (run.frames() < length);
        }
    }

    private void writeWav(Playthrough run, int length) throws UserError {
        if (length > WavWriter.MAX_FRAMES) {
            throw new UserError("A WAV file holds at most six hours: " + WavWriter.MAX_FRAMES + " frames.");
        }
        short[] samples = new short[GameBoy.MAX_SAMPLES];
        run.gameBoy().setSound(true);
        try (var wav = new WavWriter(output)) {
            while (run.frames() < length) {
                run.step();
                wav.add(samples, run.gameBoy().readSamples(samples));
            }
        }
    }

    private FrameGrabber camera(Playthrough run) {
        // The reference palette rules correction out; its greys do not.
        Palette palette =
                colourCorrection && options.palette.equals(Palette.REFERENCE) ? Palette.GREY : options.palette;
        return new FrameGrabber(run, new Painter(palette, colourCorrection), frameBlending);
    }
}
