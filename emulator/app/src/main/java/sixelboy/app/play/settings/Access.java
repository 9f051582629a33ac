package sixelboy.app.play.settings;

import java.nio.file.Path;
import java.util.Optional;
import sixelboy.app.shared.UserError;

/** What the player may do and reach. As it stands this is the owner's, who may do everything. */
public interface Access {
    Access OWNER = new Access() {};

    /** Ask this for whatever none of the other methods covers. */
    default boolean isOwner() {
        return true;
    }

    default boolean allows(Action action) {
        return true;
    }

    default boolean allows(Setting<?> setting) {
        return true;
    }

    /** Whether this ROM, zip or folder may be listed and opened. */
    default boolean reaches(Path place) {
        return true;
    }

    /** The only folder or zip that the player picks games from, if there is such a limit. */
    default Optional<Path> shelf() {
        return Optional.empty();
    }

    /** Refuses to open another game if the player's files have no more room. */
    default void requireRoom() throws UserError {}
}
