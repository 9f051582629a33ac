package sixelboy.core.video;

import sixelboy.core.base.Time;

/** Video RAM and OAM as the CPU meets them: banked, locked while the PPU reads them, and on a DMG easily damaged. */
public final class VideoMemory {
    private final Ppu ppu;
    private final VideoRam vram;
    private final Oam oam;

    public VideoMemory(Ppu ppu) {
        this.ppu = ppu;
        this.vram = ppu.vram;
        this.oam = ppu.oam;
    }

    public int bank() {
        return vram.bank;
    }

    public int readVram(int address, long now) {
        ppu.catchUp(now);
        return ppu.status.isVramLocked(now, false) ? 0xFF : peekVram(vram.bank, address);
    }

    public void writeVram(int address, int value, long now) {
        ppu.catchUp(now);
        if (!ppu.status.isVramLocked(now, true)) {
            pokeVram(vram.bank, address, value);
        }
    }

    /** Unlike the CPU, HDMA loses only the dots in which the PPU reads (docboy gdma_*_conflict_*). */
    public void writeVramByDma(int address, int value, long now) {
        ppu.catchUp(now);
        if (ppu.raster.disturb(now)) {
            ppu.predict(now);
        }
        if (!ppu.raster.isDrawingDots() || !ppu.raster.dots.isReadingVram()) {
            pokeVram(vram.bank, address, value);
        }
    }

    /** Whether nothing locks or reads video RAM in this span. */
    public boolean isVramFree(long from, long to) {
        ppu.catchUp(from);
        return to < ppu.status.vramFreeUntil(from);
    }

    public boolean isVramLocked(long now, boolean writing) {
        ppu.catchUp(now);
        return ppu.status.isVramLocked(now, writing);
    }

    public boolean isOamLocked(long now, boolean writing) {
        ppu.catchUp(now);
        return ppu.status.isOamLocked(now, writing);
    }

    /** Whether an address in OAM on the bus would damage it now. */
    public boolean isOamEndangered(long now) {
        return OamBug.isBetweenRows(endangeredRow(now));
    }

    public int peekVram(int bank, int address) {
        return vram.read(VideoRam.offset(bank, address));
    }

    public void pokeVram(int bank, int address, int value) {
        vram.write(VideoRam.offset(bank, address), value);
    }

    public int readOam(int address, long now) {
        OamBug.onRead(oam, endangeredRow(now), address & 0xFF);
        return ppu.oamDma.isCopying() || ppu.status.isOamLocked(now, false) ? 0xFF : peekOam(address);
    }

    public void writeOam(int address, int value, long now) {
        int row = driveOam(now);
        if (!ppu.oamDma.isCopying() && !ppu.status.isOamLocked(now, true)) {
            OamBug.write(oam, row, address & 0xFF, value);
        }
    }

    public void stepInOam(long now) {
        driveOam(now);
    }

    /** Returns the endangered row. */
    private int driveOam(long now) {
        int row = endangeredRow(now);
        if (OamBug.isBetweenRows(row)) {
            OamBug.onAddress(oam, row);
            ppu.raster.blindScanTo(now + Beam.TICK * Time.DOT);
        }
        return row;
    }

    public int peekOam(int address) {
        return oam.read(address & 0xFF);
    }

    public void pokeOam(int address, int value) {
        oam.write(address & 0xFF, value);
    }

    private int endangeredRow(long now) {
        ppu.catchUpOam(now);
        return ppu.registers.cgb || ppu.oamDma.isCopying() ? -1 : ppu.status.scannedRow(now);
    }
}
