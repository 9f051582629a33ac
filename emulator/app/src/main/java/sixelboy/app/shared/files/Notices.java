package sixelboy.app.shared.files;

/** Messages for the player. They come from any thread, and may hold file names, so they must be shown as plain text. */
public interface Notices {
    /** Something went as asked. */
    void info(String message);

    /** Something that was asked for has not happened, and nothing is lost. */
    void decline(String message);

    /** Something that the player must not miss, such as a save that went to another place. */
    void warn(String message);
}
