package sixelboy.app.testing.suite;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.symbols.Symbols;
import sixelboy.app.testing.check.Check;
import sixelboy.app.testing.check.Goal;
import sixelboy.app.testing.check.MemoryCheck;
import sixelboy.app.testing.check.MooneyeCheck;
import sixelboy.app.testing.check.ScreenCheck;
import sixelboy.app.testing.check.SerialCheck;

/** Where to stop and what to check there, as the user wrote it: in options, or in a suite's keys of the same names. */
public final class CheckpointOptions {
    String name = "";

    /** The start of a message about a mistake in it: a suite's name and line. */
    String origin = "";

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "Judge after N frames (60 are a second). With an --until option or --mooneye, give up then"
                    + " (default: " + Checkpoint.USUAL_LIMIT + ").")
    @Nullable
    Integer frames;

    @Option(names = "--until-breakpoint", description = "Judge at the first LD B,B.")
    boolean untilBreakpoint;

    @Option(
            names = "--until-label",
            paramLabel = "PLACE",
            description = "Judge when the CPU comes to a label or address.")
    @Nullable
    String untilLabel;

    @Option(names = "--until-serial", paramLabel = "TEXT", description = "Judge when the ROM has sent this text.")
    @Nullable
    String untilSerial;

    @Option(names = "--until-memory", paramLabel = "PLACE=BYTES", description = "Judge when memory holds these bytes.")
    @Nullable
    String untilMemory;

    @Option(names = "--expect", paramLabel = "REF.png", description = "The screen must equal this picture.")
    @Nullable
    Path expect;

    @Option(
            names = "--within",
            paramLabel = "N",
            description = "That picture may also come up to N frames sooner or later.")
    int within;

    @Option(
            names = "--ignore",
            paramLabel = "X,Y,WIDTH,HEIGHT",
            description = "This part of it may differ; may be repeated.")
    List<String> ignore = new ArrayList<>();

    @Option(names = "--expect-serial", paramLabel = "TEXT", description = "The ROM must have sent this text.")
    List<String> expectSerial = new ArrayList<>();

    @Option(
            names = "--expect-memory",
            paramLabel = "PLACE=BYTES",
            description = "Memory must hold these bytes, in hex: C000=2A, wScore=1200.")
    List<String> expectMemory = new ArrayList<>();

    @Option(names = "--mooneye", description = "At LD B,B, registers B to L must be 3, 5, 8, 13, 21, 34.")
    boolean mooneye;

    boolean isAtFrame() {
        return frames != null
                && !untilBreakpoint
                && !mooneye
                && untilLabel == null
                && untilSerial == null
                && untilMemory == null;
    }

    Checkpoint resolve(Emulation run, Symbols symbols, boolean isStrict) throws UserError {
        try {
            List<Goal> goals = goals(symbols);
            List<Check> checks = checks(symbols);
            if (goals.size() > 1) {
                throw new UserError("Choose one of until-breakpoint, until-label, until-serial and until-memory.");
            }
            if (goals.isEmpty() && checks.isEmpty() && expect == null && !isStrict) {
                throw new UserError("There is nothing to check. Name a reference picture with " + key("expect")
                        + ", look for faults with " + key("strict") + ", or see 'sixelboy test --help'.");
            }
            if (goals.isEmpty() && frames == null && run.script().length().isEmpty()) {
                throw new UserError("Say when to judge, with " + key("frames") + " or one of " + key("until-*") + ".");
            }
            // In a suite they may be defaults, for the checkpoints that have a picture.
            if (expect == null && origin.isEmpty() && (within != 0 || !ignore.isEmpty())) {
                throw new UserError("--within and --ignore are about a picture. Name it with --expect.");
            }
            ScreenCheck screen = expect == null ? null : ScreenCheck.parse(expect, within, ignore);
            return new Checkpoint(name, goals.isEmpty() ? null : goals.get(0), frames, checks, screen);
        } catch (UserError mistake) {
            throw new UserError(origin + mistake.getMessage());
        }
    }

    private String key(String key) {
        return origin.isEmpty() ? "--" + key : "'" + key + "'";
    }

    private List<Goal> goals(Symbols symbols) throws UserError {
        List<Goal> goals = new ArrayList<>();
        if (untilLabel != null) {
            goals.add(Goal.label(untilLabel, symbols));
        }
        if (untilSerial != null) {
            goals.add(Goal.serial(notEmpty(untilSerial)));
        }
        if (untilMemory != null) {
            goals.add(Goal.memory(MemoryCheck.parse(untilMemory, symbols)));
        }
        if (untilBreakpoint || (mooneye && goals.isEmpty())) {
            goals.add(Goal.breakpoint());
        }
        return goals;
    }

    private List<Check> checks(Symbols symbols) throws UserError {
        List<Check> checks = new ArrayList<>();
        if (mooneye) {
            checks.add(new MooneyeCheck());
        }
        for (String text : expectSerial) {
            checks.add(new SerialCheck(notEmpty(text)));
        }
        for (String bytes : expectMemory) {
            checks.add(MemoryCheck.parse(bytes, symbols));
        }
        return checks;
    }

    private static String notEmpty(String serialText) throws UserError {
        if (serialText.isEmpty()) {
            throw new UserError("The serial text is empty, so any ROM would pass.");
        }
        return serialText;
    }
}
