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
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Chord;
import sixelboy.app.shared.UserError;

class StatesScreenTest extends ScreenSandbox {
    @BeforeEach
    void saveSomeStates() throws IOException, UserError {
        states.save(1);
        states.save(2);
        states.save(7);
        states.saveResume();
        age("slot-1.state", Duration.ofMinutes(5));
        age("slot-2.state", Duration.ofDays(3));
        Files.writeString(filesEnding("slot-7.state").get(0), "not a state");
        age("slot-7.state", Duration.ofSeconds(9));
        age("resume.state", Duration.ofHours(1));
        openGame();
        menus.showStates(this);
    }

    private void age(String name, Duration age) throws IOException {
        Path file = filesEnding(name).get(0);
        Files.setLastModifiedTime(file, FileTime.from(NOW.minus(age)));
    }

    @Test
    void slotsWithTimesAndAPreview() {
        assertThat(screen()).isEqualTo("""
                ╔═ States ═════════════════════════════════════════════════════════════════╗
                ║                                                                          ║
                ║   0   empty                                ┌───────────────────────────┐ ║
                ║ › 1 • 5 minutes ago              ‹ Load ›  │                           │ ║
                ║   2   3 days ago                           │                           │ ║
                ║   3   empty                                │                           │ ║
                ║   4   empty                                │                           │ ║
                ║   5   empty                                │                           │ ║
                ║   6   empty                                │                           │ ║
                ║   7   just now                             │                           │ ║
                ║   8   empty                                │                           │ ║
                ║   9   empty                                │                           │ ║
                ║ ────────────────────────────────────────── │                           │ ║
                ║   Last session                 1 hour ago  │                           │ ║
                ║   Undo the last load                       │                           │ ║
                ║   Undo the last overwrite                  └───────────────────────────┘ ║
                ║                                                   2030-05-06 19:55       ║
                ║ ──────────────────────────────────────────────────────────────────────── ║
                ║  Enter Load   ←→ Load or save   F5 Save   0-9 Slot   Esc Back            ║
                ╚══════════════════════════════════════════════════════════════════════════╝
                """);
        assertThat(cells.inset()).isNotNull();
    }

    @Test
    void damagedStateHasNoPreview() {
        press("7");
        assertThat(screen()).contains("Cannot be read");
        assertThat(cells.inset()).isNull();
    }

    @Test
    void enterLoadsAFullSlotAndSavesToAnEmptyOne() {
        press("Down", "Enter", "Down", "Enter");
        assertThat(done).containsExactly("load-state", "save-state");
        assertThat(slot()).isEqualTo(3);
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
        assertThat(slot()).isEqualTo(2);
    }

    @Test
    void aLetterThatIsBoundToDownMovesAndDoesNotSave() {
        settings().keys().bind(Action.DOWN, List.of(Chord.parse("s")));
        press("s");
        assertThat(chosenRow()).contains("3 days ago");
        assertThat(done).isEmpty();
    }

    @Test
    void undoAndLastSession() {
        click("Undo the last load");
        assertThat(done).isEmpty();
        states.load(1);
        click("Undo the last load");
        menus.showStates(this);
        click("Last session");
        assertThat(done).containsExactly("undo load", "resume");
        assertThat(menus.isOpen()).isFalse();
    }
}
