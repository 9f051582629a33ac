package sixelboy.app.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.Palette;
import sixelboy.app.shared.look.Pictures;
import sixelboy.app.shared.script.InputScript;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.Symbols;
import sixelboy.app.testing.check.Comparison;
import sixelboy.app.testing.check.FailurePictures;
import sixelboy.app.testing.check.Goal;
import sixelboy.app.testing.check.MemoryCheck;
import sixelboy.app.testing.check.Reference;
import sixelboy.app.testing.check.ScreenCheck;
import sixelboy.codec.IndexedImage;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;

/**
 * What {@code sixelboy test} does, step by step, for a test in Java. Not thread-safe.
 *
 * <p>A check that fails throws {@link AssertionError}, as do a locked CPU and a goal that is not reached. A bad file or
 * an unknown label throws {@link IllegalArgumentException}. A <em>place</em> is what the command takes: {@code C000},
 * {@code 02:A000}, {@code wScore+1} or {@code rLCDC}, with the labels of the symbol files beside the ROM.
 */
public final class RomRun {
    /** Shared, so that tests whose references have one name keep a picture each. */
    private static final FailurePictures PICTURES = new FailurePictures(FailurePictures.USUAL_FOLDER, Set.of());

    private final Emulation emulation;
    private Symbols symbols;

    private interface Work<T> {
        T get() throws UserError;
    }

    /** Switches on the console that the cartridge is made for. */
    public RomRun(Path rom) {
        this(rom, null, null);
    }

    public RomRun(Path rom, Model model) {
        this(rom, model, null);
    }

    /** Follows an input script, which alone sets the buttons until its last line. */
    public RomRun(Path rom, Path script) {
        this(rom, null, script);
    }

    /** With no model, it is the script's, or else the one that the cartridge is made for. */
    public RomRun(Path rom, @Nullable Model model, @Nullable Path script) {
        emulation = unchecked(Setup.of(rom, model, script)::start);
        emulation.wantPicturesFrom(0);
        emulation.handOverAfterScript();
        symbols = Symbols.beside(rom);
    }

    /** Takes labels from this file, and no longer from those beside the ROM. */
    public void useSymbols(Path file) {
        symbols = unchecked(() -> Symbols.in(file));
    }

    /** The console. Frames that are run on it directly do not move the script on. */
    public GameBoy gameBoy() {
        return emulation.gameBoy();
    }

    /** Runs this many more frames, and passes breakpoints. */
    public void runFrames(int count) {
        int last = emulation.frames() + count;
        while (emulation.frames() < last) {
            unchecked(emulation::step);
            require(emulation.lockUp());
        }
    }

    /** Runs to the script's {@code end} line, or if it has none through its last line. */
    public void runScript() {
        InputScript script = emulation.script();
        while (script.length().isPresent()
                ? emulation.frames() < script.length().getAsInt()
                : !script.isOver(emulation.frames())) {
            runFrames(1);
        }
        // A recording may end on a state that was just loaded.
        unchecked(() -> {
            emulation.beginFrame();
            return true;
        });
    }

    /** As {@code --until-label}, for at most this many more frames. It removes the console's breakpoints. */
    public void runUntil(String place, int mostFrames) {
        reach(unchecked(() -> Goal.label(place, symbols)), mostFrames);
    }

    /** As {@code --until-memory PLACE=BYTES}, and otherwise as {@link #runUntil}. */
    public void runUntilMemory(String placeAndBytes, int mostFrames) {
        reach(Goal.memory(unchecked(() -> MemoryCheck.parse(placeAndBytes, symbols))), mostFrames);
    }

    private void reach(Goal goal, int mostFrames) {
        gameBoy().clearBreakpoints();
        int last = (int) Math.min((long) emulation.frames() + mostFrames, Integer.MAX_VALUE);
        require(unchecked(() -> goal.reach(emulation, last, () -> false)));
    }

    /** The address of a place, without its bank. */
    public int address(String place) {
        return find(place).address();
    }

    /** The byte at a place, from 0 to 255. */
    public int peek(String place) {
        return find(place).read(gameBoy(), 0);
    }

    /** Writes a byte of RAM. */
    public void poke(String place, int value) {
        Location location = find(place);
        gameBoy().poke(location.bank(), location.address(), value);
    }

    private Location find(String place) {
        return unchecked(() -> symbols.findOne(place));
    }

    /** As {@code --expect-memory PLACE=BYTES}. */
    public void assertMemory(String placeAndBytes) {
        require(unchecked(() -> MemoryCheck.parse(placeAndBytes, symbols)).fault(emulation));
    }

    /**
     * As {@code --expect}. A failure writes its pictures to {@code sixelboy-failures} in the working folder.
     *
     * @param ignored the parts of the screen that may differ, each {@code X,Y,WIDTH,HEIGHT}
     */
    public void assertScreen(Path reference, String... ignored) {
        require(unchecked(() -> faultOf(ScreenCheck.parse(reference, 0, List.of(ignored)))));
    }

    private Optional<String> faultOf(ScreenCheck check) throws UserError {
        Path reference = check.reference();
        IndexedImage screen = Pictures.of(gameBoy().frame(), new Painter(Palette.REFERENCE, false));
        check.requireFit(screen);
        if (Files.notExists(reference)) {
            return Optional.of("The reference " + reference + " is missing. If the screen is right, copy it there.\n"
                    + PICTURES.keep(reference, screen));
        }
        Comparison comparison = check.compare(Reference.read(reference, screen), screen);
        return comparison.differingPixels() == 0
                ? Optional.empty()
                : Optional.of("The screen is not " + reference + ". " + comparison.describe() + "\n"
                        + String.join("\n", PICTURES.keep(reference, screen, comparison)));
    }

    private void require(Optional<String> fault) {
        if (fault.isPresent()) {
            throw new AssertionError("Frame " + emulation.frames() + ": " + fault.get());
        }
    }

    private static <T> T unchecked(Work<T> work) {
        try {
            return work.get();
        } catch (UserError mistake) {
            throw new IllegalArgumentException(mistake.getMessage(), mistake);
        }
    }
}
