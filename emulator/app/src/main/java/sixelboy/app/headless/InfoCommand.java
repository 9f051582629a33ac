package sixelboy.app.headless;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sixelboy.app.cli.Commands;
import sixelboy.app.cli.HelpOption;
import sixelboy.app.common.Text;
import sixelboy.app.common.UserError;
import sixelboy.app.rom.Models;
import sixelboy.app.rom.Rom;
import sixelboy.core.CartridgeInfo;

/** {@code sixelboy info}. */
@Command(name = "info", description = "Describe a ROM's cartridge.")
public final class InfoCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "ROM", description = "A .gb or .gbc file, or a zip that holds one.")
    Path file = Path.of("");

    @Mixin
    final HelpOption help = new HelpOption();

    @Override
    public Integer call() throws UserError {
        Rom rom = Rom.read(file);
        CartridgeInfo info = rom.info();
        show("File", file.toString());
        show("Title", info.title().isBlank() ? "(none)" : info.title());
        show("Version", Integer.toString(info.version()));
        show("Made for", consoles(info));
        show("Runs as", Models.name(info.bestModel()));
        show("Mapper", info.mapper() + (info.supported() ? "" : " (not emulated)"));
        show("ROM", Text.size(rom.bytes().length));
        show("RAM", info.ramBytes() == 0 ? "none" : Text.size(info.ramBytes()));
        show("Extras", extras(info));
        show("Logo", info.logoValid() ? "right" : "wrong (a real console would not start)");
        show("Header checksum", info.headerChecksumValid() ? "right" : "wrong (a real console would not start)");
        show("Global checksum", info.globalChecksumValid() ? "right" : "wrong (no console checks it)");
        show("CRC-32", Text.hex(rom.crc(), 8));
        return Commands.FINE;
    }

    private void show(String label, String value) {
        PrintWriter out = spec.commandLine().getOut();
        out.printf("%-17s%s%n", label + ":", Text.harmless(value));
    }

    private static String consoles(CartridgeInfo info) {
        if (info.colourOnly()) {
            return "Game Boy Color only";
        }
        return "Game Boy" + (info.colour() ? ", Game Boy Color" : "") + (info.superGameBoy() ? ", Super Game Boy" : "");
    }

    private static String extras(CartridgeInfo info) {
        List<String> extras = new ArrayList<>();
        if (info.battery()) {
            extras.add("battery");
        }
        if (info.clock()) {
            extras.add("clock");
        }
        if (info.rumble()) {
            extras.add("rumble");
        }
        return extras.isEmpty() ? "none" : String.join(", ", extras);
    }
}
