package sixelboy.app.play.game;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.FileWatch;
import sixelboy.app.shared.files.Notices;
import sixelboy.app.shared.script.PackedBytes;
import sixelboy.app.shared.script.Scene;
import sixelboy.terminal.session.Threads;

/** Reads the picture of {@code --camera} again whenever it changes, on a thread of its own. */
final class CameraWatch implements AutoCloseable {
    private final Path picture;
    private final Consumer<PackedBytes> viewer;
    private final Notices notices;
    private final Thread thread = Threads.daemon("camera watch", this::watch);
    private boolean warned;

    CameraWatch(Path picture, Consumer<PackedBytes> viewer, Notices notices) {
        this.picture = picture;
        this.viewer = viewer;
        this.notices = notices;
        thread.start();
    }

    private void watch() {
        var files = new FileWatch();
        files.add(List.of(picture));
        try {
            while (true) {
                look(); // At first too: the file may have changed since the game was opened.
                files.awaitChange();
            }
        } catch (InterruptedException e) {
            // The game is closed.
        }
    }

    /** A webcam's file is often missing or half written, so that is said only once. A pipe can be read only once. */
    private void look() {
        try {
            if (Files.isRegularFile(picture)) {
                viewer.accept(Scene.read(picture));
            }
        } catch (UserError e) {
            if (!warned && !thread.isInterrupted()) {
                warned = true;
                notices.warn(e.getMessage() + " The camera keeps its last picture.");
            }
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
