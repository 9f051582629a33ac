package sixelboy.app.play.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What is remembered about a game, by name: its play, whether it is a favourite, and its own settings. */
public final class GameNotes {
    public static final GameNotes NONE = new GameNotes(new TreeMap<>());

    private static final String PLAYED = "played";
    private static final String SECONDS = "seconds";
    private static final String FAVOURITE = "favourite";
    private static final String PATCH_BESIDE = "patch-beside";

    /** Release 0.1.0 kept only the order of its games. They are given the first seconds of 1970. */
    static final int UNDATED = 1000;

    private final SortedMap<String, String> values;

    private GameNotes(SortedMap<String, String> values) {
        this.values = values;
    }

    /** Takes {@link #text}, and leaves out what is damaged. */
    static GameNotes parse(String text) {
        SortedMap<String, String> values = new TreeMap<>();
        for (String note : text.split(" ", -1)) {
            int sign = note.indexOf('=');
            try {
                if (sign > 0) {
                    values.put(note.substring(0, sign), URLDecoder.decode(note.substring(sign + 1), UTF_8));
                }
            } catch (IllegalArgumentException e) {
                // The other notes still count.
            }
        }
        return new GameNotes(values);
    }

    String text() {
        var text = new StringJoiner(" ");
        values.forEach((name, value) -> text.add(name + "=" + URLEncoder.encode(value, UTF_8)));
        return text.toString();
    }

    public @Nullable String get(String name) {
        return values.get(name);
    }

    /** These notes with one changed, or with null without it. */
    public GameNotes with(String name, @Nullable Object value) {
        SortedMap<String, String> changed = new TreeMap<>(values);
        if (value == null) {
            changed.remove(name);
        } else {
            changed.put(name, value.toString());
        }
        return new GameNotes(changed);
    }

    /** Larger for a game that was played later; 0 if it never was. */
    public long recency() {
        return number(PLAYED);
    }

    public Optional<Instant> lastPlayed() {
        return recency() > UNDATED ? Optional.of(Instant.ofEpochSecond(recency())) : Optional.empty();
    }

    public Duration timePlayed() {
        return Duration.ofSeconds(number(SECONDS));
    }

    /** After so many more seconds of play, which ended at this Unix time. */
    GameNotes played(long seconds, long until) {
        return with(SECONDS, number(SECONDS) + seconds).with(PLAYED, until);
    }

    public boolean isFavourite() {
        return values.containsKey(FAVOURITE);
    }

    public GameNotes withFavourite(boolean favourite) {
        return with(FAVOURITE, favourite ? true : null);
    }

    /** Whether the patch beside the ROM is applied; empty until that has been settled. */
    public Optional<Boolean> takesPatchBeside() {
        return Optional.ofNullable(get(PATCH_BESIDE)).map(Boolean::valueOf);
    }

    public GameNotes withPatchBeside(boolean applied) {
        return with(PATCH_BESIDE, applied);
    }

    private long number(String name) {
        try {
            String digits = values.get(name);
            return digits == null ? 0 : Math.min(Math.max(0, Long.parseLong(digits)), 1L << 40);
        } catch (NumberFormatException e) {
            return 0;
        }
    }
}
