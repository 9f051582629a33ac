package sixelboy.core.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class MethodSizeTest {
    /** HotSpot inlines into a method until the two together have 8,000 bytes, so most of that has to stay free. */
    @Test
    void theInterpreterLeavesRoomForInlining() {
        var listing = new StringWriter();
        var out = new PrintWriter(listing);
        String classFile = Cpu.class.getResource("Cpu.class").toString();
        ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", "-p", classFile);

        int lastOffset = Pattern.compile("(?m)^ +(\\d+): [a-z]")
                .matcher(listing.toString())
                .results()
                .mapToInt(instruction -> Integer.parseInt(instruction.group(1)))
                .max()
                .orElseThrow();

        assertThat(lastOffset).isLessThan(2500);
    }
}
