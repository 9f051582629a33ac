package sixelboy.app.shared.trace;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import sixelboy.app.shared.symbols.Symbols;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.testkit.Corpus;

class DisassemblerTest {
    private static final int PLACE = 0xC000;

    private final GameBoy gameBoy = new GameBoy(new byte[0x8000], Model.DMG);
    private final Disassembler disassembler =
            new Disassembler(gameBoy, Symbols.beside(Path.of("none.gb")).table());

    /** The table is that of gbdev/gb-opcodes. */
    @Test
    void agreesWithThePublicTableOnAll500Instructions() throws IOException {
        JsonObject table = JsonParser.parseString(Files.readString(Corpus.require("opcodes/Opcodes.json")))
                .getAsJsonObject();
        int checked = 0;
        for (String half : List.of("unprefixed", "cbprefixed")) {
            for (Map.Entry<String, JsonElement> row :
                    table.getAsJsonObject(half).entrySet()) {
                JsonObject instruction = row.getValue().getAsJsonObject();
                String mnemonic = instruction.get("mnemonic").getAsString().toLowerCase(Locale.ROOT);
                int opcode = Integer.decode(row.getKey());
                if (!mnemonic.equals("prefix") && !mnemonic.startsWith("illegal")) {
                    String text = half.equals("unprefixed") ? text(opcode, 0x92, 0x12) : text(0xCB, opcode);
                    assertThat(text).isEqualTo(written(mnemonic, instruction));
                    assertThat(disassembler.lengthAt(PLACE))
                            .as(text)
                            .isEqualTo(instruction.get("bytes").getAsInt());
                    checked++;
                }
            }
        }
        assertThat(checked).isEqualTo(500);
    }

    @Test
    void namesHardwareAndLeavesWhatIsNoInstructionAsAByte() {
        assertThat(List.of(text(0xE0, 0x40), text(0x10, 0), text(0xF8, 5), text(0x18, 0xFE), text(0xDD)))
                .containsExactly("ldh [rLCDC], a", "stop", "ld hl, sp + 5", "jr $C000", "db $DD");
    }

    private String text(int... bytes) {
        for (int i = 0; i < bytes.length; i++) {
            gameBoy.poke(GameBoy.ANY_BANK, PLACE + i, bytes[i]);
        }
        return disassembler.instructionAt(PLACE);
    }

    /** With the operand bytes 92 12. */
    private static String written(String mnemonic, JsonObject instruction) {
        List<String> operands = new ArrayList<>();
        for (JsonElement element : instruction.getAsJsonArray("operands")) {
            JsonObject operand = element.getAsJsonObject();
            String name = operand.get("name").getAsString();
            String text = switch (name) {
                case "n8" -> "$92";
                case "n16", "a16" -> "$1292";
                case "a8" -> "$FF92";
                case "e8" -> mnemonic.equals("jr") ? "$BF94" : "-110";
                default -> name.startsWith("$") ? name : name.toLowerCase(Locale.ROOT);
            };
            text += operand.has("increment") ? "+" : operand.has("decrement") ? "-" : "";
            operands.add(operand.get("immediate").getAsBoolean() ? text : "[" + text + "]");
        }
        return (mnemonic + " " + String.join(", ", operands)).strip().replace("sp+, -", "sp - ");
    }
}
