package sixelboy.core.machine;

import java.util.Arrays;
import sixelboy.core.audio.Apu;
import sixelboy.core.base.Chipset;
import sixelboy.core.base.Interrupts;
import sixelboy.core.base.Schedule;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;
import sixelboy.core.cpu.Bus;
import sixelboy.core.io.Infrared;
import sixelboy.core.io.Joypad;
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

    private static final int LAMP_ON = 0x01;
    private static final int NO_LIGHT = 0x02;
    private static final int SENSOR_ON = 0xC0;
    private static final int CGB_MODE_SPARE = 0xFF74;
    private static final int PARTIAL_SPARE = 0xFF75;

    /** CGB registers that only hold what was written, by their address's low bits. */
    private final boolean cgb;

    private final MemoryBus memory;
    private final MemoryMap map;
    private final Timekeeper time;
    private final Ppu ppu;
    private final Apu apu;
    private final Hdma hdma;
    private final Joypad joypad;
    private final Infrared infrared;
    private final Interrupts interrupts;
    private final Schedule schedule;
    private final VideoPorts video;

    private final byte[] latches = new byte[0x80];

    Ports(
            Chipset chipset,
            MemoryBus memory,
            MemoryMap map,
            Timekeeper time,
            Ppu ppu,
            Apu apu,
            Hdma hdma,
            Joypad joypad,
            Infrared infrared,
            Interrupts interrupts,
            Schedule schedule) {
        this.cgb = chipset.isCgb();
        this.memory = memory;
        this.map = map;
        this.time = time;
        this.ppu = ppu;
        this.apu = apu;
        this.hdma = hdma;
        this.joypad = joypad;
        this.infrared = infrared;
        this.interrupts = interrupts;
        this.schedule = schedule;
        video = new VideoPorts(ppu, schedule);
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

    boolean isLampOn() {
        return (latch(RP) & LAMP_ON) != 0;
    }

    boolean isSensorOn() {
        return (latch(RP) & SENSOR_ON) == SENSOR_ON;
    }

    private int readInfrared(long now) {
        int dark = 0x3E | latch(RP);
        return isSensorOn() && infrared.seesLight(now) ? dark & ~NO_LIGHT : dark;
    }

    @Override
    public int read(int address, long now) {
        if (address < P1) {
            return memory.read(address, now);
        }
        if (address < VideoPorts.LCDC) {
            return address < FIRST_SOUND ? readLow(address, now) : apu.read(address, changing(now));
        }
        return isVideo(address) ? video.read(address, now) : readHigh(address, now);
    }

    /** The registers below the sound unit's. */
    private int readLow(int address, long now) {
        return switch (address) {
            case P1 -> joypad.read();
            case SB -> time.serial.readData(time.dividedTime(changing(now)));
            case SC -> time.serial.readControl(ppu.isCgbMode(), time.dividedTime(changing(now)));
            case DIV -> (int) time.divider.count(time.dividedTime(changing(now))) >> 8 & 0xFF;
            case TIMA -> time.timer.readCounter(time.dividedTime(changing(now)));
            case TMA -> time.timer.readModulo();
            case TAC -> time.timer.readControl();
            case IF -> readRequests(now);
            default -> 0xFF;
        };
    }

    /** IE, and the CGB's own registers. */
    private int readHigh(int address, long now) {
        boolean cgbMode = ppu.isCgbMode();
        return switch (address) {
            case KEY1 -> cgbMode ? (time.divider.isDoubleSpeed() ? 0xFE : 0x7E) | (latch(KEY1) & 1) : 0xFF;
            case VBK -> cgb ? 0xFE | video.bank() : 0xFF;
            case HDMA5 -> cgbMode ? hdma.readControl() : 0xFF;
            case RP -> cgbMode ? readInfrared(now) : 0xFF;
            case OPRI -> cgbMode ? 0xFE | latch(OPRI) : 0xFF;
            case SVBK -> cgbMode ? 0xF8 | map.workRamBank() : 0xFF;
            case FIRST_SPARE, FIRST_SPARE + 1 -> cgb ? latch(address) : 0xFF;
            case CGB_MODE_SPARE -> cgbMode ? latch(address) : 0xFF;
            case PARTIAL_SPARE -> cgb ? 0x8F | latch(address) : 0xFF;
            case PCM12, PCM34 -> cgb ? apu.read(address, changing(now)) : 0xFF;
            case MemoryMap.INTERRUPT_ENABLE -> interrupts.enabled();
            default -> 0xFF;
        };
    }

    /** Marks a read whose value may change at any time, so that no loop around it is skipped. */
    private long changing(long now) {
        schedule.readMayChangeAt(now);
        return now;
    }

    /** The other sources end the CPU's run when they are due; the timer does so only if it is enabled. */
    private int readRequests(long now) {
        time.catchUpInterrupts(now);
        schedule.readMayChangeAt(time.timer.nextInterruptTime());
        return 0xE0 | interrupts.requested();
    }

    @Override
    public void write(int address, int value, long now) {
        if (address < P1) {
            memory.write(address, value, now);
        } else if (address < FIRST_SOUND) {
            writeLow(address, value, now);
        } else if (address < VideoPorts.LCDC) {
            apu.write(address, value, now);
            if (apu.awaitsAddress()) {
                schedule.wakeNow();
            }
        } else if (address == VideoPorts.BCPD || address == VideoPorts.OCPD) {
            video.writeColour(address, value, now);
        } else if (isVideo(address)) {
            video.write(address, value, now);
            if (address == VideoPorts.DMA) {
                map.setContended(true);
                schedule.wakeBy(ppu.oamDma.endTime());
            }
        } else {
            writeHigh(address, value, now);
        }
    }

    private void writeLow(int address, int value, long now) {
        switch (address) {
            case P1 -> joypad.write(value);
            case SB -> time.serial.writeData(value, now);
            case SC -> time.serial.writeControl(value, ppu.isCgbMode(), rescheduling(now));
            case DIV -> time.resetDivider(rescheduling(now));
            case TIMA -> time.timer.writeCounter(value, rescheduling(now));
            case TMA -> time.timer.writeModulo(value, rescheduling(now));
            case TAC -> time.timer.writeControl(value, rescheduling(now));
            case IF -> {
                // The write lasts a dot longer than others, and so beats a request in that dot.
                time.catchUpInterrupts(now + Time.DOT);
                interrupts.setRequested(value);
            }
            default -> {}
        }
    }

    private void writeHigh(int address, int value, long now) {
        if (address == MemoryMap.INTERRUPT_ENABLE) {
            interrupts.setEnabled(value);
        } else if (address == BANK) {
            endBoot(value, now);
        } else if (address >= FIRST_SPARE && address <= PARTIAL_SPARE) {
            setLatch(address, value);
        } else if (ppu.isCgbMode()) {
            writeInCgbMode(address, value, now);
        }
    }

    /** Marks a write that may bring an interrupt forward. */
    private long rescheduling(long now) {
        schedule.wakeNow();
        return now;
    }

    private void writeInCgbMode(int address, int value, long now) {
        if (map.isContended()) {
            ppu.catchUpOam(now); // A bank switch changes what DMA copies from here on.
        }
        if (address == SVBK) {
            map.setWorkRamBank(value);
            return;
        }
        switch (address) {
            case VBK -> video.setBank(value);
            case HDMA1, HDMA1 + 1, HDMA1 + 2, HDMA1 + 3 -> hdma.writeAddress(address - HDMA1, value);
            case HDMA5 -> hdma.writeControl(value, now);
            case KEY0, KEY1, OPRI -> setLatch(address, value);
            case RP -> {
                setLatch(RP, value);
                schedule.endTurn();
            }
            default -> {}
        }
    }

    @Override
    public void stepInOam(long now) {
        memory.stepInOam(now);
    }

    private void endBoot(int value, long now) {
        if (map.isBooting() && (value & 1) != 0) {
            map.endBoot();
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

    void transfer(StateStream state) {
        state.bytes(latches);
    }
}
