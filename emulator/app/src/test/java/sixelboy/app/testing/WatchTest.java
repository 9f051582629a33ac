package sixelboy.app.testing;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.app.Main;
import sixelboy.testkit.Await;

class WatchTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();

    @Test
    void aSuiteRunsAgainWhenItOrItsRomChangesAndOutlivesABrokenBuild() throws Exception {
        Path rom = TinyRom.write(folder.resolve("a.gb"), "3E01 EA00C0");
        String text = "[[case]]\nrom = 'a.gb'\nframes = 1\nexpect-memory = 'C000=02'\n";
        Path suite = Files.writeString(folder.resolve("a.toml"), text);
        var writer = new PrintWriter(out, true);
        var watcher = new Thread(() -> Main.run(writer, writer, "test", suite.toString(), "--watch"));
        watcher.start();
        try {
            awaitRunWith("but found 01");
            Files.delete(rom);
            awaitRunWith("no such file");
            TinyRom.write(rom, "3E02 EA00C0");
            awaitRunWith("1 passed");
            Files.writeString(suite, "[[case");
            awaitRunWith("a.toml, line 1");
            Files.writeString(suite, text.replace("02", "03"));
            awaitRunWith("Expected 03");
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }

    private void awaitRunWith(String text) throws Exception {
        Await.until(text, () -> out.toString().matches("(?s).*" + text + ".*Watching.*"));
        out.getBuffer().setLength(0);
    }
}
