package sixelboy.app.play.screen;

import java.util.ArrayList;
import java.util.List;
import sixelboy.app.play.game.Cable;
import sixelboy.app.play.game.Motion;
import sixelboy.app.play.screen.Messages.Message;
import sixelboy.app.play.settings.Action;
import sixelboy.app.shared.Wording;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.cells.Text;
import sixelboy.terminal.session.Finding;
import sixelboy.terminal.theme.Role;

/** Everything around the picture that is no menu. */
public final class Overlay {
    static final int SIDE_COLUMNS = 23;

    /** The side panel needs this many rows, and one under it for messages. */
    static final int SIDE_ROWS = 20;

    private static final int MOST_MESSAGE_ROWS = 3;
    private static final List<Action> MAIN_KEYS =
            List.of(Action.A, Action.B, Action.START, Action.REWIND, Action.SWITCH_CONSOLE, Action.HELP, Action.MENU);

    /** The key that opens a Sixel xterm while that is on offer. */
    public static final char SIXEL_KEY = 'v';

    private final Host host;
    private final Menus menus;
    private final Messages messages;

    public Overlay(Host host, Menus menus, Messages messages) {
        this.menus = menus;
        this.host = host;
        this.messages = messages;
    }

    /**
     * Draws around a picture, after any menu and clear of it. The keys are in the side panel, or else under the picture.
     *
     * @param side where the side panel goes; empty for none
     */
    void draw(Rect room, Rect picture, Rect side, Canvas canvas, Status status) {
        Rect box = picture.inset(-1, -1);
        if (menus.isOpen()) {
            drawBehindMenu(room, box, canvas, status);
            return;
        }
        var bezel = new Bezel(host, canvas, status, true);
        bezel.draw(box);
        Rect foot = Canvas.below(room, side.isEmpty() ? box.bottom() : drawSidePanel(room, box, side, canvas));
        if (status.motion() == Motion.PAUSED && !status.stepping()) {
            drawPause(picture, canvas);
        }
        List<Message> current = current(status);
        Rect edge = Canvas.bottomEdge(box).intersect(room);
        if (foot.isEmpty()
                && !edge.isEmpty()
                && !current.isEmpty()
                && current.get(0).width() + 2 <= edge.width()) {
            bezel.drawStatus(
                    canvas.tag(edge, current.get(0).text(), current.get(0).role()));
            return;
        }
        Rect rest = bezel.drawBottom(box);
        int middle = box.x() + box.width() / 2;
        if (!foot.isEmpty() && !bezel.leftOut().isEmpty()) {
            canvas.left(around(middle, Text.width(bezel.leftOut()), foot.row(0)), bezel.leftOut(), Role.MUTED);
            foot = Canvas.below(foot, 1);
        }
        List<Hint> keys = side.isEmpty() && current.isEmpty() ? Canvas.fitting(mainKeys(), room.width()) : List.of();
        if (foot.isEmpty()) {
            canvas.edgeHints(rest, keys);
        } else {
            canvas.hints(around(middle, Canvas.widthOf(keys), foot.row(0)), keys);
        }
        drawMessages(room, foot.y(), middle, canvas, current);
    }

    /** A menu that crosses the picture's edge would leave only scraps of it in view, so it gets the window to itself. */
    private void drawBehindMenu(Rect room, Rect box, Canvas canvas, Status status) {
        if (canvas.isClearAround(box.inset(1, 1))) {
            var bezel = new Bezel(host, canvas, status, false);
            bezel.draw(box);
            bezel.drawBottom(box);
        } else {
            canvas.cover(box.inset(1, 1));
        }
        drawMessages(room, canvas);
    }

    /** The messages alone, in the last row. */
    void drawMessages(Rect room, Canvas canvas) {
        drawMessages(room, room.bottom() - 1, room.width() / 2, canvas, messages.current());
    }

    /** The latest message is always shown, higher up if it must be. The others get what room is left below it. */
    private static void drawMessages(Rect room, int top, int middle, Canvas canvas, List<Message> current) {
        int y = top;
        for (int i = 0; i < current.size(); i++) {
            Message message = current.get(i);
            Rect columns = around(middle, message.width() + 2, room);
            int rows = Math.min(
                    MOST_MESSAGE_ROWS,
                    Wrap.lines(message.text(), columns.width() - 2).size());
            y = i == 0 ? Math.min(y, room.bottom() - rows) : y;
            if (y + rows > room.bottom()) {
                return;
            }
            canvas.fill(new Rect(0, y, room.width(), rows), ' ', Role.TEXT);
            canvas.paragraph(
                    new Rect(columns.x(), y, columns.width(), rows).inset(1, 0), message.text(), message.role());
            y += rows;
        }
    }

    /** So many columns of an area, centred on one as far as there is room. */
    private static Rect around(int middle, int columns, Rect area) {
        int x = Math.max(0, Math.min(area.width() - columns, middle - columns / 2));
        return Canvas.first(Canvas.skip(area, x), columns);
    }

    private List<Message> current(Status status) {
        List<Message> current = messages.current();
        if (status.cable() == Cable.WAITING) {
            current.add(new Message("Waiting for the other player", Role.WARNING));
        } else if (status.game().lockedAt().isPresent()) {
            String address = Wording.hex(status.game().lockedAt().getAsInt(), 4);
            current.add(new Message("The CPU is locked: illegal opcode at $" + address, Role.ERROR));
        }
        return current;
    }

    /** It is as tall as the picture's box, or reaches past a low one at both ends. Returns the row below it. */
    private int drawSidePanel(Rect room, Rect box, Rect side, Canvas canvas) {
        Rect beside = new Rect(side.x(), box.y(), side.width(), box.height()).intersect(room);
        KeyList keys = new KeyList(menus).shortenedTo(beside.height() - 1);
        int rows = Math.max(beside.height(), keys.size() + 1);
        int y = Math.max(0, beside.y() - (rows - beside.height()) / 2);
        keys.drawPanel(new Rect(side.x(), y, side.width(), rows), canvas);
        return y + rows;
    }

    private void drawPause(Rect picture, Canvas canvas) {
        String text = "▌▌ Paused";
        Rect sign =
                Canvas.below(picture, 1).row(0).centred(text.length() + 6, 1).inset(0, -1);
        sign = new Rect(sign.x(), sign.y() + picture.height() / 10, sign.width(), sign.height());
        canvas.fill(sign, ' ', Role.PANEL);
        canvas.centred(canvas.box(sign, "", Role.WARNING), text, Role.WARNING);
        canvas.onClick(sign, () -> host.perform(Action.PAUSE));
    }

    private List<Hint> mainKeys() {
        List<Hint> hints = new ArrayList<>();
        for (Action action : MAIN_KEYS) {
            String key = menus.keyNames().first(action);
            if (!key.isEmpty() && host.allows(action)) {
                hints.add(new Hint(key, action.label(), () -> host.perform(action)));
            }
        }
        return hints;
    }

    /** Says why the picture is coarse, and what would make it sharp. */
    public void drawAdvice(Rect row, Canvas canvas, Finding advice) {
        canvas.left(canvas.left(row, advice.found() + " ", Role.WARNING), advice.cure(), Role.TEXT);
    }

    public void drawSixelOffer(Rect row, Canvas canvas, Runnable open) {
        String key = String.valueOf(Character.toUpperCase(SIXEL_KEY));
        canvas.hints(row, List.of(new Hint(key, "opens such an xterm now, with a sharp picture", open)));
    }

    /** Takes the place of a picture that does not fit. */
    public void drawTooSmall(Rect area, Canvas canvas, Rect needed, Rect window) {
        String quit = new KeyNames(host).first(Action.QUIT);
        Rect room = area.centred(36, 6);
        room = canvas.paragraph(room, "The window is too small", Role.WARNING);
        room = canvas.paragraph(
                room,
                "The game is paused until it has " + needed.width() + "x" + needed.height() + " cells. Now it has "
                        + window.width() + "x" + window.height() + ".",
                Role.TEXT);
        canvas.hints(room.row(0), List.of(new Hint(quit, "Quit", () -> host.perform(Action.QUIT))));
    }
}
