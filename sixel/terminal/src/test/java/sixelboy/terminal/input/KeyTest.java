package sixelboy.terminal.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyTest {
    @ParameterizedTest
    @CsvSource({
        "x, X",
        "-, -",
        "ß, ß",
        "µ, µ",
        "esc, Escape",
        "Page Up, PageUp",
        "right_shift, RightShift",
        "f12, F12",
        "space, Space"
    })
    void namesAreReadAsPeopleTypeThemAndReadBack(String typed, String name) {
        assertThat(Key.parse(typed)).hasToString(name).isEqualTo(Key.parse(name));
    }

    @Test
    void anUnknownNameIsNamedWithTheChoices() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Key.parse("entre"))
                .withMessageContainingAll("\"entre\"", "Enter", "F12");
    }
}
