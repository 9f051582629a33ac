package sixelboy.app.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import sixelboy.app.play.device.Devices;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.play.storage.Moment;
import sixelboy.app.play.storage.Sandbox;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.rom.Rom;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Button;

/** Games that are opened, played and left as {@code play} does it, on a fake clock and with no terminal. */
@Timeout(60)
public abstract class GameSandbox extends Sandbox implements GameHost {
    public static final Instant START = Instant.parse("2030-05-06T12:00:00Z");

    protected final FakeClock clock = new FakeClock(START, disk);
    protected final ButtonQueue buttons = new ButtonQueue();
    protected final ButtonQueue secondButtons = new ButtonQueue();
    private final List<ButtonQueue> laterButtons = List.of(new ButtonQueue(), new ButtonQueue());
    protected final List<Optional<Throwable>> endings = new CopyOnWriteArrayList<>();
    protected volatile IndexedImage screen = Painter.newImage();
    private final Devices devices = Devices.none();
    protected Settings settings;
    protected Path rom;
    protected Path sav;
    protected OpenGame game;

    @BeforeEach
    void writeGame() throws IOException, UserError {
        settings = Settings.load(folders, disk);
        settings.override(Setting.REWIND, false); // It takes 16 MB.
        rom = writeRom("roms/game.gb", "COUNTER", 0);
        sav = rom.resolveSibling("game.sav");
    }

    @AfterEach
    void leave() throws UserError {
        quit();
        assertThat(endings).allMatch(Optional::isEmpty);
    }

    protected Path writeRom(String name, String title, int build) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        return Files.write(home.resolve(name), CounterRom.of(title, CounterRom.MBC5_BATTERY, build));
    }

    protected void open() throws UserError {
        open(Setup.of(rom, null, null), null, 0, false);
    }

    protected void openFresh() throws UserError {
        open(Setup.of(rom, null, null), null, 0, true);
    }

    protected void open(Setup setup, Path recording, long frameLimit, boolean fresh) throws UserError {
        quit();
        game = new OpenGame(Rom.read(setup.rom()), new Launch(setup, recording, frameLimit, fresh), this);
        clock.awaitSleeper();
        clock.settle();
    }

    protected void quit() throws UserError {
        OpenGame leaving = game;
        game = null;
        if (leaving != null) {
            leaving.close();
        }
    }

    protected void move(Motion motion, double seconds) {
        game.thread().move(motion);
        clock.pass(Duration.ofMillis(Math.round(seconds * 1000)));
    }

    protected void play(double seconds) {
        move(Motion.NORMAL, seconds);
    }

    /** The game saves, and enough time passes for that to reach the disk. */
    protected void saveInGame() {
        play(0.1);
        buttons.hold(Button.A.mask(), 0);
        buttons.hold(0, 0);
        play(2);
    }

    /** Does something, and waits for all that comes of it. */
    protected void act(Consumer<Acts> act) {
        act.accept(game.acts());
        clock.settle();
    }

    protected List<Moment.Reason> reasons() {
        return game.history().moments().stream().map(Moment::reason).toList();
    }

    protected int savesShown() {
        return CounterRom.saves(screen);
    }

    protected int framesShown() {
        return CounterRom.frames(screen);
    }

    protected int savesOnDisk() throws IOException {
        return CounterRom.saves(sav);
    }

    @Override
    public Settings settings() {
        return settings;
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
        return player == 0 ? buttons : player == 1 ? secondButtons : laterButtons.get(player - 2);
    }

    @Override
    public void show(IndexedImage picture) {
        if (screen.width() != picture.width() || screen.height() != picture.height()) {
            screen = new IndexedImage(picture.width(), picture.height());
        }
        screen.copyFrom(picture);
    }

    @Override
    public void showPrint(IndexedImage sheet, Path file) {}

    @Override
    public void changed() {}

    @Override
    public void ended(Throwable failure) {
        endings.add(Optional.ofNullable(failure));
    }
}
