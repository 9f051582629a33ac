package sixelboy.app.testing.suite;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentMap;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.symbols.Symbols;
import sixelboy.app.testing.check.Check;

/**
 * One console's way through the checkpoints of one case, or of several that have the same setup and stop only at
 * frames. Checks change nothing, so each case ends as it would alone.
 */
final class SharedRun {
    private record Stop(Checkpoint checkpoint, Findings findings) {}

    private final Emulation run;
    private final ScreenJudge screens;
    private final List<Stop> stops = new ArrayList<>();

    private SharedRun(Emulation run, ScreenJudge screens) {
        this.run = run;
        this.screens = screens;
    }

    /** {@code symbolFiles} keeps each symbol file for all the runs of a suite. */
    static List<Outcome> play(List<TestCase> cases, ScreenJudge screens, ConcurrentMap<Path, Symbols> symbolFiles) {
        long start = System.nanoTime();
        List<Findings> all = cases.stream().map(Findings::new).toList();
        try {
            var shared = new SharedRun(cases.get(0).setup().start(), screens);
            all.forEach(findings -> shared.plan(findings, symbolFiles));
            if (cases.get(0).stopsOnlyAtFrames()) {
                shared.stops.sort(
                        Comparator.comparingInt(stop -> stop.checkpoint().firstFrame(shared.run)));
            }
            shared.visitStops();
        } catch (UserError mistake) {
            all.forEach(findings -> findings.error(findings.test().origin() + mistake.getMessage()));
        }
        long nanosEach = (System.nanoTime() - start) / cases.size();
        return all.stream().map(findings -> findings.outcome(nanosEach)).toList();
    }

    private void plan(Findings findings, ConcurrentMap<Path, Symbols> symbolFiles) {
        TestCase test = findings.test();
        try {
            Path source =
                    Objects.requireNonNullElse(test.symbols(), test.setup().rom());
            Symbols symbols = symbolFiles.get(source);
            if (symbols == null) {
                symbols = Symbols.of(test.setup().rom(), test.symbols());
                symbolFiles.put(source, symbols);
            }
            for (CheckpointOptions options : test.checkpoints()) {
                stops.add(new Stop(options.resolve(run, symbols), findings));
            }
        } catch (UserError mistake) {
            findings.error(String.valueOf(mistake.getMessage()));
        }
    }

    private void visitStops() {
        Optional<String> missed = Optional.empty();
        for (int i = 0; i < stops.size(); i++) {
            Checkpoint checkpoint = stops.get(i).checkpoint();
            Findings findings = stops.get(i).findings();
            if (findings.isOver()) {
                continue;
            }
            try {
                if (missed.isEmpty()) {
                    run.wantPicturesFrom(nextPicture(i));
                    missed = checkpoint.reach(run);
                }
                findings.at(checkpoint.name(), run.frames());
                if (missed.isPresent()) {
                    findings.giveUp(missed.get());
                } else {
                    judge(checkpoint, findings);
                }
            } catch (UserError mistake) {
                findings.error(String.valueOf(mistake.getMessage()));
            }
        }
    }

    private void judge(Checkpoint checkpoint, Findings findings) throws UserError {
        for (Check check : checkpoint.checks()) {
            check.fault(run).ifPresent(findings::fail);
        }
        if (checkpoint.picture() != null) {
            screens.judge(run.gameBoy().frame(), findings.test().palette(), checkpoint.picture(), findings);
        }
    }

    private int nextPicture(int from) {
        for (Stop stop : stops.subList(from, stops.size())) {
            if (stop.checkpoint().picture() != null) {
                return stop.checkpoint().firstFrame(run);
            }
        }
        return Integer.MAX_VALUE;
    }
}
