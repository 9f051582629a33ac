package sixelboy.app.play.screen;

import org.jspecify.annotations.Nullable;
import sixelboy.app.play.storage.CheatList;
import sixelboy.app.play.storage.SavedState;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;

/** What the screens need from the game that is being played. */
public interface LoadedGame {
    String title();

    /** The slot that saving and loading use. */
    int slot();

    void chooseSlot(int slot);

    @Nullable
    SavedState state(int slot);

    /** Where the player left last time, while they can still go there. */
    @Nullable
    SavedState lastSession();

    boolean canUndoLoad();

    void undoLoad();

    boolean canUndoOverwrite();

    void undoOverwrite();

    CheatList cheats();

    /** Puts the cheats in force after a change. */
    void cheatsChanged();

    /** The picture on screen now, as a new image. */
    IndexedImage picture();

    /** A frame in the present look, as a new image. */
    IndexedImage picture(Frame frame);
}
