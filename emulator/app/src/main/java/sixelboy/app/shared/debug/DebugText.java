package sixelboy.app.shared.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.core.Step;

/** A debugfile's text, with its {@code {expression,format}} and {@code {expression:text:text}} fields. */
final class DebugText {
    private static final Pattern ESCAPE = Pattern.compile(":\\s*[ocqnt]");
    private static final Pattern DIGITS = Pattern.compile("[0-9]{1,2}");
    private static final Pattern FORMAT = Pattern.compile("[-+#$%]");
    private static final int MOST_FIELDS = 200;

    private final ExpressionScope scope;
    private final ExpressionParser.Dialect dialect;
    private final Map<String, String> named;
    private int fields;

    /** {@code named} has the texts of {@code @str}, as written. */
    DebugText(ExpressionScope scope, ExpressionParser.Dialect dialect, Map<String, String> named) {
        this.scope = scope;
        this.dialect = dialect;
        this.named = named;
    }

    Function<Step, String> named(String name) throws UserError {
        String text = named.get(name);
        if (text == null) {
            throw new UserError("There is no @str " + Wording.quote(name) + ".");
        }
        return parse(text);
    }

    Function<Step, String> parse(String text) throws UserError {
        List<Function<Step, String>> parts = new ArrayList<>();
        for (int at = 0; at < text.length(); ) {
            int open = text.indexOf('{', at);
            int close = text.indexOf('}', open);
            String plain = text.substring(at, open < 0 ? text.length() : open);
            parts.add(step -> plain);
            if (open < 0) {
                break;
            }
            if (close < 0) {
                throw new UserError(
                        Wording.quote(text) + " has a { that is not closed. Write {:o} for the brace itself.");
            }
            var inside = new Cursor(text.substring(open + 1, close));
            parts.add(field(inside));
            inside.requireEnd();
            at = close + 1;
        }
        return step -> parts.stream().map(part -> part.apply(step)).collect(Collectors.joining());
    }

    private Function<Step, String> field(Cursor text) throws UserError {
        if (++fields > MOST_FIELDS) {
            throw new UserError("This text includes itself, or has over " + MOST_FIELDS + " fields.");
        }
        String escape = text.take(ESCAPE);
        if (escape != null) {
            String character = String.valueOf("{}\"\n\t".charAt("ocqnt".indexOf(escape.charAt(escape.length() - 1))));
            return step -> character;
        }
        Expression value = new ExpressionParser(text, scope, dialect).expression();
        List<Function<Step, String>> choices = new ArrayList<>();
        while (text.take(":")) {
            String name = text.take(ExpressionParser.NAME);
            choices.add(name == null ? step -> "" : named(name));
        }
        if (!choices.isEmpty()) {
            return step -> choices.get((int) Math.min(Integer.toUnsignedLong(value.at(step)), choices.size() - 1L))
                    .apply(step);
        }
        boolean hasFormat = text.take(",");
        int digits = Integer.parseInt(Objects.requireNonNullElse(hasFormat ? text.take(DIGITS) : null, "0"));
        String usual = dialect.radix() == 16 ? "$" : dialect.radix() == 2 ? "%" : dialect.signed() ? "-" : "#";
        String format = Objects.requireNonNullElse(hasFormat ? text.take(FORMAT) : null, usual);
        return step -> number(value.at(step), digits, format);
    }

    private static String number(int value, int digits, String format) {
        boolean signed = format.equals("-") || format.equals("+");
        int radix = format.equals("$") ? 16 : format.equals("%") ? 2 : 10;
        String plain = Integer.toUnsignedString(signed && value < 0 ? -value : value, radix)
                .toUpperCase(Locale.ROOT);
        String sized = digits == 0 ? plain : ("0".repeat(digits) + plain).substring(plain.length());
        return (signed && value < 0 ? "-" : format.equals("+") ? "+" : "") + sized;
    }
}
