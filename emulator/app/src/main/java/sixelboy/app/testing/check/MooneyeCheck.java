package sixelboy.app.testing.check;

import java.util.List;
import java.util.Optional;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.core.Registers;

/** The sign of success that Mooneye's tests began and others follow: Fibonacci numbers in the registers. */
public final class MooneyeCheck implements Check {
    private static final List<Integer> FIBONACCI = List.of(3, 5, 8, 13, 21, 34);

    @Override
    public Optional<String> fault(Emulation run) {
        Registers now = run.gameBoy().registers();
        List<Integer> actual = List.of(now.b(), now.c(), now.d(), now.e(), now.h(), now.l());
        if (actual.equals(FIBONACCI)) {
            return Optional.empty();
        }
        return Optional.of("Expected " + hex(FIBONACCI) + " in B C D E H L, but found " + hex(actual) + ".");
    }

    private static String hex(List<Integer> values) {
        return String.join(
                " ", values.stream().map(value -> Wording.hex(value, 2)).toList());
    }
}
