package sixelboy.bench.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sixelboy.app.cli.Commands;
import sixelboy.app.cli.HelpOption;
import sixelboy.app.common.UserError;
import sixelboy.app.rom.Rom;
import sixelboy.testkit.Corpus;

/** Prints the side-by-side tables of docs/performance.md. */
@Command(name = "peers", description = "Compare the core with Gambatte and the encoder with libsixel, as Markdown.")
public final class PeersCommand implements Callable<Integer> {
    private static final String CLIP_ENDING = ".rgb.gz";
    private static final List<Integer> SCALES = List.of(4, 1);

    @Mixin
    HelpOption help = new HelpOption();

    @Parameters(
            paramLabel = "WHAT",
            description = "'core', 'encoder', the name of a game or clip in the corpus, or a ROM or clip file."
                    + " A ROM is played with the NAME.input beside it. Default: the whole corpus.")
    List<String> wanted = List.of("core", "encoder");

    @Override
    public Integer call() throws IOException, InterruptedException, UserError {
        List<Path> files = new ArrayList<>();
        for (String what : wanted) {
            files.addAll(find(what));
        }
        System.out.printf("JDK %s on %s%n", System.getProperty("java.version"), System.getProperty("os.arch"));
        List<Path> roms = files.stream().filter(file -> !isClip(file)).toList();
        if (!roms.isEmpty()) {
            System.out.println();
            CoreComparison.print(roms);
        }
        List<Path> clips = files.stream().filter(PeersCommand::isClip).toList();
        if (!clips.isEmpty()) {
            for (int scale : SCALES) {
                System.out.println();
                EncoderComparison.print(clips, scale);
            }
        }
        return Commands.FINE;
    }

    private static List<Path> find(String what) throws IOException, UserError {
        if (Files.isRegularFile(Path.of(what))) {
            return List.of(Path.of(what));
        }
        List<Path> corpus = new ArrayList<>();
        for (String folder : List.of("games", "clips")) {
            if (Files.isDirectory(Corpus.file(folder))) {
                try (Stream<Path> files = Files.list(Corpus.file(folder))) {
                    files.sorted().forEach(corpus::add);
                }
            }
        }
        corpus.add(Corpus.file("conformance/blargg/cpu_instrs.gb"));
        List<Path> found = corpus.stream()
                .filter(file -> Files.exists(file) && (isClip(file) || Rom.mayBeRom(file.toString())))
                .filter(file -> what.equals(name(file)) || what.equals(isClip(file) ? "encoder" : "core"))
                .toList();
        if (found.isEmpty()) {
            throw new UserError(
                    "The corpus in %s has nothing for '%s'. Name a ROM or clip file, or set SIXELBOY_CORPUS."
                            .formatted(Corpus.file(""), what));
        }
        return found;
    }

    private static boolean isClip(Path file) {
        return file.toString().endsWith(CLIP_ENDING);
    }

    static String name(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(\\.rgb)?\\.[^.]*$", "");
    }
}
