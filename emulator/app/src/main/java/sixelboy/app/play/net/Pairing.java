package sixelboy.app.play.net;

import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.Model;

/**
 * The two cartridges of a link across the network. The host's console is the first on the cable.
 *
 * @param model what the command line or the settings ask for; null for what each cartridge is made for
 */
public record Pairing(
        boolean hosting, Rom own, Rom theirs, @Nullable Model model, int headStart) {
    Rom hosts() {
        return hosting ? own : theirs;
    }

    Rom joiners() {
        return hosting ? theirs : own;
    }
}
