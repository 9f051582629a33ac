package sixelboy.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.testkit.Corpus;

/** Prints the side-by-side tables of docs/performance.md. */
@Command(name = "peers", description = "Compare the core with Gambatte and the encoder with libsixel, as Markdown.")
public final class PeersCommand implements Callable<Integer> {
    private static final String BOT = "bot";
    private static final List<Integer> SCALES = List.of(4, 1);

    @Mixin
    HelpOption help = new HelpOption();

    @Parameters(
            paramLabel = "WHAT",
            description = "'core', 'encoder', the name of a game or clip in the corpus, or a ROM, clip or PNG file."
                    + " A ROM is played with the NAME.input beside it. Default: the whole corpus."
                    + " With 'bot', the games are compared in a bot's loop instead.")
    List<String> wanted = List.of("core", "encoder");

    @Override
    public Integer call() throws IOException, InterruptedException, UserError {
        List<Path> files = new ArrayList<>();
        for (String what : wanted) {
            files.addAll(what.equals(BOT) ? List.of() : find(what));
        }
        System.out.printf("JDK %s on %s%n", System.getProperty("java.version"), System.getProperty("os.arch"));
        if (wanted.contains(BOT)) {
            BotComparison.print(files.isEmpty() ? Workloads.benchmarkGames() : files);
            return Commands.FINE;
        }
        List<Path> roms = files.stream().filter(file -> !isForEncoder(file)).toList();
        if (!roms.isEmpty()) {
            System.out.println();
            CoreComparison.print(roms);
        }
        List<Path> pictures = files.stream().filter(PeersCommand::isForEncoder).toList();
        if (!pictures.isEmpty()) {
            var encoders = new EncoderComparison();
            for (int scale : SCALES) {
                System.out.println();
                encoders.printWholeFrames(pictures, scale);
            }
            if (pictures.stream().allMatch(Workloads::isClip)) {
                System.out.println();
                encoders.printBytesSent(pictures);
            }
        }
        return Commands.FINE;
    }

    private static boolean isForEncoder(Path file) {
        return Workloads.isClip(file) || Workloads.isPicture(file);
    }

    private static List<Path> find(String what) throws IOException, UserError {
        List<Path> found = switch (what) {
            case "core" -> Workloads.games();
            case "encoder" -> Workloads.clips();
            default -> List.of(Workloads.find(what));
        };
        if (found.isEmpty()) {
            System.err.println("There are no clips in " + Corpus.file("clips") + ", so the encoder is left out.");
        }
        return found;
    }
}
