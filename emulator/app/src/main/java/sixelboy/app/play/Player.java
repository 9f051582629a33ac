package sixelboy.app.play;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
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
import sixelboy.app.play.game.InputLog;
import sixelboy.app.play.game.LastPlace;
import sixelboy.app.play.game.Launch;
import sixelboy.app.play.game.Motion;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.play.game.PlayClock;
import sixelboy.app.play.input.HeldActions;
import sixelboy.app.play.input.Hotkeys;
import sixelboy.app.play.input.Inputs;
import sixelboy.app.play.input.SpeedChoice;
import sixelboy.app.play.screen.Host;
import sixelboy.app.play.screen.KeyNames;
import sixelboy.app.play.screen.Menus;
import sixelboy.app.play.screen.Messages;
import sixelboy.app.play.screen.Overlay;
import sixelboy.app.play.screen.Status;
import sixelboy.app.play.screen.View;
import sixelboy.app.play.settings.Access;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.play.storage.Folders;
import sixelboy.app.play.storage.RecentGames;
import sixelboy.app.shared.Times;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.debug.InspectedRun;
import sixelboy.app.shared.debug.InspectionOptions;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.app.shared.rom.Models;
import sixelboy.app.shared.rom.Rom;
import sixelboy.app.shared.symbols.Symbols;
import sixelboy.codec.IndexedImage;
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
final class Player implements Host, GameHost, Inputs.Listener, AutoCloseable {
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
    private final RecentGames recent;
    private final Speedometer speedometer;
    private final Menus menus;
    private final List<ButtonQueue> buttons = List.of(new ButtonQueue(), new ButtonQueue());
    private final SpeedChoice speed = new SpeedChoice();
    private final HeldActions held;
    private final Inputs inputs;
    private final Hotkeys hotkeys;
    private final View view;
    private final Queue<Runnable> chores = new ConcurrentLinkedQueue<>();

    private Launch launch;
    private @Nullable OpenGame game;
    private @Nullable RomWatch watch;
    private Motion motion = Motion.PAUSED;
    private Cable cable = Cable.NONE;
    private Set<Key> watched = Set.of();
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
        this.launch = launch;
        devices = deviceMaker.apply(new PadListener());
        recent = new RecentGames(settings.folders());
        speedometer = new Speedometer(display);
        menus = new Menus(this, () -> clock.withZone(ZoneId.systemDefault()));
        held = new HeldActions(session.input(), buttons);
        inputs = new Inputs(settings, held, menus, this);
        hotkeys = new Hotkeys(this, menus, speed);
        view = new View(
                session, display, graphics, new Overlay(this, menus, messages), menus, this::leaveForSixelXterm);
        messages.onChange(this::changed);
        hotkeys.applyVolume();
    }

    /** Lets the player pick the first game in a folder or zip. */
    void pick(Path place) throws UserError {
        menus.showPicker(access.shelf().orElse(place));
    }

    /** Opens the ROM again whenever it is rebuilt. Call before it is first opened. */
    void watchRom() {
        watch = new RomWatch(launch, () -> later(this::reload));
    }

    private void reload() {
        OpenGame old = game;
        if (watch == null || old == null) {
            return;
        }
        try {
            Optional<Rom> rebuilt = watch.newBuild(old);
            if (rebuilt.isPresent()) {
                open(rebuilt.get(), watch.launch());
                watch.closed(old);
                String key = watch.playedBefore(old).isPresent() ? new KeyNames(this).first(Action.RESUME) : "";
                messages.withdrawOffers();
                messages.offer("Reloaded" + (key.isEmpty() ? "" : ". Press " + key + " to replay your input"));
            }
        } catch (UserError e) {
            // Not a warning, which would outlast the end of the build and be printed on leaving.
            messages.withdrawOffers();
            messages.offer("Not reloaded: " + e.getMessage());
        }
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
        return !quitting && (game != null || menus.isOpen());
    }

    boolean wantsSixelXterm() {
        return wantsSixelXterm;
    }

    private void handle(Event event) throws IOException, InterruptedException {
        if (disk.isSwamped() || (game != null && game.thread().isSwamped())) {
            awaitFiles();
        }
        if (event instanceof KeyEvent key) {
            stale |= inputs.key(key);
        } else if (event instanceof MouseEvent mouse) {
            handleMouse(mouse);
        } else if (event instanceof Event.Focus focus) {
            focused = focus.gained();
            if (!focused) {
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
        OpenGame open = wantsDebugger ? game : null;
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
    public void typed(int character) {
        if (character == Overlay.SIXEL_KEY && view.offersSixelXterm()) {
            leaveForSixelXterm();
        } else if (character >= '0' && character <= '9' && game != null && allows(Action.NEXT_SLOT)) {
            hotkeys.chooseSlot(game, character - '0');
        }
    }

    /** Runs or holds the game, as the keys, the menus and the window now have it. */
    private void steer() {
        followCable();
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

    private void move(Motion wanted) {
        if (wanted == motion || game == null) {
            return;
        }
        if (motion == Motion.BACKWARDS || motion == Motion.PAUSED) {
            buttons.forEach(ButtonQueue::dropTaps);
        }
        if (wanted == Motion.BACKWARDS && !settings.get(Setting.REWIND)) {
            messages.info("Rewind is off in the settings");
        }
        motion = wanted;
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
            view.draw(game == null ? null : status(game, now));
        }
    }

    private Status status(OpenGame open, long now) {
        boolean runs = motion != Motion.PAUSED && motion != Motion.BACKWARDS && cable != Cable.WAITING;
        return new Status(
                open.title(),
                open.thread().status(),
                motion,
                cable,
                runs ? speedometer.read(now, open.thread().frames()) : null,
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
        wantsSixelXterm = true;
        quitting = true;
    }

    @Override
    public void settingsChanged() {
        inputs.settingsChanged();
        hotkeys.applyVolume();
        view.settingsChanged();
        if (game != null) {
            game.thread().applySettings();
        }
    }

    @Override
    public void perform(Action action) {
        stale = true;
        pressing(action);
        if (!access.allows(action)) {
            messages.info(action.label() + " is not for guests");
        } else if (!cable().allows(action)) {
            messages.info(
                    action.label() + (cable() == Cable.NONE ? " needs a second console" : " is off while linked"));
        } else if (action.isHeld()) {
            held.beginClick(action);
        } else if (action == Action.QUIT) {
            quitting = true;
        } else if (action == Action.HELP) {
            menus.showHelp();
        } else if (action == Action.DEBUG) {
            wantsDebugger = true;
        } else if (action == Action.OPEN) {
            pickAnother(null);
        } else if (game != null && !(action == Action.RESUME && replayLastBuild(game))) {
            hotkeys.perform(action, game);
        }
    }

    /** Returns whether there was input to replay. The game then waits for a key. */
    private boolean replayLastBuild(OpenGame open) {
        Optional<InputLog> played = watch == null ? Optional.empty() : watch.playedBefore(open);
        if (played.isPresent()) {
            messages.withdrawOffers();
            messages.info("Replaying...");
            speed.begin(true);
            steer();
            open.replay(played.get());
        }
        return played.isPresent();
    }

    @Override
    public void pickSecond() {
        pickAnother(game);
    }

    /** Picks a game to link to the given one, or with null to play instead. */
    private void pickAnother(@Nullable OpenGame toLink) {
        try {
            Path beside = game == null ? Path.of("") : game.rom().file().resolveSibling("");
            Path place = settings.folders().get(Folders.Kind.ROMS, beside);
            if (toLink == null) {
                pick(place);
            } else {
                menus.showLinkPicker(place, toLink);
            }
        } catch (UserError e) {
            messages.warn(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void open(Rom rom) throws UserError {
        open(rom, launch);
    }

    /** The present game is closed first, since the new one may be the same and must find its save. */
    private void open(Rom rom, Launch asked) throws UserError {
        access.requireRoom();
        if (game != null) {
            OpenGame.requirePlayable(rom, this);
            try {
                closeGame();
            } catch (UserError unwrittenRecording) {
                messages.warn(String.valueOf(unwrittenRecording.getMessage()));
                failure = unwrittenRecording;
            }
            menus.closeAllButTheTop();
        }
        var opened = new OpenGame(rom, asked, this);
        game = opened;
        if (watch != null) {
            watch.opened(opened);
        }
        launch = launch.forLaterGames();
        menus.closeAll();
        boolean alone = cable() == Cable.NONE;
        speed.begin(alone && opened.hasCarriedOn());
        if (alone && opened.mayHaveMgbaSave()) {
            menus.showMgbaQuestion(opened);
        }
        steer();
        if (alone) {
            tellOfLastPlace(opened);
        }
        if (!BundledGame.is(rom)) {
            recent.add(rom.file(), disk);
        }
    }

    private void tellOfLastPlace(OpenGame opened) {
        LastPlace place = opened.lastPlace();
        if (place == null) {
            return;
        }
        String age = Times.ago(place.moment().time(), clock.instant());
        String key = new KeyNames(this).first(opened.hasCarriedOn() ? Action.RESET : Action.RESUME);
        if (opened.hasCarriedOn()) {
            String console =
                    place.model() == opened.rom().info().bestModel() ? "" : " on " + Models.name(place.model());
            messages.prompt(
                    "Left " + age + console + ". Any key carries on" + (key.isEmpty() ? "" : "; " + key + " resets"));
        } else if (settings.get(Setting.OFFER_RESUME)) {
            messages.offer((key.isEmpty() ? "The menu can resume" : "Press " + key + " to resume") + " (" + age + ")");
        }
    }

    /** Waits until the game's files are written. */
    private void closeGame() throws UserError {
        OpenGame leaving = game;
        move(Motion.PAUSED);
        game = null;
        followCable();
        messages.withdrawOffers();
        if (leaving != null) {
            leaving.close();
        }
    }

    /** Writes the game's files, whatever has ended the playing. */
    @Override
    public void close() throws UserError {
        RomWatch romWatch = watch;
        try (devices;
                romWatch) {
            closeGame();
        }
    }

    @Override
    public @Nullable OpenGame game() {
        return game;
    }

    @Override
    public List<Path> recentGames() {
        return recent.list().stream().filter(access::reaches).toList();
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
            messages.info(name + (in ? " is connected" : " is disconnected"));
        }
    }
}
