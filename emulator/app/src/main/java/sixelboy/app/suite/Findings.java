package sixelboy.app.suite;

import java.util.ArrayList;
import java.util.List;
import sixelboy.app.suite.Outcome.Status;
import sixelboy.codec.IndexedImage;

/** What has come to light so far in one case. */
final class Findings {
    private final TestCase test;
    private final List<String> details = new ArrayList<>();
    private final List<IndexedImage> pictures = new ArrayList<>();
    private Status status = Status.PASS;
    private String cause = "";
    private String moment = "";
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

    /** Says where the run is, for the faults that follow. */
    void at(String checkpoint, int frame) {
        moment = checkpoint.isEmpty() ? "Frame " + frame + ": " : checkpoint + ", frame " + frame + ": ";
    }

    void fail(String fault) {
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

    void show(IndexedImage picture) {
        pictures.add(picture);
    }

    Outcome outcome(long nanos) {
        return new Outcome(test.name(), status, cause, details, pictures, nanos);
    }

    private void worsen(Status to, String line) {
        details.add(line);
        if (status != to) {
            status = to;
            cause = line;
        }
    }
}
