package sixelboy.app.play;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.device.Devices;
import sixelboy.app.play.screen.Messages;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.shared.files.Disk;
import sixelboy.codec.IndexedImage;

/**
 * What stays while games come and go.
 *
 * @param viewer takes each picture, and copies it
 * @param ended hears that the game has run its last frame, or else what went wrong
 */
record Surroundings(
        Settings settings,
        Disk disk,
        Messages messages,
        Devices devices,
        ButtonQueue joypad,
        Consumer<IndexedImage> viewer,
        Consumer<@Nullable Throwable> ended) {}
