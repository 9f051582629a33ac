package sixelboy.terminal.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.testkit.Await;
import sixelboy.testkit.terminal.Profile;

class ObstaclesTest {
    @Test
    void aMultiplexerIsNotBlamedForTheTerminalOutsideIt() throws IOException {
        Profile screen = Profile.SILENT.replying("[>c", "[>83;40900;0c").replying("[c", "[?1;2c");
        var console = new ModelConsole(screen.replying("P\033[>c", "[>65;7006;1c"), 80, 24);
        try (Session session = Sessions.open(console, Map.of())) {
            Await.until("the terminal outside", () -> session.outerFamily() == Family.VTE);
            assertThat(Obstacles.onPicture(session).orElseThrow().found()).isEqualTo("This terminal shows no images.");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "[>1;10;0c, [?62c, SSH_CONNECTION, mosh passes no images, mosh passes on no releases, false",
        "[>83;40900;0c, [?1;2c, SSH_CONNECTION, GNU screen passes no images, outside GNU screen, true",
        "[>84;0;0c, [?1;2c, TERM, No Sixel in this tmux, outside tmux, false",
        "[>0;276;0c, [?1;2c, WSL_DISTRO_NAME, gpuAcceleration, Use Windows Terminal, false",
        "[>0;10;1c, [?61;6;7c, WSL_DISTRO_NAME, Use Windows Terminal 1.22, Use Windows Terminal, false",
        "[>65;7006;1c, [?65;1;9c, SSH_CONNECTION, shows no images, 'foot, kitty or Windows', true",
    })
    void theTrueObstacleIsNamedInOneRow(
            String secondary, String primary, String variable, String picture, String keys, boolean namesCompression)
            throws IOException {
        Profile profile = Profile.SILENT.replying("[>c", secondary).replying("[c", primary);
        try (Session session = Sessions.open(new ModelConsole(profile, 80, 24), Map.of(variable, "set"))) {
            Finding finding = Obstacles.onPicture(session).orElseThrow();
            assertThat(finding.found() + " " + finding.cure()).contains(picture).hasSizeLessThanOrEqualTo(80);
            assertThat(Obstacles.onKeys(session, KeyReleases.REPEATS)
                            .orElseThrow()
                            .cure())
                    .contains(keys);
            assertThat(Obstacles.onSlowLink(session).isPresent()).isEqualTo(namesCompression);
        }
    }
}
