package sixelboy.app;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.app.InProcess.refusal;
import static sixelboy.app.InProcess.succeed;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class MainTest {
    @Test
    void everyListedCommandCanBeCalledByItsName() {
        var commands = new CommandLine(new Main()).getSubcommands().keySet();

        assertThat(commands).contains("play", "dump", "test", "info");
        assertThat(succeed("--help")).contains(commands);
        for (String command : commands) {
            assertThat(succeed(command, "--help")).contains("Usage: sixelboy " + command);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            dmup game.gb                                     | 'dmup' is not a command, a file or a folder. Did you mean 'sixelboy dump'?
            docter                                           | Did you mean 'sixelboy doctor'?
            Prof game.gb                                     | Did you mean 'sixelboy profile'?
            tetris                                           | a folder. See 'sixelboy --help'.
            dump game.gb --frames 1 -o a.png --scal 2        | Unknown option '--scal'. Did you mean --scale?
            info one.gb two.gb                               | Unexpected argument 'two.gb'
            dump game.gb --frames 0 -o a.png                 | '0' is not a whole number from 1
            dump game.gb --frames 1 -o a.png --scale 17      | from 1 to 16
            dump game.gb --frames 1 -o a.png --model gba     | Choose auto, dmg, sgb, cgb or cgb-c
            dump game.gb --frames 1 -o a.png --palette pink  | Choose meadow
            info @game.gb                                    | Cannot read @game.gb: no such file
            """)
    void badUsageGetsOneLine(String line, String cause) {
        assertThat(refusal((Object[]) line.split(" "))).contains(cause);
    }

    @Test
    void argumentsNeverReachTheTerminalAsControl() {
        assertThat(refusal("info", "a.gb", "\033]0;title\007\n")).contains("\\x1B]0;title\\x07\\n");
    }
}
