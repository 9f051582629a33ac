package sixelboy.terminal.display;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.BlockShape;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Output;
import sixelboy.terminal.session.Capabilities;
import sixelboy.terminal.session.Family;
import sixelboy.terminal.session.Geometry;
import sixelboy.terminal.session.Link;
import sixelboy.terminal.session.OuterLink;
import sixelboy.terminal.theme.Backdrop;
import sixelboy.testkit.terminal.ModelTerminal;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Screenshot;

/** A presenter, a link and a model terminal, on a virtual clock. */
final class Simulation implements Link, OuterLink {
    static final int WIDTH = 160;
    static final int HEIGHT = 144;
    static final int BACKGROUND = 0x336699;
    static final long MILLISECOND = 1_000_000;
    static final long FRAME = 16_742_706;

    private record Packet(long arrival, String text) {}

    final ModelTerminal terminal;
    final Mailbox mailbox = new Mailbox(WIDTH, HEIGHT);
    final Meter meter = new Meter();
    final Layout layout;
    final List<String> writes = new ArrayList<>();
    double bytesPerSecond = 1e9;
    long roundTrip = MILLISECOND / 10;
    long now;
    long bytes;

    /** The longest that a byte has waited behind others. */
    long longestWait;

    /** Without it the terminal only answers, which is much quicker to simulate. */
    boolean drawing = true;

    /** Whether a multiplexer at the near end acknowledges each frame at once. */
    boolean multiplexed;

    int outerQueries;
    long lastKeyAt = NONE;
    boolean losingOuterAnswers;
    boolean losingAcks;
    Runnable onWrite = () -> {};
    Consumer<Simulation> onArrival = simulation -> {};

    private final FlowControl flow = new FlowControl();
    private final Presenter presenter = new Presenter(mailbox, flow, meter, this, this);
    private final Placement placement;
    private final Queue<Packet> packets = new ArrayDeque<>();
    private final Queue<Long> acks = new ArrayDeque<>();
    private final Queue<Long> outerAnswers = new ArrayDeque<>();
    private long lastOuterAnswer = NONE;
    private long busyUntil;

    Simulation(Profile profile, Fitting fitting) {
        Geometry size = fitting.geometry();
        terminal = new ModelTerminal(profile, size.columns(), size.rows(), reply -> {});
        Arrangement arrangement = fitting.arrange(WIDTH, HEIGHT, 1, 0, 0);
        layout = arrangement.layout();
        placement = arrangement.picture();
        mailbox.post(arrangement);
    }

    static Simulation xterm(int columns, int rows) {
        return new Simulation(Profile.XTERM, fitting(Graphics.SIXEL, Family.XTERM, 1024, Profile.XTERM, columns, rows));
    }

    static Simulation windowsTerminal(Graphics graphics, int registers, int columns, int rows) {
        Profile profile = Profile.WINDOWS_TERMINAL_1_25;
        return new Simulation(profile, fitting(graphics, Family.WINDOWS_TERMINAL, registers, profile, columns, rows));
    }

    static Fitting fitting(Graphics graphics, Family family, int registers, Profile profile, int columns, int rows) {
        int limit = family == Family.XTERM ? 1000 : 10_000;
        boolean synchronizes = profile.modes().containsKey(2026);
        return new Fitting(
                graphics,
                new Capabilities(
                        family,
                        "",
                        true,
                        true,
                        true,
                        registers,
                        limit,
                        limit,
                        true,
                        synchronizes,
                        true,
                        BlockShape.HALVES,
                        Backdrop.DARK,
                        BACKGROUND),
                new Geometry(columns, rows, profile.cellWidth(), profile.cellHeight(), true));
    }

    static Screenshot pixels(IndexedImage image) {
        return new Screenshot(image.width(), image.height(), image::rgb);
    }

    CellBuffer newOverlay() {
        return new CellBuffer(layout.screen().width(), layout.screen().height());
    }

    /** Shows a frame for the time of one. */
    void show(IndexedImage frame) {
        mailbox.post(frame);
        pass(FRAME);
    }

    void show(CellBuffer overlay) {
        mailbox.post(overlay);
        pass(FRAME);
    }

    /** The picture's part of the terminal's screen. */
    Screenshot picture() {
        Screenshot screen = terminal.screenshot();
        int cellWidth = screen.width() / layout.screen().width();
        int cellHeight = screen.height() / layout.screen().height();
        return screen.crop(
                placement.x() * cellWidth,
                placement.y() * cellHeight,
                placement.width() * cellWidth / placement.cellWidth(),
                placement.height() * cellHeight / placement.cellHeight());
    }

    boolean shows(IndexedImage frame) {
        return picture().find(pixels(frame).scaled(layout.scale())).isPresent();
    }

    /** Wakes the presenter only as a display does: when it asked for it, and for the acknowledgements that it awaits. */
    void pass(long nanos) {
        long end = now + nanos;
        long due = now;
        while (true) {
            long arrival = packets.isEmpty() ? Long.MAX_VALUE : packets.peek().arrival;
            long ack = acks.isEmpty() ? Long.MAX_VALUE : acks.peek();
            long next = Math.min(due, Math.min(arrival, ack));
            if (next > end) {
                now = end;
                return;
            }
            now = Math.max(now, next);
            if (next == arrival) {
                arrive(packets.remove().text);
            } else if (next == ack) {
                acks.remove();
                flow.acknowledged(now);
                due = presenter.waitsForLink() ? now : due;
            } else {
                due = presenter.step(now);
            }
        }
    }

    @Override
    public boolean write(Output frame) {
        onWrite.run();
        String text = frame.toString();
        writes.add(text);
        bytes += frame.size();
        longestWait = Math.max(longestWait, busyUntil - now);
        long start = Math.max(now, busyUntil);
        busyUntil = start + (long) (frame.size() * 1e9 / bytesPerSecond);
        packets.add(new Packet(busyUntil + roundTrip / 2, text));
        if (text.startsWith(ASK_FOR_ACK) && !losingAcks) {
            acks.add(multiplexed ? now : start + roundTrip);
        }
        if (text.endsWith(ASK_FOR_ACK) && !losingAcks) {
            acks.add(multiplexed ? now : busyUntil + roundTrip);
        }
        return true;
    }

    /** A ticket is the time at which its reply arrives. */
    @Override
    public long fence() {
        return Math.max(now, busyUntil) + roundTrip;
    }

    @Override
    public boolean hasPassed(long ticket) {
        return now >= ticket;
    }

    @Override
    public long roundTrip() {
        return multiplexed ? roundTrip : NONE;
    }

    @Override
    public void ask() {
        outerQueries++;
        if (!losingOuterAnswers) {
            outerAnswers.add(fence());
        }
    }

    @Override
    public long lastAnswerAt() {
        while (!outerAnswers.isEmpty() && outerAnswers.peek() <= now) {
            lastOuterAnswer = outerAnswers.remove();
        }
        return lastOuterAnswer;
    }

    @Override
    public long lastKeyAt() {
        return lastKeyAt;
    }

    private void arrive(String packet) {
        if (drawing) {
            terminal.write(packet);
        }
        onArrival.accept(this);
    }
}
