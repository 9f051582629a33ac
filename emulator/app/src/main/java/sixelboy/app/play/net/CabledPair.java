package sixelboy.app.play.net;

import java.net.ProtocolException;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.Rom;
import sixelboy.app.shared.script.FrameInput;
import sixelboy.core.GameBoy;
import sixelboy.core.LinkCable;
import sixelboy.core.Registers;
import sixelboy.core.StateFit;
import sixelboy.core.Stop;

/** Both players' consoles on one cable. Their own frames move whenever an LCD is switched, so it has frames of its own. */
final class CabledPair {
    /** In an input, beside the buttons. */
    static final int RESET = 0x100;

    private static final int WORK_RAM = 0xD000;
    private static final int WORK_RAM_BANKS = 8;
    private static final int BANK_BYTES = 0x1000;
    private static final int HIGH_RAM = 0xFF80;
    private static final int HIGH_RAM_BYTES = 0x7F;

    private final GameBoy own;
    private final GameBoy first;
    private final GameBoy second;
    private final boolean hosting;
    private final LinkCable cable;
    private final FrameInput[] inputs = {FrameInput.NONE, FrameInput.NONE};
    private final byte[] snapshot;
    private final long start;
    private Consumer<GameBoy> ear = console -> {};
    private int frames;

    CabledPair(Pairing pairing, byte[] ownState, byte[] theirState) throws UserError, ProtocolException {
        hosting = pairing.hosting();
        own = load(pairing.own(), ownState);
        GameBoy theirs = load(pairing.theirs(), theirState);
        own.setSound(true);
        theirs.setDrawing(false);
        first = hosting ? own : theirs;
        second = hosting ? theirs : own;
        cable = new LinkCable(first, second, pairing.headStart());
        if (!hosting) {
            cable.onSecondsFrame(() -> ear.accept(own));
        }
        snapshot = new byte[cable.snapshotSize()];
        start = first.clock();
    }

    private static GameBoy load(Rom rom, byte[] state) throws UserError, ProtocolException {
        try {
            GameBoy console = rom.start(GameBoy.modelOfState(state), null);
            if (console.loadState(state) != StateFit.EXACT) {
                throw new IllegalArgumentException("another program made it");
            }
            return console;
        } catch (IllegalArgumentException e) {
            throw new ProtocolException("The other player's game cannot be loaded: " + e.getMessage());
        }
    }

    GameBoy own() {
        return own;
    }

    int frames() {
        return frames;
    }

    /** Runs one frame. {@code listener} gets this player's console at each end of its own frame. */
    void run(int ownInput, int theirInput, Consumer<GameBoy> listener) {
        ear = listener;
        press(first, 0, hosting ? ownInput : theirInput);
        press(second, 1, hosting ? theirInput : ownInput);
        long end = start + (long) ++frames * GameBoy.CLOCKS_PER_FRAME;
        while (first.clock() < end) {
            if (first.runUntil(end) == Stop.FRAME && hosting) {
                ear.accept(own);
            }
        }
    }

    private void press(GameBoy console, int place, int input) {
        if ((input & RESET) != 0) {
            console.reset();
        }
        FrameInput held = inputs[place].withButtonsByHand(input & ~RESET, console);
        if (console.cartridge().tilt()) {
            held = held.withTilt(held.tilt().towards(input));
            console.setTilt(held.tilt().x(), held.tilt().y());
        }
        console.setButtons(held.buttons(), held.moment());
        inputs[place] = held;
    }

    void copyFrom(CabledPair other) {
        other.cable.snapshot(snapshot);
        cable.restore(snapshot);
        System.arraycopy(other.inputs, 0, inputs, 0, inputs.length);
        frames = other.frames;
    }

    /** Of what the games can see. Snapshots would differ, since each side draws and hears only its own console. */
    int checksum() {
        return 31 * checksumOf(first) + checksumOf(second);
    }

    private static int checksumOf(GameBoy console) {
        var sum = new CRC32();
        for (int bank = 0; bank < WORK_RAM_BANKS; bank++) {
            for (int offset = 0; offset < BANK_BYTES; offset++) {
                sum.update(console.peek(bank, (bank == 0 ? WORK_RAM - BANK_BYTES : WORK_RAM) + offset));
            }
        }
        for (int offset = 0; offset < HIGH_RAM_BYTES; offset++) {
            sum.update(console.peek(HIGH_RAM + offset));
        }
        sum.update(console.saveBattery(0));
        Registers cpu = console.registers();
        long[] rest = {
            cpu.a(), cpu.f(), cpu.b(), cpu.c(), cpu.d(), cpu.e(), cpu.h(), cpu.l(), cpu.sp(), cpu.pc(), console.clock()
        };
        return 31 * (int) sum.getValue() + Arrays.hashCode(rest);
    }
}
