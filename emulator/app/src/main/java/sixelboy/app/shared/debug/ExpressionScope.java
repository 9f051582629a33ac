package sixelboy.app.shared.debug;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.Symbols;
import sixelboy.core.Step;

/** What the names in an expression mean: symbols, the CPU's registers and flags, and any variables that are added. */
public final class ExpressionScope {
    private static final int AF = 3;

    private final Symbols symbols;
    private final Map<String, Location> declared = new HashMap<>();
    private final Map<String, Variable> variables = new HashMap<>();

    private final Set<String> used = new HashSet<>();

    /** In a signed expression, the top one of its {@code bits} is its sign. */
    record Variable(Expression value, int bits) {}

    public ExpressionScope(Symbols symbols) {
        this.symbols = symbols;
        for (char name : "bcdehla".toCharArray()) {
            int number = "bcdehl.a".indexOf(name);
            define(String.valueOf(name), Byte.SIZE, step -> step.register(number));
        }
        List<String> pairs = List.of("bc", "de", "hl", "af");
        for (String name : pairs) {
            int number = pairs.indexOf(name);
            define(name, Short.SIZE, step -> step.pair(number));
        }
        for (char flag : "chnz".toCharArray()) {
            int bit = 4 + "chnz".indexOf(flag);
            define(flag + "f", step -> step.pair(AF) >> bit & 1);
        }
        define("f", step -> step.pair(AF) & 0xFF);
        define("sp", Step::sp);
        define("pc", Step::pc);
        define("next", step -> (step.pc() + step.length()) & 0xFFFF);
        define("ime", step -> step.interruptsOn() ? 1 : 0);
    }

    public void define(String name, Expression value) {
        define(name, Integer.SIZE, value);
    }

    void define(String name, int bits, Expression value) {
        variables.put(name, new Variable(value, bits));
    }

    /** Adds a symbol, which hides any other of its name. */
    public void declare(String name, Location location) {
        declared.put(name, location);
    }

    /** A variable; the built-in ones may be written in capitals. */
    @Nullable
    Variable variable(String name) {
        String key = variables.containsKey(name) ? name : name.toLowerCase(Locale.ROOT);
        if (variables.containsKey(key)) {
            used.add(key);
        }
        return variables.get(key);
    }

    /** Whether an expression has named this variable since {@link #forgetUses}. */
    boolean hasUsed(String variable) {
        return used.contains(variable);
    }

    void forgetUses() {
        used.clear();
    }

    boolean hasSymbol(String name) {
        return declared.containsKey(name) || symbols.table().has(name);
    }

    Location symbol(String name) throws UserError {
        Location own = declared.get(name);
        if (own != null) {
            return own;
        }
        if (symbols.labelled(name).isEmpty()) {
            throw name.matches("\\p{XDigit}{4}")
                    ? new UserError(
                            "There is no label " + Wording.quote(name) + ". For the number, write $" + name + ".")
                    : symbols.noSuchLabel(name);
        }
        return symbols.findOne(name);
    }
}
