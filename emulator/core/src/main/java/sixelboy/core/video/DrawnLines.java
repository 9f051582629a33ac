package sixelboy.core.video;

import java.util.Arrays;

/** What each line of the picture was last drawn from, so that one which would come out the same is left as it is. */
final class DrawnLines {
    private static final long UNKNOWN = -1;

    private final FrameBuffer picture;
    private final VideoRam vram;

    /** For each line: the registers and the number of objects, and video RAM's count of changes. */
    private final long[] settings = new long[FrameBuffer.HEIGHT];

    private final long[] drawnAt = new long[FrameBuffer.HEIGHT];

    DrawnLines(FrameBuffer picture, VideoRam vram) {
        this.picture = picture;
        this.vram = vram;
        forgetAll();
    }

    /**
     * Returns whether a line has to be drawn, and if so notes that it is.
     *
     * @param mapsChangedAt video RAM's count at the last change to the rows of the maps that the line shows
     */
    boolean takeIfStale(int line, long newSettings, long mapsChangedAt) {
        if (settings[line] == newSettings && mapsChangedAt <= drawnAt[line]) {
            return false;
        }
        settings[line] = newSettings;
        drawnAt[line] = vram.changes();
        picture.renew(line);
        return true;
    }

    /** Call when the line's objects have changed, or something else is about to draw it. */
    void forget(int line) {
        settings[line] = UNKNOWN;
    }

    void forgetAll() {
        Arrays.fill(settings, UNKNOWN);
    }
}
