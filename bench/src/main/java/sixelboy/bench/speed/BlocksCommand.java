package sixelboy.bench.speed;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.terminal.cells.BlockPicture;
import sixelboy.terminal.cells.BlockShape;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.CellDiff;
import sixelboy.terminal.cells.Output;
import sixelboy.testkit.Corpus;

/** Measures our block characters beside chafa's. */
@Command(
        name = "blocks",
        description = {
            "Compare pictures of block characters with chafa's, as Markdown.",
            "Both turn whole frames into text, on one thread, with the same symbols. The error is the root of the mean"
                    + " squared difference from the true frame, in levels of 255."
        })
public final class BlocksCommand implements Callable<Integer> {
    private static final int FRAMES = 20;
    private static final int RUNS = 3;
    private static final double WARMUP_SECONDS = 0.3;

    // Of chafa's --work, from 1 to 9.
    private static final int USUAL_EFFORT = 5;
    private static final int MOST_EFFORT = 9;

    @Mixin
    HelpOption help = new HelpOption();

    @Mixin
    AsLaunched asLaunched = new AsLaunched();

    @Parameters(paramLabel = "CLIP", description = "A clip of the corpus, or a file. Default: all of the corpus.")
    List<String> wanted = List.of();

    @Option(names = "--rows", paramLabel = "N", description = "The picture's height in cells (default: 29).")
    int rows = 29;

    private record Job(List<IndexedImage> frames, BlockShape shape, boolean trueColour, int columns, int rows) {
        double error(List<String> texts) {
            return Math.sqrt(IntStream.range(0, frames.size())
                    .mapToDouble(at -> new BlockText(texts.get(at), shape, columns, rows).squaredError(frames.get(at)))
                    .average()
                    .orElseThrow());
        }
    }

    private record Result(double microseconds, List<String> texts) {}

    @Override
    public Integer call() throws IOException, InterruptedException, UserError {
        if (asLaunched.wanted) {
            return asLaunched.runThere();
        } else if (rows < 1 || rows > Frame.HEIGHT) {
            throw new UserError("--rows must be from 1 to " + Frame.HEIGHT + ".");
        }
        List<Path> clips = new ArrayList<>(wanted.isEmpty() ? Workloads.clips() : List.of());
        for (String name : wanted) {
            clips.add(Workloads.find(name));
        }
        if (clips.isEmpty()) {
            throw new UserError("There are no clips in " + Corpus.file("clips") + ". Name one.");
        }
        Peer chafa = Peer.build("chafa.c", "libchafa.so.0", "libchafa0");
        for (BlockShape shape : BlockShape.values()) {
            printTable(chafa, clips, shape, true);
            printTable(chafa, clips, shape, false);
        }
        return Commands.FINE;
    }

    private void printTable(Peer chafa, List<Path> clips, BlockShape shape, boolean trueColour)
            throws IOException, InterruptedException, UserError {
        int columns = 2 * rows * Frame.WIDTH / Frame.HEIGHT;
        System.out.printf(
                "%n| %dx%d %s, %s | chafa us | Our us | Times faster | chafa's error | At --work 9 | Ours |%n",
                columns, rows, shape.name().toLowerCase(Locale.ROOT), trueColour ? "true colour" : "256 colours");
        System.out.println("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
        double[][] figures = new double[6][clips.size()];
        for (int row = 0; row < clips.size(); row++) {
            var job = new Job(spread(Clip.read(clips.get(row))), shape, trueColour, columns, rows);
            double[] measured = measure(chafa, job);
            printRow(Workloads.name(clips.get(row)), measured);
            for (int column = 0; column < figures.length; column++) {
                figures[column][row] = measured[column];
            }
        }
        printRow(
                "Geometric mean",
                Arrays.stream(figures).mapToDouble(Statistics::geometricMean).toArray());
    }

    private static void printRow(String name, double[] figures) {
        System.out.printf(
                "| %s | %,.0f | %,.0f | %.1f | %.2f | %.2f | %.2f |%n",
                name, figures[0], figures[1], figures[2], figures[3], figures[4], figures[5]);
    }

    private static List<IndexedImage> spread(List<IndexedImage> all) {
        int count = Math.min(FRAMES, all.size());
        return IntStream.range(0, count)
                .mapToObj(at -> all.get(at * all.size() / count))
                .toList();
    }

    private static double[] measure(Peer chafa, Job job) throws IOException, InterruptedException, UserError {
        double warm = CpuTime.seconds() + WARMUP_SECONDS;
        while (CpuTime.seconds() < warm) {
            ours(job);
        }
        double theirTime = Double.MAX_VALUE;
        double ourTime = Double.MAX_VALUE;
        List<String> theirTexts = List.of();
        for (int run = 0; run < RUNS; run++) {
            Result theirs = theirs(chafa, job, USUAL_EFFORT);
            theirTexts = theirs.texts();
            theirTime = Math.min(theirTime, theirs.microseconds());
            ourTime = Math.min(ourTime, ours(job).microseconds());
        }
        return new double[] {
            theirTime,
            ourTime,
            theirTime / ourTime,
            job.error(theirTexts),
            job.error(theirs(chafa, job, MOST_EFFORT).texts()),
            job.error(ours(job).texts())
        };
    }

    private static Result ours(Job job) {
        var cells = new CellBuffer(job.columns, job.rows);
        var picture =
                new BlockPicture(job.shape, job.trueColour, Frame.WIDTH, Frame.HEIGHT, cells.area(), 2 * job.rows);
        var out = new Output();
        List<String> texts = new ArrayList<>();
        double seconds = 0;
        for (IndexedImage frame : job.frames) {
            // A new diff writes every cell, as chafa does.
            var diff = new CellDiff(job.columns, job.rows, job.trueColour);
            out.truncate(0);
            double start = CpuTime.seconds();
            for (int row = 0; row < job.rows; row++) {
                picture.draw(frame, row, 0, job.columns, cells);
            }
            diff.write(cells, out);
            seconds += CpuTime.seconds() - start;
            texts.add(out.toString());
        }
        return new Result(seconds * 1e6 / job.frames.size(), texts);
    }

    private static Result theirs(Peer chafa, Job job, int effort) throws IOException, InterruptedException, UserError {
        var rgb = new ByteArrayOutputStream();
        for (IndexedImage frame : job.frames) {
            for (int at = 0; at < Frame.WIDTH * Frame.HEIGHT; at++) {
                Clip.writeRgb(frame.rgb(at % Frame.WIDTH, at / Frame.WIDTH), rgb);
            }
        }
        String symbols = switch (job.shape) {
            case HALVES -> "space+solid+vhalf";
            case SEXTANTS -> "space+solid+hhalf+sextant";
            case OCTANTS -> "octant";
        };
        int depth = job.trueColour ? 1 : 0;
        String output = chafa.print(
                rgb.toByteArray(), Frame.WIDTH, Frame.HEIGHT, job.columns, job.rows, depth, effort, symbols);
        return new Result(Subprocess.numbers(output)[0], List.of(output.split("\f", -1)));
    }
}
