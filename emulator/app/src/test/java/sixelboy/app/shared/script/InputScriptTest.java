package sixelboy.app.shared.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.core.Button;
import sixelboy.testkit.Project;

class InputScriptTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 +a\n1 +start\n3 -a\n",
                "\uFEFF# Comment\r\n\r\n  1\t+A  # é\r\n1 +Start\r\n3 -a",
                "1 +a\r1 +start\r3 -a\r",
                "3 -a\n001 + a +START\n",
                "FORMAT 1\nModel CGB-C\n1\u00A0+a +start\n3 -a\n9 End"
            })
    void aScriptWorksAsPeopleTypeAndSaveIt(String text) throws IOException, UserError {
        InputScript script = InputScript.read(Files.writeString(folder.resolve("a.input"), text));

        assertThat(play(script, 4)).containsExactly(0x00, 0x90, 0x90, 0x80);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            +a 10          | '+a' is not a frame number
            -1 +a          | '-1' is not a frame number
            99999999999 +a | is not a frame number
            10             | where it needs an action
            10 a           | Write +BUTTON to press
            10 +x          | 'x' is not a button
            10 end now     | 'now' is one word too many
            10 tilt 0 2    | '2' is not a tilt
            10 moment 70224| from 0 to 70223
            10 moment      | where it needs a number of clocks
            0 camera eJwDAAAAAAE= x | 'x' is one word too many
            0 camera eJxLBAAAYgBi   | 128x112 greys
            10 cheats 12   | '12' is not a code
            model gba      | 'gba' is not a model
            format 2       | Use a newer Sixelboy
            0 state AAAA   | it is damaged
            """)
    void aMistakeGivesFileLineAndCause(String line, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("a.input"), "# Comment\n\n" + line);

        assertThatThrownBy(() -> Setup.of(Project.file("roms/probes/buttons.gb"), null, file)
                        .start()
                        .step())
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith(file + ", line 3: ")
                .hasMessageContaining(cause);
    }

    @Test
    void utf16IsReadOnlyWithItsMark() throws Exception {
        for (var charset : List.of(StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            Path marked = Files.writeString(folder.resolve("a.input"), "\uFEFF1 +a\r\n", charset);
            Path unmarked = Files.writeString(folder.resolve("b.input"), "1 +a", charset);

            assertThat(play(InputScript.read(marked), 2)).containsExactly(0, Button.A.mask());
            assertThatThrownBy(() -> InputScript.read(unmarked)).hasMessageContaining("byte-order mark");
        }
    }

    private static List<Integer> play(InputScript script, int frames) {
        return IntStream.range(0, frames)
                .mapToObj(frame -> script.at(frame).buttons())
                .toList();
    }
}
