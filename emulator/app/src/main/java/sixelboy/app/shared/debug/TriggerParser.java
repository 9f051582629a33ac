package sixelboy.app.shared.debug;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.debug.Debugfile.Event;
import sixelboy.app.shared.debug.Debugfile.Order;
import sixelboy.app.shared.debug.Debugfile.Span;
import sixelboy.app.shared.debug.Debugfile.Trigger;
import sixelboy.app.shared.debug.ExpressionParser.Dialect;
import sixelboy.app.shared.symbols.Location;
import sixelboy.core.GameBoy;
import sixelboy.core.Step;

/** Reads one action of a debugfile: {@code ADDRESSES FLAGS [CONDITION]: COMMAND; COMMAND}. */
final class TriggerParser {
    static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final Pattern LETTERS = Pattern.compile("[A-Za-z]+");
    private static final Pattern FLAG = Pattern.compile("(.)\\1?");
    private static final Pattern RANGE = Pattern.compile("(.+?)(--|\\+\\+)(.+)");

    private final Debugfile debugfile;
    private final Map<String, String> texts;
    private final Cursor text;
    private final Trigger trigger = new Trigger();
    private Dialect dialect;
    private boolean onlyInBootRom;
    private @Nullable String unsupported;

    TriggerParser(String line, Debugfile debugfile, Dialect dialect, Map<String, String> texts) {
        this.debugfile = debugfile;
        this.dialect = dialect;
        this.texts = texts;
        text = new Cursor(line);
    }

    /** Adds the action, or else returns the part of it that cannot be carried out here. */
    Optional<String> addTo(String group) throws UserError {
        trigger.group = group;
        debugfile.scope.forgetUses();
        String addresses = text.require(WORD, "an address");
        readFlags(text.require(LETTERS, "flags, such as x"));
        for (String range : addresses.split(",", -1)) {
            trigger.spans.add(range.equals("*") ? new Span(new Location(GameBoy.ANY_BANK, 0), 0xFFFF) : span(range));
        }
        if (!text.sees(":")) {
            trigger.condition = parser(text).expression();
        }
        text.require(":");
        do {
            trigger.orders.add(order(text.require(LETTERS, "a command").toLowerCase(Locale.ROOT)));
        } while (unsupported == null && text.take(";"));
        if (trigger.events.contains(Event.WRITE) && debugfile.scope.hasUsed("value")) {
            unsupported = "the value of a write";
        }
        if (unsupported == null) {
            text.requireEnd();
            if (!onlyInBootRom) {
                debugfile.add(trigger);
            }
        }
        return Optional.ofNullable(unsupported);
    }

    private ExpressionParser parser(Cursor at) {
        return new ExpressionParser(at, debugfile.scope, dialect);
    }

    private void readFlags(String flags) throws UserError {
        for (Matcher flag = FLAG.matcher(flags.toLowerCase(Locale.ROOT)); flag.find(); ) {
            switch (flag.group()) {
                case "r" -> trigger.events.add(Event.READ);
                case "w" -> trigger.events.add(Event.WRITE);
                case "x" -> trigger.events.add(Event.EXECUTE);
                case "xx" -> trigger.events.add(Event.JUMP);
                case "s", "ss" ->
                    dialect = new Dialect(dialect.radix(), flag.group().equals("s"), false);
                case "d" -> trigger.enabled = trigger.startsEnabled = false;
                case "b" -> onlyInBootRom = true;
                case "bb" -> {}
                case "ww", "m" -> unsupported = "the flag " + flag.group();
                default -> throw new UserError(Wording.quote(flag.group()) + " is not a flag of an action.");
            }
        }
        if (trigger.events.isEmpty() && unsupported == null) {
            throw new UserError("An action needs one of the flags r, w, x and xx.");
        }
    }

    private Span span(String range) throws UserError {
        Matcher parts = RANGE.matcher(range);
        var start = new Cursor(parts.matches() ? parts.group(1) : range);
        Location first = parser(start).location();
        start.requireEnd();
        int last = first.address();
        if (parts.matches()) {
            var end = new Cursor(parts.group(3));
            last = (parser(end).constant() & 0xFFFF) + (parts.group(2).equals("++") ? first.address() - 1 : 0);
            end.requireEnd();
        }
        if (last < first.address() || last >= Location.ADDRESSES) {
            throw new UserError(Wording.quote(range) + " is empty, or goes past $FFFF.");
        }
        return new Span(
                first.bank() == GameBoy.ANY_BANK ? first : Location.inBank(first.bank(), first.address()), last);
    }

    private Order order(String command) throws UserError {
        return switch (command) {
            case "break" -> always(debugfile::breakAt);
            case "message" -> saying(debugfile::say);
            case "alert" -> saying(debugfile::alert);
            case "enable" -> switching(enabled -> true);
            case "disable" -> switching(enabled -> false);
            case "toggle" -> switching(enabled -> !enabled);
            case "set" -> setting();
            case "nop" -> step -> 0;
            case "done" -> step -> Integer.MAX_VALUE;
            case "skip" -> {
                int count = parser(text).constant() & Integer.MAX_VALUE;
                yield step -> count;
            }
            case "if" -> {
                Expression condition = text.sees(";")
                        ? step -> trigger.held ? 1 : 0
                        : parser(text).expression();
                yield step -> {
                    trigger.held = condition.at(step) != 0;
                    return trigger.held ? 0 : 1;
                };
            }
            case "else" -> step -> trigger.held ? 1 : 0;
            case "reset", "jump" -> leftOut("'" + command + "'");
            default -> throw new UserError(Wording.quote(command) + " is not a command of an action.");
        };
    }

    private static Order always(Consumer<Step> effect) {
        return step -> {
            effect.accept(step);
            return 0;
        };
    }

    private Order leftOut(String what) {
        unsupported = what;
        return step -> 0;
    }

    private Order saying(Consumer<String> hearer) throws UserError {
        var reader = new DebugText(debugfile.scope, dialect, texts);
        String quoted = text.take(QUOTED);
        Function<Step, String> message = quoted != null
                ? reader.parse(quoted.substring(1, quoted.length() - 1))
                : reader.named(text.require(ExpressionParser.NAME, "a text in quotes"));
        return always(step -> hearer.accept(message.apply(step)));
    }

    private Order switching(Predicate<Boolean> change) {
        String group = text.take(ExpressionParser.NAME);
        return always(step -> (group == null ? Stream.of(trigger) : debugfile.inGroup(group))
                .forEach(each -> each.enabled = change.test(each.enabled)));
    }

    private Order setting() throws UserError {
        text.take("@");
        String name = text.take(ExpressionParser.NAME);
        if (name == null || !name.startsWith("_")) {
            return leftOut("'set' of a register or memory");
        }
        if (!debugfile.values.containsKey(name)) {
            throw new UserError("There is no @var " + Wording.quote(name) + ".");
        }
        text.require(":=");
        Expression value = parser(text).expression();
        return always(step -> debugfile.values.put(name, value.at(step)));
    }
}
