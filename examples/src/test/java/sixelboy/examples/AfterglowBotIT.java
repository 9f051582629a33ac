package sixelboy.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import sixelboy.core.Button;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.testkit.Await;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;

class AfterglowBotIT {
    @Test
    void itOutlivesAndOutscoresAPlayerWhoOnlyFires() throws IOException {
        var bot = new AfterglowBot(AfterglowBot.rom());
        var firing = new GameBoy(AfterglowBot.rom(), Model.CGB);
        firing.runFrames(60);
        firing.press(Button.A);
        firing.runFrames(3000);

        GameBoy played = bot.play();
        for (int frame = 0; frame < 3000; frame++) {
            bot.play();
        }

        assertThat(AfterglowBot.hearts(played)).isGreaterThan(AfterglowBot.hearts(firing));
        assertThat(AfterglowBot.score(played)).isGreaterThan(2 * AfterglowBot.score(firing));
        assertThat(AfterglowBot.score(firing)).isPositive();
    }

    @Test
    void itIsShownInATerminalUntilAKeyIsPressed() throws IOException {
        try (var pty = new Pty(Profile.FOOT, 80, 24, bot())) {
            Await.until("moving pictures", () -> pty.terminal().images() > 30);
            pty.type("q");

            assertThat(pty.awaitExit()).isZero();
            assertThat(pty.terminal().changedModes()).isEmpty();
        }
    }

    @Test
    void withoutATerminalItSaysSo() throws IOException, InterruptedException {
        Finished run = Finished.run(bot());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("needs a terminal");
    }

    private static ProcessBuilder bot() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = Project.file("examples/target/examples.jar").toString();
        return new ProcessBuilder(java, "-cp", jar, AfterglowBot.class.getName());
    }
}
