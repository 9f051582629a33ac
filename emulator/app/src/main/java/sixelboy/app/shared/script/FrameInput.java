package sixelboy.app.shared.script;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.cheat.Code;

/**
 * All that enters a console before a frame. Buttons, tilt and cheats are what holds during the frame; a state and a
 * reset happen once, in that order.
 *
 * @param buttons an OR of {@link Button#mask}, for any of the pads
 */
public record FrameInput(
        int buttons, Tilt tilt, List<Code> cheats, @Nullable PackedState state, boolean reset) {
    public static final FrameInput NONE = new FrameInput(0, Tilt.LEVEL, List.of(), null, false);

    public FrameInput withButtons(int held) {
        return held == buttons ? this : new FrameInput(held, tilt, cheats, state, reset);
    }

    public FrameInput withTilt(Tilt lean) {
        return lean.equals(tilt) ? this : new FrameInput(buttons, lean, cheats, state, reset);
    }

    public FrameInput withCheats(List<Code> codes) {
        return new FrameInput(buttons, tilt, codes, state, reset);
    }

    /** A state leaves nothing of a reset before it. */
    FrameInput withState(PackedState loaded) {
        return new FrameInput(buttons, tilt, cheats, loaded, false);
    }

    public FrameInput withReset() {
        return new FrameInput(buttons, tilt, cheats, state, true);
    }

    /** What goes on into the next frame. */
    public FrameInput lasting() {
        return state == null && !reset ? this : new FrameInput(buttons, tilt, cheats, null, false);
    }

    /** Whether it does the same to a console, in whichever file it is written. */
    boolean actsLike(FrameInput other) {
        boolean sameState = (state == null || other.state == null)
                ? Objects.equals(state, other.state)
                : state.word().equals(other.state.word());
        return sameState
                && buttons == other.buttons
                && reset == other.reset
                && tilt.equals(other.tilt)
                && cheats.equals(other.cheats);
    }

    /** A script's input together with the player's, who wins where their directions are opposite. */
    public FrameInput and(FrameInput player) {
        List<Code> codes = cheats.isEmpty() ? player.cheats : cheats;
        if (!cheats.isEmpty() && !player.cheats.isEmpty()) {
            codes = Stream.concat(cheats.stream(), player.cheats.stream()).toList();
        }
        return new FrameInput(
                player.buttons | (buttons & ~opposites(player.buttons)),
                player.tilt.isLevel() ? tilt : player.tilt,
                codes,
                state,
                reset || player.reset);
    }

    /** The directions opposite to those among these buttons, on every pad. They are neighbouring bits. */
    public static int opposites(int buttons) {
        return (buttons & 0x05050505) << 1 | (buttons & 0x0A0A0A0A) >> 1;
    }
}
