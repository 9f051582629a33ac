package sixelboy.bench.jmh;

import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.Palette;
import sixelboy.bench.speed.PlayedGame;
import sixelboy.bench.speed.Workloads;
import sixelboy.core.GameBoy;

/** The core's frame with picture and sound, also made ready for the encoder; and its states in the middle of a game. */
@BenchmarkMode(Mode.AverageTime)
@State(Scope.Thread)
public class CoreBenchmark {
    @Param(Workloads.OWN_GAME)
    public String game = "";

    private final Painter painter = new Painter(Palette.DEFAULT, true);

    @SuppressWarnings("NullAway.Init") // JMH calls start() first.
    private GameBoy midGame;

    @SuppressWarnings("NullAway.Init")
    private PlayedGame replayed;

    private byte[] powerOn = new byte[0];
    private byte[] snapshot = new byte[0];
    private byte[] state = new byte[0];

    @Setup
    public void start() throws IOException, UserError {
        Path rom = Workloads.find(game);
        replayed = PlayedGame.of(rom, null);
        powerOn = new byte[replayed.gameBoy().snapshotSize()];
        replayed.gameBoy().snapshot(powerOn);
        PlayedGame played = PlayedGame.of(rom, null);
        played.run(Workloads.WARMUP);
        midGame = played.gameBoy();
        snapshot = new byte[midGame.snapshotSize()];
        state = midGame.saveState(0);
    }

    /** Frames differ, so each call plays the whole input script from power-on. */
    @Benchmark
    @OperationsPerInvocation(Workloads.FRAMES)
    public void frame() throws UserError {
        replayed.startOver(powerOn);
        replayed.run(Workloads.FRAMES);
    }

    @Benchmark
    @OperationsPerInvocation(Workloads.FRAMES)
    public void paintedFrame() throws UserError {
        replayed.startOver(powerOn);
        for (int frame = 0; frame < Workloads.FRAMES; frame++) {
            replayed.run(1);
            painter.paintNext(replayed.gameBoy().frame());
        }
    }

    /** What rewind does. */
    @Benchmark
    public void snapshot() {
        midGame.snapshot(snapshot);
    }

    @Benchmark
    public byte[] saveState() {
        return midGame.saveState(0);
    }

    @Benchmark
    public void loadState() {
        midGame.loadState(state);
    }
}
