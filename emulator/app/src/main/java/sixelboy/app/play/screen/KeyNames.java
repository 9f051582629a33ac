package sixelboy.app.play.screen;

import java.util.ArrayList;
import java.util.List;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Chord;
import sixelboy.app.play.settings.Settings;

/** The live key bindings, in words for the screen. */
public final class KeyNames {
    private final Settings settings;

    public KeyNames(Settings settings) {
        this.settings = settings;
    }

    /** The first key of each action; empty if they have none. */
    public String first(Action... actions) {
        List<String> names = new ArrayList<>();
        for (Action action : actions) {
            List<Chord> keys = settings.keys().of(action);
            if (!keys.isEmpty()) {
                names.add(nameOf(keys.get(0)));
            }
        }
        return String.join(" ", names);
    }

    String all(Action action) {
        List<String> names = new ArrayList<>();
        for (Chord key : settings.keys().of(action)) {
            names.add(nameOf(key));
        }
        return String.join(" ", names);
    }

    String directions() {
        String names = first(Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT);
        return names.equals("Up Left Down Right") ? "Arrows" : names;
    }

    private static String nameOf(Chord key) {
        return key.toString().replace("Escape", "Esc");
    }
}
