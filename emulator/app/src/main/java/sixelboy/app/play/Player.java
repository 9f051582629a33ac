package sixelboy.app.play;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.debugger.DebugScreen;
import sixelboy.app.play.device.Devices;
import sixelboy.app.play.device.Gamepads;
import sixelboy.app.play.device.PadButton;
import sixelboy.app.play.game.ButtonQueue;
import sixelboy.app.play.game.Cable;
import sixelboy.app.play.game.GameHost;
import sixelboy.app.play.game.Launch;
import sixelboy.app.play.game.Motion;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.play.game.PlayClock;
import sixelboy.app.play.input.HeldActions;
import sixelboy.app.play.input.Hotkeys;
import sixelboy.app.play.input.Inputs;
import sixelboy.app.play.input.SpeedChoice;
import sixelboy.app.play.library.CleanName;
import sixelboy.app.play.library.Library;
import sixelboy.app.play.screen.Host;
import sixelboy.app.play.screen.Menus;
import sixelboy.app.play.screen.Messages;
import sixelboy.app.play.screen.Overlay;
import sixelboy.app.play.screen.Status;
import sixelboy.app.play.screen.View;
import sixelboy.app.play.settings.Access;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.debug.InspectedRun;
import sixelboy.app.shared.debug.InspectionOptions;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.rom.Rom;
import sixelboy.app.shared.symbols.Symbols;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Model;
import sixelboy.terminal.display.Display;
import sixelboy.terminal.display.Graphics;
import sixelboy.terminal.input.Event;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.input.MouseEvent;
import sixelboy.terminal.session.Obstacles;
import sixelboy.terminal.session.Session;

/**
 * The player's time in the terminal, with one game at a time. Its one thread takes every event, runs the menus and
 * draws the overlay, and sleeps in between; other threads reach it through {@link #later}.
 */
final class Player implements Host, GameHost, Inputs.Listener, Games.Steering, AutoCloseable {
    private static final long FIRST_PICTURE_POLL = TimeUnit.MILLISECONDS.toNanos(20);
    private static final long QUICK_REFRESH = TimeUnit.MILLISECONDS.toNanos(250);
    private static final long SLOW_REFRESH = TimeUnit.SECONDS.toNanos(1);

    /** However fast input comes, the screen is drawn and other threads are heard after this many events. */
    private static final int EVENTS_PER_TURN = 256;

    private final Session session;
    private final Display display;
    private final Settings settings;
    private final Access access;
    private final Disk disk;
    private final Messages messages;
    private final PlayClock clock;
    private final Devices devices;
    private final Games games;
    private final Speedometer speedometer;
    private final Menus menus;
    private final List<ButtonQueue> buttons =
            List.of(new ButtonQueue(), new ButtonQueue(), new ButtonQueue(), new ButtonQueue());
    private final SpeedChoice speed = new SpeedChoice();
    private final HeldActions held;
    private final Inputs inputs;
    private final Hotkeys hotkeys;
    private final View view;
    private final Queue<Runnable> chores = new ConcurrentLinkedQueue<>();

    private Motion motion = Motion.PAUSED;
    private Cable cable = Cable.NONE;
    private Set<Key> watched = Set.of();
    private boolean stepping;
    private boolean focused = true;
    private boolean devicesStarted;
    private boolean toldOfSlowLink;
    private boolean stale = true;
    private long drawnAt;
    private boolean quitting;
    private boolean wantsSixelXterm;
    private boolean wantsDebugger;
    private @Nullable Throwable failure;

    Player(
            Session session,
            Display display,
            Graphics graphics,
            Settings settings,
            Access access,
            Disk disk,
            Messages messages,
            PlayClock clock,
            Function<Gamepads.Listener, Devices> deviceMaker,
            Launch launch) {
        this.session = session;
        this.display = display;
        this.settings = settings;
        this.access = access;
        this.disk = disk;
        this.messages = messages;
        this.clock = clock;
        devices = deviceMaker.apply(new PadListener());
        speedometer = new Speedometer(display);
        menus = new Menus(this, () -> clock.withZone(ZoneId.systemDefault()));
        games = new Games(this, menus, messages, speed, launch);
        held = new HeldActions(session.input(), buttons);
        inputs = new Inputs(settings, held, menus, this);
        hotkeys = new Hotkeys(this, menus, speed);
        view = new View(
                session, display, graphics, new Overlay(this, menus, messages), menus, this::leaveForSixelXterm);
        messages.onChange(this::changed);
        hotkeys.applyVolume();
    }

    /** Lets the player pick the first game. */
    void pick(Library library) {
        menus.showLibrary(library);
    }

    /** Opens the ROM again whenever it is rebuilt. Call before it is first opened. */
    void watchRom() {
        games.watchRom(this::later);
    }

    /** Plays until the player quits, the terminal goes, or the last frame has run. */
    void run() throws UserError, IOException, InterruptedException {
        while (turn()) {
            Event event = session.input().read(nanosToNextChore(), TimeUnit.NANOSECONDS);
            if (event != null) {
                handle(event);
            }
        }
        if (failure instanceof UserError mistake) {
            throw mistake;
        } else if (failure != null) {
            throw new IllegalStateException("The emulation failed", failure);
        }
        games.requireRecorded();
    }

    /** Does all that is waiting or due, and returns whether playing goes on. */
    boolean turn() throws IOException, InterruptedException {
        for (int i = 0; i < EVENTS_PER_TURN && goesOn() && session.input().hasInput(); i++) {
            handle(session.input().read());
        }
        for (Runnable chore = chores.poll(); chore != null; chore = chores.poll()) {
            chore.run();
            steer();
        }
        debugIfWanted();
        stale |= inputs.repeatPadButton(clock.nanos());
        steer();
        if (goesOn()) {
            refresh();
        }
        return goesOn();
    }

    private boolean goesOn() {
        return !quitting && (game() != null || menus.isOpen());
    }

    boolean wantsSixelXterm() {
        return wantsSixelXterm;
    }

    private void handle(Event event) throws IOException, InterruptedException {
        OpenGame game = game();
        if (disk.isSwamped() || (game != null && game.thread().isSwamped())) {
            awaitFiles();
        }
        if (event instanceof KeyEvent key) {
            stale |= inputs.key(key);
        } else if (event instanceof MouseEvent mouse) {
            handleMouse(mouse);
        } else if (event instanceof Event.Focus focus) {
            focused = focus.gained();
            if (focused) {
                display.mayBeUncovered();
            } else {
                held.endAll();
            }
        } else if (event instanceof Event.Resize) {
            view.arrange();
            stale = true;
        } else if (event instanceof Event.Suspend && access.isOwner()) {
            move(Motion.PAUSED);
            awaitFiles();
            session.suspend();
        } else if (event instanceof Event.Close) {
            quitting = true;
        }
        debugIfWanted();
        steer();
    }

    /** The game's thread has the terminal until the player leaves the debugger. */
    private void debugIfWanted() throws InterruptedException {
        OpenGame open = wantsDebugger ? game() : null;
        wantsDebugger = false;
        if (open == null) {
            return;
        }
        move(Motion.PAUSED);
        held.endAll();
        open.thread().lend(debuggee -> {
            var options = new InspectionOptions(null, null, false, Set.of(), List.of());
            var inspected = new InspectedRun(
                    debuggee.emulation(), options, Symbols.beside(open.rom().file()));
            new DebugScreen(session, display, settings, disk, clock, debuggee, inspected, List.of()).run();
        });
        session.watch(watched);
        view.arrange();
        stale = true;
    }

    private void awaitFiles() throws InterruptedException {
        OpenGame game = game();
        if (game != null) {
            game.thread().awaitCommands();
        }
        disk.drain();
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
        } else if (mouse.action() == MouseEvent.Action.RELEASE) {
            held.endClick();
        }
    }

    @Override
    public void pressing(@Nullable Action action) {
        if (speed.takeFirstKey(action)) {
            messages.withdrawOffers();
            steer();
        }
    }

    @Override
    public void ask(String question) {
        messages.ask(question);
    }

    @Override
    public void typed(int character) {
        OpenGame game = game();
        if (character == Overlay.SIXEL_KEY && view.offersSixelXterm()) {
            leaveForSixelXterm();
        } else if (character >= '0' && character <= '9' && game != null && allows(Action.NEXT_SLOT)) {
            hotkeys.chooseSlot(game, character - '0');
        }
    }

    /** Runs or holds the game, as the keys, the menus and the window now have it. */
    @Override
    public void steer() {
        followCable();
        OpenGame open = game();
        inputs.usePads(
                open == null || cable != Cable.NONE ? 1 : open.thread().status().pads());
        if (!watched.equals(inputs.holdable())) {
            watched = inputs.holdable();
            session.watch(watched);
        }
        if (menus.isOpen()) {
            held.endAll();
        }
        boolean away = !focused && settings.get(Setting.PAUSE_UNFOCUSED) && !cable.isRemote();
        move(quitting || menus.isOpen() || !view.pictureFits() || away ? Motion.PAUSED : speed.motion(held));
    }

    private void followCable() {
        Cable before = cable;
        cable = cable();
        if (cable.isLocal() != before.isLocal() || cable.isRemote() != before.isRemote()) {
            inputs.useCable(cable);
            view.arrange();
            stale = true;
        }
    }

    @Override
    public void hold() {
        move(Motion.PAUSED);
    }

    private void move(Motion wanted) {
        OpenGame game = game();
        if (wanted == motion || game == null) {
            return;
        }
        if (motion == Motion.BACKWARDS || motion == Motion.PAUSED) {
            buttons.forEach(ButtonQueue::dropTaps);
        }
        if (wanted == Motion.BACKWARDS && !settings.get(Setting.REWIND)) {
            messages.decline("Rewind is off in the settings");
        }
        motion = wanted;
        stepping &= wanted == Motion.PAUSED;
        stale = true;
        game.thread().move(wanted);
        speedometer.restart(clock.nanos(), game.thread().frames());
    }

    private void refresh() {
        long now = clock.nanos();
        if (!devicesStarted && (display.framesShown() > 0 || motion == Motion.PAUSED)) {
            devicesStarted = true;
            devices.start();
        }
        if (!toldOfSlowLink && display.isLinkSlow()) {
            toldOfSlowLink = true;
            Obstacles.onSlowLink(session).ifPresent(slow -> messages.warn(slow.found() + " " + slow.cure()));
        }
        if (stale || now - drawnAt >= refreshPeriod()) {
            stale = false;
            drawnAt = now;
            OpenGame game = game();
            view.draw(game == null || menus.fillsWindow() ? null : status(game, now));
        }
    }

    private Status status(OpenGame open, long now) {
        boolean runs = motion != Motion.PAUSED && motion != Motion.BACKWARDS && cable != Cable.WAITING;
        return new Status(
                open.names().stream().map(CleanName::titleOf).toList(),
                open.thread().status(),
                motion,
                stepping,
                cable,
                runs ? speedometer.read(now, open.thread().frames()) : speedometer.standing(),
                open.slot(),
                settings.get(Setting.MUTE));
    }

    private long refreshPeriod() {
        if (motion == Motion.BACKWARDS || messages.isShowing()) {
            return QUICK_REFRESH;
        }
        return motion == Motion.PAUSED ? PlayClock.FOREVER : speedometer.hasReading() ? SLOW_REFRESH : QUICK_REFRESH;
    }

    private long nanosToNextChore() {
        long now = clock.nanos();
        long refresh = devicesStarted ? refreshPeriod() - (now - drawnAt) : FIRST_PICTURE_POLL;
        return Math.min(refresh, inputs.nanosToPadRepeat(now));
    }

    /** Has this object's thread do something. */
    private void later(Runnable chore) {
        chores.add(chore);
        session.input().post(new Event.Wake());
    }

    private void leaveForSixelXterm() {
        OpenGame game = game();
        if (cable.isRemote()) {
            messages.decline("A new window would end the link");
            return;
        } else if (game != null) {
            game.takeThePlace();
        }
        wantsSixelXterm = true;
        quitting = true;
    }

    @Override
    public void settingsChanged() {
        inputs.settingsChanged();
        hotkeys.applyVolume();
        view.settingsChanged();
        OpenGame game = game();
        if (game != null) {
            game.thread().applySettings();
        }
    }

    @Override
    public void perform(Action action) {
        stale = true;
        pressing(action);
        OpenGame game = game();
        if (!access.allows(action)) {
            messages.decline(action.label() + " is not for guests");
        } else if (!cable().allows(action)) {
            messages.decline(
                    action.label() + (cable() == Cable.NONE ? " needs a second console" : " is off while linked"));
        } else if (action.isHeld()) {
            held.beginClick(action);
        } else if (action == Action.QUIT) {
            quitting = true;
        } else if (action == Action.HELP) {
            menus.showHelp();
        } else if (action == Action.RATES) {
            speedometer.toggle();
        } else if (action == Action.DEBUG) {
            wantsDebugger = true;
        } else if (action == Action.OPEN) {
            pickAnother(null);
        } else if (game != null && !(action == Action.RESUME && games.replayLastBuild(game))) {
            stepping |= action == Action.STEP;
            hotkeys.perform(action, game);
        }
    }

    @Override
    public void pickSecond() {
        pickAnother(game());
    }

    /** Picks a game to link to the given one, or with null to play instead. */
    private void pickAnother(@Nullable OpenGame toLink) {
        OpenGame game = game();
        hold();
        try {
            awaitFiles(); // The library shows the place at which this game stands.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Library library = Library.ofPlayer(game == null ? null : game.source(), settings.folders(), access);
        if (toLink == null) {
            menus.showLibrary(library);
        } else {
            menus.showLibraryToLink(library, toLink);
        }
    }

    @Override
    public void open(Rom rom, List<Path> patches) throws UserError {
        games.open(rom, patches);
    }

    @Override
    public void reopen(@Nullable Model model) throws UserError {
        games.reopen(model);
    }

    /** Writes the game's files, and returns what the shell is to be left with. */
    String closeGame(Farewell farewell) throws UserError {
        OpenGame last = game();
        games.close();
        return last == null || wantsSixelXterm ? "" : farewell.of(last, display, access, settings);
    }

    /** Writes the game's files, whatever has ended the playing. */
    @Override
    public void close() throws UserError {
        try (devices) {
            menus.closeAll();
            games.close();
        }
    }

    @Override
    public @Nullable OpenGame game() {
        return games.game();
    }

    @Override
    public Graphics graphics() {
        return display.graphics();
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public Access access() {
        return access;
    }

    @Override
    public Disk disk() {
        return disk;
    }

    @Override
    public PlayClock clock() {
        return clock;
    }

    @Override
    public Devices devices() {
        return devices;
    }

    @Override
    public ButtonQueue buttons(int player) {
        return buttons.get(player);
    }

    @Override
    public void show(IndexedImage picture) {
        display.showPicture(picture);
    }

    @Override
    public void showPrint(IndexedImage sheet, Path file) {
        later(() -> {
            menus.showPrint(sheet, file);
            stale = true;
        });
    }

    @Override
    public void changed() {
        later(() -> stale = true);
    }

    @Override
    public void ended(@Nullable Throwable cause) {
        later(() -> {
            failure = cause == null ? failure : cause;
            quitting = true;
        });
    }

    private final class PadListener implements Gamepads.Listener {
        @Override
        public void button(int pad, PadButton button, boolean down) {
            // Unlike keys, a pad is heard whichever window has the focus.
            later(() -> stale |= inputs.padButton(pad, button, down && focused, clock.nanos()));
        }

        @Override
        public void plugged(String name, boolean in) {
            if (in) {
                messages.info(name + " is connected");
            } else {
                messages.decline(name + " is disconnected");
            }
        }
    }
}
