package sixelboy.app.play.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RecentGamesTest extends Sandbox {
    @Test
    void theLatestComesFirstAndMissingOnesAreHidden() throws Exception {
        var recent = new RecentGames(folders);
        assertThat(recent.list()).isEmpty();
        Path first = Files.createFile(home.resolve("first game.gb"));
        Path second = Files.createFile(home.resolve("second.gb"));
        Path unplugged = home.resolve("unplugged.gb");
        for (Path rom : new Path[] {first, unplugged, second, home.resolve("./first game.gb")}) {
            recent.add(rom, disk);
        }
        disk.drain();
        assertThat(recent.list()).containsExactly(first, second);
        Files.createFile(unplugged);
        assertThat(recent.list()).containsExactly(first, second, unplugged);
    }

    @Test
    void twentyAreKept() throws Exception {
        var recent = new RecentGames(folders);
        for (int i = 0; i < 23; i++) {
            recent.add(Files.createFile(home.resolve(i + ".gb")), disk);
        }
        disk.drain();
        assertThat(recent.list()).hasSize(20).endsWith(home.resolve("3.gb"));
    }
}
