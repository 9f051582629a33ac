package sixelboy.app.play.storage;

import java.io.IOException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.storage.Backups.Reason;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.Disk;
import sixelboy.core.GameBoy;

/**
 * Keeps a game's battery save on disk; for a cartridge with no battery it does nothing. Its methods belong to the
 * thread that runs the game, and only {@link #open} and {@link #close} wait for the disk.
 *
 * <p>A state or a rewind brings back older cartridge RAM. That alone is never written. When the game goes on to change
 * it, the save on disk is backed up first.
 */
public final class BatterySave implements AutoCloseable {
    /** Gathers a burst of writes, and holds a game that uses the RAM as scratch to one disk write in this time. */
    private static final long DELAY_MILLIS = 1000;

    /** Jumps closer together than this are one rewind. */
    private static final int SETTLING_FRAMES = 10;

    /** At most one backup for each minute of play is kept for good. */
    private static final int FRAMES_PER_LASTING_BACKUP = 60 * 60;

    private final GameBoy gameBoy;
    private final SaveFile file;
    private final Disk disk;
    private final InstantSource realTime;
    private final boolean battery;
    private final AtomicInteger queued = new AtomicInteger();

    /** What could be written nowhere so far. Only the disk thread sets it. */
    private volatile byte @Nullable [] unwritten;

    private byte[] saved = new byte[0];
    private byte[] backedUp = saved;
    private byte[] startingSave = saved;
    private Instant startingTime = Instant.EPOCH;
    private long changesSaved;
    private boolean waiting;
    private long waitingSince;
    private long frames;
    private long lastJump = -SETTLING_FRAMES;
    private long lastLastingBackup = -FRAMES_PER_LASTING_BACKUP;
    private boolean settling;

    /** The real time, and the frame, at which the cartridge's clock was last right. */
    private long clockSetAt;

    private long clockSetFrame;

    /** Whether a jump has left the cartridge with other RAM than the save's. */
    private boolean diverged;

    private BatterySave(GameBoy gameBoy, SaveFile file, Disk disk, InstantSource realTime, boolean battery) {
        this.gameBoy = gameBoy;
        this.file = file;
        this.disk = disk;
        this.realTime = realTime;
        this.battery = battery;
        clockSetAt = unixSeconds();
    }

    /** Loads the game's save, if it has one, into a console that has not run yet. */
    public static BatterySave open(GameBoy gameBoy, GameFiles game, Folders folders, Disk disk) throws UserError {
        return open(gameBoy, game, folders, disk, InstantSource.system());
    }

    static BatterySave open(GameBoy gameBoy, GameFiles game, Folders folders, Disk disk, InstantSource realTime)
            throws UserError {
        var file = new SaveFile(game, folders, disk.notices());
        var save = new BatterySave(
                gameBoy, file, disk, realTime, gameBoy.cartridge().battery());
        if (save.battery) {
            save.load();
        }
        return save;
    }

    /** One that neither reads nor writes, for replaying a recording that brings its own cartridge RAM. */
    public static BatterySave detached(GameBoy gameBoy, GameFiles game, Folders folders, Disk disk) {
        return new BatterySave(
                gameBoy, new SaveFile(game, folders, disk.notices()), disk, InstantSource.system(), false);
    }

    private void load() throws UserError {
        byte[] found = file.find();
        if (found != null && found.length > 0 && !gameBoy.loadBattery(found, unixSeconds())) {
            disk.notices().warn("The save has an unusual size for this game. What fits was loaded");
        }
        saved = gameBoy.saveBattery(unixSeconds());
        if (found != null && found.length > 0 && found.length != saved.length) {
            // Also where we know the layout: the emulator that wrote it may not know ours.
            file.requireBackup(Reason.ORIGINAL);
        }
        startingSave = saved;
        startingTime = file.time();
        changesSaved = gameBoy.batteryChanges();
        byte[] ram = Arrays.copyOf(saved, gameBoy.cartridge().ramBytes());
        disk.submit("Cannot use " + file.path(), () -> file.start(ram));
    }

    /** Call after every frame. */
    public void afterFrame() {
        if (!battery) {
            return;
        }
        if (++frames - lastJump == SETTLING_FRAMES) {
            settle();
        }
        if (!waiting) {
            waiting = hasChanged() || unwritten != null;
            waitingSince = waiting ? realTime.millis() : 0;
        } else if (Math.abs(realTime.millis() - waitingSince) >= DELAY_MILLIS && queued.get() == 0) {
            // The distance counts either way, since the system's time can be set back.
            flush();
        }
    }

    /** Starts to write what the game has changed. Call it whenever frames stop, as for a pause or a menu. */
    public void flush() {
        waiting = false;
        settle();
        if (hasChanged()) {
            Reason backup = backupDue();
            changesSaved = gameBoy.batteryChanges();
            saved = gameBoy.saveBattery(clockTime());
            submit(saved, backup);
        } else if (unwritten != null) {
            submit(saved, null);
        }
    }

    /** Runs something that puts the console back to another time, as loading a state and rewinding do. */
    public void jump(Runnable restore) {
        if (frames - lastJump >= SETTLING_FRAMES) {
            flush();
        }
        restore.run();
        changesSaved = gameBoy.batteryChanges();
        waiting = false;
        lastJump = frames;
        settling = battery;
    }

    /**
     * The real time that the cartridge's clock has reached. It stands still in a pause, so a save that is stamped with
     * this gets the pause made up when it is loaded.
     */
    long clockTime() {
        long played = (frames - clockSetFrame) * GameBoy.CLOCKS_PER_FRAME / GameBoy.CLOCKS_PER_SECOND;
        return Math.min(unixSeconds(), clockSetAt + played);
    }

    /** Moves the cartridge's clock on by the real time since then. That is no change of the game's making. */
    void advanceClock(long since) {
        if (gameBoy.cartridge().clock()) {
            long before = gameBoy.batteryChanges();
            clockSetAt = unixSeconds();
            clockSetFrame = frames;
            gameBoy.loadBattery(gameBoy.saveBattery(since), clockSetAt);
            changesSaved += gameBoy.batteryChanges() - before;
        }
    }

    private boolean hasChanged() {
        return battery && gameBoy.batteryChanges() != changesSaved;
    }

    /** Compares the RAM with the save once jumping has stopped, so that a rewind costs nothing per step. */
    private void settle() {
        if (settling) {
            settling = false;
            diverged = !holdsRam(gameBoy, saved);
            if (diverged && backedUpLately() && holdsRam(gameBoy, backedUp)) {
                // The load has been undone, so the save that it pushed out is due back.
                changesSaved = -1;
            }
        }
    }

    private static boolean holdsRam(GameBoy console, byte[] save) {
        int length = console.cartridge().ramBytes();
        return Arrays.equals(save, 0, length, console.saveBattery(0), 0, length);
    }

    /** Whether the save that this run began with holds progress made after that state. For any thread. */
    boolean isAheadOf(SavedState state) {
        if (!battery || state.time().isAfter(startingTime)) {
            return false;
        }
        GameBoy then = state.onSpareConsole();
        return then == null || !holdsRam(then, startingSave);
    }

    private @Nullable Reason backupDue() {
        if (!diverged) {
            return null;
        }
        diverged = false;
        if (backedUpLately()) {
            return Reason.BRIEF;
        }
        backedUp = saved;
        lastLastingBackup = frames;
        return Reason.NEWER;
    }

    private boolean backedUpLately() {
        return frames - lastLastingBackup < FRAMES_PER_LASTING_BACKUP;
    }

    private void submit(byte[] save, @Nullable Reason backup) {
        queued.incrementAndGet();
        disk.submit("The game is NOT saved", () -> {
            boolean failedBefore = unwritten != null;
            try {
                if (backup != null) {
                    file.requireBackup(backup);
                }
                file.write(save);
                unwritten = null;
                if (failedBefore) {
                    disk.notices().warn("The game is saved again");
                }
            } catch (IOException | RuntimeException e) {
                unwritten = save;
                if (!failedBefore) {
                    throw e;
                }
            } finally {
                queued.decrementAndGet();
            }
        });
    }

    /** Writes the save and waits for it. */
    @Override
    public void close() {
        boolean changed = hasChanged();
        flush();
        if (battery && gameBoy.cartridge().clock() && !changed && !diverged) {
            // After fast-forward the clock is ahead of what the older stamp would give.
            byte[] save = gameBoy.saveBattery(clockTime());
            disk.submit("The clock was not saved", () -> file.refresh(save));
        }
        disk.submit("The save is lost", () -> {
            byte[] save = unwritten;
            if (save != null) {
                disk.notices().warn("The save is in " + file.rescue(save) + ". Copy it to " + file.path());
                unwritten = null;
            }
            file.close();
        });
        disk.drain();
    }

    private long unixSeconds() {
        return realTime.instant().getEpochSecond();
    }
}
