package sixelboy.app.play.screen;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.game.Cable;
import sixelboy.app.play.game.Motion;
import sixelboy.app.play.settings.Action;
import sixelboy.app.shared.rom.Models;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.cells.Text;
import sixelboy.terminal.theme.Role;

/** The picture's edge. Its top names the game and the console, and its bottom is the status line. */
final class Bezel {
    private final Host host;
    private final Canvas canvas;
    private final Status status;
    private final boolean active;
    private final StringJoiner leftOut = new StringJoiner("   ");

    /** It is not {@code active} behind a menu, which then has the keys and the mouse. */
    Bezel(Host host, Canvas canvas, Status status, boolean active) {
        this.host = host;
        this.canvas = canvas;
        this.status = status;
        this.active = active;
    }

    /** Draws all but the status. The box may reach past the top of the window. */
    void draw(Rect box) {
        canvas.box(box, "", !active ? Role.BORDER : status.motion() == Motion.PAUSED ? Role.WARNING : Role.ACCENT);
        Rect top = Canvas.topEdge(box);
        if (status.cable().isLocal()) {
            drawConsole(Canvas.first(top, box.width() / 2 - 2), 0, Cable.KEYS_ON_FIRST);
            drawConsole(Canvas.skip(top, box.width() / 2 - 1), 1, Cable.KEYS_ON_SECOND);
        } else {
            Rect rest = canvas.tag(top, status.title(), Role.TITLE);
            canvas.rightTag(rest, consoleName().length() + 2 <= rest.width() ? consoleName() : "", Role.MUTED);
        }
    }

    private void drawConsole(Rect edge, int index, Cable whenPlayed) {
        boolean played = status.cable() == whenPlayed;
        canvas.tag(edge, (index + 1) + " " + status.titles().get(index), played ? Role.TITLE : Role.MUTED);
        if (active && !played) {
            canvas.onClick(edge, () -> host.perform(Action.SWITCH_CONSOLE));
        }
    }

    /** Fills the bottom edge, which also has the title if there is no top one, and returns the rest of it. */
    Rect drawBottom(Rect box) {
        Rect rest = drawStatus(Canvas.bottomEdge(box));
        return box.y() < 0 ? canvas.tag(rest, status.title(), Role.TITLE) : rest;
    }

    /** Fills an edge from the right with what fits, the most pressing first, and returns the rest of it. */
    Rect drawStatus(Rect edge) {
        Rect rest = edge;
        rest = switch (status.motion()) {
            case NORMAL -> rest;
            case PAUSED -> aside(rest, status.stepping() ? "Paused" : "", Role.WARNING, Action.PAUSE);
            case FAST -> aside(rest, "»» Fast", Role.WARNING, Action.FAST_FORWARD_LOCK);
            case SLOW -> aside(rest, "Slow", Role.WARNING, Action.SLOW_MOTION);
            case BACKWARDS -> aside(rest, "«« " + status.game().rewindSeconds() + " s left", Role.WARNING, null);
        };
        rest = aside(rest, status.game().recordingGif() ? "● GIF" : "", Role.ERROR, Action.RECORD_GIF);
        rest = aside(rest, rates(), Role.TEXT, Action.RATES);
        rest = switch (status.cable()) {
            case NONE -> aside(rest, "Slot " + status.slot(), Role.MUTED, Action.STATES);
            case KEYS_ON_FIRST -> aside(rest, "Keys on 1", Role.ACCENT, Action.SWITCH_CONSOLE);
            case KEYS_ON_SECOND -> aside(rest, "Keys on 2", Role.ACCENT, Action.SWITCH_CONSOLE);
            case REMOTE, WAITING -> aside(rest, "Linked", Role.ACCENT, null);
        };
        return aside(rest, status.muted() ? "Muted" : "", Role.MUTED, Action.MUTE);
    }

    /** The status for which the edge of a small picture had no room. */
    String leftOut() {
        return leftOut.toString();
    }

    /** Sets text into the right of an edge, if it fits whole. */
    private Rect aside(Rect edge, String text, Role role, @Nullable Action click) {
        if (text.isEmpty()) {
            return edge;
        } else if (Text.width(text) + 2 > edge.width()) {
            leftOut.add(text);
            return edge;
        }
        Rect rest = canvas.rightTag(edge, text, role);
        if (active && click != null) {
            canvas.onClick(Canvas.skip(edge, rest.width()), () -> host.perform(click));
        }
        return rest;
    }

    private String consoleName() {
        return Models.fullName(status.game().model());
    }

    private String rates() {
        Status.Rates rates = status.rates();
        if (rates == null) {
            return "";
        }
        return rates.speed() + "%  " + rates.framesPerSecond() + " fps  " + rate(rates.bytesPerSecond());
    }

    private static String rate(long bytesPerSecond) {
        long kilobytes = (bytesPerSecond + 500) / 1000;
        if (kilobytes < 1000) {
            return kilobytes + " kB/s";
        }
        long tenths = (kilobytes + 50) / 100;
        return tenths / 10 + "." + tenths % 10 + " MB/s";
    }
}
