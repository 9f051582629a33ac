package sixelboy.app.play.storage;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Decides which moments a history lets go of. docs/files.md states the rules for users. */
final class Thinning {
    static final long MAX_BYTES = 32 << 20;
    static final int ACTS_KEPT = 100;
    static final int REPLACED_SAVES_KEPT = 100;

    private static final int LATEST_REPLACED_SAVES = 10;

    /** A moment stays if it lies at least this fraction of its age after the one before. */
    private static final int AGE_PER_GAP = 10;

    private Thinning() {}

    /** The moments to delete, of a history that is in order of number. */
    static List<Moment> surplus(List<Moment> all, Instant now, ZoneId zone, ToLongFunction<Moment> bytes) {
        Set<Moment> forGood = forGood(all, zone);
        List<Moment> acts = all.stream()
                .filter(moment -> moment.reason() != Moment.Reason.TIMED)
                .toList();
        Set<Moment> latestActs = new HashSet<>(acts.subList(Math.max(0, acts.size() - ACTS_KEPT), acts.size()));

        List<Moment> surplus = new ArrayList<>();
        Deque<Moment> kept = new ArrayDeque<>();
        Instant previous = Instant.EPOCH;
        long total = 0;
        for (Moment moment : all) {
            if (forGood.contains(moment)) {
                continue;
            }
            Duration gap = Duration.between(previous, moment.time()).abs();
            boolean farEnough = gap.multipliedBy(AGE_PER_GAP).compareTo(Duration.between(moment.time(), now)) >= 0;
            previous = farEnough ? moment.time() : previous;
            if (farEnough || latestActs.contains(moment)) {
                kept.add(moment);
                total += bytes.applyAsLong(moment);
            } else {
                surplus.add(moment);
            }
        }
        while (total > MAX_BYTES && kept.size() > 1) {
            total -= bytes.applyAsLong(kept.element());
            surplus.add(kept.remove());
        }
        return surplus;
    }

    private static Set<Moment> forGood(List<Moment> all, ZoneId zone) {
        List<Moment> places = all.stream()
                .filter(moment -> moment.reason() == Moment.Reason.LEFT)
                .toList();
        Set<Moment> forGood = new HashSet<>(lastOfEach(places, Moment::startedOn));
        // A replay may follow the day's play, with a save that is not the player's.
        for (List<Moment> moments : List.of(all, places)) {
            List<Moment> withSaves = moments.stream().filter(Moment::hasSave).toList();
            forGood.addAll(lastOfEach(
                    lastOfEach(withSaves, moment -> LocalDate.ofInstant(moment.time(), zone)), Moment::save));
        }
        forGood.addAll(replacedSaves(all));
        return forGood;
    }

    /** The sooner one follows on the one before, the less play there is that only it holds, so that one goes first. */
    private static List<Moment> replacedSaves(List<Moment> all) {
        List<Moment> replaced = lastOfEach(all.stream().filter(Moment::lasting).toList(), Moment::save);
        while (replaced.size() > REPLACED_SAVES_KEPT) {
            replaced.remove((int) IntStream.range(1, replaced.size() - LATEST_REPLACED_SAVES)
                    .boxed()
                    .min(Comparator.comparing(i -> Duration.between(
                                    replaced.get(i - 1).time(), replaced.get(i).time())
                            .abs()))
                    .orElseThrow());
        }
        return replaced;
    }

    private static List<Moment> lastOfEach(List<Moment> moments, Function<Moment, ?> kind) {
        Map<Object, Moment> last = new HashMap<>();
        moments.forEach(moment -> last.put(kind.apply(moment), moment));
        List<Moment> chosen = new ArrayList<>(last.values());
        chosen.sort(Comparator.comparingInt(Moment::number));
        return chosen;
    }
}
