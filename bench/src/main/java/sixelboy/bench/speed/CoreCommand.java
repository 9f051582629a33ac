package sixelboy.bench.speed;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.app.shared.cli.MachineOptions;
import sixelboy.app.shared.rom.Rom;
import sixelboy.app.shared.script.InputScript;
import sixelboy.core.GameBoy;

/** Times the core on one ROM. */
@Command(
        name = "core",
        description = {
            "Time the core, making every frame's pixels and 48 kHz stereo sound on one thread.",
            "The last line is frames per CPU second of that thread after the warm-up.",
            "The thread waits for the JIT compiler (-Xbatch), whose time is not counted."
        })
public final class CoreCommand implements Callable<Integer> {
    @Mixin
    HelpOption help = new HelpOption();

    @Parameters(paramLabel = "ROM")
    Path file = Path.of("");

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "Frames in all, with the warm-up (default: ${DEFAULT-VALUE}).")
    int frames = Workloads.FRAMES;

    @Option(names = "--warmup", paramLabel = "W", description = "Frames not timed (default: ${DEFAULT-VALUE}).")
    int warmup = Workloads.WARMUP;

    @Option(
            names = "--rounds",
            paramLabel = "R",
            converter = Converters.Count.class,
            description = "Do it all R times in one JVM, with a line for each.")
    int rounds = 1;

    @Mixin
    MachineOptions machine = new MachineOptions();

    @Override
    public Integer call() throws UserError {
        if (warmup < 0 || warmup >= frames) {
            throw new UserError("--warmup must be from 0 to %d, as --frames includes it.".formatted(frames - 1));
        }
        Rom rom = Rom.read(file).patched(machine.patches());
        InputScript script = machine.readScript();
        for (int round = 0; round < rounds; round++) {
            GameBoy gameBoy = rom.start(
                    machine.model().or(script::model).orElse(rom.info().bestModel()), machine.bootRom());
            var game = new PlayedGame(gameBoy, script);
            game.run(warmup);
            double start = CpuTime.seconds();
            game.run(frames - warmup);
            System.out.printf("%.0f%n", (frames - warmup) / (CpuTime.seconds() - start));
        }
        return Commands.FINE;
    }
}
