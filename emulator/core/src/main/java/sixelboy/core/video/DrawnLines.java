package sixelboy.core.video;

import java.util.Arrays;

/** What each line of the picture was last drawn from, so that one which would come out the same is left as it is. */
final class DrawnLines {
    private static final long UNKNOWN = -1;

    private final FrameBuffer picture;
    private final VideoRam vram;

    /** For each line: the registers and the number of objects, the objects' bytes, and video RAM's count of changes. */
    private final long[] settings = new long[FrameBuffer.HEIGHT];

    private final int[] objects = new int[FrameBuffer.HEIGHT * LineObjects.MOST];
    private final long[] drawnAt = new long[FrameBuffer.HEIGHT];

    DrawnLines(FrameBuffer picture, VideoRam vram) {
        this.picture = picture;
        this.vram = vram;
        forgetAll();
    }

    /** Notes one of a line's objects, and returns whether another had its place before. */
    boolean replaceObject(int line, int place, int bytes) {
        int at = line * LineObjects.MOST + place;
        boolean differs = objects[at] != bytes;
        objects[at] = bytes;
        return differs;
    }

    /**
     * Returns whether a line has to be drawn, and if so notes that it is.
     *
     * @param sourcesChangedAt video RAM's count at the last change to anything that the line shows
     */
    boolean takeIfStale(int line, long newSettings, long sourcesChangedAt) {
        if (settings[line] == newSettings && sourcesChangedAt <= drawnAt[line]) {
            return false;
        }
        settings[line] = newSettings;
        drawnAt[line] = vram.changes();
        picture.renew(line);
        return true;
    }

    /** Call when something else is about to draw the line. */
    void forget(int line) {
        settings[line] = UNKNOWN;
        picture.renew(line);
    }

    void forgetAll() {
        Arrays.fill(settings, UNKNOWN);
    }
}
