package sixelboy.app.play.storage;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;

class CheatListTest extends Sandbox {
    private CheatList load(String id) {
        disk.drain();
        return CheatList.load(folders.data().resolve("cheats/" + id + ".txt"), disk);
    }

    @Test
    void eachGameKeepsItsOwn() throws Exception {
        CheatList list = load("one");
        list.add(Cheat.of("Lives = 9 # really", "010238cd"));
        list.add(Cheat.of("", "3ca17b"));
        list.add(Cheat.of("Two\nlines", "010338cd+010439cd"));
        list.set(0, list.all().get(0).withEnabled(false));
        list.remove(1);
        assertThat(load("one").all()).isEqualTo(list.all()).hasSize(2);
        assertThat(load("one").enabledCodes()).hasToString("[010338CD, 010439CD]");
        assertThat(load("other").all()).isEmpty();
    }

    @Test
    void aListInUtf16StaysInUtf16() throws Exception {
        Path file = Files.createDirectories(folders.data().resolve("cheats")).resolve("one.txt");
        Files.writeString(file, "\uFEFFoff 010238CD = Vies \u00E9\r\n", UTF_16LE);
        CheatList list = load("one");
        list.set(0, list.all().get(0).withEnabled(true));
        disk.drain();
        assertThat(Files.readString(file, UTF_16LE)).isEqualTo("\uFEFFon  010238CD = Vies \u00E9\r\n");
    }

    @Test
    void whatWasWrittenByHandSurvivesAChange() throws Exception {
        Path file = Files.createDirectories(folders.data().resolve("cheats")).resolve("one.txt");
        Files.writeString(file, "\uFEFF# mine\r\n\r\nOFF\t3ca 17b c49 = Jump\r\n0102 = short\r\n010238cd # Lives\r\n");
        CheatList list = load("one");
        assertThat(warnings).singleElement().asString().startsWith(file + ", line 4: '0102' is not a code");
        assertThat(list.all()).extracting(Cheat::name).containsExactly("Jump", "Lives");
        Files.writeString(file, "# later\r\n", StandardOpenOption.APPEND);
        list.set(0, list.all().get(0).withEnabled(true));
        disk.drain();
        assertThat(Files.readString(file))
                .isEqualTo(
                        "\uFEFF# mine\r\n\r\non  3CA-17B-C49 = Jump\r\n0102 = short\r\n010238cd # Lives\r\n# later\r\n");
    }
}
