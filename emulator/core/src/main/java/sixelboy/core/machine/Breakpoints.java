package sixelboy.core.machine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import sixelboy.core.cpu.Cpu;

/** The opcodes and addresses to stop at. */
public final class Breakpoints {
    private record Place(int bank, int address) {}

    private final Cpu cpu;
    private final Inspector inspector;
    private final BitSet opcodes = new BitSet();
    private final BitSet addresses = new BitSet();
    private final List<Place> places = new ArrayList<>();

    Breakpoints(Cpu cpu, Inspector inspector) {
        this.cpu = cpu;
        this.inspector = inspector;
    }

    public void addOpcode(int opcode) {
        opcodes.set(opcode);
        cpu.trap(opcode);
    }

    /** Any opcode may turn up at an address, so each one has to trap. */
    public void addAddress(int bank, int address) {
        addresses.set(address);
        places.add(new Place(bank, address));
        for (int opcode = 0; opcode <= 0xFF; opcode++) {
            cpu.trap(opcode);
        }
    }

    public void clear() {
        opcodes.clear();
        addresses.clear();
        places.clear();
        cpu.clearTraps();
    }

    boolean isHit(int opcode, int address) {
        return opcodes.get(opcode) || (addresses.get(address) && isInBank(address));
    }

    private boolean isInBank(int address) {
        for (int i = 0; i < places.size(); i++) {
            Place place = places.get(i);
            if (place.address() == address && inspector.isMapped(place.bank(), address)) {
                return true;
            }
        }
        return false;
    }
}
