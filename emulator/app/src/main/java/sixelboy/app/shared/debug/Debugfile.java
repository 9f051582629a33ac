package sixelboy.app.shared.debug;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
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

    private static final int PAGE_BYTES = 64;

    final ExpressionScope scope;
    final Map<String, Integer> firstValues = new HashMap<>();
    final Map<String, Integer> values = new HashMap<>();

    private final Inspection inspection;
    private final MessageLog log;
    private final List<Trigger> triggers = new ArrayList<>();
    private final BitSet watched = new BitSet();

    /** For each page of addresses, the numbers of the triggers that watch any of it. A project may have thousands. */
    private final BitSet[] triggersByPage = new BitSet[Location.ADDRESSES / PAGE_BYTES];

    /** The numbers of the triggers that the present instruction may fire. */
    private final BitSet nearby = new BitSet();

    private int target;
    private int operation;

    private Debugfile(Symbols symbols, Inspection inspection, MessageLog log) {
        this.inspection = inspection;
        this.log = log;
        Arrays.setAll(triggersByPage, page -> new BitSet());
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
        for (Span span : trigger.spans) {
            watched.set(span.first().address(), span.last() + 1);
            for (int page = span.first().address() / PAGE_BYTES; page <= span.last() / PAGE_BYTES; page++) {
                triggersByPage[page].set(triggers.size());
            }
        }
        triggers.add(trigger);
    }

    void say(String text) {
        log.add(inspection.trail().frame(), text);
    }

    void breakAt(Step step) {
        say("break at " + Location.of(step.place()));
        inspection.askToStop("The debugfile says break.");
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
        findNearby(step);
        if (nearby.isEmpty()) {
            return;
        }
        step.showEveryTurn();
        // What is enabled by one of them fires from the next instruction on.
        for (int number = nearby.nextSetBit(0); number >= 0; number = nearby.nextSetBit(number + 1)) {
            nearby.set(number, triggers.get(number).enabled);
        }
        for (int number = nearby.nextSetBit(0); number >= 0; number = nearby.nextSetBit(number + 1)) {
            Trigger trigger = triggers.get(number);
            if (fires(trigger, step) && trigger.condition.at(step) != 0) {
                trigger.held = false;
                for (long next = 0; next < trigger.orders.size(); next++) {
                    next += trigger.orders.get((int) next).carryOut(step);
                }
            }
        }
    }

    private void findNearby(Step step) {
        nearby.clear();
        addNearby(step.pc(), step.length());
        addNearby(step.firstAccessed(), step.bytesAccessed());
        if (isJump(step.flow())) {
            addNearby(step.target(), 1);
        }
    }

    private void addNearby(int first, int length) {
        for (int i = 0; first != Step.NONE && i < length; i++) {
            int address = (first + i) & 0xFFFF;
            if (watched.get(address)) {
                nearby.or(triggersByPage[address / PAGE_BYTES]);
            }
        }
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
