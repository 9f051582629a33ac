package sixelboy.app.shared.cheat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.play.storage.Cheat;
import sixelboy.app.shared.UserError;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.testkit.Project;

class CodeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3ca17bc49               | 3CA-17B-C49
            ' 3CA 17B C49 '         | 3CA-17B-C49
            3CA\u201317B\u2013C49   | 3CA-17B-C49
            3ca-17b                 | 3CA-17B
            0102 38cd               | 010238CD
            O1O238CD                | 010238CD
            010238CD + 3CA 17B C49  | 010238CD+3CA-17B-C49
            010238CD 910339D0,      | 010238CD+910339D0
            3CA-17B 3CA-18B         | 3CA-17B+3CA-18B
            """)
    void codesAreReadAsPeopleTypeThem(String typed, String written) throws UserError {
        assertThat(Cheat.of("", typed).codeText()).isEqualTo(written);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                      | is not a code
            3CA-17B-C4              | is not a code
            SXIOPO                  | is not a code
            3CA 17B C49 3CA 17B C49 | is not a code
            3CA-177-C49             | sixth digit
            01023840                | no GameShark code
            D10238CD                | no GameShark code
            """)
    void aMistakeIsNamed(String typed, String message) {
        assertThatThrownBy(() -> Code.parseAll(typed))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }

    @Test
    void aGameGenieCodeChangesOnlyTheByteThatItExpects() throws Exception {
        byte[] rom = Files.readAllBytes(Project.file("roms/probes/saver.gb"));
        rom[0x4A17] = (byte) 0xC8;
        rom[0x4A18] = 1;
        rom[0x4A19] = 1;
        var gameBoy = new GameBoy(rom, Model.DMG);
        var device = new CheatDevice(gameBoy);
        device.beforeFrame(Code.parseAll("3CA-17B-C49+3CA-18B-C49+77A-19B"));
        assertThat(List.of(gameBoy.peek(0x4A17), gameBoy.peek(0x4A18), gameBoy.peek(0x4A19)))
                .containsExactly(0x3C, 1, 0x77);
        device.beforeFrame(List.of());
        assertThat(gameBoy.peek(0x4A17)).isEqualTo(0xC8);
    }

    @Test
    void aGameSharkCodeHoldsAByteInItsBank() throws Exception {
        var gameBoy = new GameBoy(Files.readAllBytes(Project.file("roms/probes/colours.gbc")), Model.CGB);
        var device = new CheatDevice(gameBoy);
        device.beforeFrame(Code.parseAll("010238CD+935510D2"));
        gameBoy.poke(1, 0xD210, 0);
        assertThat(List.of(gameBoy.peek(0xCD38), gameBoy.peek(3, 0xD210), gameBoy.peek(1, 0xD210)))
                .containsExactly(2, 0x55, 0);
    }
}
