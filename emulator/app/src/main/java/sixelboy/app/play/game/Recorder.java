package sixelboy.app.play.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.emulation.Snapshot;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.rom.Models;
import sixelboy.app.shared.script.FrameInput;
import sixelboy.app.shared.script.InputScript;
import sixelboy.app.shared.script.PackedBytes;
import sixelboy.core.Button;
import sixelboy.core.GameBoy;

/**
 * Writes what a console sees as an input script that replays to the same frame. Whatever input cannot bring about, such
 * as a battery save or a rewind, goes into the script as a state.
 *
 * <p>The thread that runs the game hands it the input, and the disk thread does the rest. A failure never disturbs the
 * game: {@link #close} reports it.
 */
final class Recorder {
    private static final int FRAMES_BETWEEN_WRITES = 30;
    private static final int ROOM_FOR_THE_END = 32;

    private final Path file;
    private final Disk disk;
    private FrameInput latest = FrameInput.NONE;
    private int frames;

    // These belong to the disk thread.
    private final SeekableByteChannel channel;
    private final boolean canGoBack;
    private final StringBuilder unwritten = new StringBuilder();
    private FrameInput described = FrameInput.NONE;
    private int actions;
    private long bytesWritten;
    private int fullAt = Integer.MAX_VALUE;
    private @Nullable UserError failure;

    /** Starts the recording of a console that has not run yet. */
    Recorder(Path file, GameBoy gameBoy, Disk disk) throws UserError {
        this.file = file;
        this.disk = disk;
        unwritten
                .append("# Recorded by Sixelboy: ")
                .append(Wording.harmless(gameBoy.cartridge().title()));
        unwritten
                .append("\nformat " + InputScript.FORMAT + "\nmodel ")
                .append(Models.name(gameBoy.model()))
                .append('\n');
        try {
            channel = UserFiles.createChannel(file);
        } catch (IOException e) {
            throw UserFiles.cannot("write", file, e);
        }
        canGoBack = Files.isRegularFile(file);
        later(() -> write(0, canGoBack));
    }

    /** Notes the state that the console has jumped to since the last frame. */
    void jumped(Snapshot snapshot) {
        int frame = frames;
        later(() -> add(frame, "state " + PackedBytes.pack(snapshot.toState(0))));
    }

    /** Call before each frame. */
    void record(FrameInput input) {
        int frame = frames++;
        if (!Objects.equals(input, latest)) {
            latest = input.lasting();
            later(() -> describe(frame, input));
        }
        if (frame % FRAMES_BETWEEN_WRITES == 0) {
            later(() -> write(frame + 1, canGoBack));
        }
    }

    /** Ends the script, and waits for it. */
    void close() throws UserError {
        later(() -> write(frames, true));
        later(channel::close);
        disk.drain();
        if (failure != null) {
            throw failure;
        } else if (fullAt != Integer.MAX_VALUE) {
            throw new UserError(file + " holds only the first " + fullAt + " frames: an input script may have at most "
                    + Wording.size(InputScript.MAX_BYTES) + " and " + InputScript.MAX_ACTIONS + " actions.");
        }
    }

    private void later(Disk.Job job) {
        disk.submit("The recording has failed", () -> {
            try {
                job.run();
            } catch (IOException e) {
                if (failure == null) {
                    failure = UserFiles.cannot("write", file, e);
                    disk.notices().warn("The recording has failed");
                }
            }
        });
    }

    private void describe(int frame, FrameInput input) {
        if (input.state() != null) {
            add(frame, "state " + input.state().word());
        }
        if (input.reset()) {
            add(frame, "reset");
        }
        if (input.moment() != described.moment()) {
            add(frame, "moment " + input.moment());
        }
        PackedBytes scene = input.scene();
        if (!Objects.equals(scene, described.scene())) {
            add(frame, scene == null ? "camera" : "camera " + scene.word());
        }
        if (!input.tilt().equals(described.tilt())) {
            add(frame, "tilt " + input.tilt().x() + " " + input.tilt().y());
        }
        if (!input.cheats().equals(described.cheats())) {
            add(
                    frame,
                    "cheats" + input.cheats().stream().map(code -> " " + code).collect(Collectors.joining()));
        }
        for (int pad = 0; pad < Button.PADS; pad++) {
            for (Button button : Button.values()) {
                if (((input.buttons() ^ described.buttons()) & button.mask(pad)) != 0) {
                    String sign = (input.buttons() & button.mask(pad)) != 0 ? "+" : "-";
                    add(
                            frame,
                            sign
                                    + (pad == 0 ? "" : (pad + 1) + ":")
                                    + button.name().toLowerCase(Locale.ROOT));
                }
            }
        }
        described = input;
    }

    private void add(int frame, String action) {
        String line = frame + " " + action + "\n";
        if (++actions > InputScript.MAX_ACTIONS
                || bytesWritten + unwritten.length() + line.length() > InputScript.MAX_BYTES - ROOM_FOR_THE_END) {
            fullAt = Math.min(fullAt, frame);
        }
        if (frame < fullAt) {
            unwritten.append(line);
        }
    }

    /** The end line is written over by what comes next, so the file is a whole script whenever the program is killed. */
    private void write(int length, boolean withEnd) throws IOException {
        if (failure != null) {
            return;
        }
        if (canGoBack) {
            channel.position(bytesWritten);
        }
        bytesWritten += unwritten.length();
        unwritten.append(withEnd ? Math.min(length, fullAt) + " end\n" : "");
        ByteBuffer rest = ByteBuffer.wrap(unwritten.toString().getBytes(UTF_8));
        unwritten.setLength(0);
        while (rest.hasRemaining()) {
            channel.write(rest);
        }
    }
}
