package sixelboy.core.video;

import java.util.Optional;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/** What the LCD shows, and when a frame ends: at VBlank, or a frame's time after the last while the LCD is off. */
public final class Lcd {
    /** What takes the picture where there is no panel. The picture then stays until the PPU has drawn another. */
    public interface Viewer {
        void frameEnded(boolean drawn);
    }

    private static final int WHITE = 0x7FFF;

    private final FrameBuffer shown = new FrameBuffer();
    private final boolean cgb;
    private Optional<Viewer> viewer = Optional.empty();
    private long lastFrameEnd;
    private boolean frameEnded;

    /** The LCD shows nothing of the first frame after it is switched on. */
    private boolean warmingUp;

    private boolean missedLastFrame;

    /** STOP has cut the PPU off from its memory. */
    private boolean starved;

    Lcd(boolean cgb) {
        this.cgb = cgb;
    }

    public FrameBuffer picture() {
        return shown;
    }

    public void setViewer(Viewer next) {
        viewer = Optional.of(next);
    }

    /** Whether a frame has ended since the last call. */
    public boolean takeFrameEnd() {
        boolean ended = frameEnded;
        frameEnded = false;
        return ended;
    }

    public void setStarved(boolean starved) {
        this.starved = starved;
    }

    /** The soonest that switching the LCD off, or off and on again, could end this frame. */
    public long soonestSwitchedFrameEnd(long now) {
        return Math.min(lastFrameEnd + Beam.FRAME_TIME, now + Beam.FRAME_TIME / 2);
    }

    void powerOn(long now) {
        lastFrameEnd = now;
        frameEnded = warmingUp = missedLastFrame = starved = false;
        blank();
    }

    void switchedOn() {
        warmingUp = true;
    }

    long nextFrameEndWhileOff(long after) {
        return Math.max(after + Time.DOT, lastFrameEnd + Beam.FRAME_TIME);
    }

    void endFrameWhileOff(long time) {
        if (time >= lastFrameEnd + Beam.FRAME_TIME) {
            if (viewer.isPresent()) {
                viewer.get().frameEnded(false);
            } else {
                blank();
            }
            endFrame(time);
        }
    }

    void endFrame(Raster raster, long time) {
        if (viewer.isPresent()) {
            if (!starved) {
                shown.copyFrom(raster.picture);
            }
            viewer.get().frameEnded(!starved);
        } else if (starved) {
            shown.fill(0); // Black on a CGB, blank on a DMG.
        } else if (warmingUp) {
            // A CGB's panel keeps its picture through a break of one frame.
            if (!cgb || missedLastFrame) {
                blank();
            }
        } else if (raster.isDrawing()) {
            shown.copyFrom(raster.picture);
        }
        missedLastFrame = warmingUp;
        warmingUp = false;
        endFrame(time);
    }

    private void endFrame(long time) {
        lastFrameEnd = time;
        frameEnded = true;
    }

    private void blank() {
        shown.fill(cgb ? WHITE : 0);
    }

    void transfer(StateStream state, long now) {
        shown.transfer(state, cgb);
        lastFrameEnd = state.time(lastFrameEnd);
        state.require(lastFrameEnd <= now);
        frameEnded = state.flag(frameEnded);
        warmingUp = state.flag(warmingUp);
        missedLastFrame = state.flag(missedLastFrame);
        starved = state.flag(starved);
    }
}
