package sixelboy.app.play.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpeakerTest {
    private static final short[] SILENT = {900, -900, 901, -901};
    private static final short[] LOUD = {0, 0, 0, 4000};

    private final List<String> told = new ArrayList<>();
    private final Speaker speaker = new Speaker(true, told::add);

    @Test
    void aGameWaitsForTheDeviceOnlyOnceItSoundsAndNotForEver() throws InterruptedException {
        speaker.write(SILENT, SILENT.length);
        assertThat(speaker.awaitStart()).isFalse();
        speaker.write(LOUD, LOUD.length);
        assertThat(speaker.awaitStart()).isTrue();
        speaker.write(LOUD, LOUD.length);
        assertThat(speaker.awaitStart()).isFalse();
    }

    @Test
    void missingSoundIsToldOnceAndNotWhileMuted() throws InterruptedException {
        speaker.write(LOUD, LOUD.length);
        speaker.setVolume(50, true);
        speaker.giveUp("while muted");
        speaker.setVolume(50, false);
        speaker.giveUp("first");
        speaker.giveUp("second");
        assertThat(told).containsExactly("first");
        assertThat(speaker.wantsSound()).isFalse();
        assertThat(speaker.awaitStart()).isFalse();
    }

    @Test
    void noDevicesWantNoSound() {
        try (Devices none = Devices.none()) {
            none.start();
            assertThat(none.speaker().wantsSound()).isFalse();
            assertThat(none.speaker().isAvailable()).isFalse();
        }
    }
}
