package sixelboy.core.video;

import sixelboy.core.base.Chipset;
import sixelboy.core.base.Divider;
import sixelboy.core.base.Interrupts;
import sixelboy.core.base.Schedule;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/**
 * The picture processor. Nothing ticks it: it catches up when it is touched, stopping only at its signals, which are
 * the two interrupts, the request for HBlank DMA and the end of a frame.
 */
public final class Ppu {
    /** The line after the LCD is switched on is this many dots short. */
    private static final int FIRST_LINE_HEAD_START = 8;

    public final Lcd lcd;
    public final OamDma oamDma;
    public final Palettes palettes;

    final Beam beam;
    final DrawRegisters registers;
    final LcdStatus status;
    final StatInterrupt stat;
    final Raster raster;
    final VideoRam vram;
    final Oam oam;

    private final Timing singleSpeed;
    private final Timing doubleSpeed;
    private final Divider divider;
    private final Interrupts interrupts;
    private final Schedule schedule;

    private long nextSignal;
    private boolean signalsHblank;
    private boolean hblankSignalled;

    public Ppu(
            Chipset chipset,
            byte[] bytes,
            Divider divider,
            Interrupts interrupts,
            Schedule schedule,
            DmaSource dmaSource,
            boolean shortcuts) {
        singleSpeed = new Timing(chipset, false);
        doubleSpeed = new Timing(chipset, true);
        this.divider = divider;
        this.interrupts = interrupts;
        this.schedule = schedule;
        lcd = new Lcd(chipset.isCgb());
        beam = new Beam(singleSpeed);
        registers = new DrawRegisters(chipset.isCgb());
        status = new LcdStatus(beam, chipset);
        stat = new StatInterrupt(beam, status, chipset);
        palettes = new Palettes(registers);
        vram = new VideoRam(bytes);
        oam = new Oam(chipset);
        oamDma = new OamDma(oam, divider, vram, dmaSource);
        raster = new Raster(chipset, beam, registers, palettes, vram, oam, oamDma, shortcuts);
    }

    public void powerOn(long now) {
        beam.timing = singleSpeed;
        raster.stop();
        lcd.powerOn(now);
        signalsHblank = hblankSignalled = false;
        setMode(registers.cgb, !registers.cgb);
        registers.lcdc = registers.scy = registers.scx = registers.wy = registers.wx = 0;
        stat.powerOn(now);
        oamDma.load(registers.cgb ? 0x00 : 0xFF);
        vram.bank = 0;
        for (int layer = 0; layer < Palettes.LAYERS; layer++) {
            palettes.setShades(layer, registers.cgb ? 0x00 : 0xFF);
        }
        predict(now);
    }

    /** Puts a running LCD at a place outside the drawing of a line, with no interrupt. */
    public void place(int line, int dot, long now) {
        registers.lcdc |= DrawRegisters.LCD_ON;
        raster.start(line, now - (long) dot * Time.DOT, false);
        predict(now);
    }

    public void setMode(boolean cgbMode, boolean priorityByX) {
        registers.cgbMode = cgbMode;
        registers.priorityByX = priorityByX;
        palettes.modeChanged();
        vram.markAllChanged();
    }

    public boolean isCgbMode() {
        return registers.cgbMode;
    }

    public void setDrawing(boolean on) {
        raster.setDrawing(on);
    }

    public boolean isOn() {
        return beam.on;
    }

    public int mode(long now) {
        catchUp(now);
        return status.mode(now);
    }

    public boolean arePalettesLocked(long now) {
        catchUp(now);
        return status.arePalettesLocked(now);
    }

    /** Whether the LCD is on, and on a line that is drawn. */
    public boolean isAboveVblank(long now) {
        catchUp(now);
        return beam.on && beam.isVisible();
    }

    /** Negative while the LCD is off. */
    public int dotsIntoFrame(long now) {
        catchUp(now);
        return beam.on ? beam.line * Beam.LINE_DOTS + beam.dot(now) : -1;
    }

    public FrameBuffer pictureSoFar(long now) {
        catchUp(now);
        return raster.picture;
    }

    public boolean isInHblank(long now) {
        catchUp(now);
        return status.isInHblank(now);
    }

    /** Starts or stops signalling each HBlank. */
    public void signalHblanks(boolean on, long now) {
        catchUp(now);
        signalsHblank = on;
        predict(now);
    }

    public boolean takeHblankSignal() {
        boolean signalled = hblankSignalled;
        hblankSignalled = false;
        return signalled;
    }

    /** Going back to single speed, the PPU gains a dot on the CPU (gambatte lcd_offset). Call when caught up. */
    public void speedChanged(long now) {
        if (!divider.isDoubleSpeed()) {
            catchUp(now + Time.DOT);
            raster.gainDot();
        }
        beam.timing = divider.isDoubleSpeed() ? doubleSpeed : singleSpeed;
        predict(now);
    }

    public long nextSignal() {
        return nextSignal;
    }

    public void catchUp(long now) {
        while (nextSignal <= now) {
            signal(nextSignal);
        }
        raster.runTo(now);
    }

    /** Catches up the OAM scan and DMA too. */
    public void catchUpOam(long now) {
        catchUp(now);
        raster.scanTo(now);
        oamDma.catchUp(now);
    }

    private void signal(long time) {
        raster.runTo(time);
        if (!beam.on) {
            lcd.endFrameWhileOff(time);
        } else if (beam.line == FrameBuffer.HEIGHT && time == beam.timeOf(Beam.NEW_LINE_TICK)) {
            interrupts.request(Interrupts.VBLANK);
            lcd.endFrame(raster, time);
        } else if (signalsHblank && time == beam.timeOf(beam.drawnAt + LcdStatus.HBLANK_DMA_LAG)) {
            hblankSignalled = true;
        }
        if (stat.risesAt(time)) {
            interrupts.request(Interrupts.STAT);
        }
        predict(time);
    }

    /** Call, when caught up to this time, after any change that may bring a signal forward. */
    void predict(long after) {
        long next =
                beam.on ? beam.next(FrameBuffer.HEIGHT, Beam.NEW_LINE_TICK, after) : lcd.nextFrameEndWhileOff(after);
        if (signalsHblank && beam.on) {
            next = Math.min(next, beam.nextHblank(beam.drawnAt, LcdStatus.HBLANK_DMA_LAG, after));
        }
        nextSignal = Math.min(next, stat.nextRise(after));
        schedule.wakeBy(nextSignal);
    }

    void switchOn(long now) {
        boolean wasHigh = stat.isHigh(now);
        raster.start(0, now - FIRST_LINE_HEAD_START * Time.DOT, true);
        lcd.switchedOn();
        if (!wasHigh && stat.isHigh(now)) {
            interrupts.request(Interrupts.STAT);
        }
    }

    /** The mode falls to 0, which a waiting HBlank DMA takes for an HBlank. */
    void switchOff(long now) {
        if (signalsHblank && status.mode(now) != 0) {
            hblankSignalled = true;
            schedule.wakeNow();
        }
        stat.beforeLcdOff(now);
        raster.stop();
    }

    /** Call when caught up to {@code now}. */
    public void transfer(StateStream state, long now) {
        beam.timing = divider.isDoubleSpeed() ? doubleSpeed : singleSpeed;
        raster.transfer(state, now);
        registers.transfer(state);
        state.require(beam.on == registers.has(DrawRegisters.LCD_ON));
        stat.transfer(state, now);
        palettes.transfer(state);
        vram.transfer(state);
        oam.transfer(state);
        oamDma.transfer(state, now);
        lcd.transfer(state, now);
        vram.bank = state.u8(vram.bank) & 1;
        signalsHblank = state.flag(signalsHblank);
        hblankSignalled = state.flag(hblankSignalled);
        raster.runTo(now);
        predict(now);
    }
}
