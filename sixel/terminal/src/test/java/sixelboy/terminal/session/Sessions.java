package sixelboy.terminal.session;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import sixelboy.terminal.input.Described;
import sixelboy.terminal.input.Event;
import sixelboy.testkit.Await;

/** What the tests of sessions share. */
public final class Sessions {
    private Sessions() {}

    /** Opens a session on a terminal that answers, however long a busy machine takes over that. */
    public static Session open(Console console, Map<String, String> environment) throws IOException {
        Session session = Session.open(console, environment);
        Await.until(
                "the last replies",
                () -> session.capabilities().answers()
                        && session.measureRoundTrip(0).isPresent());
        Await.until("a quiet queue", () -> session.input().poll() == null);
        return session;
    }

    /** The events up to and including one with this description. */
    public static List<String> eventsUntil(String last, Session session) {
        List<String> events = new ArrayList<>();
        Await.until(last, () -> {
            for (Event event; !events.contains(last) && (event = session.input().poll()) != null; ) {
                events.add(Described.of(event));
            }
            return events.contains(last);
        });
        return events;
    }
}
