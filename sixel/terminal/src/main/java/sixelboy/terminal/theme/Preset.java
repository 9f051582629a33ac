package sixelboy.terminal.theme;

import java.util.List;

/**
 * A built-in theme, with one set of colours for dark terminals and one for light.
 *
 * @param midTone an accent that can be read on black and on white
 */
record Preset(String name, String midTone, Colours dark, Colours light) {
    static final List<Preset> ALL = List.of(
            new Preset(
                    "slate",
                    "#3373dc",
                    new Colours("#dde3ee", "#97a1b5", "#82b4ff", "#f0c674", "#5d6b8a", "#1f2433"),
                    new Colours("#1f2433", "#566074", "#1a56b8", "#8a4b00", "#7f8ba6", "#e9edf5")),
            new Preset(
                    "moss",
                    "#3c851e",
                    new Colours("#dcebc8", "#96ad8a", "#a5d86e", "#e8d878", "#567a4e", "#18281c"),
                    new Colours("#18281c", "#4c6147", "#27661a", "#755400", "#74946a", "#e4efd4")),
            new Preset(
                    "ember",
                    "#c4530c",
                    new Colours("#f2e2d2", "#b39d8c", "#ffa657", "#7fd4c8", "#8a6248", "#2b1f1a"),
                    new Colours("#2b1f1a", "#6e5949", "#a33c00", "#00645c", "#ab8468", "#f8ecdc")));

    record Colours(String text, String muted, String accent, String key, String border, String panel) {}

    String words(Role role, Backdrop backdrop) {
        if (backdrop == Backdrop.NO_COLOUR) {
            return switch (role) {
                case TITLE, KEY, WARNING, ERROR -> "bold";
                case SELECTED -> "reverse";
                default -> "";
            };
        }
        if (backdrop == Backdrop.UNKNOWN) {
            return switch (role) {
                case TEXT, PANEL, SHADOW -> "";
                case MUTED, BORDER -> "#767676";
                case TITLE -> "bold " + midTone;
                case KEY -> "bold";
                case ACCENT -> midTone;
                case SUCCESS -> "#1f8738";
                case WARNING -> "#a66800";
                case ERROR -> "bold #de3029";
                case SELECTED -> "bold #ffffff on " + midTone;
            };
        }
        boolean isLight = backdrop == Backdrop.LIGHT;
        Colours colours = isLight ? light : dark;
        return switch (role) {
            case TEXT -> colours.text;
            case MUTED -> colours.muted;
            case TITLE -> "bold " + colours.accent;
            case KEY -> "bold " + colours.key;
            case ACCENT -> colours.accent;
            case SUCCESS -> isLight ? "#17692c" : "#8fd98a";
            case WARNING -> isLight ? "#855000" : "#f5c451";
            case ERROR -> isLight ? "bold #b3201b" : "bold #ff8a80";
            case BORDER -> colours.border;
            case PANEL -> colours.text + " on " + colours.panel;
            case SHADOW -> "";
            case SELECTED -> "bold " + colours.panel + " on " + colours.accent;
        };
    }
}
