package sixelboy.app.screen;

import java.util.List;
import sixelboy.app.screen.Messages.Message;
import sixelboy.app.settings.Action;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** Everything around the picture that is no menu. */
public final class Overlay {
    public static final int SIDE_COLUMNS = 24;

    /** The rows of {@link #drawNoSixel}. */
    public static final int NO_SIXEL_ROWS = 2;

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
        SidePanel.draw(area, canvas, new KeyNames(host.settings()), status, messages.current());
    }

    /** The latest message alone, for when there is no game. */
    public void drawMessage(Rect row, Canvas canvas) {
        List<Message> current = messages.current();
        if (!current.isEmpty()) {
            canvas.centred(row, current.get(0).text(), current.get(0).role());
        }
    }

    /** Says that this xterm has Sixel switched off, gives the command for one that has it on, and offers to run it. */
    public void drawNoSixel(Rect area, Canvas canvas, String command, Runnable open) {
        canvas.left(canvas.left(area.row(0), "This xterm has Sixel off. Use: ", Role.WARNING), command, Role.TEXT);
        String key = String.valueOf(Character.toUpperCase(SIXEL_KEY));
        canvas.hints(area.row(1), List.of(new Hint(key, "opens one now, with a sharp picture", open)));
    }

    /** Takes the place of a picture that does not fit. */
    public void drawTooSmall(Rect area, Canvas canvas, Rect needed, Rect window) {
        String quit = new KeyNames(host.settings()).first(Action.QUIT);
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
