package sixelboy.terminal.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sixelboy.terminal.input.KeyEvent.Action;

class InputQueueTest {
    private static final KeyEvent RIGHT = KeyEvent.press(Key.RIGHT, 0);
    private static final KeyEvent X = KeyEvent.typing('x');

    private final InputQueue queue = new InputQueue();

    private Stream<String> after(Event... events) {
        Stream.of(events).forEach(queue::post);
        return Stream.generate(queue::poll).takeWhile(Objects::nonNull).map(Described::of);
    }

    @Test
    void heldStateChangesOnlyAsEventsAreTaken() throws InterruptedException {
        queue.post(X);
        queue.post(X.as(Action.RELEASE));
        assertThat(queue.peek()).isEqualTo(X);
        assertThat(queue.isHeld(X.key())).isFalse();
        queue.read();
        assertThat(queue.isHeld(X.key())).isTrue();
        assertThat(queue.hasInput()).isTrue();
        queue.read();
        assertThat(queue.isHeld(X.key())).isFalse();
        assertThat(queue.hasInput()).isFalse();
    }

    @Test
    void aKeyIsHeldByLabelAndByPositionUntilItsReleaseIsTaken() {
        var german = new KeyEvent(Key.of('y'), Key.of('z'), Action.PRESS, 0, "y");
        assertThat(after(german)).containsExactly("+Y@Z");
        queue.post(new Event.Focus(false));
        assertThat(queue.peek()).isEqualTo(german.as(Action.RELEASE));
        assertThat(Stream.of('x', 'y', 'z').map(key -> queue.isHeld(Key.of(key))))
                .containsExactly(false, true, true);
        assertThat(after()).containsExactly("-Y@Z", "blur");
        assertThat(queue.isHeld(Key.of('z'))).isFalse();
    }

    @Test
    void aStrayReleaseIsNoInput() {
        queue.post(X.as(Action.RELEASE));
        assertThat(queue.hasInput()).isFalse();
    }

    @Test
    void keysComeOutTidy() {
        assertThat(after(X.as(Action.RELEASE), RIGHT, RIGHT, X.as(Action.REPEAT), RIGHT.as(Action.RELEASE)))
                .containsExactly("+Right", "=Right", "+X", "-Right");
    }

    @Test
    void aReleaseHasTheLabelOfItsPress() {
        var question = new KeyEvent(Key.of('?'), Key.of('/'), Action.PRESS, 0, "?");
        assertThat(after(question, KeyEvent.typing('/').as(Action.RELEASE))).containsExactly("+?@/", "-?@/");
        var german = new KeyEvent(Key.of('y'), Key.of('z'), Action.PRESS, 0, "y");
        assertThat(after(german, KeyEvent.typing('y').as(Action.RELEASE))).containsExactly("+Y@Z", "-Y@Z");
    }

    @Test
    void losingTheFocusOrSuspendingReleasesEverything() {
        assertThat(after(RIGHT, X, new Event.Focus(false), X.as(Action.RELEASE), X, new Event.Suspend()))
                .containsExactly("+Right", "+X", "-Right", "-X", "blur", "+X", "-X", "Suspend");
    }

    @Test
    void aReadWaitsForAnotherThread() throws InterruptedException {
        assertThat(queue.read(1, TimeUnit.MILLISECONDS)).isNull();
        CompletableFuture.delayedExecutor(20, TimeUnit.MILLISECONDS).execute(() -> queue.post(X));
        assertThat(queue.read(1, TimeUnit.MINUTES)).isEqualTo(X);
    }
}
