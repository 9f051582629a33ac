package sixelboy.app.play.settings;

import java.util.EnumMap;
import java.util.Map;

/** Keys for moving with the left hand. Each action that gives up a letter to them gets another key, or keeps one. */
public final class WasdKeys {
    private static final Map<Action, String> KEYS = Map.ofEntries(
            Map.entry(Action.UP, "w up"),
            Map.entry(Action.LEFT, "a left"),
            Map.entry(Action.DOWN, "s down"),
            Map.entry(Action.RIGHT, "d right"),
            Map.entry(Action.A, "k x"),
            Map.entry(Action.B, "j z"),
            Map.entry(Action.TURBO_A, "l"),
            Map.entry(Action.TURBO_B, "h"),
            Map.entry(Action.SLOW_MOTION, "i"),
            Map.entry(Action.RESUME, "home"),
            Map.entry(Action.SECOND_UP, "up"),
            Map.entry(Action.SECOND_LEFT, "left"),
            Map.entry(Action.SECOND_DOWN, "down"),
            Map.entry(Action.SECOND_RIGHT, "right"),
            Map.entry(Action.SECOND_A, "."),
            Map.entry(Action.SECOND_B, ","));

    private WasdKeys() {}

    /** Replaces all bindings of keys. */
    public static void bind(Bindings<Chord> keys) {
        keys.reset();
        new EnumMap<>(KEYS).forEach((action, names) -> keys.bind(action, Chord.parseAll(names)));
    }
}
