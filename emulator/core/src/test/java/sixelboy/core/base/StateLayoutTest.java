package sixelboy.core.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.StackWalker.StackFrame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import sixelboy.core.CartridgeInfo;
import sixelboy.core.Chipsets;
import sixelboy.core.Model;
import sixelboy.core.io.Printer;
import sixelboy.core.machine.Machine;
import sixelboy.testkit.Project;

/** A section's layout may change only with its version. */
class StateLayoutTest {
    private static final Path LAYOUTS = Project.file("emulator/core/src/test/samples/state-layouts.txt");
    private static final int[] CARTRIDGE_TYPES = {0x09, 0x03, 0x06, 0x10, 0x1B, 0x22, 0x0D, 0xFF, 0xFE, 0xFC};

    @Test
    void eachSectionHasTheLayoutThatIsListedForItsVersion() throws IOException {
        var recorder = new LayoutRecorder();
        for (int type : CARTRIDGE_TYPES) {
            var rom = new byte[0x8000];
            rom[0x147] = (byte) type;
            rom[0x149] = 2;
            recorder.mapper = CartridgeInfo.of(rom).mapper();
            var machine = new Machine(
                    rom, Chipsets.of(type == CARTRIDGE_TYPES[0] ? Model.SGB : Model.CGB), new byte[0], true);
            machine.serial.plugIn(new Printer((shades, before, after, time) -> {}));
            machine.transfer(recorder);
        }
        List<String> listed = List.of(Files.readString(LAYOUTS).strip().split("\n\n", -1));
        List<String> unlisted = recorder.layouts.values().stream()
                .map(lines -> String.join("\n", lines))
                .filter(layout -> !listed.contains(layout))
                .toList();
        assertThat(unlisted)
                .withFailMessage(
                        "Raise the version in Section, go on reading the old layout, and add to %s:%n%n%s",
                        LAYOUTS, String.join("\n\n", unlisted))
                .isEmpty();
        assertThat(listed.stream().map(layout -> layout.lines().findFirst())).doesNotHaveDuplicates();
    }

    /** Notes the size and the source line of each field, so that two of one size cannot change places unseen. */
    private static final class LayoutRecorder extends StateStream {
        final Map<String, List<String>> layouts = new LinkedHashMap<>();
        String mapper = "";

        private final Map<String, List<String>> sources = new HashMap<>();
        private List<String> lines = new ArrayList<>();
        private int version;
        private String field = "";
        private int fieldBytes;

        LayoutRecorder() {
            super(false);
        }

        @Override
        public boolean section(Section section) {
            version = section.version();
            String title = section + " " + version + (section == Section.CARTRIDGE ? ", " + mapper : "");
            lines = new ArrayList<>(List.of(title));
            layouts.put(title, lines);
            field = "";
            return true;
        }

        @Override
        public int version() {
            return version;
        }

        @Override
        long number(long value, int bytes) {
            pad(bytes);
            return value;
        }

        @Override
        public void bytes(byte[] values, int from, int length) {
            pad(length);
        }

        @Override
        public <T> T oneOf(T value, List<T> choices) {
            pad(Integer.BYTES);
            lines.add("        " + choices);
            return value;
        }

        /** A loop over one field makes one line. */
        @Override
        public void pad(int length) {
            String caller = caller();
            if (caller.equals(field)) {
                lines.remove(lines.size() - 1);
            }
            fieldBytes = length + (caller.equals(field) ? fieldBytes : 0);
            field = caller;
            lines.add("%6d  %s".formatted(fieldBytes, field));
        }

        private String caller() {
            StackFrame frame = StackWalker.getInstance()
                    .walk(frames -> frames.filter(each -> each.getMethodName().startsWith("transfer"))
                            .findFirst())
                    .orElseThrow();
            return sources.computeIfAbsent(frame.getClassName(), LayoutRecorder::source)
                    .get(frame.getLineNumber() - 1)
                    .strip()
                    .replace("state.", "");
        }

        private static List<String> source(String className) {
            try {
                return Files.readAllLines(
                        Project.file("emulator/core/src/main/java/" + className.replace('.', '/') + ".java"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
