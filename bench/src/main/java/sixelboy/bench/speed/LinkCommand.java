package sixelboy.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.app.shared.cli.LinkOptions;
import sixelboy.app.shared.cli.MachineOptions;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Setup;

/** Times a linked pair against one console alone. */
@Command(
        name = "link",
        description = {
            "Time two linked consoles and one alone, in turn, with every frame drawn and no sound.",
            "The last line is the frames per CPU second of each in its best round, and the pair's share."
        })
public final class LinkCommand implements Callable<Integer> {
    private static final int ROUNDS = 10;

    @Mixin
    HelpOption help = new HelpOption();

    @Mixin
    AsLaunched asLaunched = new AsLaunched();

    @Parameters(paramLabel = "ROM")
    Path file = Path.of("");

    @Mixin
    TimedFrames timed = new TimedFrames();

    @Mixin
    MachineOptions machine = new MachineOptions();

    @Mixin
    LinkOptions link = new LinkOptions();

    @Option(
            names = "--alone-input",
            paramLabel = "FILE",
            description = "The script of the console alone, so that it plays too and does not wait for a partner.")
    @Nullable
    Path aloneInput;

    @Override
    public Integer call() throws IOException, InterruptedException, UserError {
        if (asLaunched.wanted) {
            return asLaunched.runThere();
        }
        timed.requireSome();
        if (link.rom == null) {
            throw new UserError("Name the second console's ROM with --link.");
        }
        Setup first = machine.setup(file);
        double alone = 0;
        double pair = 0;
        for (int round = 0; round < ROUNDS; round++) {
            alone = Math.max(alone, speed(Setup.of(file, first.model(), aloneInput)));
            pair = Math.max(pair, speed(link.addTo(first)));
        }
        System.out.printf("alone %.0f, pair %.0f: %.2f%n", alone, pair, pair / alone);
        return Commands.FINE;
    }

    private double speed(Setup setup) throws UserError {
        Emulation run = setup.start();
        run.wantPicturesFrom(0);
        runTo(timed.warmup, run);
        double start = CpuTime.seconds();
        runTo(timed.frames, run);
        return timed.count() / (CpuTime.seconds() - start);
    }

    private static void runTo(int frame, Emulation run) throws UserError {
        while (run.frames() < frame) {
            run.step();
        }
    }
}
