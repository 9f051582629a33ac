package sixelboy.app.play.storage;

import java.io.IOException;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.Objects;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.files.Disk;
import sixelboy.core.CartridgeInfo;
import sixelboy.core.GameBoy;

/**
 * Keeps a game's battery save on disk; for a cartridge with no battery it does nothing. Its methods belong to the
 * thread that runs the game, and only the constructor waits for the disk.
 *
 * <p>A state or a rewind brings back older cartridge RAM. That alone is never written: only a change by the game is.
 */
public final class BatterySave {
    private static final byte[] NONE = {};

    private final Emulation emulation;
    private final CartridgeInfo cartridge;
    private final SaveFile file;
    private final Disk disk;
    private final InstantSource realTime;

    private byte[] saved;
    private long changesSaved;
    private boolean connected;
    private boolean due;

    /** Whether the last write failed everywhere. Only the disk thread sets it. */
    private volatile boolean failing;

    /** The real time at which the cartridge's clock was last right, and the frames that have run since. */
    private long clockSetAt;

    private long framesSinceClockSet;

    /** Reads the game's save, if it has one. Nothing is loaded or written before {@link #connect}. */
    public BatterySave(Emulation emulation, GameFiles files, Disk disk, InstantSource realTime) throws UserError {
        this.emulation = emulation;
        this.disk = disk;
        this.realTime = realTime;
        cartridge = emulation.gameBoy().cartridge();
        file = new SaveFile(files, disk.notices());
        saved = cartridge.battery() ? Objects.requireNonNullElse(file.find(), NONE) : NONE;
        clockSetAt = unixSeconds();
    }

    /** Loads the save into a console that has not run yet, and from then on follows what the game writes. */
    public void connect() {
        GameBoy gameBoy = emulation.gameBoy();
        if (saved.length > 0 && !gameBoy.loadBattery(saved, unixSeconds())) {
            disk.notices().warn("The save has an unusual size for this game. What fits was loaded");
        }
        if (saved.length > 0 && saved.length != gameBoy.saveBattery(0).length) {
            // Also where we know the layout: the emulator that wrote it may not know ours.
            file.requireBackup();
        }
        follow();
    }

    /** Follows a game that did not start from the save, so a save that exists is left alone. */
    public void connectAfterReplay() {
        if (cartridge.battery()) {
            disk.submit("Cannot use " + file.path(), () -> {
                file.stepAside();
                disk.notices().warn("The script has ended. From here on the game is saved to " + file.path());
            });
            saved = NONE;
            follow();
        }
    }

    private void follow() {
        if (cartridge.battery()) {
            connected = true;
            jumped();
            byte[] ram = ram();
            disk.submit("Cannot use " + file.path(), () -> file.start(ram));
        }
    }

    /** The save as it is on disk, or soon will be; empty if there is none. Do not change it. */
    public byte[] saved() {
        return saved;
    }

    /** The cartridge's RAM now. */
    public byte[] ram() {
        return ramOf(emulation.gameBoy().saveBattery(0));
    }

    private byte[] ramOf(byte[] save) {
        return Arrays.copyOf(save, cartridge.battery() ? cartridge.ramBytes() : 0);
    }

    /** Whether the cartridge's RAM is the save's, as it is unless a state or a rewind has brought other RAM. */
    public boolean isInCartridge() {
        return Arrays.equals(ramOf(saved), ram());
    }

    /** Whether the save on disk is this one. Beside RAM, a clock's stamp does not count: every run renews it. */
    public boolean isSameAs(byte[] other) {
        boolean bothStamped = cartridge.clock() && cartridge.ramBytes() > 0 && saved.length > 0 && other.length > 0;
        return bothStamped ? Arrays.equals(ramOf(saved), ramOf(other)) : Arrays.equals(saved, other);
    }

    public void afterFrame() {
        framesSinceClockSet++;
    }

    /** Whether there is something for {@link #write} to do. */
    public boolean isBehind() {
        return failing || due || hasChanged();
    }

    private boolean hasChanged() {
        return connected && emulation.gameBoy().batteryChanges() != changesSaved;
    }

    /** Makes what the game has changed the {@linkplain #saved save}, and returns whether that now has to be written. */
    public boolean takeChanges() {
        if (hasChanged()) {
            replace(emulation.gameBoy().saveBattery(clockTime()));
        }
        return due;
    }

    /** Makes this the save, whatever the cartridge holds. */
    public void replace(byte[] save) {
        if (connected) {
            due |= !Arrays.equals(save, saved);
            saved = save;
            jumped();
        }
    }

    /** Call when the console has gone to another time, which is no change of the game's making. */
    public void jumped() {
        changesSaved = emulation.gameBoy().batteryChanges();
    }

    /** Has the save on disk copied for good before it is next replaced. Unlike the rest, this is for the disk thread. */
    public void backUpBeforeNextWrite() {
        file.requireBackup();
    }

    /** Starts to write the save, if it is new or its last write failed. */
    public void write() {
        if (due || failing) {
            due = false;
            byte[] save = saved;
            disk.submit("The game is NOT saved", () -> writeOrWarnOnce(save));
        }
    }

    private void writeOrWarnOnce(byte[] save) throws IOException {
        boolean failedBefore = failing;
        try {
            file.write(save);
            failing = false;
            if (failedBefore) {
                disk.notices().warn("The game is saved again");
            }
        } catch (IOException | RuntimeException e) {
            failing = true;
            if (!failedBefore) {
                throw e;
            }
        }
    }

    /**
     * The real time that the cartridge's clock has reached. It stands still in a pause, so a save that is stamped with
     * this gets the pause made up when it is loaded.
     */
    public long clockTime() {
        long played = framesSinceClockSet * GameBoy.CLOCKS_PER_FRAME / GameBoy.CLOCKS_PER_SECOND;
        return Math.min(unixSeconds(), clockSetAt + played);
    }

    /** Moves the cartridge's clock on by the real time since then. Call {@link #jumped} afterwards. */
    public void advanceClock(long since) {
        if (cartridge.clock()) {
            clockSetAt = unixSeconds();
            framesSinceClockSet = 0;
            emulation.gameBoy().loadBattery(emulation.gameBoy().saveBattery(since), clockSetAt);
        }
    }

    /**
     * After fast-forward the clock is ahead of what the save's older stamp would give, so leaving renews that.
     * Returns whether it did.
     */
    public boolean renewStamp() {
        if (connected && cartridge.clock() && !isBehind() && (saved.length == 0 || isInCartridge())) {
            byte[] save = emulation.gameBoy().saveBattery(clockTime());
            saved = save;
            disk.submit("The clock was not saved", () -> file.refresh(save));
            return true;
        }
        return false;
    }

    /** Starts to write what is left, if need be to the temporary folder. */
    public void close() {
        takeChanges();
        write();
        byte[] save = saved;
        disk.submit("The save is lost", () -> {
            if (failing) {
                disk.notices().warn("The save is in " + file.rescue(save) + ". Copy it to " + file.path());
            }
            file.close();
        });
    }

    private long unixSeconds() {
        return realTime.instant().getEpochSecond();
    }
}
