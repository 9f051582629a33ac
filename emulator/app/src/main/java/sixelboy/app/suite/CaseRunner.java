package sixelboy.app.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sixelboy.app.check.Check;
import sixelboy.app.check.Playthrough;
import sixelboy.app.check.Symbols;
import sixelboy.app.common.UserError;

/** Runs cases, on any number of threads. */
public final class CaseRunner {
    private final ScreenJudge screens;

    public CaseRunner(ScreenJudge screens) {
        this.screens = screens;
    }

    public Outcome run(TestCase test) {
        var findings = new Findings();
        try {
            play(test, findings);
        } catch (UserError mistake) {
            findings.error(String.valueOf(mistake.getMessage()));
        }
        return findings.outcome(test.name());
    }

    private void play(TestCase test, Findings findings) throws UserError {
        Playthrough run = start(test);
        Symbols symbols = test.symbols() != null
                ? new Symbols(test.symbols())
                : Symbols.beside(test.setup().rom());
        List<Checkpoint> checkpoints = new ArrayList<>();
        for (CheckpointOptions options : test.checkpoints()) {
            checkpoints.add(options.resolve(run, symbols));
        }
        for (int i = 0; i < checkpoints.size(); i++) {
            Checkpoint checkpoint = checkpoints.get(i);
            run.wantPicturesFrom(nextPicture(checkpoints.subList(i, checkpoints.size()), run));
            Optional<String> missed = checkpoint.reach(run);
            findings.at(checkpoint.name(), run.frames());
            if (missed.isPresent()) {
                findings.fail(missed.get());
                return;
            }
            for (Check check : checkpoint.checks()) {
                check.fault(run).ifPresent(findings::fail);
            }
            if (checkpoint.picture() != null) {
                screens.judge(run.gameBoy().frame(), test.palette(), checkpoint.picture(), findings);
            }
        }
    }

    private static Playthrough start(TestCase test) throws UserError {
        try {
            return test.setup().start();
        } catch (UserError mistake) {
            throw new UserError(test.origin() + mistake.getMessage());
        }
    }

    private static int nextPicture(List<Checkpoint> ahead, Playthrough run) {
        for (Checkpoint checkpoint : ahead) {
            if (checkpoint.picture() != null) {
                return checkpoint.firstFrame(run);
            }
        }
        return Integer.MAX_VALUE;
    }
}
