package sixelboy.app.shared.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sixelboy.app.shared.Wording;

/** A run's debug messages. Only the latest are kept. */
public final class MessageLog {
    private static final int KEPT = 10_000;
    private static final int LONGEST = 500;

    /** The frame is counted from 1. */
    public record Message(int frame, String text) {
        @Override
        public String toString() {
            return "Frame " + frame + " says: " + text;
        }
    }

    private final List<Message> messages = new ArrayList<>();
    private Consumer<Message> listener = message -> {};
    private long dropped;
    private long awaitedUpTo;

    /** Sets what hears of each message as it comes. */
    public void onMessage(Consumer<Message> hearer) {
        listener = hearer;
    }

    void add(int frame, String text) {
        if (messages.size() == 2 * KEPT) {
            messages.subList(0, KEPT).clear();
            dropped += KEPT;
        }
        var message =
                new Message(frame, text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text.stripTrailing());
        messages.add(message);
        listener.accept(message);
    }

    /** How many there have been. */
    public long count() {
        return dropped + messages.size();
    }

    /** Those after the first so many, as far as they are kept. */
    public List<Message> after(long count) {
        return messages.subList((int) Math.max(0, count - dropped), messages.size());
    }

    public boolean contains(String text) {
        return messages.stream().anyMatch(message -> message.text.contains(text));
    }

    /** Reads on to a message with this text in it, if one has come, so that each is found once. */
    public boolean readPast(String text) {
        awaitedUpTo = Math.max(awaitedUpTo, dropped);
        for (Message message : after(awaitedUpTo)) {
            awaitedUpTo++;
            if (message.text.contains(text)) {
                return true;
            }
        }
        return false;
    }

    /** A sentence that says how many there were. */
    public String describe() {
        return "The ROM gave " + (count() == 0 ? "no messages" : Wording.count(count(), "message")) + ".";
    }
}
