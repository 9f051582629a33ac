package sixelboy.app.suite;

import java.util.ArrayList;
import java.util.List;
import sixelboy.app.suite.Outcome.Status;
import sixelboy.codec.IndexedImage;

/** What has come to light so far in one case. */
final class Findings {
    private final long start = System.nanoTime();
    private final List<String> details = new ArrayList<>();
    private final List<IndexedImage> pictures = new ArrayList<>();
    private Status status = Status.PASS;
    private String cause = "";
    private String moment = "";

    /** Says where the run is, for the faults that follow. */
    void at(String checkpoint, int frame) {
        moment = checkpoint.isEmpty() ? "Frame " + frame + ": " : checkpoint + ", frame " + frame + ": ";
    }

    void fail(String fault) {
        worsen(Status.FAIL, moment + fault);
    }

    void error(String mistake) {
        worsen(Status.ERROR, mistake);
    }

    void note(String line) {
        details.add(line);
    }

    void show(IndexedImage picture) {
        pictures.add(picture);
    }

    Outcome outcome(String name) {
        return new Outcome(name, status, cause, details, pictures, System.nanoTime() - start);
    }

    private void worsen(Status to, String line) {
        details.add(line);
        if (status != to) {
            status = to;
            cause = line;
        }
    }
}
