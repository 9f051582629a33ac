package sixelboy.app.play.game;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.device.Devices;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.shared.files.Disk;
import sixelboy.codec.IndexedImage;

/** What a game needs from the program around it. Any thread may use it. */
public interface GameHost {
    Settings settings();

    Disk disk();

    PlayClock clock();

    Devices devices();

    /** The buttons of one of four players, counted from 0. */
    ButtonQueue buttons(int player);

    /** Shows a copy of a picture. */
    void show(IndexedImage picture);

    /** Shows a sheet from the printer, which is kept in this file. */
    void showPrint(IndexedImage sheet, Path file);

    /** Hears that the game's status, slots or history have changed. */
    void changed();

    /** Hears that the game has run its last frame, or else what went wrong. */
    void ended(@Nullable Throwable failure);
}
