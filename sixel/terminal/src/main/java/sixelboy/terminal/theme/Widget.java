package sixelboy.terminal.theme;

import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Rect;

/** Something that draws itself in cells. It knows no terminal, and asks the theme for roles, never for colours. */
@FunctionalInterface
public interface Widget {
    void draw(Rect area, CellBuffer cells, Theme theme);
}
