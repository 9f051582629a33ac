package sixelboy.core;

import java.util.Random;

/**
 * A program that fills video memory with noise, then writes random values to the hardware at random moments, waits in
 * every way that a shortcut knows, and logs what it reads in work RAM.
 */
final class RandomProgram {
    private static final int NOISE = 0x4000;
    private static final int DMA_ROUTINE = 0xFF80;
    private static final int[] DRAWING = {0xFF42, 0xFF43, 0xFF47, 0xFF48, 0xFF49, 0xFF68, 0xFF69, 0xFF6A, 0xFF6B, 0xFF4F
    };
    private static final int[] OTHERS = {0xFF00, 0xFF02, 0xFF04, 0xFF05, 0xFF06, 0xFF07, 0xFF0F, 0xFF41, 0xFF41};
    private static final int[] READABLE = {0xFF04, 0xFF05, 0xFF0F, 0xFF26, 0xFF41, 0xFF41, 0xFF44, 0xFF55, 0xFF69};

    private final Random random;
    private final RomBuilder program = new RomBuilder();

    private RandomProgram(long seed) {
        random = new Random(seed);
    }

    static byte[] rom(long seed) {
        return new RandomProgram(seed).assemble();
    }

    /** After the same noise, a program that in each VBlank writes the byte at C002 to the address at C000, and no more. */
    static byte[] obedient(long seed) {
        var maker = new RandomProgram(seed);
        maker.begin();
        int loop = maker.program.address();
        maker.program.op(0x76, 0x21, 0x00, 0xC0, 0x2A, 0x5F, 0x2A, 0x57, 0x7E, 0x12, 0x26, 0xC1);
        return maker.program.op(0xC3, loop, loop >> 8).rom();
    }

    private byte[] assemble() {
        begin();
        int loop = program.address();
        while (program.address() < NOISE - 0x40) {
            addStep();
        }
        return program.op(0xC3, loop, loop >> 8).rom();
    }

    private void begin() {
        if (random.nextInt(4) > 0) {
            program.inColour();
        }
        for (int vector = 0x40; vector <= 0x60; vector += 8) {
            program.at(vector).op(0xF5, 0xF0, 0x44, 0x77, 0x2C, 0xF1, 0xD9); // Logs LY.
        }
        program.at(NOISE);
        while (program.address() < 2 * NOISE) {
            program.op(random.nextInt(program.address() >= 0x7000 ? 0xB0 : 0x100));
        }
        setUp();
    }

    private void setUp() {
        program.at(RomBuilder.START).store(0xFF40, 0).store(0xFF4F, 1);
        copyNoiseToVideoRam(0x40);
        program.store(0xFF4F, 0);
        copyNoiseToVideoRam(0x50);
        int[] dmaRoutine = {0xE0, 0x46, 0x3E, 0x28, 0x3D, 0x20, 0xFD, 0xC9};
        for (int i = 0; i < dmaRoutine.length; i++) {
            program.store(DMA_ROUTINE + i, dmaRoutine[i]);
        }
        program.op(0x21, 0x00, 0xC0).store(0xFF40, 0xE3).store(0xFFFF, 1).op(0xFB);
    }

    private void copyNoiseToVideoRam(int page) {
        program.op(0x21, 0x00, 0x80, 0x11, 0x00, page, 0x1A, 0x13, 0x22, 0xCB, 0x6C, 0x28, -7);
    }

    private void addStep() {
        int any = random.nextInt(0x100);
        switch (random.nextInt(24)) {
            case 0, 1, 2 -> program.store(pick(DRAWING), any);
            case 3, 4 -> program.store(0xFF40, any | 0x80);
            case 5 -> program.store(0xFF4B, random.nextBoolean() ? pick(0, 1, 7, 165, 166, 167) : any % 170);
            case 6 -> program.op(0xF0, 0x44, 0xC6, random.nextInt(3)).storeA(pick(0xFF45, 0xFF4A));
            case 7, 8 -> program.store(pick(OTHERS), any);
            case 9 -> program.store(0xFF10 + random.nextInt(0x30), any);
            case 10 -> program.store(0x8000 + random.nextInt(0x2000), any);
            case 11 -> program.store(0xFE00 + random.nextInt(0xA0), pick(any, 0, 8, 167, 168));
            case 12, 13, 14 -> program.op(0xF0, pick(READABLE), 0x77, 0x2C);
            case 15 -> program.op(0xFA, any, pick(0x80, 0x98, 0xFE), 0x77, 0x2C);
            case 16 -> program.op(0xF0, 0x41, 0xE6, 3, 0xFE, pick(0, 2, 3), 0x20, -8); // Waits for a mode.
            case 17 -> program.op(0xF0, 0x44, 0xE6, 3, 0xFE, any & 3, 0x20, -8); // Waits for a line.
            case 18, 19, 20 -> program.op(0x06, any, 0x05, 0x20, -3); // Counts down.
            case 21 -> program.op(new int[random.nextInt(8)]);
            case 22 -> program.store(0xFFFF, any | 1);
            default -> addRareStep(any);
        }
    }

    private void addRareStep(int any) {
        switch (random.nextInt(16)) {
            case 0, 1 -> program.op(0x76, 0x00);
            case 2, 3, 4, 5 -> program.op(0xF3, 0x3E, 0x70 + any % 16, 0xCD, DMA_ROUTINE, DMA_ROUTINE >> 8, 0xFB);
            case 6, 7, 8 ->
                program.store(0xFF51, 0x40 + any % 0x40).store(0xFF53, any).store(0xFF55, any & 0x8F);
            case 9 -> program.store(0xFF40, 0).op(0x06, any, 0x05, 0x20, -3).store(0xFF40, any | 0x80);
            case 10 -> program.op(0xF3, 0xF0, 0x0F, 0xE6, 1, 0x28, -6, 0xFB); // Waits for VBlank's flag.
            case 11 -> {
                // Switches speed, unless SVBK shows that this is no CGB.
                program.store(0xFF00, 0x30).store(0xFF4D, 1).op(0xF0, 0x70, 0x3C, 0x28, 2, 0x10, 0x00);
            }
            default -> program.store(0xFF26, 0x80).store(pick(0xFF14, 0xFF19, 0xFF1E, 0xFF23), any | 0x80);
        }
    }

    private int pick(int... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
