package sixelboy.app.play.screen;

import java.util.List;
import sixelboy.app.play.screen.Messages.Message;
import sixelboy.app.play.settings.Action;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** The keys and the messages, beside the picture. */
final class SidePanel {
    private SidePanel() {}

    static void draw(Rect area, Canvas canvas, KeyNames names, Status status, List<Message> messages) {
        KeyList keys = KeyList.main(names, status.cable());
        Rect box = new Rect(area.x(), area.y(), area.width(), Math.min(area.height(), keys.size() + 4));
        Rect inside = canvas.box(box, consoleName(status)).inset(1, 0);
        keys.draw(inside, canvas, 0);
        Rect slot = inside.row(keys.size() + 1);
        if (status.cable().allows(Action.NEXT_SLOT)) {
            canvas.left(canvas.right(slot, String.valueOf(status.slot()), Role.ACCENT), "State slot", Role.MUTED);
        }
        Rect rest = Canvas.below(area, box.height()).inset(1, 0);
        for (Message message : messages) {
            rest = canvas.paragraph(rest, message.text(), message.role());
        }
    }

    private static String consoleName(Status status) {
        return switch (status.game().model()) {
            case DMG -> "Game Boy";
            case SGB -> "Super Game Boy";
            case CGB, CGB_C -> "Game Boy Color";
        };
    }
}
