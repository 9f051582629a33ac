package sixelboy.app.play.screen;

import java.util.ArrayList;
import java.util.List;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Chord;

/** The live key bindings, in words for the screen. */
public final class KeyNames {
    private final Host host;

    public KeyNames(Host host) {
        this.host = host;
    }

    private List<Chord> keysOf(Action action) {
        return host.access().allows(action) ? host.settings().keys().of(action) : List.of();
    }

    /** The first key of each action; empty if they have none. */
    public String first(Action... actions) {
        List<String> names = new ArrayList<>();
        for (Action action : actions) {
            List<Chord> keys = keysOf(action);
            if (!keys.isEmpty()) {
                names.add(nameOf(keys.get(0)));
            }
        }
        return String.join(" ", names);
    }

    String all(Action action) {
        List<String> names = new ArrayList<>();
        for (Chord key : keysOf(action)) {
            names.add(nameOf(key));
        }
        return String.join(" ", names);
    }

    private static String nameOf(Chord key) {
        return switch (key.toString()) {
            case "Left" -> "←";
            case "Up" -> "↑";
            case "Down" -> "↓";
            case "Right" -> "→";
            default -> key.toString().replace("Escape", "Esc");
        };
    }
}
