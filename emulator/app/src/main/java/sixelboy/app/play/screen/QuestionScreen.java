package sixelboy.app.play.screen;

import java.util.List;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** A question that is answered by choosing no, which comes first, or yes. */
abstract class QuestionScreen implements Screen {
    private static final int WIDTH = 56;
    private static final int MARGIN = 2;

    final Menus menus;
    private final String title;
    private final String text;
    private final List<String> answers;
    private final ListView list;

    QuestionScreen(Menus menus, String title, String text, String no, String yes) {
        this.menus = menus;
        this.title = title;
        this.text = text;
        answers = List.of(no, yes);
        list = new ListView(answers.size());
    }

    abstract void answer(boolean yes);

    @Override
    public void draw(Rect area, Canvas canvas) {
        int textRows = Wrap.lines(text, Math.min(WIDTH, Canvas.room(area).width()) - 2 * MARGIN)
                        .size()
                + 1;
        Rect body = canvas.dialog(
                area,
                title,
                WIDTH,
                textRows + answers.size(),
                new Hint("Enter", "Choose", this::choose),
                menus.backHint());
        canvas.paragraph(Canvas.above(body, answers.size()).inset(MARGIN, 0), text, Role.TEXT);
        list.draw(
                Canvas.below(body, Math.max(0, body.height() - answers.size())),
                canvas,
                this::choose,
                (row, index, chosen) -> canvas.left(row, answers.get(index), ListView.role(chosen, Role.TEXT)));
    }

    @Override
    public void run(MenuCommand command) {
        if (command == MenuCommand.CHOOSE) {
            choose();
        } else {
            list.move(command);
        }
    }

    private void choose() {
        answer(list.chosen() == 1);
    }
}
