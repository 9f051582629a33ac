package sixelboy.core.video;

import sixelboy.core.base.Schedule;
import sixelboy.core.base.Time;

/** The PPU's registers. A write counts from a dot near its access, so the PPU is run to that dot and no further. */
public final class VideoPorts {
    public static final int LCDC = 0xFF40;
    public static final int STAT = 0xFF41;
    public static final int SCY = 0xFF42;
    public static final int SCX = 0xFF43;
    public static final int LY = 0xFF44;
    public static final int LYC = 0xFF45;
    public static final int DMA = 0xFF46;
    public static final int BGP = 0xFF47;
    public static final int OBP0 = 0xFF48;
    public static final int OBP1 = 0xFF49;
    public static final int WY = 0xFF4A;
    public static final int WX = 0xFF4B;
    public static final int BCPS = 0xFF68;
    public static final int BCPD = 0xFF69;
    public static final int OCPS = 0xFF6A;
    public static final int OCPD = 0xFF6B;

    private static final int MODE = 0x03;

    private final Ppu ppu;
    private final Beam beam;
    private final DrawRegisters registers;
    private final Raster raster;
    private final Palettes palettes;
    private final Schedule schedule;

    public VideoPorts(Ppu ppu, Schedule schedule) {
        this.ppu = ppu;
        this.beam = ppu.beam;
        this.registers = ppu.registers;
        this.raster = ppu.raster;
        this.palettes = ppu.palettes;
        this.schedule = schedule;
    }

    /** VBK. */
    public int bank() {
        return ppu.vram.bank;
    }

    public void setBank(int value) {
        ppu.vram.bank = value & 1;
    }

    private int readLy(long now) {
        ppu.catchUp(now);
        schedule.readMayChangeAt(beam.on ? ppu.status.lySteadyUntil(now) : Time.NEVER);
        return ppu.status.ly(now);
    }

    private int readStat(long now) {
        ppu.catchUp(now);
        schedule.readMayChangeAt(beam.on ? ppu.status.statSteadyUntil(now) : Time.NEVER);
        int stat = ppu.stat.read(now);
        return (stat & MODE) == 2 && ppu.oamDma.isBusy() ? readStatBesideDma(stat, now) : stat;
    }

    /** The mode reads 2 while the scan has OAM, which on a DMG it does not while DMA copies. */
    private int readStatBesideDma(int stat, long now) {
        ppu.catchUpOam(now);
        schedule.readMayChangeAt(now);
        return ppu.oamDma.isCopying() && !registers.cgb ? stat & ~MODE : stat;
    }

    public int read(int address, long now) {
        return switch (address) {
            case LCDC -> registers.lcdc;
            case STAT -> readStat(now);
            case SCY -> registers.scy;
            case SCX -> registers.scx;
            case LY -> readLy(now);
            case LYC -> ppu.stat.lyc();
            case DMA -> ppu.oamDma.page();
            case BGP, OBP0, OBP1 -> palettes.shades(address - BGP);
            case WY -> registers.wy;
            case WX -> registers.wx;
            case BCPS, OCPS -> registers.cgb ? palettes.readPointer(half(address)) : 0xFF;
            default -> readColour(address, now);
        };
    }

    public void write(int address, int value, long now) {
        Timing timing = beam.timing;
        switch (address) {
            case LCDC -> writeLcdc(value, now);
            case STAT -> {
                ppu.catchUp(now);
                ppu.stat.write(value, now);
                ppu.predict(now);
            }
            case SCY -> {
                prepare(value != registers.scy, now, timing.fetchDelay);
                registers.scy = value;
            }
            case SCX -> {
                prepare(value != registers.scx, now, timing.fetchDelay);
                registers.scx = value;
            }
            case LYC -> {
                ppu.catchUp(now);
                ppu.stat.writeLyc(value, now);
                ppu.predict(now);
            }
            case DMA -> {
                prepare(true, now, 0);
                ppu.catchUpOam(now);
                ppu.oamDma.start(value, now);
            }
            case BGP, OBP0, OBP1 -> writeShades(address - BGP, value, now);
            case WY -> {
                prepare(value != registers.wy, now, 0);
                registers.wy = value;
                raster.window.compareFrom(later(now, timing.wyDelay));
            }
            case WX -> {
                if (prepare(value != registers.wx, now, timing.wxDelay)) {
                    raster.dots.wxWritten();
                }
                registers.wx = value;
            }
            case BCPS, OCPS -> palettes.writePointer(half(address), value);
            default -> {}
        }
    }

    public void writeColour(int address, int value, long now) {
        if (registers.cgbMode) {
            palettes.writeData(half(address), value, ppu.arePalettesLocked(now));
        }
    }

    private int readColour(int address, long now) {
        schedule.readMayChangeAt(now);
        return registers.cgbMode && !ppu.arePalettesLocked(now) ? palettes.readData(half(address)) : 0xFF;
    }

    private void writeLcdc(int value, long now) {
        int changed = value ^ registers.lcdc;
        if ((changed & DrawRegisters.LCD_ON) != 0) {
            switchLcd(value, now);
            return;
        }
        if (!registers.cgb) {
            writeLcdcEarly(value, changed, now);
        }
        for (int delay = Timing.EARLIEST_LCDC_DELAY; delay <= Timing.LATEST_LCDC_DELAY; delay++) {
            writeLcdcBits(value, changed & beam.timing.lcdcBitsDelayedBy(delay, value), now, delay);
        }
        if ((changed & DrawRegisters.WINDOW_ON) != 0) {
            raster.window.enableChanged(later(now, beam.timing.wyDelay));
        }
    }

    /** While its pixel clock is stopped, a DMG sees two of LCDC's bits a dot sooner (mealybug m3_lcdc_*_en_change). */
    private void writeLcdcEarly(int value, int changed, long now) {
        int bits = changed & (DrawRegisters.BACKGROUND_ON | (~value & DrawRegisters.OBJECTS_ON));
        if (prepare(bits != 0, now, Timing.EARLIEST_LCDC_DELAY)) {
            int seen = raster.dots.isAtFirstPixel()
                    ? bits
                    : raster.dots.isFetchingObject() ? bits & DrawRegisters.OBJECTS_ON : 0;
            registers.setLcdcBits(seen, value);
        }
    }

    private void writeLcdcBits(int value, int bits, long now, int delay) {
        if (prepare(bits != 0, now, delay) && (bits & ~value & DrawRegisters.LOW_TILES) != 0) {
            raster.tiles.leaveLowTiles();
        }
        if ((bits & DrawRegisters.TALL_OBJECTS) != 0) {
            boolean tall = (value & DrawRegisters.TALL_OBJECTS) != 0;
            raster.scanTo(later(now, tall ? beam.timing.scanTallDelay : beam.timing.scanShortDelay));
        }
        registers.setLcdcBits(bits, value);
    }

    private void switchLcd(int lcdc, long now) {
        prepare(true, now, 0);
        ppu.catchUpOam(now);
        registers.lcdc = lcdc;
        if (beam.on) {
            ppu.switchOff(now);
        } else {
            ppu.switchOn(now);
        }
        ppu.predict(now);
    }

    /** For one dot, a DMG shows the old and the new value ORed (mealybug m3_bgp_change). */
    private void writeShades(int layer, int value, long now) {
        int old = palettes.shades(layer);
        if (value == old) {
            return;
        }
        if (!registers.cgb) {
            setShades(layer, old | value, now, beam.timing.shadesDelay - 1);
        }
        setShades(layer, value, now, beam.timing.shadesDelay);
    }

    private void setShades(int layer, int value, long now, int delay) {
        if (prepare(!registers.cgbMode, now, delay)) {
            int start = beam.line * FrameBuffer.WIDTH;
            palettes.fixShades(raster.picture.pixels, start, start + raster.dots.pixelsDrawn());
        }
        palettes.setShades(layer, value);
    }

    /** Runs up to the dot from which a change counts. Returns whether that is in the middle of drawing a line. */
    private boolean prepare(boolean changes, long now, int delay) {
        if (!changes) {
            return false;
        }
        long time = later(now, delay);
        ppu.catchUp(time);
        if (raster.disturb(time)) {
            ppu.predict(time);
        }
        return raster.isDrawingDots();
    }

    private static long later(long now, int dots) {
        return now + (long) dots * Time.DOT;
    }

    private static int half(int address) {
        return (address - BCPS) >> 1;
    }
}
