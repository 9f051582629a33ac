package sixelboy.core.machine;

import java.util.Arrays;
import sixelboy.core.base.Divider;
import sixelboy.core.base.Schedule;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;
import sixelboy.core.video.Ppu;
import sixelboy.core.video.VideoMemory;

/** The CGB's copy into video RAM: all at once, or a block in each HBlank. The CPU stands still meanwhile. */
final class Hdma {
    static final int OPEN_BUS = 0xFF;

    private static final int BLOCK = 16;
    private static final int BYTE_TIME = 2 * Time.DOT;
    private static final int PER_HBLANK = 0x80;
    private static final int LENGTH = 0x7F;

    private final MemoryMap map;
    private final Ppu ppu;
    private final VideoMemory videoMemory;
    private final Divider divider;
    private final Schedule schedule;
    private final byte[] block = new byte[BLOCK];
    private int source;
    private int destination;

    /** Blocks left, less one. */
    private int length;

    private boolean perHblank;
    private boolean requested;

    /** A halted CPU cannot hand over the bus. Waking in an HBlank that began during the halt, it does so at once. */
    private boolean haltedInHblank;

    Hdma(MemoryMap map, Ppu ppu, VideoMemory videoMemory, Divider divider, Schedule schedule) {
        this.map = map;
        this.ppu = ppu;
        this.videoMemory = videoMemory;
        this.divider = divider;
        this.schedule = schedule;
    }

    void powerOn() {
        source = destination = 0;
        length = LENGTH;
        perHblank = requested = haltedInHblank = false;
    }

    void writeAddress(int register, int value) {
        switch (register) {
            case 0 -> source = value << 8 | (source & 0xFF);
            case 1 -> source = (source & 0xFF00) | (value & 0xF0);
            case 2 -> destination = value << 8 | (destination & 0xFF);
            default -> destination = (destination & 0xFF00) | (value & 0xF0);
        }
    }

    int address(int register) {
        return (register < 2 ? source : destination) >> (register % 2 == 0 ? 8 : 0) & 0xFF;
    }

    int readControl() {
        return (perHblank ? 0 : PER_HBLANK) | length;
    }

    void writeControl(int value, long now) {
        boolean wasRunning = perHblank;
        length = value & LENGTH;
        setPerHblank((value & PER_HBLANK) != 0, now);
        if (!wasRunning && (!perHblank || !ppu.isOn() || ppu.isInHblank(now + divider.cycle()))) {
            requested = true;
            schedule.wakeNow();
        }
    }

    /** Call when the PPU is caught up. */
    boolean isRequested() {
        requested |= ppu.takeHblankSignal();
        return requested;
    }

    void onHalt(long now) {
        haltedInHblank = perHblank && ppu.isInHblank(now);
    }

    void onWake(long now) {
        dropSignal(now);
        requested |= perHblank && !haltedInHblank && ppu.isOn() && ppu.isInHblank(now);
    }

    /**
     * Serves the request. Returns the time at which that is done.
     *
     * @param leftOnBus the byte that the cartridge's bus still holds
     */
    long run(long start, int leftOnBus) {
        requested = false;
        long time = start;
        boolean finished;
        do {
            time = copyBlock(time, time == start ? leftOnBus : OPEN_BUS);
            length = (length - 1) & LENGTH;
            finished = length == LENGTH || destination == 0;
        } while (!finished && !perHblank);
        if (finished && perHblank) {
            setPerHblank(false, time);
        }
        dropSignal(time);
        return time;
    }

    /**
     * If a block is waiting when STOP switches to double speed, the hardware still copies it, but then ends the transfer
     * and leaves HDMA5's count as it was (gambatte dma/hdma_*speedchange*). So this neither counts nor goes on.
     */
    void runLastBlock(long start) {
        requested = false;
        setPerHblank(false, copyBlock(start, OPEN_BUS));
    }

    private long copyBlock(long start, int leftOnBus) {
        long end = start + BLOCK * BYTE_TIME;
        if (MemoryMap.isVideoRam(source) || source >= MemoryMap.ECHO) {
            Arrays.fill(block, (byte) OPEN_BUS); // These addresses go to the cartridge, which does not answer.
            block[0] = (byte) leftOnBus;
        } else {
            map.read(source, block, 0, BLOCK);
        }
        if (!map.isContended() && videoMemory.isVramFree(start, end)) {
            for (int i = 0; i < BLOCK; i++) {
                videoMemory.pokeVram(videoMemory.bank(), destination + i, block[i] & 0xFF);
            }
        } else {
            writeEachInItsTime(start);
        }
        source = (source + BLOCK) & 0xFFFF;
        destination = (destination + BLOCK) & 0xFFFF;
        return end;
    }

    private void writeEachInItsTime(long start) {
        for (int i = 0; i < BLOCK; i++) {
            long time = start + (i + 1L) * BYTE_TIME;
            videoMemory.writeVramByDma(destination + i, block[i] & 0xFF, time);
            ppu.oamDma.catchUpMisled(source + i, block[i] & 0xFF, time);
        }
    }

    private void dropSignal(long now) {
        ppu.catchUp(now);
        ppu.takeHblankSignal();
    }

    private void setPerHblank(boolean on, long now) {
        perHblank = on;
        ppu.signalHblanks(on, now);
    }

    void transfer(StateStream state) {
        source = state.u16(source) & 0xFFF0;
        destination = state.u16(destination) & 0xFFF0;
        length = state.u8(length) & LENGTH;
        perHblank = state.flag(perHblank);
        requested = state.flag(requested);
        haltedInHblank = state.flag(haltedInHblank);
    }
}
