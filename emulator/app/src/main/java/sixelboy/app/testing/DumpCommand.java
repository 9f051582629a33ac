package sixelboy.app.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.app.shared.cli.LinkOptions;
import sixelboy.app.shared.cli.OutputKind;
import sixelboy.app.shared.cli.PrinterOption;
import sixelboy.app.shared.cli.RunOptions;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.files.AtomicFile;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.Palette;
import sixelboy.app.shared.look.Pictures;
import sixelboy.app.shared.look.VideoSheet;
import sixelboy.app.shared.look.VideoView;
import sixelboy.codec.IndexedImage;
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

    @Mixin
    final Course.Length length = new Course.Length();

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

    @Option(
            names = "--view",
            paramLabel = "NAME",
            description = "In place of the screen, write video memory: tiles, map0, map1, objects or palettes.")
    @Nullable
    VideoView view;

    @Mixin
    final RunOptions options = new RunOptions();

    @Mixin
    final LinkOptions link = new LinkOptions();

    @Option(
            names = "--link-output",
            paramLabel = "FILE",
            description =
                    "A .png or .six of the second console's screen, whenever the first's is written or the run ends.")
    @Nullable
    Path linkOutput;

    @Mixin
    final PrinterOption printer = new PrinterOption();

    @Mixin
    final PaletteOption colours = new PaletteOption();

    @Option(names = "--colour-correction", description = "Show a CGB's colours as its screen did.")
    boolean colourCorrection;

    @Option(names = "--frame-blending", description = "Mix each frame with the one before, as the slow LCD did.")
    boolean frameBlending;

    @Mixin
    final HelpOption help = new HelpOption();

    @Override
    public Integer call() throws UserError {
        var course = new Course(
                printer.addTo(link.addTo(options.setup(rom))),
                options,
                length,
                spec.commandLine().getErr());
        String kind = output.toString().equals(Stills.STANDARD_OUTPUT) ? "six" : UserFiles.extension(output.toString());
        if ((every != null || view != null) && List.of("gif", "wav", "state").contains(kind)) {
            throw new UserError(
                    view != null
                            ? "--view is for .png and .six."
                            : "--every is for .png and .six. A ." + kind + " is one file for the whole run.");
        }
        if (link.rom != null && kind.equals("state")) {
            throw new UserError("A state holds one console, so it cannot keep a run with --link.");
        }
        Optional<Stills> seconds = stillsOfSecond(course);
        switch (kind) {
            case "png", "six", "sixel" -> writeStills(course, seconds);
            case "gif" -> writeGif(course);
            case "wav" -> writeWav(course);
            case "state" -> writeState(course);
            default ->
                throw new UserError("Cannot tell what to write to " + output
                        + ". End its name in .png, .six, .gif, .wav or .state.");
        }
        if (seconds.isPresent() && every == null) {
            seconds.get().write(stillOfSecond(course));
        }
        return course.finish();
    }

    private Optional<Stills> stillsOfSecond(Course course) throws UserError {
        if (linkOutput == null) {
            return Optional.empty();
        }
        if (link.rom == null) {
            throw LinkOptions.withoutSecond("link-output");
        }
        if (!List.of("png", "six", "sixel").contains(UserFiles.extension(linkOutput.toString()))) {
            throw new UserError("Cannot tell what to write to " + linkOutput + ". End its name in .png or .six.");
        }
        if (linkOutput
                .toAbsolutePath()
                .normalize()
                .equals(output.toAbsolutePath().normalize())) {
            throw new UserError("--output and --link-output are both " + output + ". Give each screen its own file.");
        }
        if (frameBlending) {
            throw new UserError("--frame-blending cannot be used with --link-output.");
        }
        return Optional.of(new Stills(
                linkOutput, course.inputs(), scale, spec.commandLine().getOut()));
    }

    private IndexedImage stillOfSecond(Course course) {
        Emulation second = course.emulation().second();
        Pictures pictures = pictures();
        pictures.add(second.gameBoy().frame());
        return still(second, pictures);
    }

    private void writeStills(Course course, Optional<Stills> seconds) throws UserError {
        Emulation run = course.emulation();
        var stills =
                new Stills(output, course.inputs(), scale, spec.commandLine().getOut());
        Pictures pictures = pictures();
        if (every == null) {
            runToTheEnd(course, pictures);
            stills.write(still(run, pictures));
            return;
        }
        if (every > course.lastFrame()) {
            throw new UserError(
                    "--every " + every + " would write nothing in " + Wording.count(course.lastFrame(), "frame") + ".");
        }
        while (runTo(course, (int) Math.min((long) run.frames() + every, Integer.MAX_VALUE), pictures)) {
            stills.writeNumbered(still(run, pictures), run.frames());
            if (seconds.isPresent()) {
                seconds.get().writeNumbered(stillOfSecond(course), run.frames());
            }
        }
    }

    private IndexedImage still(Emulation run, Pictures pictures) {
        return view == null ? pictures.whole() : new VideoSheet(view, run.gameBoy(), painter()).image();
    }

    private void writeGif(Course course) throws UserError {
        OutputKind.GIF.requireRoom(output, course.inputs());
        Emulation run = course.emulation();
        Pictures pictures = pictures();
        runTo(course, 1, pictures);
        try (var gif =
                new GifWriter(output, pictures.whole().width(), pictures.whole().height(), scale)) {
            do {
                gif.add(pictures.whole(), run.lastFrameClocks());
            } while (runTo(course, run.frames() + 1, pictures));
        }
    }

    private void writeWav(Course course) throws UserError {
        OutputKind.WAV.requireRoom(output, course.inputs());
        if (course.lastFrame() > WavWriter.MAX_FRAMES) {
            throw new UserError("A WAV file holds at most six hours: " + WavWriter.MAX_FRAMES + " frames.");
        }
        short[] samples = new short[GameBoy.MAX_SAMPLES];
        course.emulation().setSound(true);
        try (var wav = new WavWriter(output)) {
            while (course.nextFrame()) {
                wav.add(samples, course.emulation().gameBoy().readSamples(samples));
            }
        }
    }

    private void writeState(Course course) throws UserError {
        OutputKind.STATE.requireRoom(output, course.inputs());
        runToTheEnd(course, pictures());
        try {
            new AtomicFile(output).write(course.emulation().gameBoy().saveState(0));
        } catch (IOException e) {
            throw UserFiles.cannot("write", output, e);
        }
    }

    private void runToTheEnd(Course course, Pictures pictures) throws UserError {
        Emulation run = course.emulation();
        runTo(course, course.lastFrame(), pictures);
        if (run.frames() == 0 || course.endsOnAState()) {
            run.beginFrame();
            pictures.cut();
            pictures.add(run.gameBoy().frame());
        }
    }

    /** Runs until this many frames are complete, and draws only those that may be needed. Returns whether it got there. */
    private boolean runTo(Course course, int frame, Pictures pictures) throws UserError {
        Emulation run = course.emulation();
        int firstNeeded = course.hasGoal() ? 0 : frameBlending ? frame - 1 : frame;
        run.wantPicturesFrom(firstNeeded);
        while (run.frames() < frame && course.nextFrame()) {
            if (run.frames() >= firstNeeded) {
                pictures.add(run.gameBoy().frame());
            }
        }
        return run.frames() == frame;
    }

    private Pictures pictures() {
        return new Pictures(painter(), frameBlending);
    }

    private Painter painter() {
        // The reference palette rules correction out; its greys do not.
        Palette palette =
                colourCorrection && colours.palette.equals(Palette.REFERENCE) ? Palette.GREY : colours.palette;
        return new Painter(palette, colourCorrection);
    }
}
