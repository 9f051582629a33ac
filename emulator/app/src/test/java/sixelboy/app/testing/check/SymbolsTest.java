package sixelboy.app.testing.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.symbols.Symbols;

class SymbolsTest {
    private static final String ASSEMBLER_SYM = "\fASxxxx Assembler V02.00\n\nSymbol Table\n  0 _main  00000C GR\n";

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
            wBare+$10   | [$C0B0]
            rLCDC       | [$FF40]
            rHDMA5      | [$FF55]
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

    @ParameterizedTest
    @ValueSource(strings = {"noi", "cdb"})
    void sdccsFilesAreFoundBesideItsOtherSym(String ending) throws Exception {
        Files.writeString(folder.resolve("c.sym"), ASSEMBLER_SYM);
        String noi = """
    DEF l__DATA 0x4
    DEF G$LCDC$0_0$0 0x40
    DEF _score 0xC101
    DEF Fmain$step$0$0 0x24239
    DEF C$main.c$4$0_0$8 0x24239
    DEF A$main$133 0x2423A
    DEF Lmain.step$count$1_0$8 0xC102
    DEF G$brief$0$0 0x24300
    DEF C$main.c$9$1_0$9 0x24308
    LOAD c.ihx
    """;
        String cdb = """
    M:main
    F:Fmain$step$0_0$0({2}DF,SV:S),C,0,0,0,0,0
    L:G$LCDC$0_0$0:40
    L:G$score$0_0$0:C101
    L:Fmain$step$0$0:24239
    L:C$main.c$4$0_0$8:24239
    L:A$main$133:2423A
    L:Lmain.step$count$1_0$8:C102
    L:G$brief$0$0:24300
    L:C$main.c$9$1_0$9:24308
    """;
        Files.writeString(folder.resolve("c." + ending), ending.equals("noi") ? noi : cdb);
        Symbols sdcc = Symbols.beside(folder.resolve("c.gb"));

        assertThat(sdcc.find("_score")).isEqualTo(sdcc.find("score")).hasToString("[$C101]");
        assertThat(sdcc.find("step")).hasToString("[$02:4239]");
        assertThat(sdcc.find("step.count")).hasToString("[$C102]");
        assertThat(sdcc.table().describe(0x24300)).as("a function on one line").endsWith("_brief (main.c:9)");
        assertThat(sdcc.find("LCDC")).hasToString("[$FF40]");
        assertThat(sdcc.table().describe(0x2423C)).isEqualTo("$02:423C _step+3 (main.c:4)");
        assertThat(sdcc.table().describe(0x50)).isEqualTo("$0050");
    }

    @Test
    void anUnknownFormatIsRefusedWhenItIsNamedOrNeeded() throws Exception {
        Path file = Files.writeString(folder.resolve("c.sym"), ASSEMBLER_SYM);
        Symbols beside = Symbols.beside(folder.resolve("c.gb"));

        assertThat(beside.find("C000")).hasToString("[$C000]");
        assertThatThrownBy(() -> beside.find("_main")).hasMessageContaining("known format");
        assertThatThrownBy(() -> Symbols.in(file)).hasMessageContaining("known format");
    }

    @Test
    void aPlaceIsNamedByALabelOfItsBankAndRegionButNeverByAConstant() {
        assertThat(Stream.of(0x153, 0x14A30, 0x24A30, 0x34A30, 0xC0A1, 0xFF44).map(symbols.table()::name))
                .containsExactly("Main+3", "Player.jump+1", "Twice+2608", "$03:4A30", "$C0A1", "rLY");
    }

    @Test
    void onlyLabelsNeedASymbolFile() throws UserError {
        Symbols none = Symbols.beside(folder.resolve("other.gb"));

        assertThat(MemoryCheck.parse("C000 = $1, 0x2a beef", none)).hasToString("01 2A BE EF at C000");
        assertThatThrownBy(() -> none.find("Main")).hasMessageContainingAll("other.sym", "--sym");
    }
}
