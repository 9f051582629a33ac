package sixelboy.app.shared.trace;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.SymbolTable;
import sixelboy.app.shared.symbols.SymbolTable.Label;
import sixelboy.core.RecentPlaces;
import sixelboy.core.Step;
import sixelboy.core.Step.Flow;

/**
 * Checks that the stack keeps to its place, and that returns go where they should. It learns what each byte of RAM is
 * from how it is used, so it needs no symbols.
 */
final class StackChecks {
    // What a cell holds.
    private static final byte UNSEEN = 0;
    /** Written outside the stack, perhaps only by a loop that clears RAM. */
    private static final byte STORED = 1;
    /** Written, and read since. */
    private static final byte VARIABLE = 2;
    /** This and those below are part of the stack. */
    private static final byte LOCAL = 3;

    private static final byte PUSHED = 4;
    /** The low byte of an address that a call pushed, or that the program pushed so as to return there. */
    private static final byte RETURN_ADDRESS = 5;

    /** A push this close before a return is a way to jump. */
    private static final int JUMP_IDIOM_BYTES = 6;

    private static final int FRAMES_OF_A_LEAK = 30;
    private static final int ADD_HL_SP = 0x39;
    private static final int LD_HL_SP = 0xF8;
    private static final int LD_SP_HL = 0xF9;

    private final Trail trail;
    private final SymbolTable symbols;
    private final FaultLog log;
    private final byte[] uses = new byte[Step.CELLS];
    private final BitSet returnSites = new BitSet();

    /** By the address of a PUSH. */
    private final @Nullable Pile[] piles = new Pile[Location.ADDRESSES];

    private boolean sawPowerOn;

    /** False from a load of SP until a call: SP is also the quickest pointer to data. */
    private boolean isStack;

    /** The label below the top of the stack, if its name says that it is the stack's own. */
    private @Nullable Label home;

    /** What one PUSH has left on the stack. */
    private static final class Pile {
        int slot;
        int depth;
        int frame;
        int frames;
    }

    StackChecks(Trail trail, SymbolTable symbols, FaultLog log) {
        this.trail = trail;
        this.symbols = symbols;
        this.log = log;
    }

    void begin(boolean poweredOn) {
        Arrays.fill(uses, UNSEEN);
        Arrays.fill(piles, null);
        sawPowerOn = poweredOn;
        isStack = false;
        home = null;
    }

    void checkAccess(Step step, int cell) {
        int use = uses[cell];
        if (use == VARIABLE || step.address() < Location.WORK_RAM) {
            return;
        }
        boolean belowStack = step.address() < step.sp();
        if (use < LOCAL) {
            boolean isRam = step.address() < Location.OAM || step.address() >= Location.HIGH_RAM;
            uses[cell] =
                    !isRam ? UNSEEN : use == STORED && step.reads() ? VARIABLE : step.writes() ? STORED : (byte) use;
        } else if (step.writes()) {
            uses[cell] = belowStack ? STORED : use > LOCAL && isAimedAtReturnAddress(step) ? (byte) use : LOCAL;
        } else if (belowStack && isStack && step.opcode() >= 0xF0) {
            // Only a read by its address is surely meant for a variable. A pointer may be copying or summing all RAM.
            log.report(
                    StrictCheck.STACK,
                    step.placeOf(step.address()),
                    "%s is read after the stack has overwritten it, at " + symbols.describe(trail.writerOf(cell))
                            + ".");
            uses[cell] = VARIABLE;
        }
    }

    /** A routine may point HL at a return address to change it. A buffer that overflows starts elsewhere. */
    private boolean isAimedAtReturnAddress(Step step) {
        int slot = useOf(step, step.address()) == RETURN_ADDRESS ? step.address() : step.address() - 1;
        if (useOf(step, slot) != RETURN_ADDRESS) {
            return false;
        }
        for (int steps = 1; steps < RecentPlaces.KEPT; steps++) {
            int earlier = trail.placeBefore(steps);
            if (step.peek(earlier) == LD_HL_SP) {
                return (step.sp() + (byte) step.peek(earlier + 1) - slot) >>> 1 == 0;
            }
        }
        return false;
    }

    void checkFlow(Step step, Flow flow) {
        int sp = step.sp();
        if (flow == Flow.CALL) {
            pushedReturnAddress(step, sp - 2, step.pc() + step.length());
        } else if (flow == Flow.PUSH) {
            checkForLeak(step);
            claim(step, sp - 1, PUSHED);
            claim(step, sp - 2, isAddressJustLoaded(step) ? RETURN_ADDRESS : PUSHED);
        } else if (flow == Flow.RETURN) {
            checkReturn(step);
        } else if (flow == Flow.JUMP_TO_HL) {
            handOver(step, sp);
        } else if (flow == Flow.ADJUST_SP) {
            reserve(step, step.opcode() == 0xE8 ? sp + (byte) step.operand() : step.opcode() == 0x3B ? sp - 1 : sp);
        } else if (flow == Flow.LOAD_SP) {
            load(step, step.opcode() == LD_SP_HL ? step.pair(2) : step.wordOperand());
        }
    }

    void pushedReturnAddress(Step step, int slot, int returnAddress) {
        isStack = true;
        returnSites.set(returnAddress);
        claim(step, slot + 1, PUSHED);
        claim(step, slot, RETURN_ADDRESS);
    }

    /** What is on top of the stack when a program jumps through a pointer is where it wants to come back to. */
    private void handOver(Step step, int slot) {
        if (useOf(step, slot) == PUSHED) {
            uses[step.cellAt(slot)] = RETURN_ADDRESS;
        }
    }

    private boolean isAddressJustLoaded(Step step) {
        int loadOfThisPair = 0x01 | (step.opcode() & 0x30);
        return trail.placeBefore(1) == step.place() - 3
                && step.peek(step.pc() - 3) == loadOfThisPair
                && step.peekWord(step.pc() - 2) < Location.VIDEO_RAM;
    }

    private void load(Step step, int newSp) {
        int before = step.peek(trail.placeBefore(1));
        if (step.opcode() == LD_SP_HL && (before == ADD_HL_SP || before == LD_HL_SP)) {
            reserve(step, newSp); // How C makes room for large locals.
            return;
        }
        isStack = false;
        if (step.opcode() != LD_SP_HL || home == null || !home.holds(step.placeOf(newSp))) {
            Label below = symbols.labelAround(step.placeOf((newSp - 1) & 0xFFFF));
            boolean named =
                    below != null && below.name().toLowerCase(Locale.ROOT).contains("stack");
            // A label on the stack's last word marks its top, not its room.
            home = named && below != null && newSp - (below.start() & 0xFFFF) > 2 ? below : null;
        }
    }

    private void reserve(Step step, int newSp) {
        for (int address = step.sp() - 1; address >= newSp; address--) {
            claim(step, address, LOCAL);
        }
    }

    private void claim(Step step, int unwrapped, byte use) {
        int address = unwrapped & 0xFFFF;
        int cell = step.cellAt(address);
        if (isStack) {
            boolean isRam = address >= Location.HIGH_RAM
                    ? address < Location.ADDRESSES - 1
                    : address >= Location.CARTRIDGE_RAM && address < Location.OAM && address != Location.WORK_RAM - 1;
            if (!isRam && !(address == Location.WORK_RAM - 1 && startsInCartridge(step))) {
                log.reportCrash(StrictCheck.STACK, step.placeOf(address), "The stack has left RAM, and reaches %s.");
            } else if (home != null && address == (home.start() & 0xFFFF) - 1) {
                log.report(
                        StrictCheck.STACK,
                        step.placeOf(address),
                        "The stack has outgrown " + home.name() + ", and reaches %s.");
            } else if (uses[cell] == VARIABLE) {
                log.report(StrictCheck.STACK, step.placeOf(address), "The stack overwrites the variable %s.");
            }
        }
        if (cell != Step.NONE) {
            uses[cell] = isStack || use != PUSHED || uses[cell] != VARIABLE ? use : VARIABLE;
        }
    }

    /** Whether a stack at the end of cartridge RAM was put there, and has not grown down from work RAM. */
    private boolean startsInCartridge(Step step) {
        return useOf(step, Location.WORK_RAM) < LOCAL;
    }

    private void checkForLeak(Step step) {
        Pile pile = piles[step.pc()];
        if (pile == null) {
            pile = piles[step.pc()] = new Pile();
        }
        boolean lastIsStillThere = step.sp() <= pile.slot
                && pile.depth == trail.calls().depth()
                && useOf(step, pile.slot) >= PUSHED
                && trail.writerOf(step.cellAt(pile.slot)) == step.place();
        if (!lastIsStillThere) {
            pile.frames = 0;
        } else if (pile.frame != trail.frame() && ++pile.frames == FRAMES_OF_A_LEAK) {
            log.report(
                    StrictCheck.STACK,
                    step.place(),
                    "The stack keeps growing: in " + FRAMES_OF_A_LEAK
                            + " frames, nothing has popped what this pushes.");
        }
        pile.slot = step.sp() - 2;
        pile.depth = trail.calls().depth();
        pile.frame = trail.frame();
    }

    private void checkReturn(Step step) {
        int sp = step.sp();
        int low = useOf(step, sp);
        int high = useOf(step, sp + 1);
        if ((low == RETURN_ADDRESS && high == PUSHED) || sp < Location.VIDEO_RAM || (low == UNSEEN && !sawPowerOn)) {
            return;
        }
        int target = step.target();
        int writer = trail.writerOf(step.cellAt(low == RETURN_ADDRESS ? sp + 1 : sp));
        boolean isLabelInRom = target < Location.VIDEO_RAM && symbols.nameAt(step.placeOf(target)) != null;
        boolean isAtCall = trail.calls().hasCallAt(sp);
        boolean isJustPushed = step.place() > writer && step.place() - writer <= JUMP_IDIOM_BYTES;
        boolean isPushed = low == PUSHED && high == PUSHED;
        boolean meant = isPushed
                ? (isJustPushed || isAtCall)
                : (isAtCall && trail.calls().mayReturnTo(target));
        if (meant || returnSites.get(target) || isLabelInRom) {
            handOver(step, sp + 2);
            return;
        }
        log.reportCrash(
                StrictCheck.RETURN,
                step.placeOf(target),
                "This returns to %s, where no call came from. "
                        + (writer < 0
                                ? "Nothing was pushed there."
                                : "That address was put on the stack by " + symbols.describe(writer) + "."));
    }

    private int useOf(Step step, int address) {
        int cell = step.cellAt(address);
        return cell == Step.NONE ? UNSEEN : uses[cell];
    }
}
