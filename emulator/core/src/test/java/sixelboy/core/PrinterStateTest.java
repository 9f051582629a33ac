package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sixelboy.testkit.Project;

class PrinterStateTest {
    /** The probe at frame 40, in the middle of its first band, with version 1 of the printer's section. */
    private static final Path STORED = Project.file("emulator/core/src/test/samples/printer-1.state");

    private final List<Print> prints = new ArrayList<>();

    private GameBoy console(boolean withPrinter) throws IOException {
        var console = new GameBoy(Files.readAllBytes(Project.file("roms/probes/printer.gb")), Model.DMG);
        if (withPrinter) {
            console.plugInPrinter(prints::add);
        }
        return console;
    }

    @Test
    void aStoredStateGoesOnInTheMiddleOfAPacket() throws IOException {
        GameBoy console = console(true);
        assertThat(console.loadState(Files.readAllBytes(STORED))).isEqualTo(StateFit.EXACT);
        console.runFrames(200);

        assertThat(prints).extracting(print -> print.shade(0, 0)).containsExactly(1, 3);
        assertThat(prints).extracting(Print::height).containsExactly(16, 16);
    }

    @Test
    void statesPassBetweenConsolesWithAndWithoutAPrinter() throws IOException {
        GameBoy without = console(false);
        assertThat(without.loadState(Files.readAllBytes(STORED))).isEqualTo(StateFit.EXACT);

        GameBoy with = console(true);
        with.loadState(Files.readAllBytes(STORED));
        assertThat(with.loadState(without.saveState(0))).isEqualTo(StateFit.EXACT);
        with.runFrames(200);

        assertThat(prints)
                .as("a fresh printer has missed the first band")
                .extracting(Print::height)
                .containsExactly(0, 16);
    }
}
