package sixelboy.terminal.input;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns the bytes from a terminal into events. It has no clock, so the result is the same however the bytes are split.
 * Sequences that it does not know are dropped whole. Not thread-safe.
 */
public final class InputParser {
    private static final char ESC = 0x1B;
    private static final char BELL = 0x07;
    private static final int LONGEST_SEQUENCE = 256;

    private enum State {
        GROUND,
        ESCAPE,
        /** After CSI or SS3. */
        PARAMETERS,
        /** Inside DCS, OSC, APC, PM or SOS. */
        STRING,
        STRING_ESCAPE,
        /** Among the three raw characters of an X10 mouse report, or before the letter of a Linux console F key. */
        TRAILER
    }

    private final Consumer<Event> events;
    private final Consumer<KeyEvent> barePresses;
    private final CharsetDecoder decoder =
            StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private final ByteBuffer undecoded = ByteBuffer.allocate(LONGEST_SEQUENCE);
    private final CharBuffer decoded = CharBuffer.allocate(LONGEST_SEQUENCE);
    private final StringBuilder sequence = new StringBuilder();
    private State state = State.GROUND;
    private int trailerLeft;
    private char previousCharacter;
    private boolean kittyReleases;

    /**
     * @param events receives everything but the bare presses
     * @param barePresses receives the presses for which the terminal will report no release
     */
    public InputParser(Consumer<Event> events, Consumer<KeyEvent> barePresses) {
        this.events = events;
        this.barePresses = barePresses;
    }

    public void feed(byte[] bytes, int offset, int length) {
        for (int done = 0; done < length; ) {
            int count = Math.min(length - done, undecoded.remaining());
            decoder.decode(undecoded.put(bytes, offset + done, count).flip(), decoded.clear(), false);
            undecoded.compact();
            done += count;
            for (decoded.flip(); decoded.hasRemaining(); ) {
                accept(decoded.get());
            }
        }
    }

    /** Whether the bytes so far end inside what may be a sequence. Another ESC always ends it. */
    public boolean isInsideSequence() {
        return state != State.GROUND;
    }

    /** Takes an ESC that nothing has followed for the Escape key. */
    public void giveUpOnEscape() {
        if (state == State.ESCAPE) {
            state = State.GROUND;
            character(ESC, 0);
        }
    }

    private void accept(char c) {
        switch (state) {
            case GROUND -> ground(c);
            case ESCAPE -> afterEscape(c);
            case PARAMETERS -> parameter(c);
            case STRING -> insideString(c);
            case STRING_ESCAPE -> {
                if (c == '\\') {
                    endString();
                } else {
                    afterEscape(c);
                }
            }
            case TRAILER -> trailer(c);
        }
    }

    private void ground(char c) {
        state = c == ESC ? State.ESCAPE : State.GROUND;
        if (c != ESC) {
            character(c, 0);
        }
    }

    private void afterEscape(char c) {
        sequence.setLength(0);
        sequence.append(c);
        if (c == '[' || c == 'O') {
            state = State.PARAMETERS;
        } else if (c == 'P' || c == ']' || c == '_' || c == '^' || c == 'X') {
            state = State.STRING;
        } else if (c < ' ') {
            character(ESC, 0);
            ground(c);
        } else {
            state = State.GROUND;
            character(c, KeyEvent.ALT);
        }
    }

    private void parameter(char c) {
        if (c < ' ' || c > '~') {
            ground(c);
            return;
        }
        collect(c);
        if ("[M".contentEquals(sequence) || "[[".contentEquals(sequence)) {
            state = State.TRAILER;
            trailerLeft = c == 'M' ? 3 : 1;
        } else if (c >= '@') {
            state = State.GROUND;
            if (sequence.length() < LONGEST_SEQUENCE) {
                dispatch(c);
            }
        }
    }

    /** A control character ends a string that Alt and a letter began by chance, so that Ctrl-C always works. */
    private void insideString(char c) {
        if (c == ESC) {
            state = State.STRING_ESCAPE;
        } else if (c == BELL) {
            endString();
        } else if (c < ' ') {
            ground(c);
        } else {
            collect(c);
        }
    }

    private void endString() {
        state = State.GROUND;
        String text = sequence.toString();
        boolean known = text.startsWith("P>|") || text.startsWith("]11;") || text.startsWith("_G");
        if (known && text.length() < LONGEST_SEQUENCE) {
            events.accept(new Reply(text));
        }
    }

    private void trailer(char c) {
        if (c < ' ') {
            ground(c);
        } else if (--trailerLeft == 0) {
            state = State.GROUND;
            if (sequence.charAt(1) == '[' && c >= 'A' && c <= 'E') {
                barePresses.accept(KeyEvent.press(Key.function(c - 'A' + 1), 0));
            }
        }
    }

    private void collect(char c) {
        if (sequence.length() < LONGEST_SEQUENCE) {
            sequence.append(c);
        }
    }

    private void dispatch(char last) {
        char marker = sequence.charAt(1);
        boolean hasIntermediate = sequence.charAt(sequence.length() - 2) < '0';
        if (sequence.charAt(0) == 'O') {
            key(KeySequences.sequence("", last), false);
        } else if (Reply.READY.text().contentEquals(sequence)) {
            events.accept(Reply.READY);
        } else if (isReply(marker, last)) {
            reply(new Reply(sequence.toString()));
        } else if (marker == '<' && (last == 'M' || last == 'm')) {
            mouse(last == 'M');
        } else if ((marker >= '<' && marker <= '?') || hasIntermediate) {
            return;
        } else if (marker == 'I' || marker == 'O') {
            events.accept(new Event.Focus(marker == 'I'));
        } else if (last == '_') {
            win32(Win32Record.parse(sequence));
        } else {
            key(KeySequences.sequence(sequence, last), kittyReleases);
        }
    }

    /** A cursor position in row 1 is left to be F3, which looks the same. */
    private boolean isReply(char marker, char last) {
        return switch (last) {
            case 'c' -> marker == '?' || marker == '>';
            case 'S', 'u', 'y' -> marker == '?';
            case 't' -> true;
            case 'R' -> Parameters.get(sequence, 0, 0, 1) > 1;
            default -> false;
        };
    }

    private void reply(Reply reply) {
        if (reply.isKittyFlags()) {
            kittyReleases = reply.promisesReleases();
        }
        events.accept(reply);
    }

    private void mouse(boolean down) {
        MouseEvent event = MouseEvent.ofReport(
                Parameters.get(sequence, 0, 0, 0),
                Parameters.get(sequence, 1, 0, 1),
                Parameters.get(sequence, 2, 0, 1),
                down);
        if (event != null) {
            events.accept(event);
        }
    }

    private void win32(Win32Record record) {
        if (!record.isBareText()) {
            key(record.toEvent(), true);
        } else if (record.down() && record.character() != 0 && record.character() <= Character.MAX_VALUE) {
            character((char) record.character(), 0);
        }
    }

    private void character(char c, int modifiers) {
        char before = previousCharacter;
        previousCharacter = c;
        KeyEvent press =
                KeySequences.character(Character.isSurrogatePair(before, c) ? Character.toCodePoint(before, c) : c);
        if (press != null) {
            barePresses.accept(modifiers == 0 ? press : KeyEvent.press(press.key(), press.modifiers() | modifiers));
        }
    }

    private void key(@Nullable KeyEvent event, boolean releaseFollows) {
        if (event == null) {
            return;
        }
        if (releaseFollows || event.action() != KeyEvent.Action.PRESS) {
            events.accept(event);
        } else {
            barePresses.accept(event);
        }
    }
}
