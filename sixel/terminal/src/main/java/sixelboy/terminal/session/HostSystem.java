package sixelboy.terminal.session;

import java.util.Map;
import org.jline.utils.OSUtils;

/** The systems on which one obstacle has different cures. */
public enum HostSystem {
    LINUX,
    WSL,
    WINDOWS,
    MACOS;

    public static HostSystem current(Map<String, String> environment) {
        if (OSUtils.IS_WINDOWS) {
            return WINDOWS;
        }
        return OSUtils.IS_OSX ? MACOS : environment.containsKey("WSL_DISTRO_NAME") ? WSL : LINUX;
    }

    /** Whether the user sits at another machine, of which nothing is known. */
    public static boolean isRemote(Map<String, String> environment) {
        return !environment.getOrDefault("SSH_CONNECTION", "").isEmpty();
    }
}
