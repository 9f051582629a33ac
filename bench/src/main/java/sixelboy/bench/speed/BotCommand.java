package sixelboy.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.app.shared.symbols.Location;
import sixelboy.core.Button;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;

/** Times a bot's loop on one ROM. gambatte.c does the same. */
@Command(
        name = "bot",
        description = {
            "Time a bot's step: press for 8 frames, run 24, and read the screen in grey and 8 bytes of memory.",
            "The last line is steps per CPU second, summed over the threads."
        })
public final class BotCommand implements Callable<Integer> {
    static final int FRAMES_PER_STEP = 24;

    private static final int FRAMES_PRESSED = 8;
    private static final int BYTES_READ = 8;
    private static final Button[] BUTTONS = Button.values();

    @Mixin
    HelpOption help = new HelpOption();

    @Mixin
    AsLaunched asLaunched = new AsLaunched();

    @Parameters(paramLabel = "ROM", description = "It is played with the NAME.input beside it.")
    Path file = Path.of("");

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "Run N consoles at once (default: 1).")
    int threads = 1;

    @Option(
            names = "--episodes",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "Play the same 100 steps N times (default: ${DEFAULT-VALUE}). The later half counts.")
    int episodes = 40;

    @Override
    public Integer call() throws IOException, InterruptedException, UserError {
        if (asLaunched.wanted) {
            return asLaunched.runThere();
        }
        byte[] buttons = buttons(file);
        System.out.printf("%.0f%n", sumOfAll(threads, () -> play(buttons)));
        return Commands.FINE;
    }

    /** The buttons of each frame: the script's through the warm-up, and then the first that it holds in each step. */
    static byte[] buttons(Path rom) throws UserError {
        byte[] buttons = PlayedGame.of(rom, null).buttons(Workloads.FRAMES);
        for (int step = Workloads.WARMUP; step < buttons.length; step += FRAMES_PER_STEP) {
            byte held = 0;
            for (int frame = step; frame < step + FRAMES_PER_STEP && held == 0; frame++) {
                held = buttons[frame];
            }
            Arrays.fill(buttons, step, step + FRAMES_PER_STEP, (byte) 0);
            Arrays.fill(buttons, step, step + FRAMES_PRESSED, held);
        }
        return buttons;
    }

    /** Runs several players at once, and adds up the median speeds of the later halves of their episodes. */
    static double sumOfAll(int players, Callable<double[]> player) throws InterruptedException, UserError {
        ExecutorService pool = Executors.newFixedThreadPool(players);
        try {
            double sum = 0;
            for (Future<double[]> ended : pool.invokeAll(Collections.nCopies(players, player))) {
                double[] speeds = ended.get();
                sum += Statistics.median(Arrays.copyOfRange(speeds, speeds.length / 2, speeds.length));
            }
            return sum;
        } catch (ExecutionException e) {
            throw new UserError(
                    String.valueOf(Objects.requireNonNull(e.getCause()).getMessage()));
        } finally {
            pool.shutdown();
        }
    }

    private double[] play(byte[] buttons) throws UserError {
        PlayedGame game = PlayedGame.of(file, null);
        GameBoy console = game.gameBoy();
        console.setSound(false);
        game.run(Workloads.WARMUP);
        console.setButtons(0);
        var start = new byte[console.snapshotSize()];
        console.snapshot(start);

        var screen = new byte[Frame.PIXELS];
        var bytes = new byte[BYTES_READ];
        var speeds = new double[episodes];
        for (int episode = 0; episode < episodes; episode++) {
            double began = CpuTime.seconds();
            console.restore(start);
            int steps = 0;
            for (int frame = Workloads.WARMUP; frame < buttons.length; frame += FRAMES_PER_STEP, steps++) {
                step(console, buttons[frame], screen, bytes);
            }
            speeds[episode] = steps / (CpuTime.seconds() - began);
        }
        return speeds;
    }

    private static void step(GameBoy console, int held, byte[] screen, byte[] bytes) {
        for (Button button : BUTTONS) {
            if ((held & button.mask()) != 0) {
                console.press(button, FRAMES_PRESSED);
            }
        }
        console.runFrames(FRAMES_PER_STEP);
        console.frame().readGrey(screen);
        console.readMemory(Location.WORK_RAM, bytes);
    }
}
