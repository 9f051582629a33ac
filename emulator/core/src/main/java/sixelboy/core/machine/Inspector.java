package sixelboy.core.machine;

import static sixelboy.core.machine.MemoryMap.BANKED_WORK_RAM;
import static sixelboy.core.machine.MemoryMap.CARTRIDGE_RAM;
import static sixelboy.core.machine.MemoryMap.ECHO;
import static sixelboy.core.machine.MemoryMap.HIGH_RAM;
import static sixelboy.core.machine.MemoryMap.HIGH_ROM;
import static sixelboy.core.machine.MemoryMap.INTERRUPT_ENABLE;
import static sixelboy.core.machine.MemoryMap.OAM;
import static sixelboy.core.machine.MemoryMap.PORTS;
import static sixelboy.core.machine.MemoryMap.VIDEO_RAM;
import static sixelboy.core.machine.MemoryMap.WORK_RAM;

import sixelboy.core.base.Memory;
import sixelboy.core.cartridge.Cartridge;
import sixelboy.core.cpu.Cpu;
import sixelboy.core.cpu.PageTable;
import sixelboy.core.video.VideoMemory;

/** Reads and writes memory from outside, between instructions, past every lock. A negative bank is the mapped one. */
public final class Inspector {

    private final byte[] memory;
    private final MemoryMap map;
    private final Cartridge cartridge;
    private final VideoMemory video;
    private final Cpu cpu;
    private final Timekeeper time;

    Inspector(byte[] memory, MemoryMap map, Cartridge cartridge, VideoMemory video, Cpu cpu, Timekeeper time) {
        this.memory = memory;
        this.map = map;
        this.cartridge = cartridge;
        this.video = video;
        this.cpu = cpu;
        this.time = time;
    }

    public int peek(int bank, int address) {
        time.catchUpAll(cpu.now);
        return peekAsItStands(bank, address);
    }

    /** As {@link #peek} for each address in turn. */
    public void read(int bank, int address, byte[] into, int offset, int length) {
        time.catchUpAll(cpu.now);
        for (int done = 0, run; done < length; done += run) {
            int at = address + done;
            if (at >= WORK_RAM && at < ECHO) {
                run = Math.min(length - done, PageTable.PAGE_SIZE - at % PageTable.PAGE_SIZE);
                System.arraycopy(memory, workRamIndex(bank, at), into, offset + done, run);
            } else {
                run = 1;
                into[offset + done] = (byte) peekAsItStands(bank, at);
            }
        }
    }

    private int peekAsItStands(int bank, int address) {
        return address < PORTS ? peekMemory(bank, address) : cpu.read(address, 0);
    }

    /** As {@link #peek} in the mapped banks, with no catching up where time changes nothing. */
    public int peekQuickly(int address) {
        if (address < VIDEO_RAM) {
            return map.readRom(address);
        }
        if (address >= HIGH_RAM) {
            return cpu.read(address, 0);
        }
        return address >= WORK_RAM && address < OAM ? map.readWorkRam(address) : peek(-1, address);
    }

    public int bankAt(int address) {
        if (address < VIDEO_RAM) {
            int offset = address < HIGH_ROM ? cartridge.lowRomOffset() : cartridge.highRomOffset();
            return (offset - Memory.ROM) / HIGH_ROM;
        }
        if (address < WORK_RAM) {
            return address < CARTRIDGE_RAM ? video.bank() : cartridge.ramBank();
        }
        return address < OAM && (address & PageTable.PAGE_SIZE) != 0 ? workRamBank() : 0;
    }

    /** The bank at $D000. */
    public int workRamBank() {
        return Math.max(1, map.workRamBank());
    }

    public boolean isBooting() {
        return map.isBooting();
    }

    /** Anything below the I/O registers, as it stands. */
    private int peekMemory(int bank, int address) {
        if (address < VIDEO_RAM) {
            return bank < 0 ? map.readRom(address) : cartridge.peekRom(romBank(bank, address), address);
        }
        if (address < CARTRIDGE_RAM) {
            return video.peekVram(bank < 0 ? video.bank() : bank, address);
        }
        if (address < WORK_RAM) {
            return cartridge.peekRam(bank, address);
        }
        return address < OAM ? memory[workRamIndex(bank, address)] & 0xFF : video.peekOam(address);
    }

    /** ROM and the I/O registers are left alone. */
    public void poke(int bank, int address, int value) {
        time.catchUpAll(cpu.now);
        if (isRegister(address)) {
            return;
        }
        if (address < CARTRIDGE_RAM) {
            video.pokeVram(bank < 0 ? video.bank() : bank, address, value);
        } else if (address < WORK_RAM) {
            cartridge.pokeRam(bank, address, value);
        } else if (address >= OAM && address < PORTS) {
            video.pokeOam(address, value);
        } else {
            int index = address < OAM ? workRamIndex(bank, address) : MemoryMap.highIndex(address);
            memory[index] = (byte) value;
        }
    }

    /** Writes as the CPU would to the mapper and the I/O registers, and as {@link #poke} elsewhere. */
    public void write(int bank, int address, int value) {
        poke(bank, address, value);
        if (isRegister(address)) {
            cpu.write(address, value, 0);
        }
    }

    private static boolean isRegister(int address) {
        return address < VIDEO_RAM || (address >= PORTS && address < HIGH_RAM) || address == INTERRUPT_ENABLE;
    }

    public boolean isMapped(int bank, int address) {
        if (bank >= 0 && address >= HIGH_ROM && address < WORK_RAM) {
            return bankAt(address) == (address < VIDEO_RAM ? romBank(bank, address) : bank);
        }
        return address < BANKED_WORK_RAM || address >= ECHO || workRamIndex(bank, address) == workRamIndex(-1, address);
    }

    /** A program with no mapper calls all of its 32 KiB bank 0. */
    private static int romBank(int bank, int address) {
        return bank == 0 && address >= HIGH_ROM ? 1 : bank;
    }

    private int workRamIndex(int bank, int address) {
        return MemoryMap.workRamIndex(bank < 0 ? map.workRamBank() : bank, address);
    }
}
