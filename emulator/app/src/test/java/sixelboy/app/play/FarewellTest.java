package sixelboy.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Tools;

class FarewellTest {
    private final Farewell posix = new Farewell(List.of(), false);

    @ParameterizedTest
    @ValueSource(
            strings = {"plain.gb", "Kid's Quest (E) [!].gb", "$HOME `id` *;&|.gb", "a\\'\\\\\"b", "~", "=x", "#1 {a,b}"
            })
    void aShellReadsEachWordBackAsItWas(String name) throws Exception {
        Tools.require("sh");
        String line = posix.line(List.of("printf", "%s", name)).orElseThrow();
        assertThat(Finished.run(new ProcessBuilder("sh", "-c", line)).out()).isEqualTo(name);
    }

    @Test
    void aNameWithControlsGivesNoCommand() {
        assertThat(posix.line(List.of("sixelboy", "a\033[2J.gb"))).isEmpty();
        assertThat(posix.line(List.of("sixelboy", "a\nrm x"))).isEmpty();
    }

    @Test
    void windowsGetsDoubleQuotes() {
        var windows = new Farewell(List.of(), true);
        assertThat(windows.line(List.of("sixelboy", "C:\\roms\\a.gb", "Kid's & b.gb")))
                .contains("sixelboy C:\\roms\\a.gb \"Kid's & b.gb\"");
        assertThat(windows.line(List.of("sixelboy", "%PATH%.gb"))).isEmpty();
    }

    @Test
    void aFileIsNamedFromHereAndLooksLikeNoOptionOrCommand() {
        assertThat(Farewell.name(Path.of("roms/a.gb").toAbsolutePath())).isEqualTo("roms/a.gb");
        assertThat(Farewell.name(Path.of("-a.gb"))).isEqualTo("./-a.gb");
        assertThat(Farewell.name(Path.of("test"))).isEqualTo("./test");
    }

    @Test
    void theLauncherKeepsItsFolderUnlessThatIsOnThePath() {
        assertThat(Farewell.program("/opt/bin/sixelboy", "/bin:/opt/bin")).isEqualTo("sixelboy");
        assertThat(Farewell.program("./sixelboy", "/bin:/opt/bin")).isEqualTo("./sixelboy");
    }
}
