package sixelboy.app.play.debugger;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.symbols.Location;
import sixelboy.core.Registers;

/** The {@code set} command. */
final class Assignment {
    private static final Pattern REGISTER = Pattern.compile("(?i)(af|bc|de|hl|sp|pc|[znhc]f|[afbcdehl])(?=$|[\\s=:])");
    private static final List<String> PAIRS = List.of("af", "bc", "de", "hl", "sp", "pc");
    private static final Map<String, Integer> FLAG_BITS = Map.of("zf", 7, "nf", 6, "hf", 5, "cf", 4);

    private final DebugRun run;
    private final Arguments arguments;

    Assignment(DebugRun run, Arguments arguments) {
        this.run = run;
        this.arguments = arguments;
    }

    void carryOut() throws UserError {
        String register = arguments.take(REGISTER);
        if (register != null) {
            setRegister(register.toLowerCase(Locale.ROOT));
        } else {
            setMemory();
        }
    }

    private void setRegister(String name) throws UserError {
        boolean isFlag = FLAG_BITS.containsKey(name);
        int bits = isFlag ? 1 : name.length() * Byte.SIZE;
        int pair = 0;
        while (!isFlag && !PAIRS.get(pair).contains(name)) {
            pair++;
        }
        int shift = FLAG_BITS.getOrDefault(
                name, bits == Byte.SIZE && PAIRS.get(pair).startsWith(name) ? bits : 0);
        int[] words = Listing.wordsOf(run.gameBoy().registers());
        words[pair] = (words[pair] & ~(((1 << bits) - 1) << shift)) | value(bits) << shift;
        var to = new Registers(
                words[0] >> 8,
                words[0],
                words[1] >> 8,
                words[1],
                words[2] >> 8,
                words[2],
                words[3] >> 8,
                words[3],
                words[4],
                words[5]);
        run.change(() -> run.debugger().setRegisters(to));
    }

    /** Brackets may be left out. */
    private void setMemory() throws UserError {
        boolean inBrackets = arguments.take("[");
        Location at = inBrackets ? arguments.place() : placeBeforeValue();
        boolean isWord = inBrackets && arguments.take("!");
        if (inBrackets && !arguments.take("]")) {
            throw new UserError("Expected ']' after the place.");
        }
        int value = value(isWord ? Short.SIZE : Byte.SIZE);
        run.change(() -> {
            run.debugger().write(at.bank(), at.address(), value);
            if (isWord) {
                run.debugger().write(at.bank(), (at.address() + 1) % Location.ADDRESSES, value >> 8);
            }
        });
    }

    /** An expression would take the = for a comparison, so it is not shown one. */
    private Location placeBeforeValue() throws UserError {
        String word = arguments.take(Pattern.compile("[^\\s=]+"));
        var alone = new Arguments(word == null ? "" : word, run);
        Location at = alone.place();
        alone.end();
        return at;
    }

    /** Negative numbers are taken in two's complement. */
    private int value(int bits) throws UserError {
        if (!arguments.take(":=")) {
            arguments.take("=");
        }
        String written = arguments.rest();
        int value = arguments.value();
        arguments.end();
        if (value >= 1 << bits || value < -(1 << (bits - 1))) {
            throw new UserError(Wording.quote(written) + " does not fit in " + Wording.count(bits, "bit") + ".");
        }
        return value & ((1 << bits) - 1);
    }
}
