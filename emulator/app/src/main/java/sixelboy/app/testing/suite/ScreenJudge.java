package sixelboy.app.testing.suite;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.capture.Png;
import sixelboy.app.shared.cli.OutputKind;
import sixelboy.app.shared.files.AtomicFile;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.Palette;
import sixelboy.app.shared.look.Pictures;
import sixelboy.app.shared.trace.Fault;
import sixelboy.app.testing.check.Comparison;
import sixelboy.app.testing.check.FailurePictures;
import sixelboy.app.testing.check.Reference;
import sixelboy.app.testing.check.ScreenCheck;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;

/** Holds screens against their references, and writes the files that come of it. One serves all cases of a run. */
public final class ScreenJudge {
    private static final int FRAMES_SEARCHED = 30;
    private static final int MOST_PICTURES_SHOWN = 10;

    private final FailurePictures failures;
    private final boolean update;
    private final int newScale;
    private final AtomicInteger picturesShown = new AtomicInteger();
    private final Set<Path> updated = new HashSet<>();

    /**
     * Makes a judge.
     *
     * @param failures the folder for the pictures of wrong screens
     * @param update whether a screen replaces a reference that it differs from
     * @param newScale the scale of references that are written for the first time
     * @param inputs the files that the run reads, which no picture of a failure may replace
     */
    public ScreenJudge(Path failures, boolean update, int newScale, Set<Path> inputs) {
        this.failures = new FailurePictures(failures, inputs);
        this.update = update;
        this.newScale = newScale;
    }

    /** Returns whether the screen is at fault, rather than right or without a reference. */
    boolean judge(Frame frame, ScreenCheck check, Findings findings, Hindsight hindsight) throws UserError {
        Palette palette = findings.test().palette();
        Path reference = check.reference();
        IndexedImage screen = Pictures.of(frame, new Painter(palette, false));
        check.requireFit(screen);
        boolean updates = update && !findings.hasFailedHere();
        if (update && !updates) {
            findings.note(reference + " is not updated from a run that fails another check.");
        }
        if (updates && update(screen, check, findings, hindsight)) {
            return false;
        }
        if (Files.notExists(reference)) {
            findings.fail("The reference " + reference + " is missing. If the screen is right, make it with --update.");
            findings.note(failures.keep(reference, screen));
            return false;
        }
        Reference expected = Reference.read(reference, screen);
        Comparison comparison = check.compare(expected, screen);
        if (comparison.differingPixels() == 0) {
            return false;
        }
        OptionalInt offset =
                hindsight.offsetOf(shows(expected, screen, check, palette), Math.max(check.within(), FRAMES_SEARCHED));
        if (offset.isPresent() && Math.abs(offset.getAsInt()) <= check.within()) {
            return false;
        }
        findings.fail("The screen is not " + reference + ". " + comparison.describe());
        offset.ifPresent(frames -> findings.note("That very screen comes " + Wording.count(Math.abs(frames), "frame")
                + (frames < 0 ? " sooner" : " later") + "; --within " + Math.abs(frames) + " allows that."));
        if (frame.isMonochrome()) {
            comparison.recolouring().ifPresent(pairs -> suggestPalette(palette, pairs, findings));
        }
        if (updates) {
            findings.note("Another checkpoint has set this reference to its own screen.");
        }
        failures.keep(reference, screen, comparison).forEach(findings::note);
        if (picturesShown.incrementAndGet() <= MOST_PICTURES_SHOWN) {
            findings.show(comparison);
        }
        return true;
    }

    private static Predicate<Frame> shows(Reference expected, IndexedImage screen, ScreenCheck check, Palette palette) {
        var pictures = new Pictures(new Painter(palette, false), false);
        return frame -> {
            pictures.add(frame);
            IndexedImage other = pictures.whole();
            return other.width() == screen.width()
                    && check.compare(expected, other).differingPixels() == 0;
        };
    }

    private static void suggestPalette(Palette palette, Map<Integer, Integer> recolouring, Findings findings) {
        // The same colours in another order are the ROM's doing, and no palette should hide that.
        if (!palette.colours().containsAll(recolouring.values())) {
            List<Integer> colours = palette.colours().stream()
                    .map(rgb -> recolouring.getOrDefault(rgb, rgb))
                    .toList();
            findings.note(
                    "The reference is in the palette '" + Palette.of(colours).name() + "'; --palette sets that.");
        }
    }

    /** Returns whether that settles the check. Only the first checkpoint that names a reference may set it; a later one must agree. */
    private boolean update(IndexedImage screen, ScreenCheck check, Findings findings, Hindsight hindsight)
            throws UserError {
        Path reference = check.reference();
        if (!UserFiles.extension(reference.toString()).equals("png")) {
            throw new UserError(reference + " is not updated, because its name does not end in .png.");
        }
        OutputKind.SCREEN_PNG.requireRoom(reference, List.of());
        Reference old = usableOrNull(reference, screen);
        boolean holds = old != null
                && (check.compare(old, screen).differingPixels() == 0
                        || (check.within() > 0
                                && hindsight
                                        .offsetOf(
                                                shows(
                                                        old,
                                                        screen,
                                                        check,
                                                        findings.test().palette()),
                                                check.within())
                                        .isPresent()));
        Optional<Fault> crash = holds ? Optional.empty() : hindsight.crash();
        if (crash.isPresent()) {
            findings.giveUp(crash.get());
            findings.note(reference + " is not updated from a run that has crashed. If that is meant, --excuse it.");
            return true;
        }
        synchronized (updated) {
            boolean isFirst = updated.add(reference.toAbsolutePath().normalize());
            if (isFirst && !holds) {
                String verb = old != null ? "Updated " : Files.exists(reference) ? "Replaced " : "Created ";
                write(screen, old != null ? old.scale() : newScale, reference);
                findings.note(verb + reference);
            }
            return isFirst;
        }
    }

    private static @Nullable Reference usableOrNull(Path reference, IndexedImage screen) {
        try {
            return Reference.read(reference, screen);
        } catch (UserError unusable) {
            return null;
        }
    }

    private static void write(IndexedImage screen, int scale, Path reference) throws UserError {
        try {
            var png = new ByteArrayOutputStream();
            Png.write(screen, scale, png);
            UserFiles.createParent(reference);
            new AtomicFile(reference).write(png.toByteArray());
        } catch (IOException e) {
            throw UserFiles.cannot("write", reference, e);
        }
    }
}
