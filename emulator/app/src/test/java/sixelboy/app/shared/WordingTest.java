package sixelboy.app.shared;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WordingTest {
    @Test
    void controlsAreWrittenOut() {
        assertThat(Wording.harmless("a\033[2J\u009B\r\n\u202E\uD800\uFFFF"))
                .isEqualTo("a\\x1B[2J\\x9B\\x0D\\n\\u202E\\uD800\\uFFFF");
    }

    @Test
    void ordinaryTextStays() {
        String text = "ゼルダ é 👩\u200D🚀 C:\\roms";

        assertThat(Wording.harmless(text)).isEqualTo(text);
    }

    @Test
    void sizesAreExact() {
        assertThat(Wording.size(8 << 20)).isEqualTo("8 MiB");
        assertThat(Wording.size(1536 << 10)).isEqualTo("1536 KiB");
        assertThat(Wording.size(40_000)).isEqualTo("40000 bytes");
        assertThat(Wording.size(1)).isEqualTo("1 byte");
    }
}
