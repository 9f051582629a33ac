package sixelboy.app.shared;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Moments in the past, in words. */
public final class Times {
    private Times() {}

    /** "5 minutes ago". */
    public static String ago(Instant time, Instant now) {
        Duration age = Duration.between(time, now);
        if (age.toMinutes() < 1) {
            return "just now";
        } else if (age.toHours() < 1) {
            return Wording.count(age.toMinutes(), "minute") + " ago";
        }
        return (age.toDays() < 2 ? Wording.count(age.toHours(), "hour") : Wording.count(age.toDays(), "day")) + " ago";
    }

    /** "2 h 5 min". */
    public static String length(Duration time) {
        if (time.toMinutes() < 1) {
            return time.toSeconds() + " s";
        }
        return (time.toHours() < 1 ? "" : time.toHours() + " h ") + time.toMinutesPart() + " min";
    }

    /** The local date and time. */
    public static String exact(Instant time, ZoneId zone) {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).format(time.atZone(zone));
    }
}
