package sixelboy.terminal.session;

/**
 * What a check of the user's terminal or devices has found.
 *
 * @param cure what the user can do about it; empty if all is well
 */
public record Finding(String found, String cure) {
    public static Finding healthy(String found) {
        return new Finding(found, "");
    }

    public boolean isObstacle() {
        return !cure.isEmpty();
    }
}
