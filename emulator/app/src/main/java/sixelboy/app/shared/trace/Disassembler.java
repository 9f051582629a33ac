package sixelboy.app.shared.trace;

import java.util.Objects;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.SymbolTable;
import sixelboy.core.GameBoy;
import sixelboy.core.Step;

/** Writes instructions in RGBDS syntax, with labels and the names of hardware registers. */
public final class Disassembler {
    private static final int STOP = 0x10;
    private static final String[] REGISTERS = {"b", "c", "d", "e", "h", "l", "[hl]", "a"};
    private static final String[] OPERATIONS = {"add", "adc", "sub", "sbc", "and", "xor", "or", "cp"};
    private static final String[] SHIFTS = {"rlc", "rrc", "rl", "rr", "sla", "sra", "swap", "srl"};
    private static final String[] BIT_OPERATIONS = {"bit", "res", "set"};

    // The first and last quarters of the opcode table. N is a byte, W a word, L an address, R a relative one, P a port
    // and S a signed byte.
    private static final String[] FIRST_QUARTER = cells("""
            nop|ld bc, W|ld [bc], a|inc bc|inc b|dec b|ld b, N|rlca
            ld [L], sp|add hl, bc|ld a, [bc]|dec bc|inc c|dec c|ld c, N|rrca
            stop|ld de, W|ld [de], a|inc de|inc d|dec d|ld d, N|rla
            jr R|add hl, de|ld a, [de]|dec de|inc e|dec e|ld e, N|rra
            jr nz, R|ld hl, W|ld [hl+], a|inc hl|inc h|dec h|ld h, N|daa
            jr z, R|add hl, hl|ld a, [hl+]|dec hl|inc l|dec l|ld l, N|cpl
            jr nc, R|ld sp, W|ld [hl-], a|inc sp|inc [hl]|dec [hl]|ld [hl], N|scf
            jr c, R|add hl, sp|ld a, [hl-]|dec sp|inc a|dec a|ld a, N|ccf""");
    private static final String[] LAST_QUARTER = cells("""
            ret nz|pop bc|jp nz, L|jp L|call nz, L|push bc|add a, N|rst $00
            ret z|ret|jp z, L||call z, L|call L|adc a, N|rst $08
            ret nc|pop de|jp nc, L||call nc, L|push de|sub a, N|rst $10
            ret c|reti|jp c, L||call c, L||sbc a, N|rst $18
            ldh [P], a|pop hl|ldh [c], a|||push hl|and a, N|rst $20
            add sp, S|jp hl|ld [L], a||||xor a, N|rst $28
            ldh a, [P]|pop af|ldh a, [c]|di||push af|or a, N|rst $30
            ld hl, sp + S|ld sp, hl|ld a, [L]|ei|||cp a, N|rst $38""");

    private final GameBoy gameBoy;
    private final SymbolTable symbols;

    public Disassembler(GameBoy gameBoy, SymbolTable symbols) {
        this.gameBoy = gameBoy;
        this.symbols = symbols;
    }

    private static String[] cells(String table) {
        return table.split("[|\n]", -1);
    }

    /** In bytes. Assemblers count the byte that STOP skips as part of it. */
    public int lengthAt(int place) {
        int opcode = Location.of(place).read(gameBoy, 0);
        return opcode == STOP ? 2 : Step.lengthOf(opcode);
    }

    public String instructionAt(int place) {
        Location at = Location.of(place);
        int opcode = at.read(gameBoy, 0);
        int low = at.read(gameBoy, 1);
        if (opcode == 0xCB) {
            String operation =
                    low < 0x40 ? SHIFTS[low >> 3] : BIT_OPERATIONS[(low >> 6) - 1] + " " + (low >> 3 & 7) + ",";
            return operation + " " + REGISTERS[low & 7];
        }
        String form = opcode == STOP && low != 0 ? "stop N" : formOf(opcode);
        int word = at.read(gameBoy, 2) << 8 | low;
        for (int i = 0; i < form.length(); i++) {
            String operand = switch (form.charAt(i)) {
                case 'N' -> "$" + Wording.hex(low, 2);
                case 'S' -> Integer.toString((byte) low);
                case 'W' ->
                    Objects.requireNonNullElse(symbols.nameAt(seenFrom(place, word)), "$" + Wording.hex(word, 4));
                case 'L' -> address(place, word);
                case 'R' -> address(place, (place + 2 + (byte) low) & 0xFFFF);
                case 'P' -> address(place, Location.PORTS | low);
                default -> null;
            };
            if (operand != null) {
                return (form.substring(0, i) + operand + form.substring(i + 1)).replace("+ -", "- ");
            }
        }
        return form.isEmpty() ? "db $" + Wording.hex(opcode, 2) : form;
    }

    private static String formOf(int opcode) {
        return switch (opcode >> 6) {
            case 0 -> FIRST_QUARTER[opcode];
            case 1 -> opcode == 0x76 ? "halt" : "ld " + REGISTERS[opcode >> 3 & 7] + ", " + REGISTERS[opcode & 7];
            case 2 -> OPERATIONS[opcode >> 3 & 7] + " a, " + REGISTERS[opcode & 7];
            default -> LAST_QUARTER[opcode & 0x3F];
        };
    }

    private String address(int from, int address) {
        String name = symbols.name(seenFrom(from, address));
        return name.startsWith("$") ? "$" + Wording.hex(address, 4) : name;
    }

    /** Code in a bank means its own bank, whichever is mapped by now. */
    private int seenFrom(int place, int address) {
        boolean sameBank = Location.isInBankedRom(address) && Location.isInBankedRom(place & 0xFFFF);
        return (sameBank ? place >>> 16 : gameBoy.debugger().bankAt(address)) << 16 | address;
    }
}
