package sixelboy.app.play.settings;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The keys, or the pad's buttons, of every action. One that the user has bound no longer does what it did by default.
 *
 * @param <T> a key or a button
 */
public final class Bindings<T> {
    private final Map<Action, List<T>> chosen = new EnumMap<>(Action.class);
    private final Function<Action, List<T>> defaults;
    private final BiConsumer<Action, @Nullable List<T>> store;

    Bindings(Function<Action, List<T>> defaults, BiConsumer<Action, @Nullable List<T>> store) {
        this.defaults = defaults;
        this.store = store;
    }

    /** This builds a new list: ask again after a change, not for each press. */
    public synchronized List<T> of(Action action) {
        List<T> own = chosen.get(action);
        if (own != null) {
            return own;
        }
        List<T> left = new ArrayList<>(defaults.apply(action));
        chosen.forEach((other, taken) -> {
            // The second player's keys only lie over the others for as long as there is a second player.
            if (action.isSecondPlayers() || !other.isSecondPlayers()) {
                left.removeAll(taken);
            }
        });
        return left;
    }

    /** Binds an action to just these, takes them from every other action of the same player, and stores the change. */
    public synchronized void bind(Action action, List<T> inputs) {
        for (Action other : Action.values()) {
            List<T> left = new ArrayList<>(chosen.getOrDefault(other, List.of()));
            if (other != action && other.isSecondPlayers() == action.isSecondPlayers() && left.removeAll(inputs)) {
                choose(other, left);
                store.accept(other, left);
            }
        }
        choose(action, inputs);
        store.accept(action, List.copyOf(inputs));
    }

    /** Returns every action to its defaults, and stores the change. */
    public synchronized void reset() {
        chosen.keySet().forEach(action -> store.accept(action, null));
        chosen.clear();
    }

    synchronized void choose(Action action, List<T> inputs) {
        chosen.put(action, List.copyOf(inputs));
    }
}
