package sixelboy.app.play.device;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.concurrent.TimeUnit;
import org.lwjgl.sdl.SDLAudio;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDL_AudioSpec;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import sixelboy.core.GameBoy;

/** The system's default sound device, open and playing. It belongs to SDL's main thread. */
final class SdlOutput implements SoundOutput, AutoCloseable {
    /** The device's own buffer: 21 ms. Half that drops out on a busy machine. */
    private static final int BUFFER = 1024;

    /** PulseAudio refills its buffer in quarters, waking three threads each time, so a longer one costs less. */
    private static final int PULSE_BUFFER = 1536;

    private static final int PULSE_REFILLS = 4;

    private static final int BYTES_PER_PAIR = 4;

    /** Looking for SDL's events takes system calls, which cost more than a frame's sound. */
    private static final long LOOK_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final ByteBuffer bytes =
            ByteBuffer.allocateDirect(SoundFeed.MOST_PAIRS * BYTES_PER_PAIR).order(ByteOrder.nativeOrder());
    private final ShortBuffer shorts = bytes.asShortBuffer();
    private final long stream;
    private final int device;
    private final int chunk;
    private long lastLook = System.nanoTime();

    /** @param driver as in {@link DeviceAccess} */
    SdlOutput(String driver) throws IOException {
        if (!driver.isEmpty()) {
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_AUDIO_DRIVER, driver);
        }
        Sdl.start(SDLInit.SDL_INIT_AUDIO);
        boolean pulse = "pulseaudio".equals(SDLAudio.SDL_GetCurrentAudioDriver());
        int buffer = pulse ? PULSE_BUFFER : BUFFER;
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, Integer.toString(buffer));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_AudioSpec format = SDL_AudioSpec.calloc(stack).set(SDLAudio.SDL_AUDIO_S16, 2, GameBoy.SAMPLE_RATE);
            stream = SDLAudio.nSDL_OpenAudioDeviceStream(
                    SDLAudio.SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, format.address(), MemoryUtil.NULL, MemoryUtil.NULL);
            if (stream == MemoryUtil.NULL) {
                IOException failure = Sdl.failure();
                Sdl.stop(SDLInit.SDL_INIT_AUDIO);
                throw failure;
            }
            device = SDLAudio.SDL_GetAudioStreamDevice(stream);
            IntBuffer pairs = stack.ints(buffer);
            SDLAudio.SDL_GetAudioDeviceFormat(device, format, pairs);
            chunk = pairs.get(0) * GameBoy.SAMPLE_RATE / format.freq() / (pulse ? PULSE_REFILLS : 1);
        }
        SDLAudio.SDL_ResumeAudioStreamDevice(stream);
    }

    /** As in {@code Speakers (pulseaudio)}. */
    String name() {
        return SDLAudio.SDL_GetAudioDeviceName(device) + " (" + SDLAudio.SDL_GetCurrentAudioDriver() + ")";
    }

    /** Also lets SDL follow a change of the default device, which it does on its main thread. */
    boolean hasFailed() {
        if (System.nanoTime() - lastLook < LOOK_NANOS) {
            return false;
        }
        lastLook = System.nanoTime();
        SDLEvents.SDL_PumpEvents();
        boolean removed = SDLEvents.SDL_HasEvent(SDLEvents.SDL_EVENT_AUDIO_DEVICE_REMOVED);
        SDLEvents.SDL_FlushEvents(SDLEvents.SDL_EVENT_FIRST, SDLEvents.SDL_EVENT_LAST);
        return removed;
    }

    @Override
    public int chunk() {
        return chunk;
    }

    @Override
    public int queued() {
        return SDLAudio.SDL_GetAudioStreamQueued(stream) / BYTES_PER_PAIR;
    }

    @Override
    public void put(short[] samples, int pairs) {
        shorts.put(0, samples, 0, pairs * 2);
        SDLAudio.nSDL_PutAudioStreamData(stream, MemoryUtil.memAddress(bytes), pairs * BYTES_PER_PAIR);
    }

    @Override
    public void setRate(double rate) {
        SDLAudio.SDL_SetAudioStreamFrequencyRatio(stream, (float) rate);
    }

    @Override
    public void close() {
        SDLAudio.SDL_DestroyAudioStream(stream);
        Sdl.stop(SDLInit.SDL_INIT_AUDIO);
    }
}
