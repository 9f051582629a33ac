package sixelboy.app.shared.trace;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;

/** A kind of programming fault that {@code --strict} looks for. */
public enum StrictCheck {
    VRAM,
    OAM,
    PALETTE,
    LCD_OFF,
    DMA,
    OAM_BUG,
    UNWRITTEN,
    STACK,
    RETURN,
    EXECUTE,
    BANK,
    SRAM;

    public static final String ALL = "all";

    /** Reads names with commas between them. */
    public static Set<StrictCheck> parse(String names) throws UserError {
        Set<StrictCheck> checks = EnumSet.noneOf(StrictCheck.class);
        for (String name : names.strip().split("\\s*,\\s*", -1)) {
            String plain = name.toLowerCase(Locale.ROOT).replace('_', '-');
            List<StrictCheck> named = Stream.of(values())
                    .filter(check -> plain.equals(ALL) || plain.equals(check.toString()))
                    .toList();
            if (named.isEmpty()) {
                throw new UserError(Wording.quote(name) + " is not a strict check. Choose from "
                        + Stream.of(values()).map(String::valueOf).collect(Collectors.joining(", ")) + ".");
            }
            checks.addAll(named);
        }
        return checks;
    }

    public static Set<StrictCheck> parse(List<String> lists) throws UserError {
        return lists.isEmpty() ? Set.of() : parse(String.join(",", lists));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
