package sixelboy.app.play;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;
import sixelboy.app.play.device.Devices;
import sixelboy.app.play.game.FrameClock;
import sixelboy.app.play.game.Launch;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.play.game.PlayClock;
import sixelboy.app.play.library.Library;
import sixelboy.app.play.net.Connection;
import sixelboy.app.play.screen.Messages;
import sixelboy.app.play.screen.SixelXterm;
import sixelboy.app.play.settings.Access;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.play.storage.Folders;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.CableOptions;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.app.shared.cli.MachineOptions;
import sixelboy.app.shared.cli.PrinterOption;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.app.shared.rom.Models;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.Frame;
import sixelboy.core.Model;
import sixelboy.terminal.display.Display;
import sixelboy.terminal.display.Graphics;
import sixelboy.terminal.session.Console;
import sixelboy.terminal.session.Session;

/** {@code sixelboy play}. */
@Command(
        name = "play",
        sortOptions = false,
        description = "Play a game in this terminal.",
        footer = {
            "",
            "Arrows move, X is A, Z is B, Enter is Start. Esc opens the menu, F1 lists every key, Ctrl-C quits."
        })
public final class PlayCommand implements Callable<Integer> {
    /** With no ROM, any other option is taken to be meant for the bundled game. */
    private static final Set<String> LOOKS = Set.of("--scale", "--palette", "--graphics", "--mute");

    @Parameters(
            arity = "0..1",
            paramLabel = "ROM",
            description = "A .gb, .gbc or .zip file, or a folder of them. Default: your games, or the bundled one.")
    @Nullable
    Path place;

    @Option(
            names = "--scale",
            paramLabel = "N",
            converter = Converters.Scale.class,
            description = "Enlarge the picture at most N times. Default: as far as fits.")
    int scale;

    @Option(
            names = "--palette",
            paramLabel = "NAME",
            description = "The colours of a DMG game: a name, or four RRGGBB joined by commas.")
    @Nullable
    String palette;

    @Option(
            names = "--graphics",
            paramLabel = "KIND",
            description = "How to draw: auto (the default), sixel, kitty, octants, sextants or blocks.")
    Graphics graphics = Graphics.AUTO;

    @Option(names = "--mute", description = "Start with the sound off.")
    boolean mute;

    @Mixin
    MachineOptions machine = new MachineOptions();

    @Mixin
    CableOptions cable = new CableOptions();

    @Mixin
    NetworkOptions network = new NetworkOptions();

    @Mixin
    PrinterOption printer = new PrinterOption();

    @Option(names = "--fresh", description = "Start from power-on, and not where the game was left.")
    boolean fresh;

    @Option(
            names = "--watch",
            description = "Start from power-on, and again whenever the ROM is rebuilt. J then replays your input.")
    boolean watch;

    @Option(
            names = "--record-input",
            paramLabel = "FILE",
            description = "Write what the game saw as an input script, which dump and test replay.")
    @Nullable
    Path recording;

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "Quit after N frames.")
    int frames;

    @Option(
            names = "--guest",
            paramLabel = "NAME",
            description =
                    "For ssh's forced command: NAME has saves and settings of their own, and no way to other files.")
    @Nullable
    String guestName;

    @Option(names = "--stats", description = "On leaving, say how steadily the game ran.")
    boolean stats;

    @Mixin
    HelpOption help = new HelpOption();

    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    private final @Nullable Console console;
    private final Folders folders;
    private final WarmUp warmUp = new WarmUp();

    /** Plays in the terminal of standard input and output, with the user's own files. */
    public PlayCommand() {
        this(null, Folders.platform());
    }

    /** Plays on another console, with the files in other folders. */
    public PlayCommand(@Nullable Console console, Folders folders) {
        this.console = console;
        this.folders = folders;
    }

    /** Call as soon as it is known that this command will run. */
    public PlayCommand warmingUp() {
        warmUp.start();
        FrameClock.requestFineTimer();
        return this;
    }

    @Override
    public Integer call() throws UserError, IOException, InterruptedException {
        if (guestName == null) {
            return call(Access.OWNER, folders);
        }
        try (var guest = new Guest(
                guestName, place, folders, spec.commandLine().getParseResult().matchedOptions())) {
            return call(guest, guest.folders());
        }
    }

    private int call(Access access, Folders playersFolders) throws UserError, IOException, InterruptedException {
        Rom rom = place == null ? BundledGame.read() : Library.holdsAChoice(place) ? null : Rom.read(place);
        if (watch && (place == null || rom == null)) {
            throw new UserError("--watch needs the file of one ROM.");
        }
        var messages = new Messages(PlayClock.SYSTEM::nanos);
        Ending ending;
        try (var disk = new Disk(messages)) {
            ending = play(rom, settings(playersFolders, disk), access, disk, messages);
        } finally {
            messages.warnings().forEach(warning -> Commands.report(err(), warning));
        }
        if (stats) {
            err().println(ending.statistics);
        }
        if (ending.sixelXterm == null) {
            return Commands.FINE;
        }
        err().println("Playing in a new window: " + String.join(" ", ending.sixelXterm.command()));
        return ending.sixelXterm.play(ending.carryingOn) == 0 ? Commands.FINE : Commands.BAD_INPUT;
    }

    private record Ending(String statistics, @Nullable SixelXterm sixelXterm, List<String> carryingOn) {}

    /** The game's files are written before the terminal is given back: after a signal, the JVM waits only for that. */
    private Ending play(@Nullable Rom rom, Settings settings, Access access, Disk disk, Messages messages)
            throws UserError, IOException, InterruptedException {
        Launch launch = launch();
        if (console == null && !Session.isTerminal()) {
            throw notATerminal();
        }
        try (Connection connection = connect(rom, launch.setup(), settings);
                Library library = library(rom, settings.folders(), access);
                Session session = openSession(access);
                var display = new Display(session, graphics, Frame.WIDTH, Frame.HEIGHT);
                var player = new Player(
                        session,
                        display,
                        graphics,
                        settings,
                        access,
                        disk,
                        messages,
                        PlayClock.SYSTEM,
                        pads -> access.isOwner()
                                ? new Devices(folders.cache(), session.environment(), messages, pads)
                                : Devices.none(),
                        connection == null ? launch : launch.with(connection))) {
            if (watch) {
                player.watchRom();
            }
            if (library != null) {
                player.pick(library);
            } else if (rom != null) {
                player.open(rom, List.of());
            }
            warmUp.stop();
            player.run();
            OpenGame game = player.game();
            String statistics = game == null || !stats ? "" : game.thread().statistics(display.framesShown());
            var farewell =
                    new Farewell(spec.commandLine().getParseResult().matchedOptions(), File.separatorChar == '\\');
            session.leaveBehind(player.closeGame(farewell));
            return player.wantsSixelXterm()
                    ? new Ending(
                            statistics,
                            SixelXterm.like(session.geometry()),
                            game == null ? List.of() : farewell.arguments(game, settings))
                    : new Ending(statistics, null, List.of());
        }
    }

    /** Starts to look for games while the terminal is probed, if the player is to choose one. */
    private @Nullable Library library(@Nullable Rom rom, Folders playersFolders, Access access) throws UserError {
        boolean onlyLooks = spec.commandLine().getParseResult().matchedOptions().stream()
                .allMatch(option -> LOOKS.contains(option.longestName()));
        if (place == null ? !onlyLooks || !Library.isWorthShowing(playersFolders) : rom != null) {
            return null;
        }
        warmUp.stop();
        return place != null && access.isOwner()
                ? Library.of(place, playersFolders, access)
                : Library.ofPlayer(null, playersFolders, access);
    }

    /** Meets the other player, if there is to be one, while the terminal is still the shell's. */
    private @Nullable Connection connect(@Nullable Rom rom, Setup setup, Settings settings)
            throws UserError, IOException, InterruptedException {
        if (!network.areGiven()) {
            return null;
        } else if (rom == null) {
            throw new UserError("A link across the network needs the file of one ROM.");
        }
        Rom own = rom.patched(setup.patches());
        Rom theirs = cable.rom == null || setup.isOf(cable.rom) ? own : Rom.read(cable.rom);
        // Both must agree on one model, so this game's own has no say.
        settings.override(Setting.MODEL, settings.get(Setting.MODEL));
        Model model = Models.parse(settings.get(Setting.MODEL)).orElse(null);
        return network.connect(
                own, theirs, model, cable.clocksAhead(), spec.commandLine().getOut());
    }

    private Session openSession(Access access) throws IOException {
        Map<String, String> environment = access.isOwner() ? System.getenv() : Guest.allowed(System.getenv());
        Session session = Session.open(console != null ? console : Session.systemConsole(), environment);
        if (!access.isOwner()) {
            session.limitWindow(Guest.MOST_COLUMNS, Guest.MOST_ROWS);
        }
        return session;
    }

    private Settings settings(Folders playersFolders, Disk disk) throws UserError {
        Settings settings = Settings.load(playersFolders, disk);
        if (isGiven("--model")) {
            settings.override(
                    Setting.MODEL,
                    Optional.ofNullable(launch().setup().model())
                            .map(Models::name)
                            .orElse(Models.AUTO));
        }
        if (graphics.isBlocks()) {
            settings.override(Setting.BLOCKS, Setting.BLOCK_SHAPES.get(0));
        }
        if (scale > 0) {
            settings.override(Setting.SCALE, scale);
        }
        if (palette != null) {
            settings.overridePalette(palette);
        }
        if (mute) {
            settings.override(Setting.MUTE, true);
        }
        return settings;
    }

    private Launch launch() throws UserError {
        if (recording != null && Rom.mayBeRom(recording.toString())) {
            throw new UserError(recording + " would be written over. Name the script too: --record-input FILE ROM.");
        }
        network.check(this::isGiven);
        if (recording != null && cable.rom != null) {
            throw new UserError("--record-input cannot be used with --link: a script holds one console's input.");
        }
        Setup setup = machine.setup(Objects.requireNonNullElse(place, Path.of("")));
        return new Launch(
                network.areGiven() ? setup : printer.addTo(cable.addTo(setup)), recording, frames, fresh || watch);
    }

    private boolean isGiven(String option) {
        ParseResult parsed = spec.commandLine().getParseResult();
        return parsed.hasMatchedOption(option);
    }

    private UserError notATerminal() throws UserError {
        if (guestName != null) {
            return new UserError(
                    "Playing needs a terminal. Connect with ssh -t; the owner's key line needs the option pty.");
        }
        if (place != null && Rom.choices(place).size() > 1) {
            Rom.read(place); // Nobody can be asked to pick, and this lists the choices.
        }
        return new UserError("Playing needs a terminal, and standard input or output is not one."
                + " To write pictures or sound to a file, use 'sixelboy dump'.");
    }

    private PrintWriter err() {
        return spec.commandLine().getErr();
    }
}
