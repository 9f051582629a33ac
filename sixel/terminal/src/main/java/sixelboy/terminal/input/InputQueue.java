package sixelboy.terminal.input;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import sixelboy.terminal.input.KeyEvent.Action;

/**
 * Events in the order they happened, and the one record of which keys are down. Any thread may post; one takes.
 *
 * <p>Keys come out tidy, whatever went in: a press, any repeats, and one release. Losing the focus releases them all.
 */
public final class InputQueue {
    private static final int MOST_EVENTS = 1 << 16;

    /** As they were posted. Each is tidied when its turn comes. */
    private final Deque<Event> events = new ArrayDeque<>();

    /** The presses that have been taken, and whose releases have not. */
    private final List<KeyEvent> held = new ArrayList<>();

    /** A flood of input cannot fill the memory: past a limit that no typing reaches, only a close is taken. */
    public synchronized void post(Event event) {
        if (events.size() < MOST_EVENTS || event instanceof Event.Close) {
            events.add(event);
        }
        notifyAll();
    }

    /** Waits for the next event and takes it. */
    public synchronized Event read() throws InterruptedException {
        Event event;
        while ((event = poll()) == null) {
            wait();
        }
        return event;
    }

    /** Takes the next event, or null if none comes in time. */
    public synchronized @Nullable Event read(long timeout, TimeUnit unit) throws InterruptedException {
        long start = System.nanoTime();
        for (long left; !hasInput() && (left = unit.toNanos(timeout) - (System.nanoTime() - start)) > 0; ) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return poll();
    }

    /** Takes the next event, or null if there is none. */
    public synchronized @Nullable Event poll() {
        Event event = peek();
        if (event != null && !mustReleaseBefore(events.element())) {
            events.remove();
        }
        if (event instanceof KeyEvent key && key.action() == Action.PRESS) {
            held.add(key);
        } else if (event instanceof KeyEvent key && key.action() == Action.RELEASE) {
            release(pressOf(key));
        }
        return event;
    }

    /** The next event, which stays in the queue, or null if there is none. */
    public synchronized @Nullable Event peek() {
        while (events.peek() instanceof KeyEvent key) {
            KeyEvent tidy = tidy(key);
            if (tidy != null) {
                return tidy;
            }
            events.remove();
        }
        Event next = events.peek();
        return mustReleaseBefore(next) ? held.get(0).as(Action.RELEASE) : next;
    }

    public boolean hasInput() {
        return peek() != null;
    }

    /** Whether a key with this label or at this position is down, going by the events taken so far. */
    public synchronized boolean isHeld(Key key) {
        for (int i = 0; i < held.size(); i++) {
            if (held.get(i).key().equals(key) || held.get(i).position().equals(key)) {
                return true;
            }
        }
        return false;
    }

    private boolean mustReleaseBefore(@Nullable Event event) {
        return !held.isEmpty()
                && (event instanceof Event.Suspend || (event instanceof Event.Focus focus && !focus.gained()));
    }

    /** Null for the release of a key that is not down. */
    private @Nullable KeyEvent tidy(KeyEvent event) {
        KeyEvent press = pressOf(event);
        if (event.action() == Action.RELEASE) {
            return press == null ? null : press.as(Action.RELEASE);
        }
        return press == null
                ? event.as(Action.PRESS)
                : new KeyEvent(press.key(), press.position(), Action.REPEAT, event.modifiers(), event.text());
    }

    /** Held keys differ in their places. A record's own equals would delay the first key by tens of milliseconds. */
    private void release(@Nullable KeyEvent press) {
        for (int i = 0; press != null && i < held.size(); i++) {
            if (held.get(i).position().equals(press.position())) {
                held.remove(i);
                return;
            }
        }
    }

    /** A key is known by its place, since Shift can change its label. But a release may come without the place. */
    private @Nullable KeyEvent pressOf(KeyEvent event) {
        KeyEvent byLabel = null;
        for (KeyEvent press : held) {
            if (press.position().equals(event.position())) {
                return press;
            } else if (event.action() == Action.RELEASE && press.key().equals(event.key())) {
                byLabel = press;
            }
        }
        return byLabel;
    }
}
