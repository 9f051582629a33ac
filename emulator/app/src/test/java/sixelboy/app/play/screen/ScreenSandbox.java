package sixelboy.app.play.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import sixelboy.app.play.device.PadButton;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Bindings;
import sixelboy.app.play.settings.Chord;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.play.storage.BatterySave;
import sixelboy.app.play.storage.CheatList;
import sixelboy.app.play.storage.GameFiles;
import sixelboy.app.play.storage.Sandbox;
import sixelboy.app.play.storage.SavedState;
import sixelboy.app.play.storage.StateSlots;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.app.shared.rom.Rom;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.theme.Theme;

/** Menus over a game with real settings, states and cheats, and a player who reads the screen as text. */
public abstract class ScreenSandbox extends Sandbox implements Host, LoadedGame {
    static final Instant NOW = Instant.parse("2030-05-06T20:00:00Z");

    protected final Menus menus = new Menus(this, () -> Clock.fixed(NOW, ZoneOffset.UTC));
    protected final List<String> done = new ArrayList<>();
    final List<Path> recent = new ArrayList<>();
    CellBuffer cells = new CellBuffer(80, 23);
    Settings settings;
    StateSlots states;
    private Canvas canvas = canvasOn(cells);
    private CheatList cheats;
    private int slot = 1;

    @BeforeEach
    protected void openGame() throws UserError {
        settings = Settings.load(folders, disk);
        Rom rom = BundledGame.read();
        GameFiles game = GameFiles.bundled(rom);
        GameBoy gameBoy = rom.start(Model.CGB, null);
        states = new StateSlots(
                gameBoy, rom.bytes(), game, folders, BatterySave.detached(gameBoy, game, folders, disk), disk);
        cheats = CheatList.load(game, folders, disk);
    }

    /** The screen, without the blank margins. */
    String screen() {
        cells.clear();
        canvas = canvasOn(cells);
        menus.draw(cells.area(), canvas);
        return text(cells);
    }

    static Canvas canvasOn(CellBuffer cells) {
        return new Canvas(cells, Theme.DEFAULT, Stage.ofText(cells.area().width() / 2));
    }

    static String text(CellBuffer cells) {
        return String.join("\n", cells.lines()).replaceAll("^\n+|\n+$", "").stripIndent() + "\n";
    }

    /** The text of the row that is chosen. */
    protected String chosenRow() {
        return screen().lines()
                .filter(line -> line.matches(".*?║ › .*"))
                .map(line -> line.replaceAll(".*?║ › ([^│║█]*).*", "$1").strip().replaceAll(" +", " "))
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
    public Settings settings() {
        return settings;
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
    public LoadedGame game() {
        return this;
    }

    @Override
    public List<Path> recentGames() {
        return recent;
    }

    @Override
    public void open(Rom rom) {
        done.add("open " + rom.name());
    }

    @Override
    public String title() {
        return "AFTERGLOW";
    }

    @Override
    public int slot() {
        return slot;
    }

    @Override
    public void chooseSlot(int chosen) {
        slot = chosen;
    }

    @Override
    public @Nullable SavedState state(int number) {
        return states.get(number);
    }

    @Override
    public @Nullable SavedState lastSession() {
        return states.resumable();
    }

    @Override
    public boolean canUndoLoad() {
        return states.canUndoLoad();
    }

    @Override
    public void undoLoad() {
        done.add("undo load");
    }

    @Override
    public boolean canUndoOverwrite() {
        return states.canUndoOverwrite();
    }

    @Override
    public void undoOverwrite() {
        done.add("undo overwrite");
    }

    @Override
    public CheatList cheats() {
        return cheats;
    }

    @Override
    public void cheatsChanged() {
        done.add("cheats " + cheats.enabledCodes());
    }

    @Override
    public IndexedImage picture() {
        return Painter.newImage();
    }

    @Override
    public IndexedImage picture(Frame frame) {
        return new Painter(settings.palette(), false).paint(frame);
    }
}
