package sixelboy.app.play.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.app.play.device.PadButton.DPAD_RIGHT;
import static sixelboy.app.play.device.PadButton.SOUTH;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sixelboy.app.play.game.Acts;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Chord;
import sixelboy.app.shared.UserError;

class StatesScreenTest extends ScreenSandbox {
    @BeforeEach
    void saveSomeStates() throws IOException, UserError {
        for (int slot : new int[] {1, 2, 7}) {
            act(acts -> acts.saveState(slot));
        }
        age("slot-1.state", Duration.ofMinutes(5));
        age("slot-2.state", Duration.ofDays(3));
        Files.writeString(filesEnding("slot-7.state").get(0), "not a state");
        age("slot-7.state", Duration.ofSeconds(9));
        game.readSlots(() -> {});
        clock.settle();
        menus.showStates(game);
    }

    private void age(String name, Duration age) throws IOException {
        Path file = filesEnding(name).get(0);
        Files.setLastModifiedTime(file, FileTime.from(START.minus(age)));
    }

    @Test
    void deleteEmptiesASlotAndUPutsItBackButUndoesNothingElse() {
        act(Acts::reset);
        press("Delete");
        clock.settle();
        assertThat(chosenRow()).isEqualTo("1 • empty");
        press("u", "u", "u");
        clock.settle();
        press("u");
        clock.settle();
        assertThat(chosenRow()).startsWith("1 • 5 minutes ago");
        assertThat(game.history().nextToUndo().orElseThrow().label()).isEqualTo("before a reset");
    }

    @Test
    void slotsWithTimesAndAPreview() {
        assertThat(screen()).isEqualTo("""
                ╭─ States ─────────────────────────────────────────────────────────────────╮
                │                                                                          │
                │   0   empty                                ╭───────────────────────────╮ │
                │ › 1 • 5 minutes ago              ‹ Load ›  │                           │ │
                │   2   3 days ago                           │                           │ │
                │   3   empty                                │                           │ │
                │   4   empty                                │                           │ │
                │   5   empty                                │                           │ │
                │   6   empty                                │                           │ │
                │   7   just now                             │                           │ │
                │   8   empty                                │                           │ │
                │   9   empty                                │                           │ │
                │ ────────────────────────────────────────── │                           │ │
                │   History…                                 │                           │ │
                │                                            │                           │ │
                │                                            ╰──────── 2030-05-06 11:55 ─╯ │
                │                                                                          │
                ╰─ Enter Load ─ ←→ Load or save ─ Del Delete ─ Esc Back ───────────────────╯
                """);
        assertThat(cells.insets()).hasSize(1);
    }

    @Test
    void damagedStateHasNoPreview() {
        press("7");
        assertThat(screen()).contains("Cannot be read");
        assertThat(cells.insets()).isEmpty();
    }

    @Test
    void enterLoadsAFullSlotAndSavesToAnEmptyOne() {
        press("Down", "Enter");
        assertThat(menus.isOpen()).isFalse();
        menus.showStates(game);
        press("Down", "Enter");
        assertThat(done).containsExactly("load-state", "save-state");
        assertThat(game.slot()).isEqualTo(3);
    }

    @Test
    void padCanOverwrite() {
        pad(DPAD_RIGHT);
        assertThat(chosenRow()).endsWith("‹ Save ›");
        pad(SOUTH);
        assertThat(done).containsExactly("save-state");
    }

    @Test
    void saveKeyUsesTheRowInView() {
        press("Down", "F5");
        assertThat(done).containsExactly("save-state");
        assertThat(game.slot()).isEqualTo(2);
    }

    @Test
    void aLetterThatIsBoundToDownMovesAndDoesNotSave() {
        settings().keys().bind(Action.DOWN, List.of(Chord.parse("s")));
        press("s");
        assertThat(chosenRow()).contains("3 days ago");
        assertThat(done).isEmpty();
    }

    @Test
    void historyListsTheMomentsLatestFirstAndRestoresOneOrItsSave() {
        saveInGame();
        act(acts -> acts.saveState(2));
        play(61);
        saveInGame();
        int beforeLoad = framesShown();
        act(acts -> acts.loadState(1));
        click("History…");
        assertThat(screen()).isEqualTo("""
                ╭─ History ────────────────────────────────────────────────────────────────╮
                │                                                                          │
                │ › Before loading state 1         just now  ╭───────────────────────────╮ │
                │   In play                        just now  │                           │ │
                │   State 2, overwritten       1 minute ago  │                           │ │
                │                                            │                           │ │
                │                                            │                           │ │
                │                                            │                           │ │
                │                                            │                           │ │
                │                                            │                           │ │
                │                                            │                           │ │
                │                                            │                           │ │
                │                                            │                           │ │
                │                                            │                           │ │
                │                                            │                           │ │
                │                                            ╰──────── 2030-05-06 12:01 ─╯ │
                │                                                                          │
                ╰─ Enter Restore ─ ←→ Save only ─ Esc Back ────────────────────────────────╯
                """);
        assertThat(cells.insets()).hasSize(1);
        press("Enter");
        clock.settle();
        assertThat(List.of(framesShown(), savesShown())).containsExactly(beforeLoad, 2);

        menus.showHistory(game);
        press("j", "j", "Right", "Enter");
        play(0.2);
        assertThat(savesShown()).isEqualTo(1);
        assertThat(framesShown()).isLessThan(20);
    }
}
