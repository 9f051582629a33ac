package sixelboy.app.play.screen;

import java.util.List;
import sixelboy.app.play.screen.Messages.Message;
import sixelboy.app.play.settings.Action;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.session.Finding;
import sixelboy.terminal.theme.Role;

/** Everything around the picture that is no menu. */
public final class Overlay {
    static final int SIDE_COLUMNS = 24;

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

    public void drawStatus(Rect area, Canvas canvas, Status status) {
        new StatusBar(host, !menus.isOpen()).draw(area, canvas, status, messages.current());
    }

    public void drawSidePanel(Rect area, Canvas canvas, Status status) {
        SidePanel.draw(area, canvas, new KeyNames(host), status, messages.current());
    }

    /** The latest message alone, for when there is no game. */
    public void drawMessage(Rect row, Canvas canvas) {
        List<Message> current = messages.current();
        if (!current.isEmpty()) {
            canvas.centred(row, current.get(0).text(), current.get(0).role());
        }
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
