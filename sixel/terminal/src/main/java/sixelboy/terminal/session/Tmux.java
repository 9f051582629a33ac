package sixelboy.terminal.session;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A tmux that was built with Sixel claims it whatever the terminal around it can show, so it has to be asked. */
final class Tmux {
    private Tmux() {}

    /** True also where tmux cannot be asked, as from the far end of ssh. */
    static boolean outerTerminalHasSixel(Map<String, String> environment) {
        if (!environment.containsKey("TMUX")) {
            return true;
        }
        try {
            Process tmux = new ProcessBuilder("tmux", "display-message", "-p", "#{client_termfeatures}").start();
            if (!tmux.waitFor(500, TimeUnit.MILLISECONDS)) {
                tmux.destroy();
                return true;
            }
            String features = new String(tmux.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return features.isBlank() || features.contains("sixel");
        } catch (IOException e) {
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }
}
