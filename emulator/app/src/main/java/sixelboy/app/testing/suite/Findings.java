package sixelboy.app.testing.suite;

import java.util.ArrayList;
import java.util.List;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.debug.MessageLog;
import sixelboy.app.shared.trace.Fault;
import sixelboy.app.testing.check.Comparison;
import sixelboy.app.testing.suite.Outcome.Status;

/** What has come to light so far in one case. */
final class Findings {
    private static final int MOST_MESSAGES_SHOWN = 100;

    private final TestCase test;
    private final List<String> details = new ArrayList<>();
    private final List<Comparison> wrongScreens = new ArrayList<>();
    private Status status = Status.PASS;
    private String cause = "";
    private String checkpoint = "";
    private String moment = "";
    private String console = "";
    private boolean failedHere;
    private long messagesHeard;
    private boolean over;
    private boolean explained;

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
        this.checkpoint = checkpoint;
        failedHere = false;
        console = "";
        moment = checkpoint.isEmpty() ? "Frame " + frame + ": " : checkpoint + ", frame " + frame + ": ";
    }

    /** Says which console the faults that follow are about, as the start of a sentence. */
    void about(String console) {
        this.console = console;
    }

    void fail(String fault) {
        failedHere = true;
        worsen(Status.FAIL, moment + console + fault);
    }

    void giveUp(String fault) {
        over = true;
        fail(fault);
    }

    void giveUp(Fault fault) {
        String whose = console;
        at(checkpoint, fault.frame());
        about(whose);
        giveUp(fault.headline());
        explain(fault.context());
    }

    /** Whether a failure has been explained. The later ones of a case most likely have the same cause. */
    boolean isExplained() {
        return explained;
    }

    void explain(List<String> lines) {
        explained = true;
        lines.forEach(line -> details.add("  " + line));
    }

    void error(String mistake) {
        over = true;
        worsen(Status.ERROR, mistake);
    }

    /** Notes the messages that have come since the last checkpoint. */
    void hear(MessageLog messages) {
        long skipped = Math.max(0, messages.count() - messagesHeard - MOST_MESSAGES_SHOWN);
        if (skipped > 0) {
            note(Wording.count(skipped, "earlier message") + " not shown; 'sixelboy dump' prints all.");
        }
        messages.after(messagesHeard + skipped).forEach(message -> note(message.toString()));
        messagesHeard = messages.count();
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
