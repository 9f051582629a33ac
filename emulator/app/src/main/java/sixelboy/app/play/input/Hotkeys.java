package sixelboy.app.play.input;

import sixelboy.app.play.game.GameHost;
import sixelboy.app.play.game.Motion;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.play.screen.Menus;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.play.storage.SavedState;
import sixelboy.app.shared.Times;
import sixelboy.app.shared.files.Notices;

/** Does what the keys that act once do to a game. */
public final class Hotkeys {
    private static final int VOLUME_STEP = 10;

    private final GameHost host;
    private final Settings settings;
    private final Notices notices;
    private final Menus menus;
    private final SpeedChoice speed;

    public Hotkeys(GameHost host, Menus menus, SpeedChoice speed) {
        this.host = host;
        this.menus = menus;
        this.speed = speed;
        settings = host.settings();
        notices = host.disk().notices();
    }

    public void perform(Action action, OpenGame game) {
        switch (action) {
            case MENU -> {
                speed.setPaused(false);
                menus.showPause(game);
            }
            case STATES -> {
                game.readSlots(host::changed);
                menus.showStates(game);
            }
            case HISTORY -> menus.showHistory(game);
            case FIND_VALUE -> menus.showSearch(game);
            case SAVE_STATE -> game.acts().saveState(game.slot());
            case LOAD_STATE -> game.acts().loadState(game.slot());
            case UNDO -> game.acts().undo();
            case RESUME -> game.resume();
            case PREVIOUS_SLOT -> chooseSlot(game, game.slot() - 1);
            case NEXT_SLOT -> chooseSlot(game, game.slot() + 1);
            case RESET -> {
                game.acts().reset();
                speed.setPaused(false);
            }
            case SWITCH_CONSOLE -> game.thread().switchConsoles();
            case SCREENSHOT -> game.thread().screenshot();
            case RECORD_GIF -> game.thread().startOrStopClip();
            case MUTE -> settings.set(Setting.MUTE, !settings.get(Setting.MUTE));
            case VOLUME_DOWN -> changeVolume(-VOLUME_STEP);
            case VOLUME_UP -> changeVolume(VOLUME_STEP);
            case PAUSE -> speed.setPaused(!speed.isPaused());
            case FAST_FORWARD_LOCK -> speed.toggle(Motion.FAST);
            case SLOW_MOTION -> speed.toggle(Motion.SLOW);
            case STEP -> {
                if (speed.isPaused()) {
                    game.thread().step();
                }
                speed.setPaused(true);
            }
            default -> {}
        }
        applyVolume();
    }

    public void chooseSlot(OpenGame game, int chosen) {
        game.chooseSlot(chosen);
        int slot = game.slot();
        game.readSlots(() -> {
            SavedState state = game.state(slot);
            notices.info("State slot " + slot + ": "
                    + (state == null
                            ? "empty"
                            : Times.ago(state.time(), host.clock().instant())));
        });
    }

    public void applyVolume() {
        host.devices().speaker().setVolume(settings.get(Setting.VOLUME), settings.get(Setting.MUTE));
    }

    private void changeVolume(int step) {
        int volume = Math.max(0, Math.min(100, settings.get(Setting.VOLUME) + step));
        settings.set(Setting.VOLUME, volume);
        if (settings.get(Setting.MUTE)) {
            settings.set(Setting.MUTE, false);
        }
        if (host.devices().speaker().isAvailable()) {
            notices.info("Volume " + volume + "%");
        } else {
            notices.decline("Volume " + volume + "% (no sound device)");
        }
    }
}
