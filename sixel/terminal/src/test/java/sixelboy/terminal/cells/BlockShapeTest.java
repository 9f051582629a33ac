package sixelboy.terminal.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BlockShapeTest {
    /** What the names that do not list their dots say, as the dots of an octant. */
    private static final Map<String, String> DESCRIBED = Map.ofEntries(
            Map.entry("SPACE", ""),
            Map.entry("FULL BLOCK", "12345678"),
            Map.entry("UPPER HALF BLOCK", "1234"),
            Map.entry("LOWER HALF BLOCK", "5678"),
            Map.entry("LEFT HALF BLOCK", "1357"),
            Map.entry("RIGHT HALF BLOCK", "2468"),
            Map.entry("UPPER ONE QUARTER BLOCK", "12"),
            Map.entry("LOWER ONE QUARTER BLOCK", "78"),
            Map.entry("UPPER THREE QUARTERS BLOCK", "123456"),
            Map.entry("LOWER THREE QUARTERS BLOCK", "345678"),
            Map.entry("LEFT HALF UPPER ONE QUARTER BLOCK", "1"),
            Map.entry("RIGHT HALF UPPER ONE QUARTER BLOCK", "2"),
            Map.entry("LEFT HALF LOWER ONE QUARTER BLOCK", "7"),
            Map.entry("RIGHT HALF LOWER ONE QUARTER BLOCK", "8"),
            Map.entry("MIDDLE LEFT ONE QUARTER BLOCK", "35"),
            Map.entry("MIDDLE RIGHT ONE QUARTER BLOCK", "46"));

    @ParameterizedTest
    @EnumSource
    void everyCharacterHasTheDotsThatItsUnicodeNameSays(BlockShape shape) {
        assumeTrue(shape != BlockShape.OCTANTS || Character.isDefined(0x1CD00), "Java 24 is the first to name octants");
        int count = shape.across() * shape.down();
        for (int pattern = 0; pattern < 1 << count; pattern++) {
            String name = Character.getName(shape.codePoint(pattern));
            assertThat(patternOf(name, shape)).as(name).isEqualTo(pattern);
        }
    }

    @Test
    void theOctantsOfTheirOwnRunFromFirstToLastWithoutAGap() {
        assertThat(IntStream.range(0, 256).map(BlockShape.OCTANTS::codePoint).filter(code -> code >> 8 == 0x1CD))
                .isEqualTo(IntStream.rangeClosed(0x1CD00, 0x1CDE5).boxed().collect(Collectors.toList()));
    }

    @Test
    void everySplitIsInkedWithAnOctantOfTheirOwnRangeOrAnOlderCharacter() {
        for (int pattern = 1; pattern < 255; pattern++) {
            int inked = BlockShape.OCTANTS.inked(pattern);
            assertThat(inked).isIn(pattern, pattern ^ 255);
            assertThat(BlockShape.OCTANTS.codePoint(inked))
                    .matches(code -> code >> 8 == 0x1CD || code >> 8 == 0x25 || code == 0x1FB82);
        }
    }

    private static int patternOf(String name, BlockShape shape) {
        if (name.matches("BLOCK (SEXTANT|OCTANT)-\\d+")) {
            return bits(name.replaceAll("\\D", ""));
        }
        String quadrants = name.replace("UPPER LEFT", "13")
                .replace("UPPER RIGHT", "24")
                .replace("LOWER LEFT", "57")
                .replace("LOWER RIGHT", "68");
        int octant = bits(name.startsWith("QUADRANT") ? quadrants.replaceAll("\\D", "") : DESCRIBED.get(name));
        int pattern = 0;
        for (int dot = 0; dot < shape.across() * shape.down(); dot++) {
            int row = dot / shape.across() * 4 / shape.down();
            pattern |= (octant >> (2 * row + dot % shape.across()) & 1) << dot;
        }
        return pattern;
    }

    private static int bits(String dots) {
        return dots.chars().map(digit -> 1 << (digit - '1')).sum();
    }
}
