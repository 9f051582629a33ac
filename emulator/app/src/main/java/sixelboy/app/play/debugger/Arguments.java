package sixelboy.app.play.debugger;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.debug.Cursor;
import sixelboy.app.shared.debug.Expression;
import sixelboy.app.shared.debug.ExpressionParser;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.SourceLine;
import sixelboy.core.GameBoy;

/** What follows a command's name, read from left to right. */
final class Arguments {
    private static final Pattern MODIFIER = Pattern.compile("/\\$?\\w*");
    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final Pattern IF = Pattern.compile("(?i)if\\b");
    private static final Pattern TO = Pattern.compile("(?i)to\\b");
    private static final Pattern INCLUSIVE = Pattern.compile("(?i)inclusive\\b");
    private static final Pattern SOURCE_LINE = Pattern.compile("([\\w.-]+\\.[cChH]):(\\d{1,7})");

    /** An address as symbol files and this program write it. In an expression its digits would be decimal. */
    private static final Pattern ADDRESS = Pattern.compile("(\\$?\\p{XDigit}{1,3}:)?\\p{XDigit}{4}(?=$|[\\s\\]!=])");

    private final DebugRun run;
    private final Cursor text;
    private final String modifier;

    Arguments(String line, DebugRun run) {
        this.run = run;
        text = new Cursor(line);
        modifier = Objects.requireNonNullElse(line.startsWith("/") ? text.take(MODIFIER) : null, "/")
                .substring(1)
                .toLowerCase(Locale.ROOT);
    }

    /** What follows a slash after the name; empty if there is none. */
    String modifier() {
        return modifier;
    }

    boolean isAtEnd() {
        return text.isAtEnd();
    }

    void end() throws UserError {
        text.requireEnd();
    }

    boolean take(String sign) {
        return text.take(sign);
    }

    @Nullable
    String take(Pattern pattern) {
        return text.take(pattern);
    }

    /** The last argument, in lower case; empty if there is none. */
    String lastWord() throws UserError {
        String word = Objects.requireNonNullElse(text.take(WORD), "");
        end();
        return word.toLowerCase(Locale.ROOT);
    }

    private ExpressionParser parser() {
        return new ExpressionParser(text, run.scope(), ExpressionParser.Dialect.USUAL);
    }

    int value() throws UserError {
        return parser().expression().at(run.next());
    }

    /** The bank of the label that the next value starts with, or else {@link GameBoy#ANY_BANK}. */
    int bankOfLabel() throws UserError {
        return parser().bankOfFirstSymbol();
    }

    /** The last argument, which is 1 if it is left out. */
    int count() throws UserError {
        int count = isAtEnd() ? 1 : value();
        end();
        if (count < 1) {
            throw new UserError("The count must be at least 1.");
        }
        return count;
    }

    /** The modifier as a count, such as {@code /16} or {@code /$10}. */
    int countInModifier(int usual, int most) throws UserError {
        int count = !modifier.isEmpty() ? new Arguments(modifier, run).value() : usual;
        if (count < 1 || count > most) {
            throw new UserError("The count must be from 1 to " + most + ".");
        }
        return count;
    }

    /** An address, a line of C such as {@code main.c:12}, or an expression that gives an address. */
    Location place() throws UserError {
        Matcher line = SOURCE_LINE.matcher(Objects.requireNonNullElse(text.take(SOURCE_LINE), ""));
        if (line.matches()) {
            return startOf(new SourceLine(line.group(1), Integer.parseInt(line.group(2))));
        }
        String address = text.take(ADDRESS);
        return address != null ? run.symbols().findOne(address) : parser().location(run.next());
    }

    /** A line with no code stands for the next that has some. */
    private Location startOf(SourceLine wanted) throws UserError {
        return run.symbols().table().lines().entrySet().stream()
                .filter(line -> line.getValue().file().equalsIgnoreCase(wanted.file())
                        && line.getValue().number() >= wanted.number())
                .min(Map.Entry.comparingByValue((one, other) -> Integer.compare(one.number(), other.number())))
                .map(line -> Location.of(line.getKey()))
                .orElseThrow(() -> new UserError("No code is known at or after " + Wording.quote(wanted.toString())
                        + ". Lines of C come from the .cdb file of a debug build."));
    }

    /** {@code PLACE [to END [inclusive]] [if CONDITION]}, to the end of the line. A breakpoint's place defaults to PC. */
    Stopper stopper(Stopper.Kind kind) throws UserError {
        boolean atPc = kind == Stopper.Kind.EXECUTE && (isAtEnd() || text.peek(IF) != null);
        Location first = atPc ? Location.of(run.next().place()) : place();
        String description = name(first);
        int last = first.address();
        if (text.take(TO) != null) {
            Location end = place();
            last = end.address() - (text.take(INCLUSIVE) != null ? 0 : 1);
            if (last < first.address()) {
                throw new UserError("This range is empty: its end is left out, unless 'inclusive' follows.");
            }
            description += " to " + name(new Location(first.bank(), last)) + " inclusive";
        }
        Expression condition = Stopper.ALWAYS;
        if (text.take(IF) != null) {
            description += " if " + text.rest();
            condition = parser().expression();
        }
        end();
        return new Stopper(kind, first, last, condition, description);
    }

    /** An address in any bank of ROM is not called by the label that one bank has there. */
    private String name(Location location) {
        boolean inManyBanks = location.bank() < 0
                && Location.isInBankedRom(location.address())
                && run.game().emulation().rom().bytes().length > Location.VIDEO_RAM;
        String label = inManyBanks ? null : run.symbols().table().withOffset(location.place());
        return label != null ? label : location.toString();
    }

    /** All that has not been read. */
    String rest() {
        return text.rest();
    }
}
