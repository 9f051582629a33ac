package sixelboy.core.machine;

import java.util.Arrays;
import sixelboy.core.audio.Apu;
import sixelboy.core.base.Schedule;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;
import sixelboy.core.video.Ppu;
import sixelboy.core.video.VideoPorts;

/** Hands each I/O register to its unit, and keeps the few that belong to none. */
final class Ports {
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

    private final Console console;
    private final Ppu ppu;
    private final Apu apu;
    private final Schedule schedule;
    private final boolean cgb;

    /** CGB registers that only hold what was written, by their address's low bits. */
    private final byte[] latches = new byte[0x80];

    Ports(Console console) {
        this.console = console;
        this.ppu = console.ppu;
        this.apu = console.apu;
        this.schedule = console.schedule;
        this.cgb = console.revision.isCgb();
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

    int read(int address, long now) {
        if (address == VideoPorts.LY) {
            return ppu.ports.readLy(now);
        }
        if (address == VideoPorts.STAT) {
            return ppu.ports.readStat(now);
        }
        if (address == P1) {
            return console.joypad.read();
        }
        if (isVideo(address)) {
            return ppu.ports.read(address, now);
        }
        if (address == IF) {
            console.catchUpInterrupts(now);
            schedule.readMayChangeAt(console.timer.nextInterruptTime());
            return 0xE0 | console.interrupts.requested();
        }
        schedule.readMayChangeAt(now);
        return isSound(address) ? apu.read(address, now) : readOther(address, now);
    }

    private int readOther(int address, long now) {
        return switch (address) {
            case SB -> console.serial.readData(now);
            case SC -> console.serial.readControl(ppu.isCgbMode(), now);
            case DIV -> (int) console.divider.count(now) >> 8 & 0xFF;
            case TIMA -> console.timer.readCounter(now);
            case TMA -> console.timer.readModulo();
            case TAC -> console.timer.readControl();
            case MemoryMap.INTERRUPT_ENABLE -> console.interrupts.enabled();
            default -> cgb ? readCgb(address, now) : 0xFF;
        };
    }

    private int readCgb(int address, long now) {
        return switch (address) {
            case VBK -> 0xFE | ppu.memory.bank();
            case FIRST_SPARE, FIRST_SPARE + 1 -> latch(address);
            case PARTIAL_SPARE -> 0x8F | latch(address);
            case PCM12, PCM34 -> apu.read(address, now);
            default -> ppu.isCgbMode() ? readCgbMode(address) : 0xFF;
        };
    }

    private int readCgbMode(int address) {
        return switch (address) {
            case KEY1 -> (console.divider.isDoubleSpeed() ? 0xFE : 0x7E) | (latch(KEY1) & 1);
            case HDMA5 -> console.hdma.readControl();
            case RP -> 0x3E | latch(RP);
            case OPRI -> 0xFE | latch(OPRI);
            case SVBK -> 0xF8 | console.map.workRamBank();
            case CGB_MODE_SPARE -> latch(address);
            default -> 0xFF;
        };
    }

    void write(int address, int value, long now) {
        if (isVideo(address)) {
            ppu.ports.write(address, value, now);
            if (address == VideoPorts.DMA) {
                console.map.setContended(true);
                schedule.wakeBy(ppu.oamDma.endTime());
            }
        } else if (isSound(address)) {
            apu.write(address, value, now);
        } else if (address == P1) {
            console.joypad.write(value);
        } else if (address < FIRST_SOUND) {
            writeClocked(address, value, now);
            schedule.wakeNow();
        } else if (address == MemoryMap.INTERRUPT_ENABLE) {
            console.interrupts.setEnabled(value);
        } else if (address == BANK) {
            endBoot(value, now);
        } else if (cgb) {
            writeCgb(address, value, now);
        }
    }

    private void writeClocked(int address, int value, long now) {
        switch (address) {
            case SB -> console.serial.writeData(value, now);
            case SC -> console.serial.writeControl(value, ppu.isCgbMode(), now);
            case DIV -> console.resetDivider(now);
            case TIMA -> console.timer.writeCounter(value, now);
            case TMA -> console.timer.writeModulo(value, now);
            case TAC -> console.timer.writeControl(value, now);
            case IF -> {
                // The write lasts a cycle longer than others, and so beats a request in that cycle.
                console.catchUpInterrupts(now + Time.DOT);
                console.interrupts.setRequested(value);
            }
            default -> {}
        }
    }

    private void writeCgb(int address, int value, long now) {
        if (address >= FIRST_SPARE) {
            setLatch(address, value);
        } else if (ppu.isCgbMode()) {
            if (console.map.isContended()) {
                ppu.catchUpOam(now); // A bank switch changes what DMA copies from here on.
            }
            switch (address) {
                case VBK -> ppu.memory.setBank(value);
                case SVBK -> console.map.setWorkRamBank(value);
                case HDMA1, HDMA1 + 1, HDMA1 + 2, HDMA1 + 3 -> console.hdma.writeAddress(address - HDMA1, value);
                case HDMA5 -> console.hdma.writeControl(value, now);
                default -> setLatch(address, value);
            }
        }
    }

    private void endBoot(int value, long now) {
        if (console.map.isBooting() && (value & 1) != 0) {
            console.map.endBoot();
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
