package sixelboy.app.shared.debug;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.emulation.RunTracer;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.Symbols;
import sixelboy.app.shared.trace.Trail;
import sixelboy.core.GameBoy;
import sixelboy.core.Step;

/** The messages in a ROM's code: {@code ld d,d}, a jump over the rest, a signature, a type and a payload. */
public final class RomMessages implements RunTracer {
    private static final int LD_D_D = 0x52;
    private static final int JR = 0x18;
    private static final int SIGNATURE = 0x6464;
    private static final int HEADER_BYTES = 7;
    private static final int SHORTEST_JUMP = 4;
    private static final int INLINE_TEXT = 0;
    private static final int TEXT_ELSEWHERE = 1;
    private static final int PRINTF = 0x200;
    private static final int LONGEST_TEXT = 500;
    private static final int DE = 1;
    private static final int HL = 2;

    /** The stopwatch counts NOPs at double speed. */
    private static final int CLOCKS_PER_COUNT = 2;

    private static final Pattern FIELD = Pattern.compile("%([^%]+)%");
    private static final Pattern CHOICE = Pattern.compile("([^;%]*);([^;%]*);");
    private static final Pattern CONDITION = Pattern.compile("(?i)z|zf|zero|cf|cy|carry|ime|.*[=<>].*");
    private static final Pattern WORD_SIZED = Pattern.compile("(?i)(?!\\().*(af|bc|de|hl|sp|pc|clks).*");
    private static final Pattern CONVERSION = Pattern.compile("%(0?)([0-9]?)(h?)([duxXsc%])");
    private static final ExpressionParser.Dialect FIELDS = new ExpressionParser.Dialect(16, false, true);

    private final ExpressionScope scope;
    private final Trail trail;
    private final MessageLog log;
    private long stopwatchStart;

    public RomMessages(Symbols symbols, Trail trail, MessageLog log) {
        this.trail = trail;
        this.log = log;
        scope = new ExpressionScope(symbols);
        Map.of("z", 7, "zero", 7, "cy", 4, "carry", 4)
                .forEach((name, bit) -> scope.define(name, step -> step.pair(3) >> bit & 1));
        Map.of(
                        "rombank",
                        Location.BANKED_ROM,
                        "vrambank",
                        Location.VIDEO_RAM,
                        "srambank",
                        Location.CARTRIDGE_RAM,
                        "xrambank",
                        Location.CARTRIDGE_RAM,
                        "wrambank",
                        Location.BANKED_WORK_RAM)
                .forEach((name, address) -> scope.define(name, step -> step.placeOf(address) >>> 16));
        scope.define("scanline", step -> step.peek(0xFF44));
        scope.define("totalclks", step -> (int) (step.clock() / CLOCKS_PER_COUNT));
        scope.define("lastclks", step -> (int) ((step.clock() - stopwatchStart) / CLOCKS_PER_COUNT));
    }

    /** A class apart, so that a run with no messages does not wait for the patterns above. */
    static final class Search {
        private Search() {}

        /** Whether a ROM has any, so that it is worth tracing. */
        static boolean findsAnyIn(byte[] rom) {
            for (int i = 0; i + HEADER_BYTES <= rom.length; i++) {
                if (rom[i] == LD_D_D && rom[i + 1] == JR && (rom[i + 3] | rom[i + 4] << 8) == SIGNATURE) {
                    return true;
                }
            }
            return false;
        }
    }

    @Override
    public void begin(boolean poweredOn) {
        stopwatchStart = 0;
    }

    @Override
    public boolean needsSimpleInstructions() {
        return false;
    }

    @Override
    public void beforeInstruction(Step step) {
        if (step.opcode() == LD_D_D) {
            read(step, step.pc());
        }
    }

    private void read(Step step, int pc) {
        int payloadBytes = (byte) step.peek(pc + 2) - SHORTEST_JUMP;
        if (step.peek(pc + 1) != JR || payloadBytes < 0 || step.peekWord(pc + 3) != SIGNATURE) {
            return;
        }
        step.showEveryTurn();
        int payload = pc + HEADER_BYTES;
        String text = switch (step.peekWord(pc + 5)) {
            case INLINE_TEXT -> withFields(step, text(step, GameBoy.ANY_BANK, payload, payloadBytes));
            case TEXT_ELSEWHERE -> {
                Location at = Location.inBank(step.peekWord(payload + 2), step.peekWord(payload));
                yield withFields(step, text(step, at.bank(), at.address(), LONGEST_TEXT));
            }
            case PRINTF -> printf(step);
            default -> "";
        };
        if (!text.isBlank()) {
            log.add(trail.frame(), text);
        }
    }

    private static String text(Step step, int bank, int address, int most) {
        var bytes = new ByteArrayOutputStream();
        while (bytes.size() < most && step.peek(bank, address + bytes.size()) != 0) {
            bytes.write(step.peek(bank, address + bytes.size()));
        }
        return bytes.toString(UTF_8);
    }

    private String withFields(Step step, String text) {
        var result = new StringBuilder();
        Matcher field = FIELD.matcher(text);
        int done = 0;
        while (field.find(done)) {
            result.append(text, done, field.start());
            done = field.end();
            Matcher choice = CHOICE.matcher(text).region(done, text.length());
            try {
                if (CONDITION.matcher(field.group(1)).matches() && choice.lookingAt()) {
                    result.append(choice.group(evaluate(step, field.group(1)) != 0 ? 1 : 2));
                    done = choice.end();
                } else {
                    result.append(field(step, field.group(1)));
                }
            } catch (UserError notAField) {
                result.append('%');
                done = field.start() + 1;
            }
        }
        return result.append(text, done, text.length()).toString();
    }

    private String field(Step step, String field) throws UserError {
        if (field.equalsIgnoreCase("ZEROCLKS")) {
            stopwatchStart = step.clock();
            return "";
        }
        if (field.equalsIgnoreCase("ALLREGS")) {
            return withFields(step, "AF=%AF% BC=%BC% DE=%DE% HL=%HL% SP=%SP% PC=%PC%");
        }
        return Wording.hex(
                evaluate(step, field),
                CONDITION.matcher(field).matches()
                        ? 1
                        : WORD_SIZED.matcher(field).matches() ? 4 : 2);
    }

    private int evaluate(Step step, String field) throws UserError {
        var text = new Cursor(field);
        Expression expression = new ExpressionParser(text, scope, FIELDS).expression();
        text.requireEnd();
        return expression.at(step);
    }

    /** GBDK's EMU_printf: HL points to the format, and DE to the arguments. */
    private static String printf(Step step) {
        var result = new StringBuilder();
        Matcher conversion = CONVERSION.matcher(text(step, GameBoy.ANY_BANK, step.pair(HL), LONGEST_TEXT));
        for (int argument = step.pair(DE); conversion.find(); ) {
            boolean isByte = !conversion.group(3).isEmpty();
            int value = isByte ? step.peek(argument) : step.peekWord(argument);
            String written = switch (conversion.group(4)) {
                case "d" -> Integer.toString(isByte ? (byte) value : (short) value);
                case "u" -> Integer.toString(value);
                case "x" -> Integer.toHexString(value);
                case "X" -> Wording.hex(value, 1);
                case "c" -> String.valueOf((char) (value & 0xFF));
                case "s" -> text(step, GameBoy.ANY_BANK, value, LONGEST_TEXT);
                default -> "%";
            };
            argument += conversion.group(4).equals("%") ? 0 : isByte ? 1 : 2;
            String padding = conversion.group(1).isEmpty() || written.startsWith("-") ? " " : "0";
            int missing = Integer.parseInt("0" + conversion.group(2)) - written.length();
            conversion.appendReplacement(
                    result, Matcher.quoteReplacement(padding.repeat(Math.max(0, missing)) + written));
        }
        return conversion.appendTail(result).toString();
    }
}
