package sixelboy.app.play;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.device.Devices;
import sixelboy.app.play.device.Gamepads;
import sixelboy.app.play.device.PadButton;
import sixelboy.app.play.screen.Host;
import sixelboy.app.play.screen.Menus;
import sixelboy.app.play.screen.Messages;
import sixelboy.app.play.screen.Overlay;
import sixelboy.app.play.screen.Status.Motion;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.rom.Rom;
import sixelboy.terminal.display.Display;
import sixelboy.terminal.display.Graphics;
import sixelboy.terminal.input.Event;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.input.MouseEvent;
import sixelboy.terminal.session.Session;

/**
 * The player's time in the terminal. Its one thread takes every event, runs the menus and draws the overlay, and sleeps
 * in between; other threads reach it through {@link #later}.
 */
final class Player implements Host, AutoCloseable {
    private static final long FIRST_PICTURE_POLL = TimeUnit.MILLISECONDS.toNanos(20);
    private static final long QUICK_REFRESH = TimeUnit.MILLISECONDS.toNanos(250);
    private static final long SLOW_REFRESH = TimeUnit.SECONDS.toNanos(1);

    private final Session session;
    private final Display display;
    private final Surroundings around;
    private final Menus menus = new Menus(this, Clock::systemDefaultZone);
    private final Queue<Runnable> chores = new ConcurrentLinkedQueue<>();
    private final Deck deck;
    private final HeldActions controls;
    private final Inputs inputs;
    private final Hotkeys hotkeys;
    private final View view;
    private Set<Key> watched = Set.of();
    private boolean focused = true;
    private boolean devicesStarted;
    private boolean stale = true;
    private long drawnAt;
    private boolean quitting;
    private boolean wantsSixelXterm;
    private @Nullable Throwable failure;

    Player(
            Session session,
            Display display,
            Graphics graphics,
            Settings settings,
            Disk disk,
            Messages messages,
            Launch launch) {
        this.session = session;
        this.display = display;
        var devices = new Devices(settings.folders().cache(), session.environment(), messages, new PadListener());
        around = new Surroundings(
                settings, disk, messages, devices, new ButtonQueue(), display::showPicture, this::gameEnded);
        deck = new Deck(around, launch, display);
        controls = new HeldActions(around.joypad());
        inputs = new Inputs(settings, controls, menus, this::perform, this::typed);
        hotkeys = new Hotkeys(around, menus, this::redrawSoon);
        view = new View(
                session,
                display,
                graphics,
                settings,
                new Overlay(this, menus, messages),
                menus,
                this::leaveForSixelXterm);
        messages.onChange(this::redrawSoon);
    }

    /** Lets the player pick the first game in a folder or zip. */
    void pick(Path place) throws UserError {
        menus.showPicker(place);
    }

    /** Plays until the player quits, the terminal goes, or the last frame has run. */
    void run() throws UserError, IOException, InterruptedException {
        hotkeys.applyVolume();
        while (!quitting && (deck.game() != null || menus.isOpen())) {
            steer();
            refresh();
            Event event = session.input().read(nanosToNextChore(), TimeUnit.NANOSECONDS);
            for (; event != null && !quitting; event = session.input().poll()) {
                handle(event);
                steer();
            }
            for (Runnable chore = chores.poll(); chore != null; chore = chores.poll()) {
                chore.run();
                steer();
            }
            stale |= inputs.repeatPadButton(System.nanoTime());
        }
        if (failure instanceof UserError mistake) {
            throw mistake;
        } else if (failure != null) {
            throw new IllegalStateException("The emulation failed", failure);
        }
    }

    boolean wantsSixelXterm() {
        return wantsSixelXterm;
    }

    private void handle(Event event) throws IOException, InterruptedException {
        if (event instanceof KeyEvent key) {
            stale |= inputs.key(key);
        } else if (event instanceof MouseEvent mouse) {
            handleMouse(mouse);
        } else if (event instanceof Event.Focus focus) {
            focused = focus.gained();
            if (!focused) {
                controls.releaseAll();
            }
        } else if (event instanceof Event.Resize) {
            view.arrange();
            stale = true;
        } else if (event instanceof Event.Suspend) {
            deck.move(Motion.PAUSED);
            around.disk().drain();
            session.suspend();
        } else if (event instanceof Event.Close) {
            quitting = true;
        }
    }

    private void handleMouse(MouseEvent mouse) {
        boolean press = mouse.action() == MouseEvent.Action.PRESS;
        boolean click = press && mouse.button() == MouseEvent.Button.LEFT;
        if (click || (mouse.action() == MouseEvent.Action.MOVE && menus.isOpen())) {
            // What the mouse finds is what was last drawn, and earlier events may have made that untrue.
            refresh();
            stale = view.point(mouse.x(), mouse.y(), click);
        } else if (menus.isOpen()) {
            menus.mouse(mouse);
            stale = true;
        } else if (press && mouse.button() == MouseEvent.Button.RIGHT) {
            perform(Action.MENU);
        }
    }

    private void typed(int character) {
        OpenGame game = deck.game();
        if (character == Overlay.SIXEL_KEY && view.offersSixelXterm()) {
            leaveForSixelXterm();
        } else if (character >= '0' && character <= '9' && game != null) {
            hotkeys.chooseSlot(game, character - '0');
        }
    }

    /** Runs or holds the game, as the keys, the menus and the window now have it. */
    private void steer() {
        if (!watched.equals(inputs.holdable())) {
            watched = inputs.holdable();
            session.watch(watched);
        }
        if (menus.isOpen()) {
            controls.releaseAll();
        }
        OpenGame game = deck.game();
        boolean away = !focused && settings().get(Setting.PAUSE_UNFOCUSED);
        boolean held = quitting || menus.isOpen() || !view.pictureFits() || away;
        stale |= deck.move(
                held || game == null ? Motion.PAUSED : game.transport().motion(controls));
    }

    private void refresh() {
        long now = System.nanoTime();
        if (!devicesStarted && (display.framesShown() > 0 || deck.motion() == Motion.PAUSED)) {
            devicesStarted = true;
            around.devices().start();
        }
        if (stale || now - drawnAt >= refreshPeriod()) {
            stale = false;
            drawnAt = now;
            view.draw(deck.status(now));
        }
    }

    private long refreshPeriod() {
        if (deck.motion() == Motion.BACKWARDS || around.messages().isShowing()) {
            return QUICK_REFRESH;
        }
        return deck.motion() == Motion.PAUSED ? Inputs.NEVER : deck.knowsItsSpeed() ? SLOW_REFRESH : QUICK_REFRESH;
    }

    private long nanosToNextChore() {
        long now = System.nanoTime();
        long refresh = devicesStarted ? refreshPeriod() - (now - drawnAt) : FIRST_PICTURE_POLL;
        return Math.min(refresh, inputs.nanosToPadRepeat(now));
    }

    /** Has this object's thread do something. */
    private void later(Runnable chore) {
        chores.add(chore);
        session.input().post(new Event.Wake());
    }

    private void redrawSoon() {
        later(() -> stale = true);
    }

    private void gameEnded(@Nullable Throwable cause) {
        later(() -> {
            failure = cause;
            quitting = true;
        });
    }

    private void leaveForSixelXterm() {
        wantsSixelXterm = true;
        quitting = true;
    }

    @Override
    public Settings settings() {
        return around.settings();
    }

    @Override
    public void settingsChanged() {
        inputs.settingsChanged(settings());
        hotkeys.applyVolume();
        view.settingsChanged();
        OpenGame game = deck.game();
        if (game != null) {
            game.loop().use(settings());
        }
    }

    @Override
    public void perform(Action action) {
        stale = true;
        OpenGame game = deck.game();
        if (action == Action.QUIT) {
            quitting = true;
        } else if (action == Action.HELP) {
            menus.showHelp();
        } else if (action == Action.OPEN) {
            pickAnother();
        } else if (game != null) {
            hotkeys.perform(action, game);
        }
    }

    private void pickAnother() {
        try {
            pick(deck.romFolder());
        } catch (UserError e) {
            around.messages().warn(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public @Nullable OpenGame game() {
        return deck.game();
    }

    @Override
    public List<Path> recentGames() {
        return deck.recentGames();
    }

    @Override
    public void open(Rom rom) throws UserError {
        deck.insert(rom);
        menus.closeAll();
        steer();
        deck.settleIn();
    }

    /** Writes the game's files, whatever has ended the playing. */
    @Override
    public void close() throws UserError {
        try {
            deck.eject();
        } finally {
            around.devices().close();
        }
    }

    private final class PadListener implements Gamepads.Listener {
        @Override
        public void button(PadButton button, boolean down) {
            // Unlike keys, a pad is heard whichever window has the focus.
            later(() -> stale |= inputs.padButton(button, down && focused, System.nanoTime()));
        }

        @Override
        public void plugged(String name, boolean in) {
            around.messages().info(name + (in ? " is connected" : " is disconnected"));
        }
    }
}
