package sixelboy.app.shared.debug;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.RunTracer;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.Symbols;
import sixelboy.app.shared.trace.Inspection;
import sixelboy.core.GameBoy;
import sixelboy.core.Step;
import sixelboy.core.Step.Flow;

/** The actions of a .dbg file, and their state as a program runs. */
public final class Debugfile implements RunTracer {
    /** What makes an action fire. */
    enum Event {
        READ,
        WRITE,
        EXECUTE,
        JUMP
    }

    /** The addresses from {@code first} to {@code last}, in its bank. */
    record Span(Location first, int last) {
        boolean holds(int place) {
            int address = place & 0xFFFF;
            return address >= first.address()
                    && address <= last
                    && (first.bank() == GameBoy.ANY_BANK || first.bank() == place >>> 16);
        }
    }

    /** One of an action's commands. It returns how many of those after it to skip. */
    interface Order {
        int carryOut(Step step);
    }

    /** Commands to carry out when something happens at some addresses. */
    static final class Trigger {
        final List<Span> spans = new ArrayList<>();
        final Set<Event> events = EnumSet.noneOf(Event.class);
        final List<Order> orders = new ArrayList<>();
        Expression condition = step -> 1;
        String group = "";
        boolean startsEnabled = true;
        boolean enabled = true;

        /** Whether its latest {@code if} held. */
        boolean held;
    }

    final ExpressionScope scope;
    final Map<String, Integer> firstValues = new HashMap<>();
    final Map<String, Integer> values = new HashMap<>();

    private final Inspection inspection;
    private final MessageLog log;
    private final List<Trigger> triggers = new ArrayList<>();
    private final BitSet watched = new BitSet();
    private int target;
    private int operation;

    private Debugfile(Symbols symbols, Inspection inspection, MessageLog log) {
        this.inspection = inspection;
        this.log = log;
        scope = new ExpressionScope(symbols);
        scope.define("target", step -> target);
        scope.define("op", step -> operation);
        scope.define("value", Byte.SIZE, step -> operation == 2 ? step.opcode() : step.peek(target));
    }

    /** Whether a file is of this format, and not another emulator's with the same ending. */
    public static boolean isOne(Path file) {
        try {
            return DebugfileReader.hasHeader(file);
        } catch (UserError e) {
            return false;
        }
    }

    /** Reads a file, and has the inspection carry out its actions. Warnings go to the log. */
    public static void attach(Path file, Symbols symbols, Inspection inspection, MessageLog log) throws UserError {
        var debugfile = new Debugfile(symbols, inspection, log);
        DebugfileReader.read(file, debugfile);
        inspection.add(debugfile);
    }

    void add(Trigger trigger) {
        triggers.add(trigger);
        trigger.spans.forEach(span -> watched.set(span.first().address(), span.last() + 1));
    }

    void say(String text) {
        log.add(inspection.trail().frame(), text);
    }

    void alert(String text) {
        say(text);
        inspection.alert(text);
    }

    Stream<Trigger> inGroup(String group) {
        return triggers.stream().filter(trigger -> trigger.group.equals(group));
    }

    @Override
    public void begin(boolean poweredOn) {
        values.putAll(firstValues);
        triggers.forEach(trigger -> trigger.enabled = trigger.startsEnabled);
    }

    @Override
    public void beforeInstruction(Step step) {
        Flow flow = step.flow();
        int pc = step.pc();
        boolean onlyRuns = flow == Flow.PLAIN && step.address() == Step.NONE;
        if (onlyRuns ? !isWatched(pc, step.length()) : !touchesWatched(step, flow)) {
            return;
        }
        step.showEveryTurn();
        // What is enabled by one of them fires from the next instruction on.
        for (Trigger trigger : triggers.stream().filter(each -> each.enabled).toList()) {
            if (fires(trigger, step) && trigger.condition.at(step) != 0) {
                trigger.held = false;
                for (long next = 0; next < trigger.orders.size(); next++) {
                    next += trigger.orders.get((int) next).carryOut(step);
                }
            }
        }
    }

    private boolean touchesWatched(Step step, Flow flow) {
        return isWatched(step.pc(), step.length())
                || isWatched(step.firstAccessed(), step.bytesAccessed())
                || (isJump(flow) && watched.get(step.target()));
    }

    private boolean isWatched(int first, int length) {
        for (int i = 0; first != Step.NONE && i < length; i++) {
            if (watched.get((first + i) & 0xFFFF)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isJump(Flow flow) {
        return flow == Flow.JUMP || flow == Flow.JUMP_TO_HL || flow == Flow.CALL || flow == Flow.RETURN;
    }

    /** Also sets {@link #target} and {@link #operation}. */
    private boolean fires(Trigger trigger, Step step) {
        operation = 2;
        if ((trigger.events.contains(Event.EXECUTE) && hits(trigger, step, step.pc(), step.length()))
                || (trigger.events.contains(Event.JUMP)
                        && isJump(step.flow())
                        && hits(trigger, step, step.target(), 1))) {
            return true;
        }
        boolean reads = step.readsMemory() && trigger.events.contains(Event.READ);
        boolean writes = step.writesMemory() && trigger.events.contains(Event.WRITE);
        operation = reads && writes ? 3 : writes ? 1 : 0;
        return (reads || writes) && hits(trigger, step, step.firstAccessed(), step.bytesAccessed());
    }

    private boolean hits(Trigger trigger, Step step, int first, int length) {
        for (int i = 0; i < length; i++) {
            target = (first + i) & 0xFFFF;
            for (Span span : trigger.spans) {
                if (span.holds(step.placeOf(target))) {
                    return true;
                }
            }
        }
        return false;
    }
}
