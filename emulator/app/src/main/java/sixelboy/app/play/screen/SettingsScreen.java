package sixelboy.app.play.screen;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.shared.look.Palette;
import sixelboy.core.Model;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.display.Graphics;
import sixelboy.terminal.theme.Role;
import sixelboy.terminal.theme.Theme;

/** The settings, each changed with Left and Right, beside a picture that shows the look. */
final class SettingsScreen implements Screen {
    private static final int VALUE_WIDTH = 19;
    private static final int ADVICE_ROWS = 3;
    private static final int VOLUME_BAR = 10;

    private record Item(
            String label,
            String advice,
            Supplier<String> value,
            IntConsumer change,
            @Nullable Setting<?> setting) {}

    private final Menus menus;
    private final OpenGame game;
    private final Settings settings;
    private final List<Item> items;
    private final ListView list;

    SettingsScreen(Menus menus, OpenGame game) {
        this.menus = menus;
        this.game = game;
        settings = menus.host().settings();
        items = items().stream()
                .filter(item -> item.setting == null || menus.host().access().allows(item.setting))
                .toList();

        list = new ListView(items.size());
    }

    private List<Item> items() {
        return List.of(
                choice(
                        "Palette",
                        game.thread().status().model() == Model.SGB
                                ? "A Super Game Boy has its own colours. For a palette, set Console to dmg and reset."
                                : "The colours of games made for the original Game Boy. Add your own in the settings file.",
                        settings.palettes(),
                        settings::palette,
                        settings::setPalette,
                        Palette::name),
                toggle(
                        "Colour correction",
                        "Shows colour games as the Game Boy Color's screen did: softer, and as their artists saw them.",
                        Setting.COLOUR_CORRECTION),
                toggle(
                        "Frame blending",
                        "Mixes each frame with the last, as the slow LCD did. Some games flicker without it.",
                        Setting.FRAME_BLENDING),
                choice(
                        "Scale",
                        "The picture's size, if the window has room. A smaller one is lighter on a slow link.",
                        Setting.SCALE,
                        List.of(0, 1, 2, 3, 4, 5, 6, 7, 8),
                        scale -> scale == 0 ? "largest" : scale + "x"),
                choice(
                        "Border",
                        "A Super Game Boy's. Auto shows it if the game stays as large. On puts it around colour games too.",
                        Setting.BORDER,
                        Setting.BORDER_CHOICES,
                        name -> name),
                choice(
                        "Blocks",
                        "The picture's characters where the terminal has no graphics. Take the first that your font draws.",
                        Setting.BLOCKS,
                        Setting.BLOCK_SHAPES,
                        this::blocksName),
                choice(
                        "Theme",
                        "The colours of the menus.",
                        Theme.presetNames(),
                        () -> settings.theme().presetName(),
                        settings::setTheme,
                        name -> name),
                toggle(
                        "Side panel",
                        "The keys and messages beside the picture, where there is room.",
                        Setting.SIDE_PANEL),
                new Item(
                        "Volume",
                        "How loud the game is.",
                        () -> settings.get(Setting.VOLUME) + "%",
                        step -> menus.host().perform(step < 0 ? Action.VOLUME_DOWN : Action.VOLUME_UP),
                        Setting.VOLUME),
                toggle("Mute", "Silences the game and keeps the volume.", Setting.MUTE),
                toggle(
                        "Player 2's keys",
                        "They play pad 2 while a Super Game Boy game reads it, and then do nothing else.",
                        Setting.SECOND_KEYS),
                toggle("Rumble", "Shakes the pad in games whose cartridge has a motor.", Setting.RUMBLE),
                choice(
                        "Fast-forward",
                        "How fast the game runs while you fast-forward.",
                        Setting.FAST_FORWARD_SPEED,
                        List.of(2, 3, 4, 6, 8, 16, 0),
                        speed -> speed == 0 ? "unlimited" : speed + "x"),
                toggle("Rewind", "Keeps at least the last minute of play.", Setting.REWIND),
                toggle("Carry on", "A game opens where you left it, and not at power-on.", Setting.OFFER_RESUME),
                toggle("Pause when away", "Pauses while another window has the keyboard.", Setting.PAUSE_UNFOCUSED),
                choice(
                        "Console",
                        "Holds from the next reset, or game that you open. Auto is what the cartridge was made for.",
                        Setting.MODEL,
                        List.of("auto", "dmg", "sgb", "cgb", "cgb-c"),
                        name -> name));
    }

    private String blocksName(String setting) {
        Graphics shown = menus.host().graphics();
        if (!setting.equals(Setting.BLOCK_SHAPES.get(0)) || !shown.isBlocks()) {
            return setting;
        }
        return setting + ": "
                + (shown == Graphics.BLOCKS ? "halves" : shown.name().toLowerCase(Locale.ROOT));
    }

    private Item toggle(String label, String advice, Setting<Boolean> setting) {
        return choice(label, advice, setting, List.of(false, true), on -> on ? "on" : "off");
    }

    private <T> Item choice(
            String label, String advice, Setting<T> setting, List<T> choices, Function<T, String> name) {
        Item item = choice(
                label, advice, choices, () -> settings.get(setting), value -> settings.set(setting, value), name);
        return new Item(label, advice, item.value, item.change, setting);
    }

    private static <T> Item choice(
            String label, String advice, List<T> choices, Supplier<T> get, Consumer<T> set, Function<T, String> name) {
        return new Item(
                label,
                advice,
                () -> name.apply(get.get()),
                step -> set.accept(choices.get(Math.floorMod(choices.indexOf(get.get()) + step, choices.size()))),
                null);
    }

    @Override
    public boolean isForGuests() {
        return true;
    }

    @Override
    public void draw(Rect area, Canvas canvas) {
        Preview preview = Preview.in(area, canvas.stage(), ADVICE_ROWS);
        Rect body = canvas.dialog(
                area,
                "Settings",
                preview.dialogWidth(),
                Math.max(items.size(), preview.height()) + ADVICE_ROWS,
                new Hint("←→", "Change", () -> change(1)),
                menus.backHint());
        Rect rows = preview.draw(
                Canvas.above(body, ADVICE_ROWS), canvas, game.thread().status().still(), "");
        list.draw(
                rows, canvas, () -> change(1), (row, index, chosen) -> drawRow(row, canvas, items.get(index), chosen));
        canvas.paragraph(
                Canvas.below(body, rows.height() + 1).inset(2, 0), items.get(list.chosen()).advice, Role.MUTED);
    }

    private void drawRow(Rect row, Canvas canvas, Item item, boolean chosen) {
        canvas.left(row, item.label, ListView.role(chosen, Role.TEXT));
        Rect field = Canvas.skip(row, Math.max(0, row.width() - VALUE_WIDTH));
        if (chosen) {
            canvas.right(canvas.left(field, "‹", Role.SELECTED), "›", Role.SELECTED);
            canvas.onMouse(Canvas.first(field, 2), () -> {}, () -> change(-1));
        }
        String value = item.value.get();
        boolean off = item.setting != null && Boolean.FALSE.equals(settings.get(item.setting));
        Role role = ListView.role(chosen, off ? Role.MUTED : Role.ACCENT);
        Rect inside = field.inset(2, 0);
        if (Setting.VOLUME.equals(item.setting)) {
            Rect bar = Canvas.first(inside, VOLUME_BAR);
            canvas.bar(bar, settings.get(Setting.VOLUME), 100, role, ListView.role(chosen, Role.BORDER));
            canvas.right(inside, value, role);
        } else {
            canvas.left(inside, value, role);
        }
    }

    @Override
    public void run(MenuCommand command) {
        switch (command) {
            case LEFT -> change(-1);
            case RIGHT, CHOOSE -> change(1);
            default -> list.move(command);
        }
    }

    private void change(int step) {
        items.get(list.chosen()).change.accept(step);
        menus.host().settingsChanged();
    }
}
