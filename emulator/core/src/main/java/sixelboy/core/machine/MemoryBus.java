package sixelboy.core.machine;

import static sixelboy.core.machine.MemoryMap.CARTRIDGE_RAM;
import static sixelboy.core.machine.MemoryMap.ECHO;
import static sixelboy.core.machine.MemoryMap.OAM;
import static sixelboy.core.machine.MemoryMap.VIDEO_RAM;
import static sixelboy.core.machine.MemoryMap.WORK_RAM;
import static sixelboy.core.machine.MemoryMap.isVideoRam;

import java.util.function.IntSupplier;
import sixelboy.core.base.Chipset;
import sixelboy.core.base.Schedule;
import sixelboy.core.cartridge.Cartridge;
import sixelboy.core.cpu.PageTable;
import sixelboy.core.io.Infrared;
import sixelboy.core.video.OamDma;
import sixelboy.core.video.Ppu;
import sixelboy.core.video.VideoMemory;

/** The CPU's accesses below FF00 that are more than plain memory, and their collisions with OAM DMA. */
public final class MemoryBus {
    private final boolean cgb;
    private final MemoryMap map;
    private final Cartridge cartridge;
    private final Ppu ppu;
    private final VideoMemory videoMemory;
    private final Infrared infrared;
    private final Schedule schedule;
    private final OamDma dma;
    private final IntSupplier lastFetchAddress;

    MemoryBus(
            Chipset chipset,
            MemoryMap map,
            Cartridge cartridge,
            Ppu ppu,
            VideoMemory videoMemory,
            Infrared infrared,
            Schedule schedule,
            IntSupplier lastFetchAddress) {
        this.cgb = chipset.isCgb();
        this.map = map;
        this.cartridge = cartridge;
        this.ppu = ppu;
        this.videoMemory = videoMemory;
        this.infrared = infrared;
        this.schedule = schedule;
        this.lastFetchAddress = lastFetchAddress;
        this.dma = ppu.oamDma;
    }

    int read(int address, long now) {
        schedule.readMayChangeAt(now);
        if (address >= OAM) {
            return videoMemory.readOam(address, now);
        }
        if (collides(address, now)) {
            return readBesideDma(address);
        }
        if (address < VIDEO_RAM) {
            return map.readRom(address);
        }
        if (address < CARTRIDGE_RAM) {
            return videoMemory.readVram(address, now);
        }
        return address < WORK_RAM ? readCartridge(address, now) : map.readWorkRam(address);
    }

    private int readCartridge(int address, long now) {
        if (cartridge.hasOnlyRom()) {
            return byteLeftOnBus();
        }
        return cartridge.readRam(address, now) | (cartridge.showsInfrared() && infrared.seesLight(now) ? 1 : 0);
    }

    /**
     * Lines that nothing drives keep the instruction's last byte for a moment, if that came over the cartridge's bus,
     * which a DMG's work RAM shares. Otherwise they have drifted high.
     */
    private int byteLeftOnBus() {
        int fetched = lastFetchAddress.getAsInt();
        if (fetched >= 0 && fetched < VIDEO_RAM) {
            return map.readRom(fetched);
        }
        return !cgb && fetched >= WORK_RAM && fetched < OAM ? map.readWorkRam(fetched) : 0xFF;
    }

    void write(int address, int value, long now) {
        if (address >= OAM) {
            videoMemory.writeOam(address, value, now);
        } else if (collides(address, now)) {
            writeBesideDma(address, value);
        } else if (address < VIDEO_RAM) {
            writeMapper(address, value, now);
        } else if (address < CARTRIDGE_RAM) {
            videoMemory.writeVram(address, value, now);
        } else if (address < WORK_RAM) {
            writeCartridge(address, value, now);
        } else {
            map.writeWorkRam(address, value);
        }
    }

    private void writeMapper(int address, int value, long now) {
        boolean sensing = cartridge.showsInfrared();
        if (cartridge.writeControl(address, value, now)) {
            map.mapCartridge();
        }
        if (cartridge.showsInfrared() != sensing) {
            schedule.endTurn();
        }
    }

    private void writeCartridge(int address, int value, long now) {
        if (cartridge.showsInfrared()) {
            infrared.setCartridgeLamp((value & 1) != 0);
        } else {
            cartridge.writeRam(address, value, now);
        }
    }

    void stepInOam(long now) {
        videoMemory.stepInOam(now);
    }

    /** Video RAM has a bus of its own. So has a CGB's work RAM, but DMA from the cartridge still disturbs it. */
    public boolean collides(int address, long now) {
        if (!map.isContended()) {
            return false;
        }
        ppu.catchUpOam(now);
        if (!dma.isCopying() || isVideoRam(address) != isVideoRam(dmaSource())) {
            return false;
        }
        return !cgb || !isDmaFromWorkRam() || address >= WORK_RAM;
    }

    private int readBesideDma(int address) {
        if (reachesWorkRam(address)) {
            return map.readWorkRam(pageOfDma(address));
        }
        int value = dma.byteInFlight();
        if (cgb && isVideoRam(address)) {
            dma.replaceByteInFlight(0);
        }
        return value;
    }

    /** The CPU's byte goes to OAM. A DMG's work RAM drives the bus as well, and zeroes win. */
    private void writeBesideDma(int address, int value) {
        if (reachesWorkRam(address)) {
            map.writeWorkRam(pageOfDma(address), value);
        } else if (!cgb) {
            dma.replaceByteInFlight(dmaSource() >= WORK_RAM ? value & dma.byteInFlight() : value);
        } else if (address < WORK_RAM) {
            dma.replaceByteInFlight(isVideoRam(address) ? 0 : value);
        }
    }

    private boolean reachesWorkRam(int address) {
        return cgb && address >= WORK_RAM && !isDmaFromWorkRam();
    }

    /** Which half of work RAM the CPU reaches is decided by DMA's address (gambatte oamdma_src7F00_busypush*). */
    private int pageOfDma(int address) {
        return (address & ~PageTable.PAGE_SIZE) | (dmaSource() & PageTable.PAGE_SIZE);
    }

    private boolean isDmaFromWorkRam() {
        return dmaSource() >= WORK_RAM && dmaSource() < ECHO;
    }

    private int dmaSource() {
        return dma.page() << 8;
    }
}
