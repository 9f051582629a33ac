package sixelboy.testkit.terminal;

import java.util.List;
import java.util.stream.Collectors;
import sixelboy.testkit.Await;

/** What every harness does for the programs that it starts. */
final class Processes {
    private Processes() {}

    /** The terminal and the desktop that the tests themselves run in are none of the program's business. */
    static void forgetOuterTerminal(ProcessBuilder builder) {
        List.of("DISPLAY", "WAYLAND_DISPLAY", "SWAYSOCK", "WINDOWID", "COLORTERM", "COLORFGBG", "XTERM_VERSION")
                .forEach(builder.environment()::remove);
        List.of("TMUX", "TMUX_PANE", "STY", "TERM_PROGRAM", "SSH_CONNECTION").forEach(builder.environment()::remove);
    }

    /** Words as a shell must be given them. */
    static String quote(List<String> words) {
        return words.stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    /** Ends a process and all that it started. It alone gets to tidy up, as a display server must. */
    static void end(Process process) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroy();
        Await.until(process + " to end", () -> !process.isAlive());
    }
}
