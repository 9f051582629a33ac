package sixelboy.app.play.debugger;

import sixelboy.app.shared.look.Painter;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;

/** The screen of a console that has stopped in mid-frame: the lines so far, the beam, and dimly the last frame's rest. */
final class BeamPicture {
    private static final int BEAM = 0xFF3030;
    private static final int BEAM_AHEAD = 0x802020;

    /** A line's first pixel comes out about this many dots into it. */
    private static final int FIRST_PIXEL_DOT = 92;

    private BeamPicture() {}

    static IndexedImage of(GameBoy gameBoy, Painter painter) {
        int beam = gameBoy.debugger().beam();
        int line = beam / Listing.LINE_DOTS;
        Frame last = gameBoy.frame();
        IndexedImage image = painter.paint(last);
        if (beam < 0 || line >= Frame.HEIGHT) {
            return image;
        }
        Frame soFar = gameBoy.debugger().frameSoFar();
        image.clearPalette();
        for (int y = 0; y < Frame.HEIGHT; y++) {
            for (int x = 0; x < Frame.WIDTH; x++) {
                int rgb = painter.rgb(last.kind(), (y < line ? soFar : last).colour(x, y));
                int ofBeam = x <= beam % Listing.LINE_DOTS - FIRST_PIXEL_DOT ? BEAM : BEAM_AHEAD;
                image.set(x, y, image.indexOf(y < line ? rgb : y == line ? ofBeam : rgb >> 2 & 0x3F3F3F));
            }
        }
        return image;
    }
}
