package sixelboy.app.play;

import java.time.Instant;
import sixelboy.app.play.screen.Menus;
import sixelboy.app.play.screen.Messages;
import sixelboy.app.play.screen.Status.Motion;
import sixelboy.app.play.screen.Times;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.play.storage.SavedState;

/** Does what the keys that act once do to a game. */
final class Hotkeys {
    private static final int VOLUME_STEP = 10;

    private final Surroundings around;
    private final Settings settings;
    private final Messages messages;
    private final Menus menus;
    private final Runnable redraw;

    Hotkeys(Surroundings around, Menus menus, Runnable redraw) {
        this.around = around;
        this.menus = menus;
        this.redraw = redraw;
        settings = around.settings();
        messages = around.messages();
    }

    /** Whether an action is done again for as long as its key repeats. */
    static boolean repeats(Action action) {
        return action == Action.STEP || action == Action.VOLUME_DOWN || action == Action.VOLUME_UP;
    }

    void perform(Action action, OpenGame game) {
        switch (action) {
            case MENU -> {
                game.transport().setPaused(false);
                menus.showPause(game);
            }
            case STATES -> {
                game.refreshStates(redraw);
                menus.showStates(game);
            }
            case SAVE_STATE -> game.saveState();
            case LOAD_STATE -> closeMenusIf(game.loadState());
            case UNDO -> closeMenusIf(game.undo());
            case RESUME -> closeMenusIf(game.resume());
            case PREVIOUS_SLOT -> chooseSlot(game, game.slot() - 1);
            case NEXT_SLOT -> chooseSlot(game, game.slot() + 1);
            case RESET -> reset(game);
            case SCREENSHOT -> game.captures().screenshot(game.picture());
            case RECORD_GIF -> game.captures().startOrStopClip();
            case MUTE -> settings.set(Setting.MUTE, !settings.get(Setting.MUTE));
            case VOLUME_DOWN -> changeVolume(-VOLUME_STEP);
            case VOLUME_UP -> changeVolume(VOLUME_STEP);
            default -> changeTime(action, game);
        }
        applyVolume();
    }

    void chooseSlot(OpenGame game, int slot) {
        game.chooseSlot(slot);
        SavedState state = game.state(game.slot());
        messages.info("State slot " + game.slot() + ": "
                + (state == null ? "empty" : Times.ago(state.time(), Instant.now())));
    }

    void applyVolume() {
        around.devices().speaker().setVolume(settings.get(Setting.VOLUME), settings.get(Setting.MUTE));
    }

    private void changeTime(Action action, OpenGame game) {
        if (menus.isOpen()) {
            return;
        }
        SpeedChoice transport = game.transport();
        switch (action) {
            case PAUSE -> transport.setPaused(!transport.isPaused());
            case FAST_FORWARD_LOCK -> transport.toggle(Motion.FAST);
            case SLOW_MOTION -> transport.toggle(Motion.SLOW);
            case STEP -> {
                if (transport.isPaused()) {
                    game.loop().step();
                }
                transport.setPaused(true);
            }
            default -> {}
        }
    }

    private void reset(OpenGame game) {
        game.reset();
        game.transport().setPaused(false);
        menus.closeAll();
        messages.info("Reset");
    }

    private void changeVolume(int step) {
        int volume = Math.max(0, Math.min(100, settings.get(Setting.VOLUME) + step));
        settings.set(Setting.VOLUME, volume);
        if (settings.get(Setting.MUTE)) {
            settings.set(Setting.MUTE, false);
        }
        messages.info(
                "Volume " + volume + "%" + (around.devices().speaker().isAvailable() ? "" : " (no sound device)"));
    }

    private void closeMenusIf(boolean gameHasMoved) {
        if (gameHasMoved) {
            menus.closeAll();
        }
    }
}
