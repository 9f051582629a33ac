package sixelboy.app.storage;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where the user's files are kept. None of these folders is made before something is written to it.
 *
 * @param saves the folder for all battery saves, or null to keep each beside its ROM
 * @param games holds one folder for each game, with its states and cheats
 */
public record Folders(Path config, Path data, @Nullable Path saves, Path games) {
    private static final String NAME = "sixelboy";

    /** The usual places on this system. */
    public static Folders platform() {
        return of(System.getProperty("os.name"), System.getenv());
    }

    /** The usual places on the named system. The XDG variables are honoured on all of them. */
    public static Folders of(String system, Map<String, String> environment) {
        boolean windows = system.startsWith("Windows");
        Path home = variable(environment, windows ? "USERPROFILE" : "HOME", Path.of(System.getProperty("user.home")));
        Path config = home.resolve(".config");
        Path data = home.resolve(".local/share");
        if (windows) {
            config = variable(environment, "APPDATA", home.resolve("AppData/Roaming"));
            data = config;
        } else if (system.startsWith("Mac")) {
            config = home.resolve("Library/Application Support");
            data = config;
        }
        return under(
                variable(environment, "XDG_CONFIG_HOME", config).resolve(NAME),
                variable(environment, "XDG_DATA_HOME", data).resolve(NAME));
    }

    /** The usual layout inside these two folders. */
    public static Folders under(Path config, Path data) {
        return new Folders(config, data, null, data.resolve("games"));
    }

    /** The XDG specification has empty and relative values ignored. */
    private static Path variable(Map<String, String> environment, String name, Path otherwise) {
        Path value = Path.of(environment.getOrDefault(name, ""));
        return value.isAbsolute() ? value : otherwise;
    }

    public Path settingsFile() {
        return config.resolve("settings.toml");
    }

    /** The folder of one game's states and cheats. */
    public Path folderOf(Game game) {
        return games.resolve(game.id());
    }
}
