package sixelboy.app.play.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cheat.Code;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Rewind;
import sixelboy.app.shared.script.FrameInput;
import sixelboy.app.shared.script.PackedBytes;
import sixelboy.core.Model;
import sixelboy.core.StateFit;

/** Moves a console forwards, back and to other states, and keeps its recent past and its recording in step. */
final class Timeline {
    private final Emulation emulation;
    private final @Nullable Recorder recorder;
    private @Nullable Rewind rewind;
    private FrameInput player = FrameInput.NONE;
    private volatile @Nullable PackedBytes scene;
    private @Nullable InputLog log;
    private boolean logging;
    private boolean unrecordedJump;
    private int loads;

    Timeline(Emulation emulation, @Nullable Recorder recorder) {
        this.emulation = emulation;
        this.recorder = recorder;
        emulation.wantPicturesFrom(0);
    }

    /** Begins a frame with these buttons and the script's. */
    void beginFrame(int buttons) throws UserError {
        Model model = emulation.gameBoy().model();
        player = player.withButtonsByHand(buttons, emulation.gameBoy()).withScene(scene);
        if (emulation.gameBoy().cartridge().tilt()) {
            player = player.withTilt(player.tilt().towards(buttons));
        }
        emulation.hold(player);
        player = player.lasting();
        if (rewind != null) {
            rewind.record(emulation.nextInput());
        }
        if (recorder != null) {
            recordJump(recorder);
            recorder.record(emulation.nextInput());
        }
        if (logging && emulation.nextInput().reset()) {
            log = new InputLog(emulation);
        }
        if (log != null) {
            log.add(emulation.nextInput());
        }
        emulation.beginFrame();
        forgetThePastUnlessOn(model);
    }

    /** A rewind jumps in every frame, so the state is taken only when play goes on. */
    private void recordJump(Recorder to) {
        if (unrecordedJump) {
            unrecordedJump = false;
            to.jumped(emulation.snapshot());
        }
    }

    /** The next frame begins with a reset. As one more input, a reset can be rewound like anything else. */
    void reset() {
        player = player.withReset();
    }

    /** Sets what a camera sees from the next frame on. Any thread may call this. */
    void see(PackedBytes greys) {
        scene = greys;
    }

    void useCheats(List<Code> codes) {
        player = player.withCheats(codes);
    }

    /** Goes back by that many frames, or as far as the past reaches. */
    void back(int frames) throws UserError {
        if (rewind != null && rewind.frames() > 0) {
            rewind.back(frames);
            log = log != null && log.cutTo(emulation) ? log : null;
            unrecordedJump = true;
        }
    }

    /** Keeps the input from power-on or a reset, until a state is loaded. Call before the first frame. */
    void keepLog() {
        logging = true;
        log = loads == 0 ? new InputLog(emulation) : null;
    }

    @Nullable
    InputLog log() {
        return log;
    }

    void continueLog(InputLog replayed) {
        log = replayed.continuedIn(emulation);
    }

    /** The past, for a debugger, which has one whatever the settings say. */
    Rewind past() {
        if (rewind == null) {
            rewind = new Rewind(emulation);
        }
        return rewind;
    }

    /** Notes that play goes on from an earlier instant of the {@link #past}. */
    void branched() {
        past().forgetAfter(emulation.position());
        log = null;
        unrecordedJump = true;
    }

    int framesKept() {
        return rewind == null ? 0 : rewind.frames();
    }

    void keepThePast(boolean keep) {
        if (keep != (rewind != null)) {
            rewind = keep ? new Rewind(emulation) : null;
        }
    }

    /** Gives up the past and the log, since input alone does not repeat what a linked console does. */
    void link() {
        rewind = null;
        log = null;
        logging = false;
    }

    /** As {@link Emulation#load}. */
    StateFit load(byte[] state) throws UserError {
        Model model = emulation.gameBoy().model();
        StateFit fit = emulation.load(state);
        player = player.lasting();
        loads++;
        log = null;
        changedFromOutside();
        forgetThePastUnlessOn(model);
        return fit;
    }

    /** How many states have been loaded. The picture after one does not follow from the one before. */
    int loads() {
        return loads;
    }

    /** Notes a change that no input would repeat. */
    void changedFromOutside() {
        unrecordedJump = true;
        if (rewind != null) {
            rewind.jumped();
        }
    }

    private void forgetThePastUnlessOn(Model model) {
        if (rewind != null && emulation.gameBoy().model() != model) {
            rewind = new Rewind(emulation);
        }
    }

    /** Ends the recording, with the present state unless the console cannot be trusted. */
    void close(boolean consoleIsSound) throws UserError {
        if (recorder != null) {
            if (consoleIsSound) {
                recordJump(recorder);
            }
            recorder.close();
        }
    }
}
