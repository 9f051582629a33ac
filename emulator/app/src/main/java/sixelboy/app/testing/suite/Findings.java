package sixelboy.app.testing.suite;

import java.util.ArrayList;
import java.util.List;
import sixelboy.app.testing.check.Comparison;
import sixelboy.app.testing.suite.Outcome.Status;

/** What has come to light so far in one case. */
final class Findings {
    private final TestCase test;
    private final List<String> details = new ArrayList<>();
    private final List<Comparison> wrongScreens = new ArrayList<>();
    private Status status = Status.PASS;
    private String cause = "";
    private String moment = "";
    private boolean failedHere;
    private boolean over;

    Findings(TestCase test) {
        this.test = test;
    }

    TestCase test() {
        return test;
    }

    /** Whether the case cannot go on to its later checkpoints. */
    boolean isOver() {
        return over;
    }

    /** Whether a check has failed at the current checkpoint. */
    boolean hasFailedHere() {
        return failedHere;
    }

    /** Says where the run is, for the faults that follow. */
    void at(String checkpoint, int frame) {
        failedHere = false;
        moment = checkpoint.isEmpty() ? "Frame " + frame + ": " : checkpoint + ", frame " + frame + ": ";
    }

    void fail(String fault) {
        failedHere = true;
        worsen(Status.FAIL, moment + fault);
    }

    void giveUp(String fault) {
        over = true;
        fail(fault);
    }

    void error(String mistake) {
        over = true;
        worsen(Status.ERROR, mistake);
    }

    void note(String line) {
        details.add(line);
    }

    void show(Comparison wrongScreen) {
        wrongScreens.add(wrongScreen);
    }

    Outcome outcome(long nanos) {
        return new Outcome(test.name(), status, cause, details, wrongScreens, nanos);
    }

    private void worsen(Status to, String line) {
        details.add(line);
        if (status != to) {
            status = to;
            cause = line;
        }
    }
}
