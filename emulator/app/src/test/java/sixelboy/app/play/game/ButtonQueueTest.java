package sixelboy.app.play.game;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.core.Button.A;
import static sixelboy.core.Button.DOWN;
import static sixelboy.core.Button.LEFT;
import static sixelboy.core.Button.RIGHT;
import static sixelboy.core.Button.UP;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sixelboy.core.Button;

class ButtonQueueTest {
    private final ButtonQueue queue = new ButtonQueue();
    private int held;

    @Test
    void tapBetweenTwoFramesReachesTheGame() {
        tap(A);
        assertThat(frames(3)).containsExactly("A", "A", "");
    }

    @Test
    void twoTapsBetweenTwoFramesAreTwoPresses() {
        tap(A);
        tap(A);
        assertThat(frames(6)).containsExactly("A", "A", "", "A", "A", "");
    }

    @Test
    void heldDirectionStaysDownThroughATap() {
        press(RIGHT);
        tap(A);
        assertThat(frames(4)).containsExactly("RIGHT+A", "RIGHT+A", "RIGHT", "RIGHT");
    }

    @Test
    void laterOfTwoOppositeDirectionsWinsUntilItIsReleased() {
        press(RIGHT);
        frames(3);
        press(LEFT);
        assertThat(frames(3)).containsOnly("LEFT");
        release(LEFT);
        assertThat(frames(2)).containsOnly("RIGHT");
    }

    @Test
    void oppositeTapsBetweenTwoFramesFollowEachOther() {
        tap(UP);
        tap(DOWN);
        assertThat(frames(5)).containsExactly("UP", "UP", "DOWN", "DOWN", "");
    }

    @Test
    void turboPressesFifteenTimesASecond() {
        queue.hold(0, A.mask());
        assertThat(frames(8)).containsExactly("A", "A", "", "", "A", "A", "", "");
        queue.hold(0, 0);
        assertThat(frames(4)).containsOnly("");
    }

    @Test
    void oppositeDirectionsNeverMeetWhateverIsPressed() {
        var random = new Random(1);
        for (int i = 0; i < 50_000; i++) {
            Button button = List.of(RIGHT, LEFT, UP, DOWN).get(random.nextInt(4));
            switch (random.nextInt(4)) {
                case 0 -> press(button);
                case 1, 2 -> release(button);
                default -> assertThat(frames(1).get(0)).doesNotContain("RIGHT+LEFT", "UP+DOWN");
            }
        }
    }

    private void press(Button button) {
        held |= button.mask();
        queue.hold(held, 0);
    }

    private void release(Button button) {
        held &= ~button.mask();
        queue.hold(held, 0);
    }

    private void tap(Button button) {
        press(button);
        release(button);
    }

    private List<String> frames(int count) {
        return Stream.generate(queue::nextFrame)
                .limit(count)
                .map(mask -> Arrays.stream(Button.values())
                        .filter(button -> (mask & button.mask()) != 0)
                        .map(Button::name)
                        .collect(Collectors.joining("+")))
                .toList();
    }
}
