package sixelboy.core;

import java.util.Random;

/** A program that drives, follows, flashes and senses at random moments, and logs what it reads in work RAM. */
final class LinkProgram {
    private static final int HUC1 = 0xFF;
    private static final int END = 0x1000;

    private final Random random;
    private final RomBuilder program = new RomBuilder();

    /** Consoles that sense light go in step, which would hide a fault in the planning for the cable. */
    private final boolean usesInfrared;

    private LinkProgram(long seed, boolean usesInfrared) {
        random = new Random(seed);
        this.usesInfrared = usesInfrared;
    }

    static byte[] rom(long seed, boolean usesInfrared) {
        return new LinkProgram(seed, usesInfrared).assemble();
    }

    private byte[] assemble() {
        if (random.nextInt(4) > 0) {
            program.inColour();
        }
        program.at(0x147).op(HUC1);
        for (int vector = 0x40; vector <= 0x60; vector += 8) {
            program.at(vector).op(0xF5, 0xF0, 0x04, 0x86, 0x77, 0x2C, 0xF1, 0xD9); // Logs DIV.
        }
        program.at(RomBuilder.START)
                .op(0x21, 0x00, 0xC0)
                .store(0xFF07, 5)
                .store(0xFFFF, 0x0D)
                .op(0xFB);
        int loop = program.address();
        while (program.address() < END) {
            addStep(random.nextInt(0x100));
        }
        return program.op(0xC3, loop, loop >> 8).rom();
    }

    private void addStep(int any) {
        switch (random.nextInt(usesInfrared ? 22 : 16)) {
            case 0, 1 -> program.store(0xFF01, any);
            case 2, 3 -> program.store(0xFF02, pick(0x80, 0x80, 0x80, 0x81, 0x83, 0x83, any));
            case 4, 5, 6 -> log(pick(0xFF01, 0xFF01, 0xFF02, 0xFF0F));
            case 7, 8, 9 -> program.op(0x06, any, 0x05, 0x20, -3); // Counts down.
            case 10, 11 -> program.op(new int[random.nextInt(8)]);
            case 12 -> program.storeA(0xFF04);
            case 13 -> program.op(0x76, 0x00);
            case 14 -> program.op(0x06, any, 0x05, 0x28, 5, 0xF0, 0x02, 0x87, 0x38, -8); // Waits a while for SC.
            case 15 -> addRareStep(any);
            case 16 -> program.store(0xFF56, random.nextInt(8) == 0 ? any : 0xC0 | (any & 1));
            case 17 -> program.store(0xA000, any & any >> 1);
            case 18 -> program.store(0x0000, pick(0x0E, 0x0E, 0x0A));
            default -> log(pick(0xFF56, 0xA000));
        }
    }

    private void addRareStep(int any) {
        switch (random.nextInt(12)) {
            case 0, 1, 2 -> program.store(0xFF51, 0x40).store(0xFF55, any & 0x3F);
            case 3 -> program.store(0xFF40, 0).op(0x06, any, 0x05, 0x20, -3).store(0xFF40, 0x91);
            case 4 -> {
                // Switches speed, unless SVBK shows that this is no CGB.
                program.store(0xFF00, 0x30).store(0xFF4D, 1).op(0xF0, 0x70, 0x3C, 0x28, 2, 0x10, 0x00);
            }
            case 5 -> program.store(0xFF00, 0x10).op(0x10, 0x00); // Stops until a button is pressed.
            default -> program.store(0xFF00, 0x10).op(0xF0, 0x00).storeA(0xFF01);
        }
    }

    /** Adds to what the log had there, so that nothing that was read is ever forgotten. */
    private void log(int address) {
        program.op(0xFA, address, address >> 8, 0x86, 0x77, 0x2C);
    }

    private int pick(int... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
