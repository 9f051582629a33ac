package sixelboy.app.testing.check;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.debug.MessageLog;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.Symbols;
import sixelboy.core.GameBoy;
import sixelboy.core.Stop;

/** A moment to run to. Whatever it is, the run ends at a last frame, or when the CPU locks up. */
public abstract class Goal {
    private static final int LD_B_B = 0x40;

    private @Nullable GameBoy armed;

    /** Runs to the goal, or to the end of a frame after which it is not to go on. If that fails, says why. */
    public final Optional<String> reach(Emulation run, int lastFrame, BooleanSupplier mustStop) throws UserError {

        try {
            while (run.frames() < lastFrame) {
                if (step(run) || mustStop.getAsBoolean()) {
                    return Optional.empty();
                }
                if (run.lockUp().isPresent()) {
                    return run.lockUp();
                }
            }
            return missed(run, lastFrame);
        } finally {
            run.gameBoy().clearBreakpoints();
            armed = null;
        }
    }

    /** Runs to the end of a frame, or to the goal within it. Returns whether the goal is reached. */
    public final boolean step(Emulation run) throws UserError {
        run.beginFrame();
        if (!run.gameBoy().equals(armed)) { // A script's state may bring another model.
            armed = run.gameBoy();
            arm(armed);
        }
        return run.step() == Stop.BREAKPOINT || isMet(run);
    }

    /** The first byte that is not as awaited, if this is about memory. */
    public Optional<Location> wrongByte(Emulation run) {
        return Optional.empty();
    }

    void arm(GameBoy gameBoy) {}

    /** Asked at the end of each frame. */
    boolean isMet(Emulation run) {
        return false;
    }

    /** Why the run has not reached the goal by its last frame; empty if that frame is the goal. */
    public abstract Optional<String> missed(Emulation run, int lastFrame);

    /** The last frame itself. */
    public static Goal frame() {
        return new Goal() {
            @Override
            public Optional<String> missed(Emulation run, int lastFrame) {
                return run.frames() == lastFrame
                        ? Optional.empty()
                        : Optional.of("An earlier checkpoint ran past frame " + lastFrame + ".");
            }
        };
    }

    /** The next {@code LD B,B}, the breakpoint of Game Boy debuggers. */
    public static Goal breakpoint() {
        return new Goal() {
            @Override
            void arm(GameBoy gameBoy) {
                gameBoy.breakAtOpcode(LD_B_B);
            }

            @Override
            public Optional<String> missed(Emulation run, int lastFrame) {
                return timedOut(run, "LD B,B", "");
            }
        };
    }

    /** The next time that the CPU comes to a label or address. */
    public static Goal label(String place, Symbols symbols) throws UserError {
        List<Location> locations = symbols.find(place.strip());
        return new Goal() {
            @Override
            void arm(GameBoy gameBoy) {
                locations.forEach(location -> gameBoy.breakAtAddress(location.bank(), location.address()));
            }

            @Override
            public Optional<String> missed(Emulation run, int lastFrame) {
                return timedOut(run, place, "");
            }
        };
    }

    /** The next time that this text comes through the link port. */
    public static Goal serial(String text) {
        return new Goal() {
            @Override
            boolean isMet(Emulation run) {
                return run.serial().readPast(text);
            }

            @Override
            public Optional<String> missed(Emulation run, int lastFrame) {
                return timedOut(
                        run,
                        "the serial text " + Wording.quote(text),
                        " " + run.serial().describe());
            }
        };
    }

    /** The next debug message with this text in it. */
    public static Goal message(String text, MessageLog messages) {
        return new Goal() {
            @Override
            boolean isMet(Emulation run) {
                return messages.readPast(text);
            }

            @Override
            public Optional<String> missed(Emulation run, int lastFrame) {
                return timedOut(run, "the message " + Wording.quote(text), " " + messages.describe());
            }
        };
    }

    /** The next frame that ends with these bytes in memory. */
    public static Goal memory(MemoryCheck bytes) {
        return new Goal() {
            @Override
            boolean isMet(Emulation run) {
                return bytes.holds(run);
            }

            @Override
            public Optional<Location> wrongByte(Emulation run) {
                return bytes.wrongByte(run);
            }

            @Override
            public Optional<String> missed(Emulation run, int lastFrame) {
                return timedOut(run, bytes.toString(), " Memory holds " + bytes.found(run) + ".");
            }
        };
    }

    private static Optional<String> timedOut(Emulation run, String awaited, String details) {
        return Optional.of("Timed out waiting for " + awaited + ": the ROM hangs, or needs more frames. The CPU is at $"
                + Wording.hex(run.gameBoy().registers().pc(), 4) + "." + details);
    }
}
