package sixelboy.app.shared.capture;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.files.Notices;
import sixelboy.codec.IndexedImage;

/**
 * Screenshots and GIF clips, asked for by the thread that runs the game. They are written by a thread of their own, so
 * that they delay neither the game nor its saves.
 */
public final class Captures implements AutoCloseable {
    private static final int SCREENSHOT_SCALE = 4;
    private static final int GIF_SCALE = 2;

    /** How many frames the GIF's encoder may lag behind. */
    private static final int BACKLOG = 90;

    private final Path folder;
    private final String name;
    private final Notices notices;
    private final Disk disk;
    private @Nullable Clip clip;

    /** Files go into the folder, named after the game and numbered. */
    public Captures(Path folder, String name, Notices notices) {
        this.folder = folder;
        this.name = name;
        this.notices = notices;
        disk = new Disk(notices);
    }

    public void screenshot(IndexedImage picture) {
        disk.submit("No screenshot", () -> {
            Path file = unusedFile("png");
            Png.write(picture, SCREENSHOT_SCALE, file);
            notices.info("Saved " + file);
        });
    }

    public boolean isRecording() {
        return clip != null && !clip.ended;
    }

    public void startOrStopClip() {
        if (clip != null && !clip.ended) {
            disk.submit("No GIF", clip::finish);
            clip = null;
        } else {
            clip = new Clip();
        }
    }

    /** Takes each frame's picture. One of another size ends a clip. */
    public void onPicture(IndexedImage picture) {
        if (clip != null && !clip.ended && clip.fits(picture)) {
            clip.add(picture);
        } else if (isRecording()) {
            startOrStopClip();
        }
    }

    @Override
    public void close() {
        if (isRecording()) {
            startOrStopClip();
        }
        disk.close();
    }

    private Path unusedFile(String ending) {
        for (int number = 1; ; number++) {
            Path file = folder.resolve(name + "-" + number + "." + ending);
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                return file;
            }
        }
    }

    private final class Clip {
        private final Queue<IndexedImage> spare = new ArrayBlockingQueue<>(BACKLOG);
        private int framesDue;
        private int width;
        private int height;

        // These belong to the encoding thread.
        private @Nullable GifWriter writer;
        private Path file = folder;
        private volatile boolean ended;

        boolean fits(IndexedImage picture) {
            return width == 0 || (picture.width() == width && picture.height() == height);
        }

        /** A picture that finds no room is left out, and the next one stands in for it, so the speed stays true. */
        void add(IndexedImage picture) {
            for (int i = 0; width == 0 && i < BACKLOG; i++) {
                spare.add(new IndexedImage(picture.width(), picture.height(), 0));
            }
            width = picture.width();
            height = picture.height();
            framesDue++;
            IndexedImage copy = spare.poll();
            if (copy != null) {
                copy.copyFrom(picture);
                int frames = framesDue;
                framesDue = 0;
                disk.submit("No GIF", () -> write(copy, frames));
            }
        }

        private void write(IndexedImage picture, int frames) throws UserError {
            if (ended) {
                return;
            }
            try {
                if (writer == null) {
                    file = unusedFile("gif");
                    writer = new GifWriter(file, picture.width(), picture.height(), GIF_SCALE);
                }
                for (int i = 0; i < frames; i++) {
                    writer.add(picture);
                }
                spare.add(picture);
            } catch (UserError e) {
                ended = true;
                throw e;
            }
        }

        void finish() throws UserError {
            ended = true;
            if (writer != null) {
                writer.close();
                notices.info("Saved " + file);
            }
        }
    }
}
