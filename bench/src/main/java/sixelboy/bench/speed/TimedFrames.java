package sixelboy.bench.speed;

import picocli.CommandLine.Option;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Converters;

/** Which frames of a game are timed, as a picocli mixin. */
final class TimedFrames {
    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "Frames in all, with the warm-up (default: ${DEFAULT-VALUE}).")
    int frames = Workloads.FRAMES;

    @Option(names = "--warmup", paramLabel = "W", description = "Frames not timed (default: ${DEFAULT-VALUE}).")
    int warmup = Workloads.WARMUP;

    void requireSome() throws UserError {
        if (warmup < 0 || warmup >= frames) {
            throw new UserError("--warmup must be from 0 to %d, as --frames includes it.".formatted(frames - 1));
        }
    }

    int count() {
        return frames - warmup;
    }
}
