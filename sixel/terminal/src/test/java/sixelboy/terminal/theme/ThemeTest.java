package sixelboy.terminal.theme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.EnumSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.terminal.cells.Colour;
import sixelboy.terminal.cells.Style;

class ThemeTest {
    /** The least that WCAG asks of ordinary text. */
    private static final double READABLE = 4.5;

    @ParameterizedTest
    @CsvSource({
        "DARK, 0x000000",
        "DARK, 0x242424",
        "LIGHT, 0xFFFFFF",
        "LIGHT, 0xFDF6E3",
        "UNKNOWN, 0x000000",
        "UNKNOWN, 0xFFFFFF"
    })
    void allTextIsReadableOnTheScreenAndOnAPanel(Backdrop backdrop, int screen) {
        assertThat(Theme.presetNames()).hasSize(3);
        for (String preset : Theme.presetNames()) {
            Theme theme = Theme.DEFAULT.withPreset(preset).on(backdrop);
            for (Role role : EnumSet.complementOf(EnumSet.of(Role.BORDER, Role.SHADOW))) {
                Style style = theme.style(role);
                for (int under : new int[] {screen, or(theme.style(Role.PANEL).background(), screen)}) {
                    assertThat(contrast(or(style.foreground(), ~screen), or(style.background(), under)))
                            .as("%s %s", preset, role)
                            .isGreaterThan(READABLE);
                }
            }
        }
    }

    @Test
    void overridesOutliveAChangeOfPreset() {
        Theme theme =
                Theme.DEFAULT.with("Title", "Bold, bright-yellow on #102030").withPreset("MOSS");
        assertThat(theme.presetName()).isEqualTo("moss");
        assertThat(theme.on(Backdrop.LIGHT).style(Role.TITLE))
                .isEqualTo(new Style(Colour.numbered(11), Colour.rgb(0x102030), Style.BOLD));
    }

    @Test
    void withoutColourNoRoleHasAnyAndTheSelectionStillShows() {
        Theme theme = Theme.DEFAULT.with("selected", "underline 208 on blue").on(Backdrop.NO_COLOUR);
        for (Role role : Role.values()) {
            assertThat(theme.style(role))
                    .isEqualTo(new Style(0, 0, theme.style(role).attributes()));
        }
        assertThat(theme.style(Role.SELECTED).attributes()).isEqualTo(Style.REVERSE | Style.UNDERLINE);
    }

    @Test
    void anUnknownRoleOrPresetIsNamedWithTheChoices() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Theme.DEFAULT.with("titel", "red"))
                .withMessageContainingAll("\"titel\"", "title");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Theme.DEFAULT.withPreset("neon"))
                .withMessageContainingAll("\"neon\"", "slate");
    }

    @ParameterizedTest
    @ValueSource(strings = {"purple", "#12345", "#12345g", "256", "-1", "on"})
    void anUnknownWordIsNamed(String word) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Theme.DEFAULT.with("text", "bold " + word))
                .withMessageContaining("\"" + word + "\"");
    }

    private static int or(int colour, int terminalsOwn) {
        return colour == Colour.DEFAULT ? terminalsOwn : colour;
    }

    private static double contrast(int one, int other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(int rgb) {
        return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
    }

    private static double linear(int channel) {
        double level = (channel & 0xFF) / 255.0;
        return level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4);
    }
}
