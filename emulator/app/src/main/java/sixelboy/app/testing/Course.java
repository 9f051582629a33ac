package sixelboy.app.testing;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.cli.RunOptions;
import sixelboy.app.shared.debug.InspectedRun;
import sixelboy.app.shared.debug.InspectionOptions;
import sixelboy.app.shared.debug.MessageLog;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.symbols.Symbols;
import sixelboy.app.testing.check.Goal;
import sixelboy.app.testing.suite.GoalOptions;

/** The one run of {@code dump} or {@code profile}, from its start to a frame or a goal. It prints the ROM's messages. */
final class Course {
    private final InspectedRun run;
    private final Emulation emulation;
    private final List<Path> inputs;
    private final PrintWriter err;
    private final Goal goal;
    private final int lastFrame;
    private final boolean hasGoal;
    private final boolean endsWithScript;
    private boolean reached;

    /** How long to run, as a picocli mixin. */
    static final class Length {
        @Option(
                names = "--frames",
                paramLabel = "N",
                converter = Converters.Count.class,
                description = "Run N frames (60 are a second). Default: to the end of a recording given with --input."
                        + " With an --until option, give up then (default: " + GoalOptions.USUAL_LIMIT + ").")
        @Nullable
        Integer frames;

        @Mixin
        final GoalOptions until = new GoalOptions();
    }

    Course(Setup setup, RunOptions options, Length length, PrintWriter err) throws UserError {
        this.err = err;
        Path rom = setup.rom();
        InspectionOptions inspection = options.inspection(Set.of(), List.of());
        run = new InspectedRun(setup, inspection, Symbols.of(rom, options.symbols));
        emulation = run.emulation();
        inputs = new ArrayList<>(setup.files());
        inputs.addAll(inspection.files(rom));
        Goal named = length.until.resolve(run);
        hasGoal = named != null;
        goal = named != null ? named : Goal.frame();
        endsWithScript = length.frames == null && !hasGoal;
        if (endsWithScript && emulation.script().length().isEmpty()) {
            throw new UserError("Say how long to run, with --frames N or an --until option. 60 frames are a second.");
        }
        lastFrame = length.frames != null
                ? length.frames
                : hasGoal
                        ? GoalOptions.USUAL_LIMIT
                        : emulation.script().length().getAsInt();
        run.messages().after(0).forEach(this::print);
        run.messages().onMessage(this::print);
    }

    private void print(MessageLog.Message message) {
        err.println(Wording.harmless(message.toString()));
    }

    InspectedRun run() {
        return run;
    }

    Emulation emulation() {
        return emulation;
    }

    /** The files that the run reads. */
    List<Path> inputs() {
        return inputs;
    }

    /** The frame at which it ends, unless it reaches a goal sooner. */
    int lastFrame() {
        return lastFrame;
    }

    boolean hasGoal() {
        return hasGoal;
    }

    /** Whether it has ended where a recording ends on a state that was just loaded. */
    boolean endsOnAState() {
        return endsWithScript && emulation.nextInput().state() != null;
    }

    /** Runs one more frame, and returns whether there was a whole one before the end. */
    boolean nextFrame() throws UserError {
        int before = emulation.frames();
        if (!reached && before < lastFrame) {
            reached = goal.step(emulation);
        }
        return emulation.frames() > before;
    }

    /** Writes the last print, tells of a lock-up or a missed goal, and returns the exit status. */
    int finish() throws UserError {
        emulation.finishPrinting();
        emulation.lockUp().ifPresent(lockUp -> Commands.report(err, lockUp));
        if (!hasGoal || reached) {
            return Commands.FINE;
        }
        goal.missed(emulation, lastFrame).ifPresent(why -> Commands.report(err, why));
        return Commands.CHECK_FAILED;
    }
}
