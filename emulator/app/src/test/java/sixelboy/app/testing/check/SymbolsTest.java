package sixelboy.app.testing.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.shared.UserError;

class SymbolsTest {
    @TempDir
    Path folder;

    private Symbols symbols;

    @BeforeEach
    void writeSymbols() throws IOException {
        Files.writeString(folder.resolve("game.sym"), """
                \uFEFF00:0150 Main ; first\r
                ; 00:0000 Main

                [labels]
                  0001:4a2f\tPlayer.jump  extra words
                01:4A2F Player.jump
                00:4000 Unbanked
                00:a000 sSave
                c0a0 wBare
                00:0200 Fade
                BOOT:0000 Boot
                01:4000 Twice
                02:4000 Twice
                zz:0000 Broken
                """);
        symbols = Symbols.beside(folder.resolve("game.gb"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Main        | [$0150]
            Player.jump | [$01:4A2F]
            Unbanked    | [$4000]
            sSave + 16  | [$00:A010]
            wBare       | [$C0A0]
            Twice       | [$01:4000, $02:4000]
            Fade        | [$0200]
            $Fade       | [$FADE]
            c000        | [$C000]
            0xFF80      | [$FF80]
            2:$A000     | [$02:A000]
            """)
    void placesAreFound(String place, String locations) throws UserError {
        assertThat(symbols.find(place)).hasToString(locations);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            main=00     | has no label 'main'. Did you mean 'Main'?
            Add=00      | has no label 'Add'
            Boot=00     | has no label 'Boot'
            Broken=00   | game.sym, line 14: 'zz:0000' is not a location
            Twice=00    | is both $01:4000 and $02:4000
            $10000=00   | neither a label nor an address
            FFFF=0102   | goes past $FFFF
            FFFF+1=01   | is past $FFFF
            C000        | is not PLACE=BYTES
            C000=123    | two digits each
            C000=$1234  | may be a number or a row of bytes
            """)
    void mistakesAreNamed(String bytesAt, String cause) {
        assertThatThrownBy(() -> MemoryCheck.parse(bytesAt, symbols))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(cause);
    }

    @Test
    void onlyLabelsNeedASymbolFile() throws UserError {
        Symbols none = Symbols.beside(folder.resolve("other.gb"));

        assertThat(MemoryCheck.parse("C000 = $1, 0x2a beef", none)).hasToString("01 2A BE EF at C000");
        assertThatThrownBy(() -> none.find("Main")).hasMessageContainingAll("other.sym", "--sym");
    }
}
