package sixelboy.app.play.screen;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import sixelboy.app.play.screen.RomListing.Entry;
import sixelboy.app.play.screen.RomListing.Kind;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.app.shared.rom.Rom;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.cells.Text;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.theme.Role;

/** Picks a game from the recent ones, a folder or a zip. Typing filters the list. */
final class PickerScreen implements Screen {
    /** Takes the game that was picked. If it fails, the picker says why and stays. */
    interface Opener {
        void open(Rom rom) throws UserError;
    }

    private static final int MOST_RECENT = 5;
    private static final int WIDTH = 72;
    private static final int HEIGHT = 30;
    private static final int HEADER_ROWS = 3;

    private final Menus menus;
    private final String title;
    private final Opener opener;
    private final LineEditor filter = new LineEditor("");
    private final ListView list;
    private RomListing listing;
    private List<Entry> shown;
    private String failure = "";

    PickerScreen(Menus menus, Path place, String title, Opener opener) throws UserError {
        this.menus = menus;
        this.title = title;
        this.opener = opener;
        Path start = place.toAbsolutePath().normalize();
        List<Path> recent = Files.isDirectory(start) ? menus.host().recentGames() : List.of();
        listing = new RomListing(
                start,
                recent.subList(0, Math.min(MOST_RECENT, recent.size())),
                menus.host().access());
        shown = listing.matching("");
        list = new ListView(shown.size(), index -> shown.get(index).kind() != Kind.RULE);
        refilter();
    }

    @Override
    public boolean isForGuests() {
        return true;
    }

    @Override
    public void draw(Rect area, Canvas canvas) {
        Rect body = canvas.dialog(
                area,
                title,
                WIDTH,
                HEIGHT,
                new Hint("Enter", "Open", this::choose),
                new Hint("←", "Folder above", this::goUp),
                new Hint("Esc", escapeLabel(), this::escape));
        Rect header = body.inset(1, 0);
        Rect path = canvas.right(header.row(0), "  " + count(), Role.MUTED);
        canvas.left(path, endOf(placeName(), path.width()), Role.ACCENT);
        filter.draw(canvas.left(header.row(1), "Find ", Role.TITLE), canvas, "type to filter", true);
        canvas.rule(body.row(2));
        Rect rows = Canvas.below(body, HEADER_ROWS);
        int failureRows = Wrap.lines(failure, header.width()).size();
        list.draw(
                Canvas.above(rows, failureRows),
                canvas,
                this::choose,
                (row, index, chosen) -> drawEntry(row, canvas, shown.get(index), chosen));
        canvas.paragraph(Canvas.below(header, Math.max(0, header.height() - failureRows)), failure, Role.ERROR);
        if (shown.isEmpty()) {
            canvas.centred(rows, "Nothing here has that in its name", Role.MUTED);
        }
    }

    /** A guest is not told where on the disk the games are. */
    private String placeName() {
        Path place = listing.place();
        return menus.host()
                .access()
                .shelf()
                .map(Path::getParent)
                .map(above -> above.relativize(place))
                .orElse(place)
                .toString();
    }

    private String count() {
        int games = 0;
        for (Entry entry : shown) {
            games += entry.kind() == Kind.FILE || entry.kind() == Kind.IN_ZIP ? 1 : 0;
        }
        return games + (games == 1 ? " game" : " games");
    }

    private String escapeLabel() {
        return !filter.text().isEmpty() ? "Clear" : menus.host().game() == null ? "Quit" : "Back";
    }

    /** The end of a path says more than its start. */
    private static String endOf(String path, int columns) {
        int start = 0;
        while (start < path.length() && Text.width(path.substring(start)) > columns - Math.min(1, start)) {
            start = path.offsetByCodePoints(start, 1);
        }
        return start == 0 ? path : "…" + path.substring(start);
    }

    private static void drawEntry(Rect row, Canvas canvas, Entry entry, boolean chosen) {
        Role text = ListView.role(chosen, Role.TEXT);
        Role aside = ListView.role(chosen, Role.MUTED);
        switch (entry.kind()) {
            case RULE -> canvas.rule(row);
            case PARENT, FOLDER -> canvas.left(row, entry.name() + "/", ListView.role(chosen, Role.ACCENT));
            case BUNDLED -> canvas.left(canvas.right(row, " built in", aside), entry.name(), text);
            case RECENT -> canvas.left(canvas.right(row, " recent", aside), entry.name(), text);
            case FILE, IN_ZIP -> canvas.left(row, entry.name(), text);
        }
    }

    @Override
    public boolean takeKey(KeyEvent event) {
        Key key = event.key();
        String before = filter.text();
        if (key.equals(Key.ESCAPE) && event.action() == KeyEvent.Action.PRESS) {
            escape();
            return true;
        } else if (before.isEmpty() && event.text().isEmpty()) {
            // With nothing to edit, Left, Home and End are for the list.
            return key.equals(Key.BACKSPACE);
        }
        boolean edited = filter.edit(event);
        if (!filter.text().equals(before)) {
            refilter();
        }
        return edited;
    }

    @Override
    public void run(MenuCommand command) {
        failure = "";
        switch (command) {
            case CHOOSE -> choose();
            case LEFT -> goUp();
            default -> list.move(command);
        }
    }

    private void escape() {
        if (filter.text().isEmpty()) {
            menus.back();
        } else {
            filter.clear();
            refilter();
        }
    }

    private void refilter() {
        failure = "";
        shown = listing.matching(filter.text());
        list.resize(shown.size());
        int first = 0;
        while (first < shown.size() && !isInside(shown.get(first))) {
            first++;
        }
        list.choose(first < shown.size() ? first : 0);
    }

    private boolean isInside(Entry entry) {
        return entry.kind() != Kind.RULE && entry.path().startsWith(listing.place());
    }

    private void choose() {
        if (!shown.isEmpty()) {
            open(shown.get(list.chosen()));
        }
    }

    private void goUp() {
        Path parent = listing.place().getParent();
        if (parent != null && menus.host().access().reaches(parent)) {
            open(new Entry(Kind.PARENT, "..", parent));
        }
    }

    private void open(Entry entry) {
        try {
            if (entry.kind() == Kind.BUNDLED) {
                opener.open(BundledGame.read());
            } else if (entry.kind() == Kind.IN_ZIP) {
                opener.open(Rom.read(entry.path(), entry.name()));
            } else if (RomListing.holdsAChoice(entry.path())) {
                enter(entry.path());
            } else {
                opener.open(Rom.read(entry.path()));
            }
        } catch (UserError e) {
            failure = String.valueOf(e.getMessage());
        }
    }

    private void enter(Path place) throws UserError {
        Path from = listing.place();
        listing = new RomListing(place, List.of(), menus.host().access());
        filter.clear();
        refilter();
        for (int i = 0; i < shown.size(); i++) {
            if (shown.get(i).kind() != Kind.PARENT && shown.get(i).path().equals(from)) {
                list.choose(i);
            }
        }
    }
}
