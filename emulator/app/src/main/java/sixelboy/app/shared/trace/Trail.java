package sixelboy.app.shared.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.SymbolTable;
import sixelboy.core.GameBoy;
import sixelboy.core.RecentPlaces;
import sixelboy.core.Registers;
import sixelboy.core.Step;
import sixelboy.core.Step.Flow;

/** How a program came to where it is: its last instructions, its calls, and who wrote each byte last. */
public final class Trail {
    private static final int CALLS_SHOWN = 12;
    private static final int NOBODY = -1;
    private static final int STORE_SP = 0x08;

    private final Emulation run;
    private final SymbolTable symbols;
    private final CallStack calls = new CallStack();
    final RecentPlaces recent = new RecentPlaces();
    private final int[] writers = new int[Step.CELLS];
    private final int[] writeFrames = new int[Step.CELLS];

    Trail(Emulation run, SymbolTable symbols) {
        this.run = run;
        this.symbols = symbols;
    }

    public CallStack calls() {
        return calls;
    }

    /** The frame that is running, counted from 1, so that {@code --frames} with this number includes it. */
    public int frame() {
        return run.frames() + 1;
    }

    /** The place of the latest instruction. */
    int place() {
        return placeBefore(0);
    }

    /** A byte of code, counted from the latest instruction. */
    int codeAt(int offset) {
        return Location.of(place()).read(run.gameBoy(), Location.ADDRESSES + offset);
    }

    int placeBefore(int steps) {
        return recent.before(steps);
    }

    void clear() {
        recent.clear();
        calls.clear();
        Arrays.fill(writers, NOBODY);
    }

    void followWrite(Step step, int cell) {
        noteWriter(cell, step.place());
        if (step.opcode() == STORE_SP) {
            noteWriter(step.cellAt(step.address() + 1), step.place());
        }
    }

    void followFlow(Step step, Flow flow) {
        if (flow == Flow.CALL || flow == Flow.PUSH) {
            notePush(step, step.sp() - 2, step.place());
        }
        calls.follow(step, flow);
    }

    void interrupted(Step step, int returnAddress) {
        notePush(step, step.sp(), step.placeOf(step.pc()));
        calls.interrupted(step, returnAddress);
    }

    private void notePush(Step step, int slot, int place) {
        noteWriter(step.cellAt(slot), place);
        noteWriter(step.cellAt(slot + 1), place);
    }

    private void noteWriter(int cell, int place) {
        if (cell != Step.NONE) {
            writers[cell] = place;
            writeFrames[cell] = frame();
        }
    }

    /** The place of the instruction that wrote a cell last; negative if none has. */
    int writerOf(int cell) {
        return cell == Step.NONE ? NOBODY : writers[cell];
    }

    /** A sentence that says who wrote a byte last. */
    public String describeWriter(Location at) {
        int bank = at.bank() == GameBoy.ANY_BANK ? run.gameBoy().debugger().bankAt(at.address()) : at.bank();
        int place = bank << 16 | at.address();
        int cell = Step.cellOf(place);
        if (writerOf(cell) == NOBODY) {
            return "No instruction has written " + symbols.name(place) + ".";
        }
        return symbols.name(place) + " was last written in frame " + writeFrames[cell] + ", by "
                + symbols.describe(writers[cell]) + ".";
    }

    /** Lines about the CPU between instructions: where it is, its registers, its calls and its last instructions. */
    public List<String> describeNow() {
        int pc = run.gameBoy().registers().pc();
        return describe(run.gameBoy().debugger().bankAt(pc) << 16 | pc);
    }

    /** The same, within the latest instruction. */
    List<String> describeLatest() {
        return describe(place());
    }

    private List<String> describe(int place) {
        GameBoy gameBoy = run.gameBoy();
        Registers now = gameBoy.registers();
        List<String> lines = new ArrayList<>();
        lines.add("At " + symbols.describe(place));
        lines.addAll(calls.describe(CALLS_SHOWN, symbols));
        lines.add(describe(now) + " LY=" + gameBoy.peek(0xFF44) + " ROM bank "
                + gameBoy.debugger().bankAt(Location.BANKED_ROM));
        var disassembler = new Disassembler(gameBoy, symbols);
        List<Integer> places =
                IntStream.range(0, recent.size()).mapToObj(this::placeBefore).toList();
        int width = places.stream()
                .mapToInt(at -> symbols.describe(at).length())
                .max()
                .orElse(0);
        lines.add("Last instructions:");
        for (int i = places.size() - 1; i >= 0; i--) {
            String where = symbols.describe(places.get(i));
            lines.add(
                    "  " + where + " ".repeat(width + 2 - where.length()) + disassembler.instructionAt(places.get(i)));
        }
        return lines;
    }

    public static String describe(Registers now) {
        return "AF=" + Wording.hex(now.a() << 8 | now.f(), 4) + " BC=" + Wording.hex(now.b() << 8 | now.c(), 4)
                + " DE=" + Wording.hex(now.d() << 8 | now.e(), 4) + " HL=" + Wording.hex(now.h() << 8 | now.l(), 4)
                + " SP=" + Wording.hex(now.sp(), 4) + " PC=" + Wording.hex(now.pc(), 4);
    }
}
