package sixelboy.terminal.session;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Talks past tmux or GNU screen. Until one is {@linkplain #enter entered}, it does nothing. Thread-safe. */
final class Multiplexer implements OuterLink {
    private static final long TMUX_MILLIS = 500;

    private final Wire wire;
    private final LongSupplier lastKeyAt;
    private final boolean tmuxIsHere;
    private Family family = Family.OTHER;
    private boolean openedPassage;
    private long askedAt = NONE;
    private long answeredAt = NONE;
    private long roundTrip = NONE;

    Multiplexer(Wire wire, Map<String, String> environment, LongSupplier lastKeyAt) {
        this.wire = wire;
        this.lastKeyAt = lastKeyAt;
        tmuxIsHere = environment.containsKey("TMUX");
    }

    /** A tmux that was built with Sixel claims it whatever is outside. True also where tmux cannot be asked. */
    boolean outerTerminalHasSixel() {
        String features = tmux("display-message", "-p", "#{client_termfeatures}");
        return features.isEmpty() || features.contains("sixel");
    }

    /** Asks the terminal outside for the first time. tmux passes nothing on by default, so our own pane is let to. */
    void enter(Family multiplexer) {
        if (multiplexer == Family.TMUX
                && tmux("display-message", "-p", "#{pane_active}").equals("0")) {
            // The answer would be typed into another pane.
            return;
        }
        boolean shut = multiplexer == Family.TMUX
                && tmux("show-options", "-Apqv", "allow-passthrough").equals("off");
        if (shut) {
            tmux("set-option", "-p", "allow-passthrough", "on");
        }
        synchronized (this) {
            family = multiplexer;
            openedPassage = shut;
        }
        ask();
    }

    /** Waits for an answer that would otherwise reach the shell, and puts tmux's option back. */
    synchronized void leave(long millis) throws InterruptedException {
        awaitAnswer(millis);
        if (openedPassage) {
            openedPassage = false;
            tmux("set-option", "-pu", "allow-passthrough");
        }
    }

    @Override
    public void ask() {
        askBehind("", 0);
    }

    /** Passes on so many copies of a short control sequence, and then the query. */
    synchronized void askBehind(String filler, int copies) {
        if (family.isMultiplexer()) {
            askedAt = System.nanoTime();
            wire.post(passOn(filler).repeat(copies) + passOn(Probe.SECONDARY_ATTRIBUTES));
        }
    }

    synchronized void answered() {
        if (isWaiting()) {
            answeredAt = System.nanoTime();
            roundTrip = roundTrip == NONE ? answeredAt - askedAt : Math.min(roundTrip, answeredAt - askedAt);
            notifyAll();
        }
    }

    /** Waits until the last query is answered or is so old, and says whether it was answered. */
    synchronized boolean awaitAnswer(long millis) throws InterruptedException {
        long deadline = askedAt + TimeUnit.MILLISECONDS.toNanos(millis);
        for (long left; isWaiting() && (left = deadline - System.nanoTime()) > 0; ) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return !isWaiting();
    }

    @Override
    public synchronized long roundTrip() {
        return roundTrip;
    }

    @Override
    public synchronized long lastAnswerAt() {
        return answeredAt;
    }

    @Override
    public long lastKeyAt() {
        return lastKeyAt.getAsLong();
    }

    private boolean isWaiting() {
        return askedAt > answeredAt;
    }

    private String passOn(String sequence) {
        return "\033P" + (family == Family.TMUX ? "tmux;" + sequence.replace("\033", "\033\033") : sequence) + "\033\\";
    }

    /** What a command prints; nothing if tmux is at the other end of ssh, or fails. */
    private String tmux(String... arguments) {
        if (!tmuxIsHere) {
            return "";
        }
        var command = new ProcessBuilder("tmux");
        command.command().addAll(List.of(arguments));
        try {
            Process tmux = command.start();
            if (tmux.waitFor(TMUX_MILLIS, TimeUnit.MILLISECONDS)) {
                return new String(tmux.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            }
            tmux.destroy();
        } catch (IOException e) {
            // Then it is treated as a tmux on another machine.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return "";
    }
}
