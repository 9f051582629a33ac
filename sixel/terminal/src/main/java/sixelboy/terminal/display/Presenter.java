package sixelboy.terminal.display;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.Output;
import sixelboy.terminal.session.Capabilities;
import sixelboy.terminal.session.Link;
import sixelboy.terminal.session.OuterLink;

/** Sends what is in the mailbox, as the link allows. It has no thread or clock of its own. Times are in nanoseconds. */
final class Presenter {
    private static final long NEVER = FlowControl.NEVER;

    /** A picture is on the screen for the time of two sweeps, so longer ones go out in strips. */
    private static final long LONGEST_SWEEP = MILLISECONDS.toNanos(170);

    private static final long STRIP_TIME = MILLISECONDS.toNanos(20);
    private static final int SMALLEST_STRIP = 1_600;
    private static final long REPAIR_PERIOD = MILLISECONDS.toNanos(500);

    /** Repairs may take one part in this many of a slow link's time. */
    private static final int REPAIR_SHARE = 20;

    /** No frame for this long is a pause, and the time to repair. */
    private static final long PAUSE = MILLISECONDS.toNanos(80);

    private static final long STALL = MILLISECONDS.toNanos(2_000);

    private final Mailbox mailbox;
    private final FlowControl flow;
    private final OuterFlowControl outerFlow;
    private final Meter meter;
    private final Link link;
    private final Output out = new Output();
    private @Nullable Layers layers;

    /** The newest frame, which the layers show, and the one before it, which goes back to the mailbox next. */
    private @Nullable IndexedImage frame;

    private IndexedImage spare;
    private long lastFrameAt;
    private long lastChangeAt;
    private long patchedSince = NEVER;
    private boolean frameIsUncounted;
    private boolean waitsForLink;

    /** The fence that was sent when the acknowledgements stopped, or 0. */
    private long stallTicket;

    private long stallAskedAt;

    Presenter(Mailbox mailbox, FlowControl flow, Meter meter, Link link, OuterLink outerLink) {
        outerFlow = new OuterFlowControl(outerLink);
        this.mailbox = mailbox;
        this.flow = flow;
        this.meter = meter;
        this.link = link;
        spare = mailbox.newImage();
    }

    /** Sends at most one frame, and returns when to call again if neither the mailbox nor the link has news by then. */
    long step(long now) {
        if (stallTicket != 0 && link.hasPassed(stallTicket)) {
            stallTicket = 0;
            flow.forgetFramesInFlight();
        }
        waitsForLink = false;
        long repairAt = repairTime();
        if (!hasWork() && now < repairAt) {
            return repairAt;
        }
        boolean stalled = stallTicket != 0 || flow.waitingSince() <= now - STALL;
        long sendAt = stalled ? NEVER : flow.nextSend(now);
        if (sendAt > now) {
            waitsForLink = true;
            return Math.min(sendAt, watchForStall(now));
        }
        long outerSendAt = outerFlow.nextSend(now);
        if (outerSendAt > now) {
            return outerSendAt;
        }
        send(now, now >= repairAt);
        return hasWork() ? now : repairTime();
    }

    /** Whether the last step was held up by the link, so that an acknowledgement calls for another. */
    boolean waitsForLink() {
        return waitsForLink;
    }

    private boolean hasWork() {
        return mailbox.hasNews() || (layers != null && layers.isDamaged());
    }

    /** A lost acknowledgement must not stop the picture for good. */
    private long watchForStall(long now) {
        long since = stallTicket == 0 ? flow.waitingSince() : stallAskedAt;
        if (since == NEVER) {
            return now;
        } else if (now < since + STALL) {
            return since + STALL;
        }
        long ticket = link.fence();
        stallTicket = stallTicket == 0 ? ticket : stallTicket;
        stallAskedAt = now;
        return now + STALL;
    }

    /** On a link so slow that a whole picture would hold up the moving one, repairs wait until it stands still. */
    private long repairTime() {
        if (layers == null || patchedSince == NEVER) {
            return NEVER;
        }
        long cost = flow.timeFor(layers.repairBytes());
        long from = cost > LONGEST_SWEEP ? lastChangeAt : patchedSince;
        return Math.min(lastFrameAt + PAUSE, from + Math.max(REPAIR_PERIOD, REPAIR_SHARE * cost));
    }

    private void send(long now, boolean repair) {
        Arrangement arrangement = mailbox.takeArrangement();
        Layers before = layers;
        Layers current = arrangement == null ? before : new Layers(arrangement);
        if (mailbox.takeUncovered() && current != null) {
            current.uncovered();
        }
        if (current == null) {
            takeFrame(true);
            return;
        }
        layers = current;
        Capabilities terminal = current.fitting().terminal();
        boolean ping = terminal.acknowledges() && flow.wantsPing(now);
        out.truncate(0);
        out.ascii(ping ? Link.ASK_FOR_ACK : "").ascii(terminal.synchronizes() ? "\033[?2026h" : "");
        int empty = out.size();
        if (arrangement != null) {
            if (before != null) {
                before.erase(out);
            }
            out.ascii("\033[0m\033[2J");
            if (frame != null) {
                current.show(frame);
            }
        }
        paint(current, now, repair && arrangement == null);
        int frames = frameIsUncounted && !current.isMidSweep() ? 1 : 0;
        frameIsUncounted &= frames == 0;
        if (out.size() == empty) {
            meter.count(frames, 0, now);
            return;
        }
        out.ascii(terminal.synchronizes() ? "\033[?2026l" : "");
        if (ping) {
            flow.sent(0, now);
        }
        if (terminal.acknowledges() && flow.wantsAck(out.size())) {
            out.ascii(Link.ASK_FOR_ACK);
            flow.sent(out.size(), now);
        }
        meter.count(frames, out.size(), now);
        meter.countLinkTime(Math.max(flow.timeFor(out.size()), outerFlow.timeFor(out.size())), now);
        if (link.write(out)) {
            outerFlow.sent(out.size(), now);
        } else {
            flow.forgetFramesInFlight();
        }
    }

    private @Nullable IndexedImage takeFrame(boolean alternate) {
        IndexedImage next = mailbox.swapFrame(alternate, spare);
        if (next != null) {
            spare = frame == null ? mailbox.newImage() : frame;
            frame = next;
        }
        return next;
    }

    private void paint(Layers current, long now, boolean repair) {
        if (mailbox.takeOverlay(current.overlay())) {
            current.paintOverlay(out);
        }
        IndexedImage next = takeFrame(!current.isMidSweep());
        if (next != null) {
            current.show(next);
            frameIsUncounted = true;
            lastFrameAt = now;
        }
        lastChangeAt = current.isDamaged() ? now : lastChangeAt;
        if (repair) {
            current.repair(out);
        } else {
            current.paintPicture(flow.bytesIn(LONGEST_SWEEP), Math.max(SMALLEST_STRIP, flow.bytesIn(STRIP_TIME)), out);
        }
        patchedSince = current.needsRepair() ? Math.min(patchedSince, now) : NEVER;
    }
}
