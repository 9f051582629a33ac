package sixelboy.app.shared.debug;

import java.util.List;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.symbols.Location;
import sixelboy.core.GameBoy;
import sixelboy.core.Step;

/** Reads the expressions of the debugfile format. Its operators bind otherwise than C's; see docs/messages.md. */
public final class ExpressionParser {
    static final Pattern NAME = Pattern.compile("[A-Za-z_.][\\w.#@$]*");

    /** Loosest first. */
    private static final List<List<String>> LEVELS = List.of(
            List.of("||", "^^"),
            List.of("&&"),
            List.of("<", ">", "<=", ">="),
            List.of("=", "==", "!=", "<>"),
            List.of("|", "^"),
            List.of("&"),
            List.of("+", "-"),
            List.of("*", "/", "%", "**"),
            List.of("<<", ">>"));

    /** A ^ before a bracket belongs to the memory access. */
    private static final Pattern BINARY =
            Pattern.compile("\\|\\||\\^\\^|&&|<<|>>|\\*\\*|<>|[<>=!]=|\\^(?!\\s*])|[-+*/%&|<>=]");

    private static final Pattern UNARY = Pattern.compile("[-+~!&]");
    private static final Pattern NUMBER = Pattern.compile("[$%#0-9]\\w*");
    private static final Pattern WIDTH = Pattern.compile("!!?|\\?\\??");

    /** Keeps both parsing and evaluation within the thread's stack. */
    private static final int MOST_TERMS = 200;

    /**
     * How an expression is written.
     *
     * @param radix of numbers with no prefix
     * @param parenthesesRead whether they read memory, as in a ROM's messages, and do not group
     */
    public record Dialect(int radix, boolean signed, boolean parenthesesRead) {
        public static final Dialect USUAL = new Dialect(10, false, false);
    }

    /** An expression, with its value if that is known at once. */
    private record Term(Expression expression, @Nullable Integer constant) {
        static Term of(int value) {
            return new Term(step -> value, value);
        }
    }

    /** An address, with its bank or {@link GameBoy#ANY_BANK}. */
    private record Address(Term bank, Term address) {}

    private final Cursor text;
    private final ExpressionScope scope;
    private final Dialect dialect;
    private int terms;

    /** Each method reads as much as belongs to one expression, and leaves the cursor after it. */
    public ExpressionParser(Cursor text, ExpressionScope scope, Dialect dialect) {
        this.text = text;
        this.scope = scope;
        this.dialect = dialect;
    }

    public Expression expression() throws UserError {
        return binary(0).expression;
    }

    public int constant() throws UserError {
        return known(binary(0));
    }

    /** {@code bank:address}, {@code :address} for any bank, or an address that takes the bank of its first symbol. */
    public Location location() throws UserError {
        Address address = address();
        return location(known(address.bank), known(address.address));
    }

    /** The same, but registers and memory may be used, with the values that they have before this instruction. */
    public Location location(Step step) throws UserError {
        Address address = address();
        int value = address.address.expression.at(step);
        if (value >>> Short.SIZE != 0) {
            throw new UserError("$" + Wording.hex(value, 4) + " is past $FFFF.");
        }
        return location(address.bank.expression.at(step), value);
    }

    private static Location location(int bank, int address) {
        return new Location(Math.max(GameBoy.ANY_BANK, bank), address & 0xFFFF);
    }

    private static int known(Term term) throws UserError {
        if (term.constant == null) {
            throw new UserError("This must be a constant, with no register, variable or memory in it.");
        }
        return term.constant;
    }

    private Address address() throws UserError {
        if (text.take(":")) {
            return new Address(Term.of(GameBoy.ANY_BANK), binary(0));
        }
        int bank = bankOfFirstSymbol();
        Term term = binary(0);
        return text.take(":") ? new Address(term, binary(0)) : new Address(Term.of(bank), term);
    }

    /** The bank of the symbol that comes next, or else {@link GameBoy#ANY_BANK}. Nothing is read. */
    public int bankOfFirstSymbol() throws UserError {
        String first = text.peek(NAME);
        return first != null && isSymbol(first) ? scope.symbol(first).bank() : GameBoy.ANY_BANK;
    }

    private Term binary(int level) throws UserError {
        if (level == LEVELS.size()) {
            return unary();
        }
        Term left = binary(level + 1);
        for (String sign = text.peek(BINARY);
                sign != null && LEVELS.get(level).contains(sign);
                sign = text.peek(BINARY)) {
            text.require(sign);
            left = combine(left, operator(sign), binary(level + 1));
        }
        return left;
    }

    private static Term combine(Term left, IntBinaryOperator operator, Term right) {
        if (left.constant != null && right.constant != null) {
            return Term.of(operator.applyAsInt(left.constant, right.constant));
        }
        return new Term(step -> operator.applyAsInt(left.expression.at(step), right.expression.at(step)), null);
    }

    private IntBinaryOperator operator(String sign) {
        return switch (sign) {
            case "<<" -> (x, y) -> y >>> 5 == 0 ? x << y : 0;
            case ">>" -> (x, y) -> (int) (wide(x) >> (y >>> 5 == 0 ? y : Integer.SIZE));
            case "*" -> (x, y) -> x * y;
            case "/" -> (x, y) -> y == 0 ? 0 : (int) (wide(x) / wide(y));
            case "%" -> (x, y) -> y == 0 ? x : (int) (wide(x) % wide(y));
            case "**" -> (x, y) -> (int) ((wide(x) * wide(y)) >> Integer.SIZE);
            case "+" -> Integer::sum;
            case "-" -> (x, y) -> x - y;
            case "&" -> (x, y) -> x & y;
            case "|" -> (x, y) -> x | y;
            case "^" -> (x, y) -> x ^ y;
            case "=", "==" -> (x, y) -> truth(x == y);
            case "!=", "<>" -> (x, y) -> truth(x != y);
            case "<" -> (x, y) -> truth(wide(x) < wide(y));
            case ">" -> (x, y) -> truth(wide(x) > wide(y));
            case "<=" -> (x, y) -> truth(wide(x) <= wide(y));
            case ">=" -> (x, y) -> truth(wide(x) >= wide(y));
            case "&&" -> (x, y) -> truth(x != 0 && y != 0);
            case "||" -> (x, y) -> truth(x != 0 || y != 0);
            default -> (x, y) -> truth((x != 0) != (y != 0));
        };
    }

    private long wide(int value) {
        return dialect.signed ? value : Integer.toUnsignedLong(value);
    }

    private static int truth(boolean holds) {
        return holds ? 1 : 0;
    }

    private Term unary() throws UserError {
        if (++terms > MOST_TERMS) {
            throw new UserError("This expression has over " + MOST_TERMS + " terms.");
        }
        if (text.take("&&")) {
            return Term.of(
                    Math.max(0, scope.symbol(text.require(NAME, "a symbol")).bank()));
        }
        String sign = text.take(UNARY);
        if (sign == null) {
            return primary();
        }
        Term operand = unary();
        return switch (sign) {
            case "&" -> new Term(step -> step.placeOf(operand.expression.at(step) & 0xFFFF) >>> 16, null);
            case "!" -> combine(Term.of(0), operator("="), operand);
            case "~" -> combine(Term.of(-1), operator("^"), operand);
            default -> combine(Term.of(0), operator(sign), operand);
        };
    }

    private Term primary() throws UserError {
        if (text.take("[")) {
            return memory("]");
        }
        if (text.take("(")) {
            if (dialect.parenthesesRead) {
                return memory(")");
            }
            Term inner = binary(0);
            text.require(")");
            return inner;
        }
        String number = text.take(NUMBER);
        if (number != null) {
            return Term.of(number(number));
        }
        boolean mustBeVariable = text.take("@");
        String name = text.require(NAME, "a number, a name or a bracket");
        if (!mustBeVariable && isSymbol(name)) {
            return Term.of(scope.symbol(name).address());
        }
        ExpressionScope.Variable variable = scope.variable(name);
        if (variable == null) {
            throw new UserError("There is no variable " + Wording.quote(name) + ".");
        }
        return extended(variable.value(), variable.bits());
    }

    private boolean isSymbol(String name) {
        return scope.variable(name) == null || scope.hasSymbol(name);
    }

    private int number(String written) throws UserError {
        String word = written.startsWith("0x") ? "$" + written.substring(2) : written;
        int prefix = "%#$".indexOf(word.charAt(0));
        try {
            return Integer.parseUnsignedInt(
                    word.substring(prefix < 0 ? 0 : 1), prefix < 0 ? dialect.radix : new int[] {2, 10, 16}[prefix]);
        } catch (NumberFormatException e) {
            throw new UserError(Wording.quote(written) + " is not a 32-bit number such as 42, $2A or %101010.");
        }
    }

    /** Memory is always read past the locks, so a ^ changes nothing. */
    private Term memory(String close) throws UserError {
        Address at = address();
        String width = Objects.requireNonNullElse(text.take(WIDTH), "");
        text.take("^");
        text.require(close);
        int bytes = 1 << width.length();
        boolean bigEndian = width.startsWith("?");
        return extended(
                step -> {
                    int value = 0;
                    for (int i = 0; i < bytes; i++) {
                        int offset = bigEndian ? i : bytes - 1 - i;
                        value = value << 8
                                | step.peek(at.bank.expression.at(step), at.address.expression.at(step) + offset);
                    }
                    return value;
                },
                bytes * Byte.SIZE);
    }

    private Term extended(Expression value, int bits) {
        int spare = dialect.signed ? Integer.SIZE - bits : 0;
        return new Term(step -> value.at(step) << spare >> spare, null);
    }
}
