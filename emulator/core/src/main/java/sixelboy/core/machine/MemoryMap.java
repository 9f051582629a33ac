package sixelboy.core.machine;

import java.util.Arrays;
import sixelboy.core.base.Chipset;
import sixelboy.core.base.Memory;
import sixelboy.core.base.StateStream;
import sixelboy.core.cartridge.Cartridge;
import sixelboy.core.cpu.Cpu;
import sixelboy.core.cpu.PageTable;
import sixelboy.core.video.DmaSource;

/** Which bank is where, and the CPU's page tables that follow from that. */
final class MemoryMap implements DmaSource {
    static final int HIGH_ROM = 0x4000;
    static final int VIDEO_RAM = 0x8000;
    static final int CARTRIDGE_RAM = 0xA000;
    static final int WORK_RAM = 0xC000;
    static final int BANKED_WORK_RAM = 0xD000;
    static final int ECHO = 0xE000;
    static final int OAM = 0xFE00;
    static final int PORTS = 0xFF00;
    static final int HIGH_RAM = Cpu.HIGH_RAM;
    static final int INTERRUPT_ENABLE = 0xFFFF;
    static final int WORK_RAM_SIZE = 0x8000;

    private static final int HEADER_PAGE = 1;

    final PageTable reads = new PageTable();
    final PageTable writes = new PageTable();

    private final boolean cgb;
    private final Cartridge cartridge;
    private final byte[] memory;
    private final byte[] bootRom;
    private boolean booting;
    private int workRamBank;

    /** While OAM DMA may hold a bus, every access takes the slow way. */
    private boolean contended;

    MemoryMap(Chipset chipset, byte[] memory, Cartridge cartridge, byte[] bootRom) {
        this.cgb = chipset.isCgb();
        this.cartridge = cartridge;
        this.memory = memory;
        this.bootRom = bootRom;
    }

    static boolean isVideoRam(int address) {
        return address >= VIDEO_RAM && address < CARTRIDGE_RAM;
    }

    static int highIndex(int address) {
        return Memory.HIGH_PAGE + (address & 0xFF);
    }

    void powerOn() {
        booting = bootRom.length > 0;
        workRamBank = 0;
        setContended(false);
    }

    boolean isBooting() {
        return booting;
    }

    void endBoot() {
        booting = false;
        mapCartridge();
    }

    int workRamBank() {
        return workRamBank;
    }

    void setWorkRamBank(int value) {
        workRamBank = value & 7;
        mapWorkRam(BANKED_WORK_RAM);
    }

    boolean isContended() {
        return contended;
    }

    void setContended(boolean contended) {
        this.contended = contended;
        reads.unmapAll();
        writes.unmapAll();
        mapCartridge();
        mapWorkRam(WORK_RAM);
        mapWorkRam(BANKED_WORK_RAM);
        mapWorkRam(ECHO);
        for (int page = 0; page < VIDEO_RAM && !contended && !cartridge.hasMapper(); page += PageTable.PAGE_SIZE) {
            writes.mapPage(page, Memory.SINK);
        }
    }

    void mapCartridge() {
        if (contended) {
            return;
        }
        if (!booting) {
            reads.map(0, 4, cartridge.lowRomOffset());
        }
        reads.map(HIGH_ROM, 4, cartridge.highRomOffset());
        int ram = cartridge.ramOffset();
        if (ram >= 0) {
            reads.map(CARTRIDGE_RAM, 2, ram);
        } else {
            reads.unmap(CARTRIDGE_RAM, 2);
        }
    }

    private void mapWorkRam(int address) {
        if (!contended) {
            int index = workRamIndex(workRamBank, address);
            reads.mapPage(address, index);
            writes.mapPage(address, index);
        }
    }

    int readRom(int address) {
        if (booting && address < bootRom.length && address >> 8 != HEADER_PAGE) {
            return bootRom[address] & 0xFF;
        }
        return memory[romIndex(address)] & 0xFF;
    }

    private int romIndex(int address) {
        return address < HIGH_ROM ? cartridge.lowRomOffset() + address : cartridge.highRomOffset() + address - HIGH_ROM;
    }

    /** For any address from C000 up: the rest echoes the first two pages. */
    static int workRamIndex(int bank, int address) {
        int page = (address & PageTable.PAGE_SIZE) == 0 ? 0 : Math.max(1, bank & 7);
        return Memory.WORK_RAM + page * PageTable.PAGE_SIZE + (address & (PageTable.PAGE_SIZE - 1));
    }

    void clearWorkRamBank(int bank) {
        int start = workRamIndex(bank, BANKED_WORK_RAM);
        Arrays.fill(memory, start, start + PageTable.PAGE_SIZE, (byte) 0);
    }

    int readWorkRam(int address) {
        return memory[workRamIndex(workRamBank, address)] & 0xFF;
    }

    void writeWorkRam(int address, int value) {
        memory[workRamIndex(workRamBank, address)] = (byte) value;
    }

    /** From E000 up, a DMG's DMA reads work RAM, and a CGB's nothing. Video RAM is the PPU's to serve. */
    @Override
    public void read(int address, byte[] into, int at, int length) {
        if (address >= ECHO && cgb) {
            Arrays.fill(into, at, at + length, (byte) 0xFF);
        } else if (address >= WORK_RAM) {
            System.arraycopy(memory, workRamIndex(workRamBank, address), into, at, length);
        } else if (address < VIDEO_RAM && !booting) {
            System.arraycopy(memory, romIndex(address), into, at, length);
        } else {
            for (int i = 0; i < length; i++) {
                into[at + i] =
                        (byte) (address >= CARTRIDGE_RAM ? cartridge.readRam(address + i) : readRom(address + i));
            }
        }
    }

    /** Call after the cartridge's. */
    void transfer(StateStream state) {
        state.bytes(memory, Memory.WORK_RAM, WORK_RAM_SIZE);
        state.bytes(memory, highIndex(HIGH_RAM), INTERRUPT_ENABLE - HIGH_RAM);
        booting = state.flag(booting);
        state.require(!booting || bootRom.length > 0, "it was made while a boot ROM ran, and none is given");
        workRamBank = state.u8(workRamBank) & 7;
        setContended(state.flag(contended));
    }
}
