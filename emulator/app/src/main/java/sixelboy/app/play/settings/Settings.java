package sixelboy.app.play.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.device.PadButton;
import sixelboy.app.play.storage.Folders;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.Palette;
import sixelboy.terminal.theme.Theme;

/**
 * The settings in force. Any thread may read and change them. A change holds at once, and the disk thread then writes
 * that one value into the file as it is by then.
 */
public final class Settings {
    static final String PALETTE = "palette";
    static final String THEME = "theme";
    static final String KEYS = "keys";
    static final String PAD = "pad";

    private final Disk disk;
    private final Path file;
    private final Map<Setting<?>, Object> values = new ConcurrentHashMap<>();
    private final Bindings<Chord> keys =
            new Bindings<>(Action::defaultKeys, (action, chords) -> storeBinding(KEYS, action, chords));
    private final Bindings<PadButton> pad =
            new Bindings<>(Action::defaultPadButtons, (action, buttons) -> storeBinding(PAD, action, buttons));

    final List<Palette> ownPalettes = new ArrayList<>();
    volatile Palette palette = Palette.DEFAULT;
    volatile Theme theme = Theme.DEFAULT;
    Folders folders;
    private volatile boolean paletteGiven;

    private Settings(Folders folders, Disk disk) {
        this.folders = folders;
        this.disk = disk;
        file = folders.settingsFile();
    }

    /** Reads the settings file if there is one. Only then is the TOML parser loaded, which takes a while. */
    public static Settings load(Folders folders, Disk disk) throws UserError {
        var settings = new Settings(folders, disk);
        if (Files.exists(settings.file)) {
            new SettingsReader(settings.file, settings).read();
        }
        return settings;
    }

    @SuppressWarnings("unchecked") // Only override puts values in.
    public <T> T get(Setting<T> setting) {
        return (T) values.getOrDefault(setting, setting.fallback());
    }

    /** Changes a setting for this run only, as a flag does. */
    public <T> void override(Setting<T> setting, T value) {
        values.put(setting, value);
    }

    /** Changes a setting and stores it. */
    public <T> void set(Setting<T> setting, T value) {
        override(setting, value);
        store(List.of(setting.toString()), value);
    }

    public Bindings<Chord> keys() {
        return keys;
    }

    public Bindings<PadButton> pad() {
        return pad;
    }

    /** The platform's folders, with the user's choices. */
    public Folders folders() {
        return folders;
    }

    /** A painter in the chosen look. */
    public Painter painter() {
        return new Painter(palette, get(Setting.COLOUR_CORRECTION));
    }

    public Palette palette() {
        return palette;
    }

    /** The user's own palettes, then the presets that they do not replace. */
    public List<Palette> palettes() {
        List<Palette> all = new ArrayList<>(ownPalettes);
        for (Palette preset : Palette.PRESETS) {
            if (ownPalette(preset.name()) == null) {
                all.add(preset);
            }
        }
        return all;
    }

    /** Chooses a palette for this run only: one of the user's own, or whatever {@link Palette#parse} takes. */
    public void overridePalette(String name) throws UserError {
        paletteGiven = true;
        usePalette(name);
    }

    void usePalette(String name) throws UserError {
        Palette own = ownPalette(name.strip());
        try {
            palette = own == null ? Palette.parse(name) : own;
        } catch (UserError e) {
            List<String> names = ownPalettes.stream().map(Palette::name).toList();
            throw names.isEmpty() ? e : new UserError(e.getMessage() + " Your own: " + String.join(", ", names) + ".");
        }
    }

    /** Whether {@link #overridePalette} has asked for a palette, which only a DMG shows. */
    public boolean isPaletteGiven() {
        return paletteGiven;
    }

    private @Nullable Palette ownPalette(String name) {
        for (Palette own : ownPalettes) {
            if (Names.plain(own.name()).equals(Names.plain(name))) {
                return own;
            }
        }
        return null;
    }

    public void setPalette(Palette chosen) {
        palette = chosen;
        store(List.of(PALETTE), chosen.name());
    }

    /** The chosen preset with the user's roles. */
    public Theme theme() {
        return theme;
    }

    /** Chooses one of {@link Theme#presetNames}. */
    public void setTheme(String preset) {
        theme = theme.withPreset(preset);
        store(List.of(THEME), preset);
    }

    private void storeBinding(String section, Action action, @Nullable List<?> inputs) {
        store(
                List.of(section, action.toString()),
                inputs == null ? null : inputs.stream().map(Object::toString).toList());
    }

    private void store(List<String> name, @Nullable Object value) {
        disk.submit("The change was not stored", () -> SettingsWriter.write(file, name, value));
    }
}
