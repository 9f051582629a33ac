package sixelboy.app.shared.script;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.cheat.Code;
import sixelboy.core.GameBoy;

/**
 * All that enters a console before a frame. A state and a reset happen once, in that order; the rest is what holds
 * during the frame.
 *
 * @param buttons an OR of {@link Button#mask}, for any of the pads
 * @param moment how many clocks into the frame the buttons change
 * @param scene what a camera sees; null for the test card
 */
public record FrameInput(
        int buttons,
        int moment,
        Tilt tilt,
        @Nullable PackedBytes scene,
        List<Code> cheats,
        @Nullable PackedBytes state,
        boolean reset) {
    public static final FrameInput NONE = new FrameInput(0, 0, Tilt.LEVEL, null, List.of(), null, false);

    public FrameInput withButtons(int held) {
        return held == buttons ? this : new FrameInput(held, moment, tilt, scene, cheats, state, reset);
    }

    /**
     * The buttons of a player, who presses at any moment of a frame. Only a game with the joypad interrupt on can tell,
     * so no other is kept waiting. A release keeps the moment of the press, which so lasts its whole frames.
     */
    public FrameInput withButtonsByHand(int held, GameBoy console) {
        if (held == buttons) {
            return this;
        }
        int when = 0;
        if (console.isJoypadInterruptOn()) {
            boolean press = (held & ~buttons) != 0;
            when = press ? new SplittableRandom(console.clock()).nextInt(GameBoy.CLOCKS_PER_FRAME) : moment;
        }
        return withButtons(held).withMoment(when);
    }

    FrameInput withMoment(int clocks) {
        return new FrameInput(buttons, clocks, tilt, scene, cheats, state, reset);
    }

    public FrameInput withTilt(Tilt lean) {
        return lean.equals(tilt) ? this : new FrameInput(buttons, moment, lean, scene, cheats, state, reset);
    }

    @SuppressWarnings("ReferenceEquality")
    public FrameInput withScene(@Nullable PackedBytes greys) {
        return greys == scene ? this : new FrameInput(buttons, moment, tilt, greys, cheats, state, reset);
    }

    public FrameInput withCheats(List<Code> codes) {
        return new FrameInput(buttons, moment, tilt, scene, codes, state, reset);
    }

    /** A state leaves nothing of a reset before it. */
    FrameInput withState(PackedBytes loaded) {
        return new FrameInput(buttons, moment, tilt, scene, cheats, loaded, false);
    }

    public FrameInput withReset() {
        return new FrameInput(buttons, moment, tilt, scene, cheats, state, true);
    }

    /** What goes on into the next frame. */
    public FrameInput lasting() {
        return state == null && !reset ? this : new FrameInput(buttons, moment, tilt, scene, cheats, null, false);
    }

    /** Whether it does the same to a console, in whichever file it is written. */
    boolean actsLike(FrameInput other) {
        return PackedBytes.areAlike(state, other.state)
                && PackedBytes.areAlike(scene, other.scene)
                && buttons == other.buttons
                && moment == other.moment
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
                player.moment == 0 ? moment : player.moment,
                player.tilt.isLevel() ? tilt : player.tilt,
                player.scene == null ? scene : player.scene,
                codes,
                state,
                reset || player.reset);
    }

    /** The directions opposite to those among these buttons, on every pad. They are neighbouring bits. */
    public static int opposites(int buttons) {
        return (buttons & 0x05050505) << 1 | (buttons & 0x0A0A0A0A) >> 1;
    }
}
