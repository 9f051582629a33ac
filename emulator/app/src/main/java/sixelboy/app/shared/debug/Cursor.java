package sixelboy.app.shared.debug;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;

/** A place in a line that is being parsed. Spaces between words are passed over. */
public final class Cursor {
    private final String text;
    private int at;

    public Cursor(String text) {
        this.text = text;
    }

    public boolean isAtEnd() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at == text.length();
    }

    boolean sees(String word) {
        return !isAtEnd() && text.startsWith(word, at);
    }

    /** Moves past this text, if it is next. */
    public boolean take(String word) {
        boolean seen = sees(word);
        at += seen ? word.length() : 0;
        return seen;
    }

    /** What the pattern matches next, moving past it; null if it does not. */
    public @Nullable String take(Pattern pattern) {
        String seen = peek(pattern);
        at += seen == null ? 0 : seen.length();
        return seen;
    }

    public @Nullable String peek(Pattern pattern) {
        Matcher match = pattern.matcher(text);
        return !isAtEnd() && match.region(at, text.length()).lookingAt() ? match.group() : null;
    }

    void require(String word) throws UserError {
        if (!take(word)) {
            throw expected("'" + word + "'");
        }
    }

    public String require(Pattern pattern, String what) throws UserError {
        String found = take(pattern);
        if (found == null) {
            throw expected(what);
        }
        return found;
    }

    /** What has not been read, without moving past it. */
    public String rest() {
        return text.substring(at).strip();
    }

    public void requireEnd() throws UserError {
        if (!isAtEnd()) {
            throw expected("nothing more");
        }
    }

    UserError expected(String what) {
        return new UserError(
                "Expected " + what + (isAtEnd() ? " at the end." : " at " + Wording.quote(text.substring(at)) + "."));
    }
}
