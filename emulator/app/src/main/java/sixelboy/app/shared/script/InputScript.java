package sixelboy.app.shared.script;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.core.Model;

/** What a player does, frame by frame. docs/testing.md describes the format. */
public final class InputScript {
    public static final InputScript EMPTY = new InputScript("", List.of(), null, OptionalInt.empty());

    static final int FORMAT = 1;
    static final int MAX_BYTES = 12 << 20;

    private final String name;
    private final List<ScriptLine> events;
    private final @Nullable Model model;
    private final OptionalInt length;

    InputScript(String name, List<ScriptLine> events, @Nullable Model model, OptionalInt length) {
        this.name = name;
        this.events = events;
        this.model = model;
        this.length = length;
    }

    public static InputScript read(Path file) throws UserError {
        return new ScriptParser(file.toString()).parse(UserFiles.readLines(file, "an input script", MAX_BYTES));
    }

    /** Parses a script, which messages call {@code name}. */
    public static InputScript parse(String name, String text) throws UserError {
        return new ScriptParser(name).parse(text.lines());
    }

    /** The console that the script was made on, if it says. */
    public Optional<Model> model() {
        return Optional.ofNullable(model);
    }

    /** The number of frames up to the script's {@code end} line, if it has one. */
    public OptionalInt length() {
        return length;
    }

    /** Whether it was recorded or loads a state, and so does not depend on the player's battery save. */
    public boolean isRecording() {
        return length.isPresent() || events.stream().anyMatch(event -> event instanceof ScriptLine.State);
    }

    String name() {
        return name;
    }

    /** In order of time. */
    List<ScriptLine> events() {
        return events;
    }
}
