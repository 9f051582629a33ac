package sixelboy.core.cartridge;

import java.nio.ByteBuffer;
import sixelboy.core.base.StateStream;

/** The MBC7's 93LC56: 128 words behind four pins. Programming takes no time, so it always reports ready. */
final class Eeprom {
    static final int BYTES = 256;

    private static final int DATA_OUT = 0x01;
    private static final int DATA_IN = 0x02;
    private static final int CLOCK = 0x40;
    private static final int SELECT = 0x80;
    private static final int WORD_BITS = 16;
    private static final int BLANK = 0xFFFF;

    /** Where the start bit stands once a command's ten bits have followed it. */
    private static final int COMPLETE = 0x400;

    // A command's top two bits name it; where they are zero, the next two do.
    private static final int WRITE = 0x100;
    private static final int READ = 0x200;
    private static final int ERASE = 0x300;
    private static final int WRITE_ALL = 0x040;
    private static final int ERASE_ALL = 0x080;
    private static final int ENABLE_WRITES = 0x0C0;

    private final CartridgeRam ram;
    private int pins;
    private int command;
    private int argument;
    private int argumentBitsLeft;
    private int output;
    private boolean writable;

    Eeprom(CartridgeRam ram) {
        this.ram = ram;
    }

    void reset() {
        pins = DATA_OUT;
        writable = false;
        endCommand();
    }

    int pins() {
        return pins;
    }

    void drive(int value) {
        boolean clockRose = (value & ~pins & CLOCK) != 0;
        pins = (value & (SELECT | CLOCK | DATA_IN)) | (pins & DATA_OUT);
        if ((value & SELECT) == 0) {
            endCommand();
            pins |= DATA_OUT;
        } else if (clockRose) {
            pins = (pins & ~DATA_OUT) | output >> (WORD_BITS - 1);
            output = (output << 1 | 1) & BLANK;
            shiftIn(value >> 1 & 1);
        }
    }

    private void shiftIn(int bit) {
        if (argumentBitsLeft > 0) {
            argument = (argument << 1 | bit) & BLANK;
            if (--argumentBitsLeft == 0) {
                execute();
            }
            return;
        }
        command = command << 1 | bit;
        if (command >= COMPLETE) {
            if (operation() == WRITE || operation() == WRITE_ALL) {
                argumentBitsLeft = WORD_BITS;
            } else {
                execute();
            }
        }
    }

    private int operation() {
        return command & ((command & 0x300) == 0 ? 0x0C0 : 0x300);
    }

    private void execute() {
        int operation = operation();
        int word = command & 0x7F;
        int value = operation == WRITE || operation == WRITE_ALL ? argument : BLANK;
        endCommand();
        switch (operation) {
            case READ -> {
                output = ram.read(2 * word) | ram.read(2 * word + 1) << 8;
                pins &= ~DATA_OUT; // A zero precedes the data.
            }
            case WRITE, ERASE -> program(word, word + 1, value);
            case WRITE_ALL, ERASE_ALL -> program(0, BYTES / 2, value);
            default -> writable = operation == ENABLE_WRITES;
        }
    }

    private void program(int from, int to, int value) {
        for (int word = from; writable && word < to; word++) {
            ram.write(2 * word, value);
            ram.write(2 * word + 1, value >> 8);
        }
    }

    private void endCommand() {
        command = 0;
        argument = 0;
        argumentBitsLeft = 0;
        output = BLANK;
    }

    /** The first six bytes of BESS's MBC7 block. Its flags have the pins from bit 1, and then the write enable. */
    void describe(ByteBuffer block) {
        int flags = (pins & (DATA_OUT | DATA_IN)) << 1 | (pins & (CLOCK | SELECT)) >> 3 | (writable ? 0x20 : 0);
        block.put((byte) flags)
                .put((byte) argumentBitsLeft)
                .putChar((char) command)
                .putChar((char) output);
    }

    void adopt(ByteBuffer block) {
        int flags = block.get();
        pins = (flags >> 1 & (DATA_OUT | DATA_IN)) | (flags << 3 & (CLOCK | SELECT));
        writable = (flags & 0x20) != 0;
        argumentBitsLeft = Math.min(block.get() & 0xFF, WORD_BITS);
        command = block.getChar();
        output = block.getChar();
    }

    void transfer(StateStream state) {
        pins = state.u8(pins);
        command = state.u16(command);
        argument = state.u16(argument);
        argumentBitsLeft = state.inRange(argumentBitsLeft, 0, WORD_BITS);
        output = state.u16(output);
        writable = state.flag(writable);
    }
}
