package sixelboy.app.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
import sixelboy.app.shared.cli.OutputKind;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.files.AtomicFile;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.Palette;
import sixelboy.app.shared.look.Pictures;
import sixelboy.core.GameBoy;

/** {@code sixelboy dump}. */
@Command(
        name = "dump",
        sortOptions = false,
        customSynopsis = "sixelboy dump ROM --frames N -o FILE [OPTIONS]",
        description = "Write a ROM's screen, sound or state to a file, with no terminal.")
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
            description = "A .png or .six of the last frame, a .gif or .wav of the whole run, a .state of its end,"
                    + " or - for Sixel on standard output.")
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
        Setup setup = options.setup(rom);
        Emulation run = setup.start();
        if (frames == null && run.script().length().isEmpty()) {
            throw new UserError("Say how long to run, with --frames N. 60 frames are a second.");
        }
        int length = frames != null ? frames : run.script().length().getAsInt();
        String kind = output.toString().equals(Stills.STANDARD_OUTPUT) ? "six" : UserFiles.extension(output.toString());
        if (every != null && List.of("gif", "wav", "state").contains(kind)) {
            throw new UserError("--every is for .png and .six. A ." + kind + " is one file for the whole run.");
        }
        switch (kind) {
            case "png", "six", "sixel" -> writeStills(run, length, setup.files());
            case "gif" -> writeGif(run, length, setup.files());
            case "wav" -> writeWav(run, length, setup.files());
            case "state" -> writeState(run, length, setup.files());
            default ->
                throw new UserError("Cannot tell what to write to " + output
                        + ". End its name in .png, .six, .gif, .wav or .state.");
        }
        run.lockUp().ifPresent(lockUp -> Commands.report(spec.commandLine().getErr(), lockUp));
        return Commands.FINE;
    }

    private void writeStills(Emulation run, int length, List<Path> inputs) throws UserError {
        Pictures pictures = pictures();
        var stills = new Stills(output, inputs, scale, spec.commandLine().getOut());
        if (every == null) {
            runToTheEnd(run, length, pictures);
            stills.write(pictures.image());
            return;
        }
        if (every > length) {
            throw new UserError("--every " + every + " would write nothing in " + Wording.count(length, "frame") + ".");
        }
        while (run.frames() <= length - every) {
            runTo(run, run.frames() + every, pictures);
            stills.writeNumbered(pictures.image(), run.frames());
        }
    }

    private void writeGif(Emulation run, int length, List<Path> inputs) throws UserError {
        OutputKind.GIF.requireRoom(output, inputs);
        Pictures pictures = pictures();
        try (var gif = new GifWriter(output, scale)) {
            do {
                runTo(run, run.frames() + 1, pictures);
                gif.add(pictures.image(), run.lastFrameClocks());
            } while (run.frames() < length);
        }
    }

    private void writeWav(Emulation run, int length, List<Path> inputs) throws UserError {
        OutputKind.WAV.requireRoom(output, inputs);
        if (length > WavWriter.MAX_FRAMES) {
            throw new UserError("A WAV file holds at most six hours: " + WavWriter.MAX_FRAMES + " frames.");
        }
        short[] samples = new short[GameBoy.MAX_SAMPLES];
        run.setSound(true);
        try (var wav = new WavWriter(output)) {
            while (run.frames() < length) {
                run.step();
                wav.add(samples, run.gameBoy().readSamples(samples));
            }
        }
    }

    private void writeState(Emulation run, int length, List<Path> inputs) throws UserError {
        OutputKind.STATE.requireRoom(output, inputs);
        runToTheEnd(run, length, pictures());
        try {
            new AtomicFile(output).write(run.gameBoy().saveState(0));
        } catch (IOException e) {
            throw UserFiles.cannot("write", output, e);
        }
    }

    private void runToTheEnd(Emulation run, int length, Pictures pictures) throws UserError {
        runTo(run, length, pictures);
        if (length == 0 || (frames == null && run.nextInput().state() != null)) {
            run.beginFrame();
            pictures.cut();
            pictures.add(run.gameBoy().frame());
        }
    }

    /** Runs until this many frames are complete, and draws only those that their picture needs. */
    private void runTo(Emulation run, int frame, Pictures pictures) throws UserError {
        int firstNeeded = frameBlending ? frame - 1 : frame;
        run.wantPicturesFrom(firstNeeded);
        while (run.frames() < frame) {
            run.step();
            if (run.frames() >= firstNeeded) {
                pictures.add(run.gameBoy().frame());
            }
        }
    }

    private Pictures pictures() {
        // The reference palette rules correction out; its greys do not.
        Palette palette =
                colourCorrection && options.palette.equals(Palette.REFERENCE) ? Palette.GREY : options.palette;
        return new Pictures(new Painter(palette, colourCorrection), frameBlending);
    }
}
