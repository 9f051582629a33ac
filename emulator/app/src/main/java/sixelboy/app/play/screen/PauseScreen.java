package sixelboy.app.play.screen;

import java.util.ArrayList;
import java.util.List;
import sixelboy.app.play.game.Cable;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.play.settings.Action;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** The main menu, from which every other is reached. */
final class PauseScreen implements Screen {
    private static final int WIDTH = 32;

    private record Item(String label, String key, boolean allowed, Runnable choose) {}

    private static final Item RULE = new Item("", "", true, () -> {});

    private final Menus menus;
    private final OpenGame game;
    private final ListView list;
    private List<Item> items;

    PauseScreen(Menus menus, OpenGame game) {
        this.menus = menus;
        this.game = game;
        items = items();
        list = new ListView(items.size(), index -> !items.get(index).label.isEmpty());
    }

    private List<Item> items() {
        List<Item> all = new ArrayList<>();
        all.add(new Item("Continue", "", true, menus::closeAll));
        if (game.lastPlace() != null && !game.hasCarriedOn()) {
            all.add(inGame(Action.RESUME.label(), Action.RESUME));
        }
        all.add(RULE);
        all.add(inGame("Save state " + game.slot(), Action.SAVE_STATE));
        all.add(inGame("Load state " + game.slot(), Action.LOAD_STATE));
        all.add(submenu("States…", Action.STATES));
        all.add(submenu("History…", Action.HISTORY));
        Cable cable = game.thread().cable();
        if (game.rom().info().tilt() && cable == Cable.NONE) {
            all.add(submenu("Convert mGBA's save…", new MgbaSaveScreen(menus, game)));
        }
        all.add(inGame(Action.SWITCH_CONSOLE.label(), Action.SWITCH_CONSOLE));
        all.add(new Item("Unplug the cable", "", cable != Cable.NONE, this::unplug));
        all.add(inGame(Action.SCREENSHOT.label(), Action.SCREENSHOT));
        all.add(inGame(
                game.thread().status().recordingGif() ? "End the GIF" : Action.RECORD_GIF.label(), Action.RECORD_GIF));
        all.add(RULE);
        if (!cable.isRemote()) {
            all.add(submenu("Cheats…", new CheatsScreen(menus, game)));
        }
        all.add(submenu("Settings…", new SettingsScreen(menus, game)));
        all.add(submenu("Keys and pad…", new BindingsScreen(menus)));
        all.add(submenu("Help…", Action.HELP));
        all.add(RULE);
        all.add(submenu("Open a game…", Action.OPEN));
        boolean mayLink = game.hasFreePort() && menus.host().access().isOwner();
        all.add(new Item("Link a second console…", "", mayLink, menus.host()::pickSecond));
        all.add(inGame(Action.RESET.label(), Action.RESET));
        all.add(inGame(Action.QUIT.label(), Action.QUIT));
        all.removeIf(item -> !item.allowed);
        return all;
    }

    private void unplug() {
        menus.closeAll();
        game.thread().unplug();
    }

    private Item submenu(String label, Screen screen) {
        return new Item(label, "", menus.mayShow(screen), () -> menus.show(screen));
    }

    private Item inGame(String label, Action action) {
        return new Item(
                label, menus.keyNames().first(action), menus.host().allows(action), () -> menus.leaveWith(action));
    }

    private Item submenu(String label, Action action) {
        return new Item(
                label,
                menus.keyNames().first(action),
                menus.host().allows(action),
                () -> menus.host().perform(action));
    }

    @Override
    public boolean isForGuests() {
        return true;
    }

    @Override
    public void draw(Rect area, Canvas canvas) {
        items = items();
        list.resize(items.size());
        Rect body = canvas.dialog(
                area, "Paused", WIDTH, items.size(), new Hint("Enter", "Choose", this::choose), menus.backHint());
        list.draw(body, canvas, this::choose, (row, index, chosen) -> {
            Item item = items.get(index);
            if (item.label.isEmpty()) {
                canvas.rule(row);
            } else {
                Rect rest = canvas.left(row, item.label, ListView.role(chosen, Role.TEXT));
                canvas.right(rest, item.key, ListView.role(chosen, Role.KEY));
            }
        });
    }

    @Override
    public void run(MenuCommand command) {
        if (command == MenuCommand.CHOOSE) {
            choose();
        } else {
            list.move(command);
        }
    }

    private void choose() {
        items.get(list.chosen()).choose.run();
    }
}
