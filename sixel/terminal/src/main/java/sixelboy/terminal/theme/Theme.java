package sixelboy.terminal.theme;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import sixelboy.terminal.cells.Colour;
import sixelboy.terminal.cells.Style;

/** A style for every role: a preset, and the user's changes to it. Mistakes throw with a message for the user. */
public final class Theme {
    public static final Theme DEFAULT = new Theme(Preset.ALL.get(0), Map.of(), Backdrop.DARK);

    private final Preset preset;
    private final Map<Role, Style> overrides;
    private final Backdrop backdrop;
    private final Map<Role, Style> styles = new EnumMap<>(Role.class);

    private Theme(Preset preset, Map<Role, Style> overrides, Backdrop backdrop) {
        this.preset = preset;
        this.overrides = overrides;
        this.backdrop = backdrop;
        for (Role role : Role.values()) {
            Style style = StyleWords.parse(preset.words(role, backdrop));
            Style override = overrides.get(role);
            if (override != null && backdrop == Backdrop.NO_COLOUR) {
                style = new Style(Colour.DEFAULT, Colour.DEFAULT, style.attributes() | override.attributes());
            } else if (override != null) {
                style = override;
            }
            styles.put(role, style);
        }
    }

    public static List<String> presetNames() {
        return Preset.ALL.stream().map(Preset::name).toList();
    }

    public String presetName() {
        return preset.name();
    }

    /**
     * This theme's overrides on another preset.
     *
     * @throws IllegalArgumentException if there is no such preset
     */
    public Theme withPreset(String name) {
        for (Preset candidate : Preset.ALL) {
            if (candidate.name().equalsIgnoreCase(name)) {
                return new Theme(candidate, overrides, backdrop);
            }
        }
        throw new IllegalArgumentException(
                "unknown theme \"" + name + "\". Choose from: " + String.join(", ", presetNames()));
    }

    /**
     * This theme with one role in a style such as {@code bold yellow on #102030}.
     *
     * @throws IllegalArgumentException if the role or a word of the style is unknown
     */
    public Theme with(String role, String style) {
        Map<Role, Style> changed = new EnumMap<>(Role.class);
        changed.putAll(overrides);
        changed.put(Role.named(role), StyleWords.parse(style));
        return new Theme(preset, changed, backdrop);
    }

    /** This theme in the colours that suit a terminal. */
    public Theme on(Backdrop terminal) {
        return new Theme(preset, overrides, terminal);
    }

    public Style style(Role role) {
        return styles.getOrDefault(role, Style.PLAIN);
    }
}
