package sixelboy.app.play.debugger;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.emulation.Position;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.SymbolTable;
import sixelboy.app.shared.trace.Disassembler;
import sixelboy.core.Registers;

/** The console's code, memory and registers as text, for commands and panes alike. */
final class Listing {
    static final int LINE_DOTS = 456;

    private static final int LONGEST_INSTRUCTION = 3;

    private final DebugRun run;
    private final SymbolTable symbols;

    Listing(DebugRun run) {
        this.run = run;
        symbols = run.symbols().table();
    }

    /** AF, BC, DE, HL, SP and PC. */
    static int[] wordsOf(Registers now) {
        return new int[] {
            now.a() << 8 | now.f(),
            now.b() << 8 | now.c(),
            now.d() << 8 | now.e(),
            now.h() << 8 | now.l(),
            now.sp(),
            now.pc()
        };
    }

    /** With no bank, a location is in the one that is mapped now. */
    int placeOf(Location at) {
        return at.bank() < 0 ? run.next().placeOf(at.address()) : at.place();
    }

    String instructionAt(int place) {
        return disassembler().instructionAt(place);
    }

    private Disassembler disassembler() {
        return new Disassembler(run.gameBoy(), symbols);
    }

    /** Where the CPU is, and what it will run. */
    String here() {
        return line(run.next().place()) + (run.debugger().isAsleep() ? "  ; once the CPU wakes" : "");
    }

    String line(int place) {
        return symbols.describe(place) + ": " + instructionAt(place);
    }

    /** The places of so many instructions, from one on. */
    List<Integer> placesFrom(int place, int count) {
        return IntStream.iterate(place, at -> offset(at, disassembler().lengthAt(at)))
                .limit(count)
                .boxed()
                .toList();
    }

    /** Code cannot be read backwards, so this reads forwards from the earliest byte that leads to the place. */
    List<Integer> placesBefore(int place, int count) {
        int reach = Math.min(count * LONGEST_INSTRUCTION, place & 0x3FFF);
        List<Integer> best = List.of();
        for (int back = reach; back > 0; back--) {
            List<Integer> places = new ArrayList<>();
            int at = place - back;
            for (; at < place; at += disassembler().lengthAt(at)) {
                places.add(at);
            }
            // A label is sure to start an instruction.
            boolean sure = symbols.nameAt(place - back) != null;
            if (at == place && (sure || best.isEmpty())) {
                List<Integer> earlier =
                        best.stream().filter(other -> other < places.get(0)).toList();
                places.addAll(0, earlier);
                best = places;
            }
        }
        return best.subList(Math.max(0, best.size() - count), best.size());
    }

    /** A place further on, in the same bank as long as that lasts. */
    int offset(int place, int bytes) {
        int address = (place + bytes) & 0xFFFF;
        boolean banksAlike = address >> 12 == (place & 0xFFFF) >> 12
                || (Location.isInBankedRom(address) && Location.isInBankedRom(place & 0xFFFF))
                || (address >= Location.VIDEO_RAM
                        && address < Location.WORK_RAM
                        && address >> 13 == (place & 0xFFFF) >> 13);
        return banksAlike ? (place & ~0xFFFF) | address : run.next().placeOf(address);
    }

    int byteAt(int place) {
        return Location.of(place).read(run.gameBoy(), 0);
    }

    /** The bytes of an instruction. */
    String codeAt(int place) {
        return bytesAt(place, disassembler().lengthAt(place));
    }

    String bytesAt(int place, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> Wording.hex(byteAt(offset(place, i)), 2))
                .collect(Collectors.joining(" "));
    }

    /** As {@code Z-HC}. */
    String flags() {
        int flags = run.gameBoy().registers().f();
        return IntStream.range(0, 4)
                .mapToObj(i -> (flags & (0x80 >> i)) != 0 ? "ZNHC".substring(i, i + 1) : "-")
                .collect(Collectors.joining());
    }

    /** Frames are counted from 1, as in a test's report. */
    String time() {
        Position now = run.position();
        int beam = run.debugger().beam();
        if (!now.isInsideFrame()) {
            return now.frames() == 0 ? "Before frame 1" : "End of frame " + now.frames();
        }
        return "Frame " + (now.frames() + 1) + ", "
                + (beam < 0 ? "LCD off" : "line " + beam / LINE_DOTS + ", dot " + beam % LINE_DOTS);
    }

    String banks() {
        return "ROM " + run.debugger().bankAt(Location.BANKED_ROM) + " SRAM "
                + run.debugger().bankAt(Location.CARTRIDGE_RAM)
                + (run.debugger().isInCgbMode()
                        ? " WRAM " + run.debugger().bankAt(Location.BANKED_WORK_RAM) + " VRAM "
                                + run.debugger().bankAt(Location.VIDEO_RAM)
                        : "");
    }
}
