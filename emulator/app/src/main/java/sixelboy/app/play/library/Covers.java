package sixelboy.app.play.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.settings.Access;
import sixelboy.app.play.settings.PatchBeside;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.play.storage.GameFiles;
import sixelboy.app.play.storage.GameSource;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.rom.Models;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.terminal.session.Threads;

/** Makes the covers of the games in view, on a thread of its own. It reads their saves' places, and writes only to the cache. */
public final class Covers implements AutoCloseable {
    /** More than the tallest window lists. */
    private static final int MOST_KEPT = 256;

    /** The slowest ROMs get their picture from what has run by then. */
    private static final long LONGEST_RUN = TimeUnit.SECONDS.toNanos(2);

    /** After the view has changed, work waits this long, so that the screen which answers the key has the processor. */
    private static final long COURTESY = TimeUnit.MILLISECONDS.toNanos(15);

    private enum Effort {
        HEADER,
        STORED_PICTURE,
        RUN
    }

    private record Job(LibraryGame game, Effort effort) {}

    private final Settings settings;
    private final Access access;
    private final Runnable changed;
    private final TitleCache cache;
    private final Map<GameSource, Cover> made = new LinkedHashMap<>(2 * MOST_KEPT, 1, true);
    private List<LibraryGame> wanted = List.of();
    private int pictures;
    private long startAt;
    private boolean closed;

    /** {@code changed} is called on the thread, after each cover. */
    public Covers(Settings settings, Access access, Runnable changed) {
        this.settings = settings;
        this.access = access;
        this.changed = changed;
        cache = new TitleCache(settings.folders(), TitleCache.MOST_BYTES);
        Threads.daemon("covers", this::work).start();
    }

    /** Null until the game has been {@linkplain #want wanted} for a moment. */
    public synchronized @Nullable Cover of(LibraryGame game) {
        return made.get(game.source());
    }

    /** Asks for these covers, the most urgent first, and no longer for any others. Only so many need their pictures. */
    public synchronized void want(List<LibraryGame> games, int withPictures) {
        List<LibraryGame> now = games.subList(0, Math.min(MOST_KEPT / 2, games.size()));
        if (!now.equals(wanted) || pictures != withPictures) {
            wanted = List.copyOf(now);
            pictures = withPictures;
            startAt = System.nanoTime() + COURTESY;
            notifyAll();
        }
    }

    private void work() {
        try {
            for (Job job = next(); job != null; job = next()) {
                Cover cover = make(job.game, job.effort);
                if (cover != null) {
                    keep(job.game, cover);
                    changed.run();
                }
            }
        } catch (InterruptedException e) {
            // Nobody waits for this thread.
        }
    }

    private synchronized @Nullable Job next() throws InterruptedException {
        while (!closed) {
            long delay = startAt - System.nanoTime();
            Job job = mostUrgent();
            if (job == null) {
                wait();
            } else if (delay > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, delay);
            } else {
                return job;
            }
        }
        return null;
    }

    /** All that is stored is shown before any game is run. */
    private @Nullable Job mostUrgent() {
        Job run = null;
        for (int i = 0; i < wanted.size(); i++) {
            LibraryGame game = wanted.get(i);
            Cover cover = of(game);
            if (cover == null || (i < pictures && cover.kind() == Cover.Kind.NONE)) {
                return new Job(game, i < pictures ? Effort.STORED_PICTURE : Effort.HEADER);
            } else if (run == null && i < pictures && cover.kind() == Cover.Kind.AWAITED) {
                run = new Job(game, Effort.RUN);
            }
        }
        return run;
    }

    private synchronized void keep(LibraryGame game, Cover cover) {
        made.put(game.source(), cover);
        if (made.size() > MOST_KEPT) {
            made.remove(made.keySet().iterator().next());
        }
    }

    private synchronized boolean isWanted(LibraryGame game) {
        return !closed && wanted.subList(0, Math.min(pictures, wanted.size())).contains(game);
    }

    /** Null if the game went out of view while it ran. */
    private @Nullable Cover make(LibraryGame game, Effort effort) {
        GameSource source = game.source();
        try {
            if (!source.exists()) {
                return new Cover("Its file is gone, or is no ordinary file.");
            }
            Rom unpatched = source.read();
            List<Path> patches = PatchBeside.settled(unpatched, source, game.notes(), access);
            Rom rom = unpatched.patched(patches);
            Model model = settings.model(rom.info(), game.notes()).orElse(Models.forPlay(rom.info()));
            if (effort == Effort.HEADER) {
                return new Cover(Cover.Kind.NONE, model, null);
            }
            Painter painter = settings.painter(game.notes());
            Optional<Frame> left = game.notes().recency() > 0 ? lastPlace(rom, patches) : Optional.empty();
            Optional<Frame> stored = left.or(() -> cache.read(rom, model));
            if (stored.isPresent()) {
                return new Cover(
                        left.isPresent() ? Cover.Kind.LAST_PLACE : Cover.Kind.TITLE,
                        model,
                        painter.paint(stored.get()));
            } else if (effort != Effort.RUN) {
                return new Cover(Cover.Kind.AWAITED, model, null);
            }
            GameBoy console = rom.start(model, null);
            long start = System.nanoTime();
            TitleScreen.goTo(console, () -> isWanted(game) && System.nanoTime() - start < LONGEST_RUN);
            if (!isWanted(game)) {
                return null;
            }
            cache.write(rom, console);
            return new Cover(Cover.Kind.TITLE, model, painter.paint(console.frame()));
        } catch (UserError e) {
            return new Cover(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            // A fault of ours that one ROM brings out must not take the other games' pictures with it.
            return new Cover("It could not be run: " + e);
        }
    }

    private Optional<Frame> lastPlace(Rom rom, List<Path> patches) {
        try {
            return new GameFiles(rom, patches, settings.folders()).lastLeft().flatMap(state -> state.picture(rom));
        } catch (IOException | UserError e) {
            return Optional.empty(); // The title screen will do, and opening the game says what is wrong.
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        notifyAll();
    }
}
