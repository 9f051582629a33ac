package sixelboy.app.play.screen;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.game.Cable;
import sixelboy.app.play.screen.Messages.Message;
import sixelboy.app.play.settings.Action;
import sixelboy.app.shared.Wording;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** The rows below the picture: the title and the rates, then the latest message or the main keys. */
final class StatusBar {
    private static final int LONGEST_TITLE_IN_ONE_ROW = 16;

    private final Host host;
    private final boolean withKeys;
    private final KeyNames keys;

    /** {@code withKeys} is false under a menu, where the keys do other things. */
    StatusBar(Host host, boolean withKeys) {
        this.host = host;
        this.withKeys = withKeys;
        keys = new KeyNames(host);
    }

    void draw(Rect area, Canvas canvas, Status status, List<Message> messages) {
        Message message = messages.isEmpty() ? standingMessage(status) : messages.get(0);
        if (area.height() > 1) {
            Rect rest = canvas.right(area.row(0), "  " + rates(status), Role.MUTED);
            drawTitle(rest, canvas, status, rest.width());
            drawMessage(Canvas.below(area, 1), canvas, message);
            return;
        }
        Rect rest = drawTitle(area, canvas, status, LONGEST_TITLE_IN_ONE_ROW);
        rest = canvas.left(rest, "  " + rates(status) + "  ", Role.MUTED);
        int wanted = message == null ? Canvas.widthOf(hints(rest.width())) : message.width();
        if (message != null && wanted > rest.width()) {
            canvas.fill(area, ' ', Role.TEXT);
            drawMessage(area, canvas, message);
        } else {
            drawMessage(Canvas.skip(rest, Math.max(0, rest.width() - wanted)), canvas, message);
        }
    }

    private static Rect drawTitle(Rect row, Canvas canvas, Status status, int longest) {
        String motion = switch (status.motion()) {
            case NORMAL -> "";
            case PAUSED -> "  Paused";
            case FAST -> "  »» Fast";
            case SLOW -> "  Slow";
            case BACKWARDS -> "  «« " + status.game().rewindSeconds() + " s left";
        };
        String link = switch (status.cable()) {
            case NONE -> "";
            case KEYS_ON_FIRST -> "  Keys on 1";
            case KEYS_ON_SECOND -> "  Keys on 2";
            case REMOTE, WAITING -> "  Linked";
        };
        String gif = status.game().recordingGif() ? "  ● GIF" : "";
        String muted = status.muted() ? "  Muted" : "";
        int room = Math.min(longest, row.width() - link.length() - motion.length() - gif.length() - muted.length());
        Rect after = canvas.left(Canvas.first(row, room), status.title(), Role.TITLE);
        Rect rest = canvas.left(Canvas.skip(row, after.x() - row.x()), link, Role.ACCENT);
        return canvas.left(canvas.left(canvas.left(rest, motion, Role.WARNING), gif, Role.ERROR), muted, Role.MUTED);
    }

    private static String rates(Status status) {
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

    private static @Nullable Message standingMessage(Status status) {
        if (status.cable() == Cable.WAITING) {
            return new Message("Waiting for the other player", Role.WARNING, 0);
        } else if (status.game().lockedAt().isEmpty()) {
            return null;
        }
        String address = Wording.hex(status.game().lockedAt().getAsInt(), 4);
        return new Message("The CPU is locked: illegal opcode at $" + address, Role.ERROR, 0);
    }

    private void drawMessage(Rect area, Canvas canvas, @Nullable Message message) {
        if (message == null) {
            canvas.hints(area.row(0), hints(area.width()));
        } else {
            canvas.paragraph(area, message.text(), message.role());
        }
    }

    /** The main keys. Those at the end give way first, but the menu's stays, since it leads to all the rest. */
    private List<Hint> hints(int columns) {
        List<Hint> hints = new ArrayList<>();
        for (Action action : List.of(
                Action.A, Action.B, Action.START, Action.REWIND, Action.SWITCH_CONSOLE, Action.HELP, Action.MENU)) {
            String key = keys.first(action);
            if (withKeys && !key.isEmpty() && host.allows(action)) {
                hints.add(new Hint(key, action.label(), () -> host.perform(action)));
            }
        }
        while (hints.size() > 1 && Canvas.widthOf(hints) > columns) {
            hints.remove(hints.size() - 2);
        }
        return hints;
    }
}
