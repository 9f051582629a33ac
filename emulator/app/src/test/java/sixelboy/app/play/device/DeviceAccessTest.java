package sixelboy.app.play.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceAccessTest {
    @ParameterizedTest
    @CsvSource({
        "TERM=xterm,                                                 true,  '',         true",
        "PULSE_SERVER=unix:/p,                                       true,  '',         true",
        "SSH_CONNECTION=,                                            true,  '',         true",
        "SSH_CONNECTION=c,                                           false, '',         false",
        "SSH_CONNECTION=c PULSE_SERVER=,                             false, '',         false",
        "SSH_CONNECTION=c PULSE_SERVER=unix:/p,                      true,  pulseaudio, false",
        "SSH_CONNECTION=c PIPEWIRE_REMOTE=/p,                        true,  pipewire,   false",
        "SSH_CONNECTION=c PULSE_SERVER=unix:/p SDL_AUDIO_DRIVER=alsa, true, '',         false",
        "SSH_CONNECTION=c SIXELBOY_HOST_DEVICES=1,                   true,  '',         true"
    })
    void overSshOnlyWhatIsAskedForIsUsed(String variables, boolean sound, String driver, boolean gamepads) {
        var environment = Arrays.stream(variables.split(" "))
                .map(variable -> variable.split("=", -1))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        assertThat(DeviceAccess.in(environment)).isEqualTo(new DeviceAccess(sound, driver, gamepads));
    }
}
