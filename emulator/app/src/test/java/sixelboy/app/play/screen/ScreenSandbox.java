package sixelboy.app.play.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import sixelboy.app.play.device.PadButton;
import sixelboy.app.play.game.GameSandbox;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.play.settings.Access;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Bindings;
import sixelboy.app.play.settings.Chord;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.Model;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.display.Graphics;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.theme.Theme;

/** Menus over a game with real settings, states and cheats, and a player who reads the screen as text. */
public abstract class ScreenSandbox extends GameSandbox implements Host {

    protected final Menus menus = new Menus(this, () -> clock.withZone(ZoneOffset.UTC));
    protected final List<String> done = new ArrayList<>();
    CellBuffer cells = new CellBuffer(80, 23);

    Canvas canvas = canvasOn(cells);

    @BeforeEach
    protected void openGame() throws UserError {
        open();
    }

    /** The screen, without the blank margins. */
    String screen() {
        cells.clear();
        canvas = canvasOn(cells);
        menus.draw(cells.area(), canvas);
        return text(cells);
    }

    static Canvas canvasOn(CellBuffer cells) {
        return new Canvas(cells, Theme.DEFAULT, Stage.ofText(Rect.EMPTY));
    }

    static String text(CellBuffer cells) {
        return String.join("\n", cells.lines()).replaceAll("^\n+|\n+$", "").stripIndent() + "\n";
    }

    /** The text of the row that is chosen. */
    protected String chosenRow() {
        return screen().lines()
                .filter(line -> line.matches(".*?│ › .*"))
                .map(line ->
                        line.replaceAll(".*?│ › ([^│┃╭╰]*).*", "$1").strip().replaceAll(" +", " "))
                .findFirst()
                .orElseThrow();
    }

    void press(String... keys) {
        for (String key : keys) {
            Chord chord = Chord.parse(key);
            boolean types = chord.key().isCharacter() && chord.modifiers() == 0;
            send(types ? KeyEvent.typing(chord.key().code()) : KeyEvent.press(chord.key(), chord.modifiers()));
        }
    }

    void type(String text) {
        text.codePoints().mapToObj(KeyEvent::typing).forEach(this::send);
    }

    void pad(PadButton... buttons) {
        for (PadButton button : buttons) {
            screen();
            menus.padButton(button, boundTo(settings.pad(), button), false);
        }
    }

    void click(String text) {
        screen();
        clickAsDrawn(text);
    }

    void clickAsDrawn(String text) {
        List<String> lines = cells.lines();
        String line =
                lines.stream().filter(row -> row.contains(text)).findFirst().orElseThrow();
        assertThat(canvas.point(line.indexOf(text), lines.indexOf(line), true)).isTrue();
    }

    private void send(KeyEvent key) {
        screen();
        menus.key(key, boundTo(settings.keys(), new Chord(key.key(), key.modifiers())));
    }

    private static <T> @Nullable Action boundTo(Bindings<T> bindings, T input) {
        for (Action action : Action.values()) {
            if (bindings.of(action).contains(input)) {
                return action;
            }
        }
        return null;
    }

    @Override
    public void settingsChanged() {
        done.add("settings changed");
    }

    @Override
    public void perform(Action action) {
        done.add(action.toString());
    }

    @Override
    public OpenGame game() {
        return game;
    }

    @Override
    public void reopen(@Nullable Model model) {
        done.add("reopen on " + model);
    }

    @Override
    public void pickSecond() {
        done.add("pick second");
    }

    @Override
    public void open(Rom rom, List<Path> patches) {
        done.add("open " + rom.name());
    }

    @Override
    public Access access() {
        return Access.OWNER;
    }

    @Override
    public Graphics graphics() {
        return Graphics.SEXTANTS;
    }
}
