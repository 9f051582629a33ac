package sixelboy.terminal.input;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import sixelboy.terminal.input.KeyEvent.Action;

/**
 * Events in the order they happened. Any thread may post; one takes.
 *
 * <p>Keys come out tidy, whatever went in: a press, any repeats, and one release. Losing the focus releases them all.
 */
public final class InputQueue {
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition posted = lock.newCondition();
    private final Deque<Event> events = new ArrayDeque<>();

    /** The presses not yet released, as of the last event posted. */
    private final List<KeyEvent> down = new ArrayList<>();

    /** The same as of the last event taken. Only the taking thread touches it. */
    private final List<KeyEvent> held = new ArrayList<>();

    public void post(Event event) {
        lock.lock();
        try {
            if (event instanceof KeyEvent key) {
                postKey(key);
            } else {
                if (event instanceof Event.Suspend || (event instanceof Event.Focus focus && !focus.gained())) {
                    down.forEach(press -> events.add(press.as(Action.RELEASE)));
                    down.clear();
                }
                events.add(event);
            }
            posted.signal();
        } finally {
            lock.unlock();
        }
    }

    /** Waits for the next event and takes it. */
    public Event read() throws InterruptedException {
        lock.lock();
        try {
            while (events.isEmpty()) {
                posted.await();
            }
            return take();
        } finally {
            lock.unlock();
        }
    }

    /** Takes the next event, or null if none comes in time. */
    public @Nullable Event read(long timeout, TimeUnit unit) throws InterruptedException {
        lock.lock();
        try {
            long left = unit.toNanos(timeout);
            while (events.isEmpty() && left > 0) {
                left = posted.awaitNanos(left);
            }
            return events.isEmpty() ? null : take();
        } finally {
            lock.unlock();
        }
    }

    /** Takes the next event, or null if there is none. */
    public @Nullable Event poll() {
        lock.lock();
        try {
            return events.isEmpty() ? null : take();
        } finally {
            lock.unlock();
        }
    }

    /** The next event, which stays in the queue, or null if there is none. */
    public @Nullable Event peek() {
        lock.lock();
        try {
            return events.peek();
        } finally {
            lock.unlock();
        }
    }

    public boolean hasInput() {
        return peek() != null;
    }

    /** Whether the key with this label is down, going by the events taken so far. */
    public boolean isHeld(Key key) {
        for (int i = 0; i < held.size(); i++) {
            if (held.get(i).key().equals(key)) {
                return true;
            }
        }
        return false;
    }

    private void postKey(KeyEvent event) {
        int index = indexOf(down, event);
        if (event.action() == Action.RELEASE) {
            // A terminal may leave the place out of a release.
            for (int i = 0; index < 0 && i < down.size(); i++) {
                index = down.get(i).key().equals(event.key()) ? i : -1;
            }
            if (index >= 0) {
                events.add(down.remove(index).as(Action.RELEASE));
            }
        } else if (index >= 0) {
            KeyEvent press = down.get(index);
            events.add(new KeyEvent(press.key(), press.position(), Action.REPEAT, event.modifiers(), event.text()));
        } else {
            down.add(event.as(Action.PRESS));
            events.add(event.as(Action.PRESS));
        }
    }

    private Event take() {
        Event event = events.remove();
        if (event instanceof KeyEvent key && key.action() == Action.PRESS) {
            held.add(key);
        } else if (event instanceof KeyEvent key && key.action() == Action.RELEASE) {
            held.remove(indexOf(held, key));
        }
        return event;
    }

    /** A key is known by its place: its label can change while it is down, with Shift. */
    private static int indexOf(List<KeyEvent> presses, KeyEvent event) {
        for (int i = 0; i < presses.size(); i++) {
            if (presses.get(i).position().equals(event.position())) {
                return i;
            }
        }
        return -1;
    }
}
