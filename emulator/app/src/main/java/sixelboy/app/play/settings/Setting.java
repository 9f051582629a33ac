package sixelboy.app.play.settings;

import java.util.List;
import java.util.Locale;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.look.Palette;
import sixelboy.app.shared.rom.Models;

/**
 * One plain setting: its name in the file, its default, and what it may be.
 *
 * @param <T> its type
 */
public final class Setting<T> {
    public static final List<String> BLOCK_SHAPES = List.of("auto", "octants", "sextants", "halves");

    public static final List<String> BORDER_CHOICES = List.of("auto", "on", "off");

    /** A name that {@link Models#parse} takes. */
    public static final Setting<String> MODEL = new Setting<>("model", Models.AUTO, Setting::model);

    /** It is not among {@link #ALL}, since {@link Settings} alone knows the user's own palettes. */
    public static final Setting<Palette> PALETTE =
            new Setting<>("palette", Palette.DEFAULT, value -> Palette.parse(value.toString()));

    /** 0 is the largest that fits. */
    public static final Setting<Integer> SCALE = number("scale", 0, 16);

    /** The characters for a terminal with no graphics: one of {@link #BLOCK_SHAPES}. */
    public static final Setting<String> BLOCKS = new Setting<>("blocks", "auto", Setting::blocks);

    /** When a Super Game Boy's border is shown: one of {@link #BORDER_CHOICES}. */
    public static final Setting<String> BORDER = new Setting<>("border", "auto", Setting::border);

    /** Whether the second set of keys plays a Super Game Boy's second pad, while a game reads that. */
    public static final Setting<Boolean> SECOND_KEYS = toggle("second-keys", false);

    public static final Setting<Boolean> COLOUR_CORRECTION = toggle("colour-correction", true);
    public static final Setting<Boolean> FRAME_BLENDING = toggle("frame-blending", false);
    public static final Setting<Boolean> LCD_GRID = toggle("lcd-grid", false);
    public static final Setting<Boolean> SIDE_PANEL = toggle("side-panel", true);

    /** In percent. */
    public static final Setting<Integer> VOLUME = number("volume", 80, 100);

    public static final Setting<Boolean> MUTE = toggle("mute", false);
    public static final Setting<Boolean> RUMBLE = toggle("rumble", true);

    /** Times the normal speed; 0 is unlimited. */
    public static final Setting<Integer> FAST_FORWARD_SPEED = number("fast-forward-speed", 4, 64);

    public static final Setting<Boolean> REWIND = toggle("rewind", true);
    public static final Setting<Boolean> OFFER_RESUME = toggle("offer-resume", true);
    public static final Setting<Boolean> PAUSE_UNFOCUSED = toggle("pause-unfocused", false);

    static final List<Setting<?>> ALL = List.of(
            MODEL,
            SCALE,
            BLOCKS,
            BORDER,
            SECOND_KEYS,
            COLOUR_CORRECTION,
            FRAME_BLENDING,
            LCD_GRID,
            SIDE_PANEL,
            VOLUME,
            MUTE,
            RUMBLE,
            FAST_FORWARD_SPEED,
            REWIND,
            OFFER_RESUME,
            PAUSE_UNFOCUSED);

    private interface Reader<T> {
        T read(Object value) throws UserError;
    }

    private final String name;
    private final T fallback;
    private final Reader<T> reader;

    private Setting(String name, T fallback, Reader<T> reader) {
        this.name = name;
        this.fallback = fallback;
        this.reader = reader;
    }

    private static Setting<Boolean> toggle(String name, boolean fallback) {
        return new Setting<>(name, fallback, Setting::truth);
    }

    private static Setting<Integer> number(String name, int fallback, int most) {
        return new Setting<>(name, fallback, value -> {
            // In quotes or not.
            String digits = value.toString().strip();
            if (digits.matches("\\d{1,9}") && Integer.parseInt(digits) <= most) {
                return Integer.valueOf(digits);
            }
            throw new UserError(name + " must be a whole number from 0 to " + most + ".");
        });
    }

    private static Boolean truth(Object value) throws UserError {
        return switch (value.toString().toLowerCase(Locale.ROOT)) {
            case "true", "on", "yes" -> true;
            case "false", "off", "no" -> false;
            default -> throw new UserError("this must be true or false.");
        };
    }

    private static String model(Object value) throws UserError {
        return Models.parse(value.toString().strip()).map(Models::name).orElse(Models.AUTO);
    }

    private static String blocks(Object value) throws UserError {
        String name = value.toString().strip().toLowerCase(Locale.ROOT);
        if (!BLOCK_SHAPES.contains(name)) {
            throw new UserError("blocks must be auto, octants, sextants or halves.");
        }
        return name;
    }

    private static String border(Object value) throws UserError {
        try {
            return value.toString().strip().equalsIgnoreCase("auto") ? "auto" : truth(value) ? "on" : "off";
        } catch (UserError neither) {
            throw new UserError("border must be auto, on or off.");
        }
    }

    /** Whether each game can have a value of its own. */
    public boolean isOfAGame() {
        return equals(MODEL) || equals(PALETTE) || equals(FRAME_BLENDING);
    }

    T fallback() {
        return fallback;
    }

    T read(Object value) throws UserError {
        return reader.read(value);
    }

    /** Its name in the file. */
    @Override
    public String toString() {
        return name;
    }
}
