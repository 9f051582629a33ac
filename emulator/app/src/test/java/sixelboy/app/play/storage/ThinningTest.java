package sixelboy.app.play.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sixelboy.core.Model;

class ThinningTest {
    private static final int MOMENT_BYTES = 200_000;

    private final List<Moment> history = new ArrayList<>();
    private Instant now = Instant.parse("2030-01-01T10:00:00Z");
    private int number;

    /** Every moment has a save of its own, as in a game that uses its RAM as scratch. */
    private Moment keep(Duration later, Moment.Reason reason, boolean lasting) {
        now = now.plus(later);
        Moment moment =
                Moment.of(now, reason, Moment.NO_SLOT, Model.DMG, lasting).filedAs(++number, "save" + number);
        history.add(moment);
        history.removeAll(Thinning.surplus(history, now, ZoneOffset.UTC, any -> MOMENT_BYTES));
        return moment;
    }

    @Test
    void timedMomentsLieFurtherApartTheOlderTheyAre() {
        for (int minute = 0; minute < 300; minute++) {
            keep(Duration.ofMinutes(1), Moment.Reason.TIMED, false);
        }

        List<Long> ages = history.stream()
                .map(moment -> Duration.between(moment.time(), now).toMinutes())
                .toList();
        assertThat(ages).startsWith(299L).endsWith(5L, 4L, 3L, 2L, 1L, 0L).hasSizeBetween(25, 50);
        for (int i = 1; i < ages.size(); i++) {
            assertThat(ages.get(i - 1) - ages.get(i)).isLessThanOrEqualTo(Math.max(1, ages.get(i) / 4));
        }
    }

    @Test
    void theLastSaveOfEachDayStaysAndTheRestKeepsToTheSize() {
        List<Moment> lastOfEachDay = new ArrayList<>();
        for (int day = 0; day < 60; day++) {
            for (int minute = 0; minute < 10; minute++) {
                keep(Duration.ofMinutes(1), minute % 2 == 0 ? Moment.Reason.TIMED : Moment.Reason.RESET, false);
            }
            lastOfEachDay.add(keep(Duration.ZERO, Moment.Reason.LEFT, false));
            now = now.plus(Duration.ofMinutes(24 * 60 - 10));
        }

        assertThat(history).containsAll(lastOfEachDay);
        assertThat(Thinning.surplus(history, now, ZoneOffset.UTC, any -> Thinning.MAX_BYTES / 10))
                .hasSize(history.size() - lastOfEachDay.size() - 10)
                .doesNotContainAnyElementsOf(lastOfEachDay);
    }

    @Test
    void hundredsOfRewindsInAScratchGameDoNotPushOutTheSaveThatAnOldStateReplaced() {
        keep(Duration.ZERO, Moment.Reason.REWIND, true);
        Moment precious = keep(Duration.ofHours(2), Moment.Reason.LOAD, true);
        for (int i = 0; i < 400; i++) {
            keep(Duration.ofSeconds(5), Moment.Reason.REWIND, true);
        }
        keep(Duration.ofDays(30), Moment.Reason.LEFT, false);

        assertThat(Thinning.surplus(history, now, ZoneOffset.UTC, any -> Thinning.MAX_BYTES + 1))
                .doesNotContain(precious)
                .hasSize(history.size() - Thinning.REPLACED_SAVES_KEPT - 2);
        assertThat(history).contains(precious);
    }
}
