package sixelboy.app.play.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CleanNameTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Tale of Moths, The - Lamp's End (USA, Europe) (Rev 1).gb | The Tale of Moths - Lamp's End | USA, Europe, Rev 1
            0412 - Star Racer (J) [!].gbc                            | Star Racer                     | J, !
            back-to-the-moon-dx.gb.gz                                | Back to the Moon DX            | ""
            snake_ii.GB                                              | Snake II                       | ""
            Q-Bit.zip                                                | Q-Bit                          | ""
            2048.gb                                                  | 2048                           | ""
            (demo).gb                                                | (demo).gb                      | demo
            élan.gb                                                  | Élan                           | ""
            """)
    void aFilesNameBecomesATitleAndTags(String file, String title, String tags) {
        assertThat(CleanName.of(file, List.of())).isEqualTo(new CleanName(title, tags));
    }

    @Test
    void patchesAreTagsAndControlsAreWrittenOut() {
        assertThat(CleanName.of("A\033c (\007).gb", List.of(Path.of("hard.ips"))))
                .isEqualTo(new CleanName("A\\x1Bc", "+hard, \\x07"));
    }

    @Test
    void aQueryIgnoresOrderCaseAccentsAndPunctuation() {
        String name = Query.fold("Café Noir - Lamp's End.gb");
        assertThat(List.of("end CAFE", "lamps", "lamp’s", "noir-lamp", ""))
                .allMatch(text -> new Query(text).matches(name));
        assertThat(new Query("cafe blanc").matches(name)).isFalse();
    }
}
