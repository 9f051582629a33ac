package sixelboy.app.play.screen;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.play.game.PairLayout;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.codec.Region;
import sixelboy.core.Frame;
import sixelboy.core.SgbBorder;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.display.Display;
import sixelboy.terminal.display.Graphics;
import sixelboy.terminal.display.Layout;
import sixelboy.terminal.session.Family;
import sixelboy.terminal.session.Finding;
import sixelboy.terminal.session.Geometry;
import sixelboy.terminal.session.Obstacles;
import sixelboy.terminal.session.Session;
import sixelboy.terminal.theme.Role;
import sixelboy.terminal.theme.Theme;

/** Shares the window among the picture, the status rows, the side panel and the menus, and draws all but the first. */
public final class View {
    /** The picture's two edges, and a row for messages. */
    static final int MOST_STATUS_ROWS = 3;

    private static final int LARGEST_GUEST_SCALE = 8;

    private final Session session;
    private final Display display;
    private final Graphics asked;
    private final Settings settings;
    private final Overlay overlay;
    private final Menus menus;
    private final Runnable openSixelXterm;
    private Layout layout;
    private Theme theme;
    private CellBuffer cells;
    private Canvas canvas;
    private @Nullable Finding advice;
    private String blocks = "";
    private int scale;
    private boolean grid;
    private boolean sidePanel;
    private String border = "";

    /** The game for whose border the window was last laid out. */
    private @Nullable OpenGame bordered;

    public View(
            Session session, Display display, Graphics asked, Overlay overlay, Menus menus, Runnable openSixelXterm) {
        this.session = session;
        this.display = display;
        this.asked = asked;
        settings = menus.host().settings();
        this.overlay = overlay;
        this.menus = menus;
        this.openSixelXterm = openSixelXterm;
        arrange();
    }

    /** Starts the screen afresh, for the window and the settings as they are now. */
    public void arrange() {
        blocks = settings.get(Setting.BLOCKS);
        display.setGraphics(graphics());
        grid = settings.get(Setting.LCD_GRID);
        display.setGrid(grid);
        scale = settings.get(Setting.SCALE);
        sidePanel = settings.get(Setting.SIDE_PANEL);
        border = settings.get(Setting.BORDER);
        bordered = gameWithBorder();
        advice = asked == Graphics.AUTO ? Obstacles.onPicture(session).orElse(null) : null;
        boolean limited = !menus.host().access().isOwner() && (scale == 0 || scale > LARGEST_GUEST_SCALE);
        int maxScale = limited ? LARGEST_GUEST_SCALE : scale;
        choosePictureSize(1 + adviceRows(), maxScale);
        boolean withSide = sidePanel && session.geometry().rows() - adviceRows() > Overlay.SIDE_ROWS;
        layout = display.arrange(1 + adviceRows(), withSide ? Overlay.SIDE_COLUMNS : 0, maxScale);
        theme = settings.theme().on(session.backdrop());
        cells = new CellBuffer(layout.screen().width(), layout.screen().height());
        canvas = new Canvas(cells, theme, stage(Rect.EMPTY));
    }

    private @Nullable OpenGame gameWithBorder() {
        OpenGame game = menus.host().game();
        return game != null && game.thread().status().hasBorder() ? game : null;
    }

    /** Unless it is forced, a border must leave the screen as large as it is without. */
    private boolean hasRoomForBorder(int rowsBelow, int maxScale) {
        double with = display.scaleOf(SgbBorder.WIDTH, SgbBorder.HEIGHT, rowsBelow, maxScale);
        return with > 0
                && (border.equals("on") || with >= display.scaleOf(Frame.WIDTH, Frame.HEIGHT, rowsBelow, maxScale));
    }

    /** Two screens lie side by side and apart, unless they are larger another way. */
    private void choosePictureSize(int rowsBelow, int maxScale) {
        OpenGame game = menus.host().game();
        boolean isPair = game != null && game.thread().cable().isLocal();
        boolean withBorder = !isPair && bordered != null && hasRoomForBorder(rowsBelow, maxScale);
        if (game != null) {
            game.thread().setRoomForBorder(withBorder);
        }
        if (withBorder) {
            display.setPictureSize(SgbBorder.WIDTH, SgbBorder.HEIGHT);
            display.setMovingPart(new Region(SgbBorder.SCREEN_X, SgbBorder.SCREEN_Y, Frame.WIDTH, Frame.HEIGHT));
            return;
        } else if (game == null || !isPair) {
            display.setPictureSize(Frame.WIDTH, Frame.HEIGHT);
            return;
        }
        PairLayout best = Collections.max(
                List.of(PairLayout.values()),
                Comparator.comparingDouble(pair -> display.scaleOf(pair.width(), pair.height(), rowsBelow, maxScale)));
        display.setPictureSize(best.width(), best.height());
        game.thread().layOut(best);
    }

    public void settingsChanged() {
        theme = settings.theme().on(session.backdrop());
        if (scale != settings.get(Setting.SCALE)
                || grid != settings.get(Setting.LCD_GRID)
                || sidePanel != settings.get(Setting.SIDE_PANEL)
                || (bordered != null && !border.equals(settings.get(Setting.BORDER)))
                || !blocks.equals(settings.get(Setting.BLOCKS))) {
            arrange();
        }
    }

    /** The setting chooses among blocks only, since the same settings file serves terminals that have graphics. */
    private Graphics graphics() {
        if (!asked.on(session.capabilities()).isBlocks()) {
            return asked;
        }
        return switch (blocks) {
            case "octants" -> Graphics.OCTANTS;
            case "sextants" -> Graphics.SEXTANTS;
            case "halves" -> Graphics.BLOCKS;
            default -> asked;
        };
    }

    public boolean pictureFits() {
        return layout.fits();
    }

    public boolean offersSixelXterm() {
        return advice != null
                && menus.host().access().isOwner()
                && session.capabilities().family() == Family.XTERM
                && session.environment().containsKey("DISPLAY");
    }

    private int adviceRows() {
        return advice == null ? 0 : offersSixelXterm() ? 2 : 1;
    }

    /** Gives the mouse to what is drawn in a cell, and returns whether anything there takes it. */
    public boolean point(int x, int y, boolean clicked) {
        return canvas.point(x, y, clicked);
    }

    /** Shows everything anew. There is no status while the first game is being picked. */
    public void draw(@Nullable Status status) {
        if (!Objects.equals(bordered, gameWithBorder())) {
            arrange();
        }
        Rect screen = layout.screen();
        Rect picture = status != null && layout.fits() ? layout.picture() : Rect.EMPTY;
        // An open menu takes the offer's key, and may as well have its row.
        int adviceRows = Math.min(adviceRows(), Math.min(menus.isOpen() ? 1 : 2, screen.height() / 4));
        Rect room = new Rect(0, 0, screen.width(), screen.height() - adviceRows);
        cells.clear();
        canvas = new Canvas(cells, theme, stage(picture));
        // A message stands in the last row, which dialogs keep off, or above the hints of a menu that fills the window.
        menus.draw(Canvas.above(room, menus.fillsWindow() ? 0 : 1), canvas);
        if (menus.isOpen()) {
            cells.fadePicture();
        }
        if (menus.fillsWindow()) {
            overlay.drawMessages(Canvas.above(room, 1), canvas);
        } else if (status != null && layout.fits()) {
            overlay.draw(room, picture, layout.side(), canvas, status);
        } else if (menus.isOpen() || status == null) {
            overlay.drawMessages(room, canvas);
        } else {
            overlay.drawTooSmall(room, canvas, layout.smallest(), screen);
        }
        Rect adviceArea = Canvas.below(screen, room.height());
        canvas.fill(adviceArea, ' ', Role.TEXT);
        drawAdvice(adviceArea);
        session.setTitle(status == null ? "Sixelboy" : status.title() + " - Sixelboy");
        display.showOverlay(cells);
        // The command on offer is for copying, which a terminal allows only while the mouse is its own.
        session.setMouse(menus.isOpen() || adviceRows == 0);
    }

    private Stage stage(Rect behind) {
        Geometry geometry = session.geometry();
        return display.graphics().isBlocks()
                ? Stage.ofText(behind)
                : new Stage(behind, geometry.cellWidth(), geometry.cellHeight());
    }

    private void drawAdvice(Rect area) {
        if (advice != null && offersSixelXterm()) {
            String command =
                    String.join(" ", SixelXterm.like(session.geometry()).command());
            overlay.drawAdvice(area.row(0), canvas, new Finding(advice.found(), "Start it as: " + command));
            overlay.drawSixelOffer(area.row(1), canvas, openSixelXterm);
        } else if (advice != null) {
            overlay.drawAdvice(area.row(0), canvas, advice);
        }
    }
}
