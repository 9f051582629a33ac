package sixelboy.core.machine;

import java.util.Arrays;
import sixelboy.core.audio.Apu;
import sixelboy.core.base.Schedule;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;
import sixelboy.core.cpu.Bus;
import sixelboy.core.video.Ppu;
import sixelboy.core.video.VideoPorts;

/** The bus as the CPU sees it. Hands each I/O register to its unit, and keeps the few that belong to none. */
final class Ports implements Bus {
    static final int P1 = 0xFF00;
    static final int SB = 0xFF01;
    static final int SC = 0xFF02;
    static final int DIV = 0xFF04;
    static final int TIMA = 0xFF05;
    static final int TMA = 0xFF06;
    static final int TAC = 0xFF07;
    static final int IF = 0xFF0F;
    static final int FIRST_SOUND = 0xFF10;
    static final int KEY0 = 0xFF4C;
    static final int KEY1 = 0xFF4D;
    static final int VBK = 0xFF4F;
    static final int BANK = 0xFF50;
    static final int HDMA1 = 0xFF51;
    static final int HDMA5 = 0xFF55;
    static final int RP = 0xFF56;
    static final int OPRI = 0xFF6C;
    static final int SVBK = 0xFF70;
    static final int FIRST_SPARE = 0xFF72;
    static final int PCM12 = 0xFF76;
    static final int PCM34 = 0xFF77;
    static final int DMG_MODE = 0x04;

    private static final int CGB_MODE_SPARE = 0xFF74;
    private static final int PARTIAL_SPARE = 0xFF75;

    private final Machine machine;
    private final MemoryBus memory;
    private final Ppu ppu;
    private final Apu apu;
    private final Schedule schedule;
    private final boolean cgb;

    /** CGB registers that only hold what was written, by their address's low bits. */
    private final byte[] latches = new byte[0x80];

    Ports(Machine machine) {
        this.machine = machine;
        this.memory = new MemoryBus(machine);
        this.ppu = machine.ppu;
        this.apu = machine.apu;
        this.schedule = machine.schedule;
        this.cgb = machine.revision.isCgb();
    }

    void powerOn() {
        Arrays.fill(latches, (byte) 0);
    }

    boolean isSpeedSwitchArmed() {
        return (latch(KEY1) & 1) != 0;
    }

    void disarmSpeedSwitch() {
        setLatch(KEY1, 0);
    }

    /** Too long for HotSpot to inline, like {@link #write}, which keeps the interpreter's inlining for plain memory. */
    @Override
    public int read(int address, long now) {
        if (address < P1) {
            return memory.read(address, now);
        }
        boolean cgbMode = ppu.isCgbMode();
        return switch (address) {
            case P1 -> machine.joypad.read();
            case SB -> machine.serial.readData(changing(now));
            case SC -> machine.serial.readControl(cgbMode, changing(now));
            case DIV -> (int) machine.divider.count(changing(now)) >> 8 & 0xFF;
            case TIMA -> machine.timer.readCounter(changing(now));
            case TMA -> machine.timer.readModulo();
            case TAC -> machine.timer.readControl();
            case IF -> readRequests(now);
            case VideoPorts.STAT -> ppu.ports.readStat(now);
            case VideoPorts.LY -> ppu.ports.readLy(now);
            case KEY1 -> cgbMode ? (machine.divider.isDoubleSpeed() ? 0xFE : 0x7E) | (latch(KEY1) & 1) : 0xFF;
            case VBK -> cgb ? 0xFE | ppu.memory.bank() : 0xFF;
            case HDMA5 -> cgbMode ? machine.hdma.readControl() : 0xFF;
            case RP -> cgbMode ? 0x3E | latch(RP) : 0xFF;
            case OPRI -> cgbMode ? 0xFE | latch(OPRI) : 0xFF;
            case SVBK -> cgbMode ? 0xF8 | machine.map.workRamBank() : 0xFF;
            case FIRST_SPARE, FIRST_SPARE + 1 -> cgb ? latch(address) : 0xFF;
            case CGB_MODE_SPARE -> cgbMode ? latch(address) : 0xFF;
            case PARTIAL_SPARE -> cgb ? 0x8F | latch(address) : 0xFF;
            case PCM12, PCM34 -> cgb ? apu.read(address, changing(now)) : 0xFF;
            case MemoryMap.INTERRUPT_ENABLE -> machine.interrupts.enabled();
            default ->
                isVideo(address)
                        ? ppu.ports.read(address, now)
                        : isSound(address) ? apu.read(address, changing(now)) : 0xFF;
        };
    }

    /** Marks a read whose value may change at any time, so that no loop around it is skipped. */
    private long changing(long now) {
        schedule.readMayChangeAt(now);
        return now;
    }

    /** The other sources end the CPU's run when they are due; the timer does so only if it is enabled. */
    private int readRequests(long now) {
        machine.catchUpInterrupts(now);
        schedule.readMayChangeAt(machine.timer.nextInterruptTime());
        return 0xE0 | machine.interrupts.requested();
    }

    @Override
    public void write(int address, int value, long now) {
        if (address < P1) {
            memory.write(address, value, now);
            return;
        }
        switch (address) {
            case P1 -> machine.joypad.write(value);
            case SB -> machine.serial.writeData(value, now);
            case SC -> machine.serial.writeControl(value, ppu.isCgbMode(), rescheduling(now));
            case DIV -> machine.resetDivider(rescheduling(now));
            case TIMA -> machine.timer.writeCounter(value, rescheduling(now));
            case TMA -> machine.timer.writeModulo(value, rescheduling(now));
            case TAC -> machine.timer.writeControl(value, rescheduling(now));
            case IF -> {
                // The write lasts a dot longer than others, and so beats a request in that dot.
                machine.catchUpInterrupts(now + Time.DOT);
                machine.interrupts.setRequested(value);
            }
            case VideoPorts.DMA -> {
                ppu.ports.write(address, value, now);
                machine.map.setContended(true);
                schedule.wakeBy(ppu.oamDma.endTime());
            }
            case VideoPorts.BCPD, VideoPorts.OCPD -> ppu.ports.writeColour(address, value, now);
            case BANK -> endBoot(value, now);
            case KEY0, KEY1, VBK, HDMA1, HDMA1 + 1, HDMA1 + 2, HDMA1 + 3, HDMA5, RP, OPRI, SVBK -> {
                if (ppu.isCgbMode()) {
                    writeInCgbMode(address, value, now);
                }
            }
            case FIRST_SPARE, FIRST_SPARE + 1, CGB_MODE_SPARE, PARTIAL_SPARE -> setLatch(address, value);
            case MemoryMap.INTERRUPT_ENABLE -> machine.interrupts.setEnabled(value);
            default -> {
                if (isVideo(address)) {
                    ppu.ports.write(address, value, now);
                } else if (isSound(address)) {
                    apu.write(address, value, now);
                }
            }
        }
    }

    /** Marks a write that may bring an interrupt forward. */
    private long rescheduling(long now) {
        schedule.wakeNow();
        return now;
    }

    private void writeInCgbMode(int address, int value, long now) {
        if (machine.map.isContended()) {
            ppu.catchUpOam(now); // A bank switch changes what DMA copies from here on.
        }
        switch (address) {
            case SVBK -> machine.map.setWorkRamBank(value);
            case VBK -> ppu.memory.setBank(value);
            case HDMA1, HDMA1 + 1, HDMA1 + 2, HDMA1 + 3 -> machine.hdma.writeAddress(address - HDMA1, value);
            case HDMA5 -> machine.hdma.writeControl(value, now);
            default -> setLatch(address, value);
        }
    }

    @Override
    public void stepInOam(boolean reading, long now) {
        ppu.memory.stepInOam(reading, now);
    }

    private void endBoot(int value, long now) {
        if (machine.map.isBooting() && (value & 1) != 0) {
            machine.map.endBoot();
            if (cgb) {
                ppu.catchUp(now);
                ppu.setMode((latch(KEY0) & DMG_MODE) == 0, (latch(OPRI) & 1) != 0);
            }
        }
    }

    private int latch(int address) {
        return latches[address & 0x7F] & 0xFF;
    }

    private void setLatch(int address, int value) {
        latches[address & 0x7F] = (byte) value;
    }

    private static boolean isVideo(int address) {
        return (address >= VideoPorts.LCDC && address <= VideoPorts.WX)
                || (address >= VideoPorts.BCPS && address <= VideoPorts.OCPD);
    }

    private static boolean isSound(int address) {
        return address >= FIRST_SOUND && address < VideoPorts.LCDC;
    }

    void transfer(StateStream state) {
        state.bytes(latches);
    }
}
