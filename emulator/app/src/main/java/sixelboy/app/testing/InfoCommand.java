package sixelboy.app.testing;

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
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.app.shared.rom.Models;
import sixelboy.app.shared.rom.Rom;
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
        show("ROM", Wording.size(rom.bytes().length));
        show("RAM", info.ramBytes() == 0 ? "none" : Wording.size(info.ramBytes()));
        show("Extras", extras(info));
        show("Logo", info.logoValid() ? "right" : "wrong (a real console would not start)");
        show("Header checksum", info.headerChecksumValid() ? "right" : "wrong (a real console would not start)");
        show("Global checksum", info.globalChecksumValid() ? "right" : "wrong (no console checks it)");
        show("CRC-32", Wording.hex(rom.crc(), 8));
        return Commands.FINE;
    }

    private void show(String label, String value) {
        PrintWriter out = spec.commandLine().getOut();
        out.printf("%-17s%s%n", label + ":", Wording.harmless(value));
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
