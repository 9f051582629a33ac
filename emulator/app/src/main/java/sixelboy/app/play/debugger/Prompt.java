package sixelboy.app.play.debugger;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sixelboy.app.play.screen.Canvas;
import sixelboy.app.play.screen.LineEditor;
import sixelboy.app.shared.look.VideoView;
import sixelboy.app.shared.symbols.SymbolTable;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.theme.Role;

/** The line that commands are typed in, with their history and completion. */
final class Prompt {
    private static final Pattern LAST_WORD = Pattern.compile("(?s)(.*?)([\\w.#@]*)");

    private final SymbolTable symbols;
    private final List<String> history = new ArrayList<>();
    private LineEditor editor = new LineEditor("");

    /** How far back in the history the line is; 0 for a new one, whose text is the draft. */
    private int age;

    private String draft = "";

    Prompt(SymbolTable symbols) {
        this.symbols = symbols;
    }

    boolean isEmpty() {
        return editor.text().isEmpty();
    }

    void edit(KeyEvent key) {
        if (key.key().equals(Key.UP) || key.key().equals(Key.DOWN)) {
            draft = age == 0 ? editor.text() : draft;
            age = Math.max(0, Math.min(history.size(), age + (key.key().equals(Key.UP) ? 1 : -1)));
            editor = new LineEditor(age == 0 ? draft : history.get(history.size() - age));
        } else {
            editor.edit(key);
        }
    }

    /** Takes the line, and starts a new one. */
    String submit() {
        String line = editor.text();
        if (!line.isBlank()) {
            history.remove(line);
            history.add(line);
        }
        clear();
        return line;
    }

    void clear() {
        editor = new LineEditor("");
        age = 0;
    }

    /** Completes the last word as far as is certain, and returns the choices that are left, if there are several. */
    List<String> complete() {
        Matcher parts = LAST_WORD.matcher(editor.text());
        if (!parts.matches()) {
            return List.of();
        }
        String before = parts.group(1);
        String word = parts.group(2);
        List<String> choices = wordsAfter(before.strip())
                .filter(choice -> choice.regionMatches(true, 0, word, 0, word.length()))
                .distinct()
                .sorted()
                .toList();
        String common = choices.stream().reduce(Prompt::commonStart).orElse(word);
        if (common.length() >= word.length()) {
            editor = new LineEditor(before + common + (choices.size() == 1 && before.isBlank() ? " " : ""));
        }
        return choices.size() > 1 ? choices : List.of();
    }

    private Stream<String> wordsAfter(String before) {
        if (before.isEmpty() || Verb.HELP.toString().startsWith(before)) {
            return Arrays.stream(Verb.values()).map(Verb::toString);
        } else if (Verb.VIEW.toString().startsWith(before)) {
            return Arrays.stream(VideoView.values()).map(VideoView::toString);
        }
        // C's names may be typed without the underscore that the compiler gives them.
        return symbols.names()
                .flatMap(name -> name.startsWith("_") ? Stream.of(name, name.substring(1)) : Stream.of(name));
    }

    private static String commonStart(String one, String other) {
        int end = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        return end < 0 ? one : one.substring(0, end);
    }

    void draw(Rect row, Canvas canvas, String placeholder) {
        editor.draw(canvas.left(row, "> ", Role.KEY), canvas, placeholder, true);
    }
}
