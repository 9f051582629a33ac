package sixelboy.app.play.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import sixelboy.app.play.game.CounterRom;
import sixelboy.app.play.game.GameSandbox;
import sixelboy.app.play.settings.Access;
import sixelboy.app.play.storage.GameSource;
import sixelboy.app.play.storage.KnownGames;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.app.shared.rom.Rom;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.testkit.Await;
import sixelboy.testkit.Project;

class CoversTest extends GameSandbox {
    private final List<Cover.Kind> steps = new CopyOnWriteArrayList<>();

    /** The finished cover of a ROM. What it went through is in {@link #steps}. */
    private Cover coverOf(Path file) throws UserError {
        GameSource source = GameSource.of(file);
        LibraryGame game = LibraryGame.of(source, "", true, new KnownGames(folders).notesOn(source));
        var self = new AtomicReference<Covers>();
        steps.clear();
        try (var covers = new Covers(
                settings, Access.OWNER, () -> steps.add(self.get().of(game).kind()))) {
            self.set(covers);
            covers.want(List.of(game), 1);
            Await.until("the cover", () -> steps.stream().anyMatch(kind -> kind != Cover.Kind.AWAITED));
            return covers.of(game);
        }
    }

    @Test
    void aGameThatSavesByItselfLeavesOnlyItsPictureInTheCache() throws Exception {
        Path saver = Files.copy(Project.file("roms/probes/saver.gb"), home.resolve("roms/saver.gb"));
        List<Path> before = filesEnding("");
        coverOf(saver);
        assertThat(steps).containsExactly(Cover.Kind.AWAITED, Cover.Kind.TITLE);
        assertThat(filesEnding(""))
                .filteredOn(Files::isRegularFile)
                .filteredOn(file -> !before.contains(file))
                .singleElement()
                .matches(file -> file.startsWith(folders.cache()));

        coverOf(saver);
        assertThat(steps).containsExactly(Cover.Kind.TITLE);

        Files.writeString(filesEnding(".gz").get(0), "cut short");
        coverOf(saver);
        assertThat(steps).containsExactly(Cover.Kind.AWAITED, Cover.Kind.TITLE);
    }

    @Test
    void theTitleScreenIsFound() throws Exception {
        IndexedImage cover = coverOf(Project.file("roms/afterglow.gb")).picture(Frame.HEIGHT);
        var console = new GameBoy(BundledGame.read().bytes(), Model.CGB);
        console.runFrames(120);
        IndexedImage title = settings.painter().paint(console.frame());
        int same = 0;
        for (int i = 0; i < Frame.WIDTH * Frame.HEIGHT; i++) {
            same += cover.rgb(i % Frame.WIDTH, i / Frame.WIDTH) == title.rgb(i % Frame.WIDTH, i / Frame.WIDTH) ? 1 : 0;
        }
        assertThat(same).as("pixels in common; the scenery drifts").isGreaterThan(Frame.WIDTH * Frame.HEIGHT * 2 / 3);
    }

    @Test
    void aPlayedGameShowsWhereItWasLeft() throws Exception {
        open();
        saveInGame();
        quit();
        Cover cover = coverOf(rom);
        assertThat(cover.kind()).isEqualTo(Cover.Kind.LAST_PLACE);
        assertThat(CounterRom.frames(cover.picture(Frame.HEIGHT))).isEqualTo(framesShown());
        assertThat(cover.picture(72).width()).isEqualTo(80);
    }

    @Test
    void whatCannotRunSaysWhyAndWhatLocksUpStillEnds() throws Exception {
        assertThat(coverOf(Files.writeString(home.resolve("empty.gb"), "")).problem())
                .contains("is empty");
        assertThat(coverOf(home.resolve("gone.gb")).problem()).contains("gone");
        byte[] locking = Files.readAllBytes(rom);
        locking[0x150] = (byte) 0xD3;
        assertThat(coverOf(Files.write(rom, locking)).kind()).isEqualTo(Cover.Kind.TITLE);
    }

    @Test
    void theCacheDropsWhatWasSeenLongestAgo() throws Exception {
        Path old = Files.write(
                Files.createDirectories(folders.cache().resolve("titles")).resolve("old.state.gz"), new byte[99_900]);
        Files.setLastModifiedTime(old, FileTime.from(Instant.EPOCH));
        Rom game = Rom.read(rom);
        var cache = new TitleCache(folders, 100_000);
        cache.write(game, game.start(Model.DMG, null));
        assertThat(old).doesNotExist();
        assertThat(cache.read(game, Model.DMG)).isPresent();
    }
}
