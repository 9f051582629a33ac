package sixelboy.app.common;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextTest {
    @Test
    void controlsAreWrittenOut() {
        assertThat(Text.harmless("a\033[2J\u009B\r\n\u202E\uD800\uFFFF"))
                .isEqualTo("a\\x1B[2J\\x9B\\x0D\\n\\u202E\\uD800\\uFFFF");
    }

    @Test
    void ordinaryTextStays() {
        String text = "ゼルダ é 👩\u200D🚀 C:\\roms";

        assertThat(Text.harmless(text)).isEqualTo(text);
    }

    @Test
    void sizesAreExact() {
        assertThat(Text.size(8 << 20)).isEqualTo("8 MiB");
        assertThat(Text.size(1536 << 10)).isEqualTo("1536 KiB");
        assertThat(Text.size(40_000)).isEqualTo("40000 bytes");
        assertThat(Text.size(1)).isEqualTo("1 byte");
    }
}
