package sixelboy.testkit.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.testkit.Finished;

class SshdTest {
    @Test
    void aForcedCommandRunsInPlaceOfTheOneAskedFor(@TempDir Path folder) throws Exception {
        var program = new ProcessBuilder("sh", "-c", "echo \"$GREETING\" from $PWD").directory(folder.toFile());
        program.environment().put("GREETING", "it's me");
        try (var sshd = new Sshd(folder)) {
            ProcessBuilder ssh = sshd.client("restrict," + Sshd.forcing(program));
            ssh.command().add("false");
            assertEquals(new Finished(0, "it's me from " + folder + "\n", ""), Finished.run(ssh));
        }
    }
}
