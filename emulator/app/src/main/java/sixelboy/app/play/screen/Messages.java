package sixelboy.app.play.screen;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongSupplier;
import sixelboy.app.shared.files.Notices;
import sixelboy.terminal.cells.Text;
import sixelboy.terminal.theme.Role;

/** The short messages that are on screen now. Any thread may add one. */
public final class Messages implements Notices {
    private static final Duration BRIEF = Duration.ofSeconds(3);
    private static final Duration LONG = Duration.ofSeconds(12);
    private static final Duration UNTIL_WITHDRAWN = Duration.ofDays(365);
    private static final int MOST = 6;

    record Message(String text, Role role, long expiry, boolean isOutcome) {
        /** One that stands for as long as it is true. */
        Message(String text, Role role) {
            this(text, role, 0, false);
        }

        int width() {
            return Text.width(text);
        }
    }

    private final LongSupplier nanoTime;
    private final List<Message> latestFirst = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    private String question = "";
    private Runnable changed = () -> {};

    public Messages(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    /** The listener is called on the thread that adds a message. */
    public synchronized void onChange(Runnable listener) {
        changed = listener;
    }

    @Override
    public void info(String message) {
        add(message, Role.SUCCESS, BRIEF);
    }

    @Override
    public void decline(String message) {
        add(message, Role.WARNING, BRIEF);
    }

    @Override
    public synchronized void warn(String message) {
        if (!warnings.contains(message)) {
            warnings.add(message);
        }
        add(message, Role.WARNING, LONG);
    }

    /** Something that the player may want to act on, and so needs time to read. */
    public void offer(String message) {
        add(message, Role.ACCENT, LONG);
    }

    /** An offer that stays until it is withdrawn. */
    public void prompt(String message) {
        add(message, Role.ACCENT, UNTIL_WITHDRAWN);
    }

    /** Puts a question before every message, or with "" takes it away. */
    public synchronized void ask(String text) {
        question = text;
        changed.run();
    }

    /** Takes back the offers, once the player has acted. */
    public synchronized void withdrawOffers() {
        latestFirst.removeIf(message -> message.role == Role.ACCENT);
    }

    /** Every warning so far, to print once the screen is gone. */
    public synchronized List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Whether any message that was last drawn will need taking away. */
    public synchronized boolean isShowing() {
        long soon = nanoTime.getAsLong() + LONG.toNanos();
        return latestFirst.stream().anyMatch(message -> message.expiry - soon <= 0);
    }

    /** The question, and then the latest first, but offers last. */
    synchronized List<Message> current() {
        long now = nanoTime.getAsLong();
        latestFirst.removeIf(message -> now - message.expiry >= 0);
        List<Message> current = new ArrayList<>(latestFirst);
        // Often only the first is seen. An offer lasts as long as a warning, and would hide it for good.
        current.sort(Comparator.comparing(message -> message.role == Role.ACCENT));
        if (!question.isEmpty()) {
            current.add(0, new Message(question, Role.ACCENT));
        }
        return current;
    }

    private synchronized void add(String text, Role role, Duration time) {
        // Only the latest outcome is shown: "Volume 60%" makes "Volume 50%" untrue.
        latestFirst.removeIf(older -> older.text.equals(text) || (time.equals(BRIEF) && older.isOutcome));
        latestFirst.add(0, new Message(text, role, nanoTime.getAsLong() + time.toNanos(), time.equals(BRIEF)));
        if (latestFirst.size() > MOST) {
            latestFirst.remove(MOST);
        }
        changed.run();
    }
}
