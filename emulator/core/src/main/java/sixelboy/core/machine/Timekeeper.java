package sixelboy.core.machine;

import sixelboy.core.audio.Apu;
import sixelboy.core.base.Divider;
import sixelboy.core.base.Interrupts;
import sixelboy.core.base.Schedule;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;
import sixelboy.core.io.LateButtons;
import sixelboy.core.io.Serial;
import sixelboy.core.io.Timer;
import sixelboy.core.video.Ppu;

/** Brings the units up to date, says when the next is due, and keeps those that the divider clocks in step with it. */
final class Timekeeper {
    /** The divider runs for two M-cycles before the CPU does. */
    private static final int FIRST_COUNT = 8;

    final Divider divider;
    final Timer timer;
    final Serial serial;

    private final Interrupts interrupts;
    private final Apu apu;
    private final Ppu ppu;
    private final MemoryMap map;
    private final LateButtons lateButtons;

    /** In STOP the divider stands still at zero, and with it the timer and the link port. */
    private boolean dividerStopped;

    Timekeeper(
            Divider divider,
            Interrupts interrupts,
            Schedule schedule,
            Apu apu,
            Ppu ppu,
            MemoryMap map,
            LateButtons lateButtons) {
        this.divider = divider;
        this.interrupts = interrupts;
        this.apu = apu;
        this.ppu = ppu;
        this.map = map;
        this.lateButtons = lateButtons;
        timer = new Timer(divider, interrupts);
        serial = new Serial(divider, interrupts, schedule);
    }

    void powerOn(long now) {
        dividerStopped = false;
        setDivider(FIRST_COUNT, false, now);
        timer.powerOn(now);
        serial.load(0, 0);
    }

    /** The time as the divider, the timer and the link port know it. */
    long dividedTime(long now) {
        return dividerStopped ? divider.timeOf(0) : now;
    }

    /** Brings up to date what the CPU can notice without asking. */
    void catchUp(long now) {
        catchUpInterrupts(now);
        lateButtons.catchUp(now);
        if (map.isContended()) {
            ppu.catchUpOam(now);
            if (!ppu.oamDma.isBusy()) {
                map.setContended(false);
            }
        }
    }

    void catchUpAll(long now) {
        catchUp(now);
        ppu.catchUpOam(now);
        if (!dividerStopped) {
            timer.catchUp(now);
            serial.catchUp(now);
        }
    }

    void catchUpInterrupts(long now) {
        ppu.catchUp(now);
        catchUpDivided(now);
    }

    void catchUpDivided(long now) {
        if (!dividerStopped && Math.min(timer.nextInterruptTime(), serial.nextInterruptTime()) <= now) {
            timer.catchUp(now);
            serial.catchUp(now);
        }
    }

    long nextEvent() {
        long next = Math.min(ppu.nextSignal(), Math.min(ppu.oamDma.endTime(), lateButtons.due()));
        if (dividerStopped) {
            return next;
        }
        boolean timerWakes = (interrupts.enabled() & Interrupts.TIMER) != 0;
        return Math.min(
                next, Math.min(serial.nextInterruptTime(), timerWakes ? timer.nextInterruptTime() : Time.NEVER));
    }

    /** When the link port's own clock shifts a bit next. */
    long nextShift() {
        return dividerStopped && !serial.isShiftOverdue() ? Time.NEVER : serial.nextShift();
    }

    /** Call after an instruction that may have ended the CPU's run, with the address of the next. */
    void showFetchAddress(int address) {
        apu.showAddress(address);
    }

    void resetDivider(long now) {
        timer.beforeDividerReset(now);
        serial.beforeDividerReset(now);
        restartDivider(divider.isDoubleSpeed(), now);
    }

    /** Call just after {@link #resetDivider}, while every bit that clocks anything is still low. */
    void changeSpeed(long now, long dividerStart) {
        timer.catchUp(now);
        serial.catchUp(now);
        ppu.catchUpOam(now);
        restartDivider(!divider.isDoubleSpeed(), dividerStart);
    }

    private void restartDivider(boolean doubleSpeed, long now) {
        apu.beforeDividerReset(now);
        setDivider(0, doubleSpeed, now);
        apu.afterDividerReset(now);
    }

    void stopDivider(long now) {
        resetDivider(now);
        dividerStopped = true;
    }

    void startDivider(long now) {
        dividerStopped = false;
        restartDivider(divider.isDoubleSpeed(), now);
    }

    void setDivider(int count, boolean doubleSpeed, long now) {
        divider.set(count, doubleSpeed, now);

        timer.resume(now);
        serial.resume(now);
    }

    void transferDivider(StateStream state) {
        divider.transfer(state);
        dividerStopped = state.flag(dividerStopped);
    }
}
