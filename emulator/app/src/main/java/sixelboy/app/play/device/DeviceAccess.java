package sixelboy.app.play.device;

import java.util.Map;
import sixelboy.terminal.session.HostSystem;

/**
 * The devices that a run may use. Over ssh, the speakers and gamepads of this machine are not the player's, so they are
 * left alone unless the environment asks for them.
 *
 * @param driver the only sound driver of SDL's that may be used, or empty for any
 */
record DeviceAccess(boolean sound, String driver, boolean gamepads) {
    static final DeviceAccess ALL = new DeviceAccess(true, "", true);
    static final DeviceAccess NONE = new DeviceAccess(false, "", false);

    static DeviceAccess in(Map<String, String> environment) {
        if (!HostSystem.isRemote(environment) || isSet("SIXELBOY_HOST_DEVICES", environment)) {
            return ALL;
        } else if (isSet("SDL_AUDIO_DRIVER", environment)) {
            return soundThrough("");
        } else if (isSet("PULSE_SERVER", environment)) {
            // Left to choose, SDL would prefer this machine's PipeWire, or fall back to its ALSA.
            return soundThrough("pulseaudio");
        }
        return isSet("PIPEWIRE_REMOTE", environment) ? soundThrough("pipewire") : NONE;
    }

    private static DeviceAccess soundThrough(String driver) {
        return new DeviceAccess(true, driver, false);
    }

    private static boolean isSet(String variable, Map<String, String> environment) {
        return !environment.getOrDefault(variable, "").isEmpty();
    }
}
