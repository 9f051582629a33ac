package sixelboy.bench.fuzz;

import java.io.IOException;
import java.util.List;
import sixelboy.app.shared.UserError;

/** Something that must survive any bytes. It may refuse them with a {@link UserError}; all else that it throws is a fault. */
interface Target {
    /** Sound inputs, from which a fuzzer sets out. */
    List<byte[]> seeds() throws IOException;

    void accept(byte[] input) throws IOException, UserError;

    /** Returns whether the input was taken. */
    default boolean takes(byte[] input) throws IOException {
        try {
            accept(input);
            return true;
        } catch (UserError refusal) {
            return false;
        }
    }

    static Target named(String name) {
        return switch (name) {
            case "cartridge" -> new CartridgeTarget();
            case "program" -> new ProgramTarget();
            case "state" -> new StateTarget();
            case "bess" -> new BessTarget();
            case "save" -> new SaveTarget();
            case "patch" -> new PatchTarget();
            case "cheat" -> new CheatTarget();
            case "script" -> new ScriptTarget();
            case "link" -> new LinkTarget();
            case "terminal" -> new TerminalTarget();
            case "sixel" -> new SixelTarget();
            default -> throw new IllegalArgumentException("no fuzz target is called " + name);
        };
    }
}
