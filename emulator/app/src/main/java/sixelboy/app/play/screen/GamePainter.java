package sixelboy.app.play.screen;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.library.Cover;
import sixelboy.app.play.library.Covers;
import sixelboy.app.play.library.LibraryGame;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.storage.GameNotes;
import sixelboy.app.play.storage.GameSource;
import sixelboy.app.shared.Times;
import sixelboy.app.shared.rom.Models;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** Draws one game of the library: as a row, as a tile, or large with all that is known of it. */
final class GamePainter {
    static final String STAR = "★";

    private static final int DETAIL_ROWS = 2;
    private static final int EDGES = 2;
    private static final int NARROWEST_FOR_PANE = 56;
    private static final int WHEN_COLUMNS = 16;
    private static final int TIME_COLUMNS = 12;
    private static final int NAME_COLUMNS = 18;

    /** The chosen game's, and ahead of need its neighbours'. */
    private static final int PICTURES_IN_LIST = 7;

    private final Menus menus;
    private final Covers covers;
    private final PlaceNames places;
    private final List<LibraryGame> drawn = new ArrayList<>();

    GamePainter(Menus menus, Covers covers, PlaceNames places) {
        this.menus = menus;
        this.covers = covers;
        this.places = places;
    }

    /** Asks for the covers of the games drawn since the last call, those nearest to the chosen one first. */
    void wantCovers(@Nullable LibraryGame chosen, boolean inGrid) {
        if (drawn.isEmpty() && chosen != null) {
            drawn.add(chosen);
        }
        int middle = Math.max(0, drawn.indexOf(chosen));
        List<LibraryGame> wanted = new ArrayList<>();
        for (int step = 0; wanted.size() < drawn.size(); step = step > 0 ? -step : 1 - step) {
            if (middle + step >= 0 && middle + step < drawn.size()) {
                wanted.add(drawn.get(middle + step));
            }
        }
        covers.want(wanted, inGrid ? wanted.size() : PICTURES_IN_LIST);
        drawn.clear();
    }

    private @Nullable Cover coverOf(LibraryGame game) {
        drawn.add(game);
        return covers.of(game);
    }

    CoverSize sizeWithin(int columns, int rows, Canvas canvas) {
        return CoverSize.within(
                columns, rows, canvas.stage(), menus.host().graphics().isBlocks());
    }

    void row(Rect row, Canvas canvas, LibraryGame game, boolean chosen) {
        Role aside = ListView.role(chosen, Role.MUTED);
        Rect rest = canvas.right(row, rightIn(4, shortConsole(coverOf(game))), aside);
        GameNotes notes = game.notes();
        if (notes.recency() > 0 && rest.width() >= NAME_COLUMNS + WHEN_COLUMNS) {
            rest = canvas.right(rest, rightIn(WHEN_COLUMNS, when(notes)) + " ", aside);
            if (rest.width() >= NAME_COLUMNS + TIME_COLUMNS
                    && notes.lastPlayed().isPresent()) {
                rest = canvas.right(rest, rightIn(TIME_COLUMNS, Times.length(notes.timePlayed())), aside);
            }
        }
        Rect name = Canvas.first(rest, rest.width() - (notes.isFavourite() ? 2 : 0));
        name = canvas.left(name, game.name().title(), ListView.role(chosen, Role.TEXT));
        rest = Canvas.skip(rest, name.x() - rest.x());
        rest = canvas.left(rest, notes.isFavourite() ? " " + STAR : "", ListView.role(chosen, Role.KEY));
        canvas.left(Canvas.skip(rest, 1), rest.width() > 4 ? game.name().tags() : "", aside);
    }

    private static String rightIn(int columns, String text) {
        return " ".repeat(Math.max(0, columns - text.length())) + text;
    }

    void tile(Rect box, Canvas canvas, LibraryGame game, CoverSize size, boolean chosen) {
        Cover cover = coverOf(game);
        size.draw(canvas.box(box, "", chosen ? Role.ACCENT : Role.BORDER), canvas, cover, places::in);
        String star = game.notes().isFavourite() ? STAR + " " : "";
        Rect top = canvas.tag(box.row(0).inset(1, 0), star + game.name().title(), ListView.role(chosen, Role.TEXT));
        canvas.tag(top, top.width() > 6 ? game.name().tags() : "", Role.MUTED);
        Rect bottom = canvas.rightTag(box.row(box.height() - 1).inset(1, 0), shortConsole(cover), Role.MUTED);
        String when = when(game.notes());
        String both = Times.length(game.notes().timePlayed()) + " · " + when;
        boolean fits = game.notes().lastPlayed().isPresent() && both.length() + 2 <= bottom.width();
        canvas.tag(bottom, fits ? both : when, Role.MUTED);
    }

    /** Draws the large picture and the facts at the right of an area, and returns the rest of it. */
    Rect pane(Rect area, Canvas canvas, @Nullable LibraryGame game, Runnable play) {
        CoverSize size = sizeWithin(area.width() * 3 / 5 - EDGES, area.height() - EDGES - 1 - DETAIL_ROWS, canvas);
        if (area.width() < NARROWEST_FOR_PANE || size.isTooSmall()) {
            return area;
        }
        Rect box = Canvas.skip(area, area.width() - Math.max(size.columns() + EDGES, area.width() * 2 / 5));
        Rect inside = canvas.box(box, game == null ? "" : game.name().title());
        if (game != null) {
            Cover cover = covers.of(game);
            int margin = size.columns() + 2 < inside.width() && inside.height() > size.rows() + 6 ? 1 : 0;
            var picture = new Rect(inside.x(), inside.y() + margin, inside.width(), size.rows());
            size.draw(picture, canvas, cover, places::in);
            canvas.onClick(picture, play);
            Rect divider = box.row(1 + size.rows() + 2 * margin);
            canvas.divider(divider, "");
            canvas.rightTag(Canvas.topEdge(divider), caption(cover), Role.MUTED);
            facts(Canvas.below(inside, divider.y() - box.y()).inset(1, 0), canvas, game, cover);
            GameSource source = game.source();
            String file = source.isBundled() ? "" : places.of(source.file());
            Rect edge = Canvas.bottomEdge(box);
            canvas.tag(edge, PlaceNames.endOf(file, edge.width() - 2), Role.MUTED);
        }
        return Canvas.first(area, area.width() - box.width());
    }

    private void facts(Rect area, Canvas canvas, LibraryGame game, @Nullable Cover cover) {
        GameNotes notes = game.notes();
        String console =
                cover == null ? "" : cover.model().map(Models::fullName).orElse("");
        boolean tall = area.height() >= 2 * DETAIL_ROWS;
        Rect rows = Canvas.below(area, area.height() > 2 * DETAIL_ROWS + 1 ? 1 : 0);
        Rect first = canvas.left(rows.row(0), console, Role.ACCENT);
        canvas.right(first, notes.isFavourite() ? " " + STAR + " Favourite" : "", Role.KEY);
        if (notes.lastPlayed().isEmpty()) {
            canvas.left(rows.row(1), notes.recency() > 0 ? "Played before" : "Not played yet", Role.MUTED);
        } else {
            Rect time = canvas.left(
                    canvas.left(rows.row(1), "Played ", Role.MUTED), Times.length(notes.timePlayed()), Role.TEXT);
            canvas.left(
                    canvas.left(tall ? rows.row(2) : time, tall ? "Last   " : ", last ", Role.MUTED),
                    when(notes),
                    Role.TEXT);
        }
        canvas.paragraph(
                Canvas.below(rows, tall && notes.lastPlayed().isPresent() ? 3 : 2),
                game.name().tags(),
                Role.MUTED);
    }

    boolean carriesOn(LibraryGame game) {
        Cover cover = covers.of(game);
        return cover != null
                && cover.kind() == Cover.Kind.LAST_PLACE
                && menus.host().settings().get(Setting.OFFER_RESUME);
    }

    private static String caption(@Nullable Cover cover) {
        return cover != null && cover.kind() == Cover.Kind.LAST_PLACE ? "where you left" : "";
    }

    private String when(GameNotes notes) {
        return notes.lastPlayed()
                .map(time -> Times.ago(time, menus.host().clock().instant()))
                .orElse(notes.recency() > 0 ? "played" : "");
    }

    private static String shortConsole(@Nullable Cover cover) {
        String name = cover == null ? "" : cover.model().map(Models::fullName).orElse("");
        return name.chars()
                .filter(Character::isUpperCase)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
