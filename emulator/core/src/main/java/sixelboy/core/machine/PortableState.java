package sixelboy.core.machine;

import java.util.Arrays;
import sixelboy.core.bess.BessState;
import sixelboy.core.bess.BessState.Area;
import sixelboy.core.cartridge.Cartridge;
import sixelboy.core.cpu.RegisterFile;
import sixelboy.core.video.Palettes;
import sixelboy.core.video.VideoPorts;

/** Describes a console in the terms of BESS, and sets one up from such a description. */
public final class PortableState {
    private static final int TITLE = 0x134;
    private static final int TITLE_BYTES = 16;
    private static final int GLOBAL_CHECKSUM = 0x14E;
    private static final int LCD_ON = 0x80;
    private static final int DOUBLE_SPEED = 0x80;
    private static final int CGB_MODE = 0x80;
    private static final int LAST_LINE = 153;
    private static final int FIRST_BLANK_LINE = 144;

    /** For each of STAT's modes, a dot of the line at which it is sure to be read. */
    private static final int[] DOT_IN_MODE = {400, 12, 12, 88};

    /** The registers that need no more than a write, in an order that suits them. */
    private static final int[] PLAIN_PORTS = {
        Ports.P1,
        Ports.TMA,
        Ports.TAC,
        Ports.TIMA,
        VideoPorts.STAT,
        VideoPorts.SCY,
        VideoPorts.SCX,
        VideoPorts.LYC,
        VideoPorts.BGP,
        VideoPorts.OBP0,
        VideoPorts.OBP1,
        VideoPorts.WY,
        VideoPorts.WX,
        VideoPorts.BCPS,
        VideoPorts.OCPS,
        Ports.KEY1,
        Ports.VBK,
        Ports.HDMA1,
        Ports.HDMA1 + 1,
        Ports.HDMA1 + 2,
        Ports.HDMA1 + 3,
        Ports.RP,
        Ports.SVBK,
        Ports.FIRST_SPARE,
        Ports.FIRST_SPARE + 1,
        Ports.FIRST_SPARE + 2,
        Ports.FIRST_SPARE + 3
    };

    private final Machine machine;
    private final RegisterFile registers;
    private final boolean cgb;

    public PortableState(Machine machine) {
        this.machine = machine;
        registers = machine.cpu;
        cgb = machine.chipset.isCgb();
    }

    public BessState describe(long unixSeconds) {
        machine.time.catchUpAll(machine.cpu.now);
        var state = new BessState();
        state.model = machine.chipset.isSgb() ? "S2  " : (cgb ? "CC" : "GD") + machine.chipset.revision() + " ";
        state.game = game();
        describeCpu(state);
        describePorts(state);
        for (Area area : Area.values()) {
            var bytes = new byte[size(area)];
            for (int index = 0; index < bytes.length; index++) {
                bytes[index] = (byte) peek(area, index);
            }
            state.areas.put(area, bytes);
        }
        machine.cartridge.describe(state, unixSeconds, machine.cpu.now);
        machine.sgb.ifPresent(sgb -> sgb.describe(state));
        return state;
    }

    private byte[] game() {
        var game = new byte[BessState.GAME_BYTES];
        for (int i = 0; i < game.length; i++) {
            game[i] = (byte)
                    machine.cartridge.headerByte(i < TITLE_BYTES ? TITLE + i : GLOBAL_CHECKSUM + i - TITLE_BYTES);
        }
        return game;
    }

    private void describeCpu(BessState state) {
        int[] pairs = {
            registers.pc,
            registers.af(),
            registers.pair(RegisterFile.B),
            registers.pair(RegisterFile.D),
            registers.pair(RegisterFile.H),
            registers.sp
        };
        for (int i = 0; i < pairs.length; i++) {
            state.registers[i] = (char) pairs[i];
        }
        state.interruptsOn = machine.cpu.interruptsOn || machine.cpu.interruptsComingOn;
        state.interruptEnable = machine.interrupts.enabled();
        state.activity = switch (machine.runner.mode()) {
            case RUNNING, LOCKED -> BessState.RUNNING;
            case HALTED -> BessState.HALTED;
            case STOPPED -> BessState.STOPPED;
        };
    }

    private void describePorts(BessState state) {
        for (int address = MemoryMap.PORTS; address < MemoryMap.HIGH_RAM; address++) {
            state.setPort(address, machine.ports.read(address, machine.cpu.now));
        }
        machine.apu.describe(state);
        state.setPort(Ports.BANK, machine.map.isBooting() ? 0 : 1);
        state.setPort(Ports.KEY0, machine.ppu.isCgbMode() ? CGB_MODE : Ports.DMG_MODE);
        for (int register = 0; register < Ports.HDMA5 - Ports.HDMA1; register++) {
            state.setPort(Ports.HDMA1 + register, machine.hdma.address(register));
        }
    }

    /** Goes by the title and the global checksum, where the state has them. */
    public boolean isOfThisGame(BessState state) {
        return state.game.length == 0 || Arrays.equals(state.game, game());
    }

    /** Leaves out the header's last title byte, which is also its CGB flag. */
    public boolean isOfThisTitle(BessState state) {
        return state.game.length == game().length && Arrays.equals(state.game, 0, 15, game(), 0, 15);
    }

    /** Throws IllegalArgumentException, and changes nothing, if the state does not fit this console and cartridge. */
    public void adopt(BessState state) {
        int ramBytes = state.areas.getOrDefault(Area.CARTRIDGE_RAM, new byte[0]).length;
        // Emulators differ in the RAM that they give one game, so only another build has to match.
        refuseIf(!isOfThisGame(state) && ramBytes != size(Area.CARTRIDGE_RAM), Cartridge.OTHER_BOARD);
        refuseIf(state.isCgb() != cgb, "it was made on another model of console");
        refuseIf((state.port(Ports.BANK) & 1) == 0, "it was made while the boot ROM ran");
        machine.powerOn();
        machine.map.endBoot();
        long now = machine.cpu.now;
        machine.ports.write(VideoPorts.LCDC, 0, now);
        state.areas.forEach((area, bytes) -> {
            for (int index = 0; index < size(area); index++) {
                poke(area, index, index < bytes.length ? bytes[index] & 0xFF : 0);
            }
        });
        machine.cartridge.adopt(state, now);
        machine.map.mapCartridge();
        adoptPorts(state, now);
        adoptCpu(state, now);
        machine.sgb.ifPresent(sgb -> sgb.adopt(state));
    }

    private void adoptPorts(BessState state, long now) {
        boolean cgbMode = cgb && (state.port(Ports.KEY0) & Ports.DMG_MODE) == 0;
        machine.ppu.setMode(cgbMode, !cgbMode);
        machine.time.setDivider(
                state.port(Ports.DIV) << 8, cgbMode && (state.port(Ports.KEY1) & DOUBLE_SPEED) != 0, now);
        machine.apu.adopt(state, now);
        for (int address : PLAIN_PORTS) {
            machine.ports.write(address, state.port(address), now);
        }
        machine.serial.load(state.port(Ports.SB), state.port(Ports.SC) & 0x7F);
        machine.ppu.oamDma.load(state.port(VideoPorts.DMA));
        int lcdc = state.port(VideoPorts.LCDC);
        machine.ports.write(VideoPorts.LCDC, lcdc & ~LCD_ON, now);
        if ((lcdc & LCD_ON) != 0) {
            int mode = state.port(VideoPorts.STAT) & 3;
            int line = Math.min(state.port(VideoPorts.LY), LAST_LINE);
            // LY already reads 0 for most of the last line.
            machine.ppu.place(mode == 1 && line < FIRST_BLANK_LINE ? LAST_LINE : line, DOT_IN_MODE[mode], now);
        }
        machine.interrupts.setRequested(state.port(Ports.IF));
    }

    private void adoptCpu(BessState state, long now) {
        registers.pc = state.registers[0];
        registers.setAf(state.registers[1]);
        registers.setPair(RegisterFile.B, state.registers[2]);
        registers.setPair(RegisterFile.D, state.registers[3]);
        registers.setPair(RegisterFile.H, state.registers[4]);
        registers.sp = state.registers[5];
        machine.cpu.interruptsOn = state.interruptsOn;
        machine.interrupts.setEnabled(state.interruptEnable);
        if (state.activity == BessState.HALTED) {
            machine.runner.setMode(CpuRunner.Mode.HALTED);
        } else if (state.activity == BessState.STOPPED) {
            machine.runner.setMode(CpuRunner.Mode.STOPPED);
            machine.time.stopDivider(now);
        }
    }

    private int size(Area area) {
        return switch (area) {
            case WORK_RAM -> cgb ? MemoryMap.WORK_RAM_SIZE : 0x2000;
            case VIDEO_RAM -> cgb ? 0x4000 : 0x2000;
            case CARTRIDGE_RAM -> machine.cartridge.ramBytes();
            case OAM -> 0xA0;
            case HIGH_RAM -> MemoryMap.INTERRUPT_ENABLE - MemoryMap.HIGH_RAM;
            case BACKGROUND_PALETTES, OBJECT_PALETTES -> cgb ? Palettes.RAM_SIZE / 2 : 0;
        };
    }

    private int peek(Area area, int index) {
        return isPalettes(area)
                ? machine.ppu.palettes.ram(paletteOffset(area, index))
                : machine.inspector.peek(bank(area, index), address(area, index));
    }

    private void poke(Area area, int index, int value) {
        if (isPalettes(area)) {
            machine.ppu.palettes.setRam(paletteOffset(area, index), value);
        } else {
            machine.inspector.poke(bank(area, index), address(area, index), value);
        }
    }

    private static boolean isPalettes(Area area) {
        return area == Area.BACKGROUND_PALETTES || area == Area.OBJECT_PALETTES;
    }

    private static int paletteOffset(Area area, int index) {
        return area == Area.OBJECT_PALETTES ? Palettes.RAM_SIZE / 2 + index : index;
    }

    private static int bank(Area area, int index) {
        return index / (area == Area.WORK_RAM ? 0x1000 : 0x2000);
    }

    private static int address(Area area, int index) {
        return switch (area) {
            case WORK_RAM -> index < 0x1000 ? MemoryMap.WORK_RAM + index : MemoryMap.BANKED_WORK_RAM + index % 0x1000;
            case VIDEO_RAM -> MemoryMap.VIDEO_RAM + index % 0x2000;
            case CARTRIDGE_RAM -> MemoryMap.CARTRIDGE_RAM + index % 0x2000;
            case OAM -> MemoryMap.OAM + index;
            default -> MemoryMap.HIGH_RAM + index;
        };
    }

    private static void refuseIf(boolean condition, String reason) {
        if (condition) {
            throw new IllegalArgumentException(reason);
        }
    }
}
