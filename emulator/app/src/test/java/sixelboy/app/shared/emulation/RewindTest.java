package sixelboy.app.shared.emulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.app.shared.UserError;
import sixelboy.core.Model;
import sixelboy.testkit.Project;

class RewindTest {
    private static final int MINUTE = 3584;

    @Test
    void largestCartridgeRamStillGetsAMinuteWithinTheLimit(@TempDir Path folder) throws IOException, UserError {
        byte[] rom = Files.readAllBytes(Project.file("roms/probes/saver.gb"));
        rom[0x149] = 4; // 128 KiB
        Emulation emulation = Setup.of(Files.write(folder.resolve("a.gb"), rom), Model.CGB, null)
                .start();
        var rewind = new Rewind(emulation);
        List<Long> clocks = new ArrayList<>();
        while (emulation.frames() < MINUTE + 700) {
            clocks.add(emulation.gameBoy().clock());
            rewind.record(emulation.nextInput());
            emulation.step();
            assertThat(rewind.frames()).isBetween(Math.min(MINUTE, emulation.frames()), MINUTE + 600);
        }

        rewind.back(Integer.MAX_VALUE);
        assertThat(emulation.frames()).isPositive();
        assertThat(emulation.gameBoy().clock()).isEqualTo(clocks.get(emulation.frames()));
        assertThat(rewind.frames()).isZero();
    }
}
