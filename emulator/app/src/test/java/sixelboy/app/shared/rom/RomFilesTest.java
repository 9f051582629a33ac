package sixelboy.app.shared.rom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.app.InProcess.refusal;
import static sixelboy.app.InProcess.succeed;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.app.shared.UserError;
import sixelboy.testkit.Project;

class RomFilesTest {
    private static final int TITLE = 0x134;
    private static final int TYPE = 0x147;

    @TempDir
    Path folder;

    private byte[] rom;

    @BeforeEach
    void readProbe() throws IOException {
        rom = Files.readAllBytes(Project.file("roms/probes/judges.gb"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.gb", "A.GB", "a.Gbc", "with spaces.gb", "no-ending", "a.bin", "misnamed.zip"})
    void aRomRunsUnderAnyName(String name) throws IOException {
        assertRuns(write(name, rom));
    }

    @ParameterizedTest
    @CsvSource({"0x104, 0", "0x14D, 0x11", "0x14E, 0x11", "0x148, 0x0D", "0x148, 5", "0x149, 0x7F", "0x134, 0"})
    void aWrongHeaderByteDoesNotStopIt(int offset, int value) throws IOException {
        rom[offset] = (byte) value;

        assertRuns(write("a.gb", rom));
    }

    @ParameterizedTest
    @ValueSource(ints = {40_000, 64 << 10, 8 << 20})
    void aRomWithNoMapperRunsAtAnySize(int size) throws IOException {
        rom[TYPE] = 0;

        assertRuns(write("a.gb", Arrays.copyOf(rom, size)));
    }

    @Test
    void aRomThatEndsWithItsHeaderRuns() throws IOException {
        byte[] tiny = Arrays.copyOf(rom, 336);
        tiny[0x100] = 0x40;

        succeed("test", write("tiny.gb", tiny), "--until-breakpoint");
    }

    @Test
    void aZipMayHoldOtherFiles() throws IOException, UserError {
        byte[] text = "Have fun".getBytes(UTF_8);
        Path zip = zip(
                UTF_8,
                Map.of("README.txt", text, "Игра/Игра.GB", rom, "__MACOSX/Игра/._Игра.GB", text, "._b.gb", text));

        assertRuns(zip);
        assertThat(Rom.read(zip).name()).isEqualTo("Игра");
    }

    @Test
    void aZipFromOldWindowsMayHaveAccentsInItsNames() throws IOException, UserError {
        assertThat(Rom.read(zip(Charset.forName("IBM437"), Map.of("Pokémon.gb", rom)))
                        .name())
                .isEqualTo("Pokémon");
    }

    @Test
    void aZipMustHoldExactlyOneRomUnlessOneIsChosen() throws IOException, UserError {
        assertThat(refusal("info", zip(UTF_8, Map.of()))).contains("no Game Boy ROM");
        assertThat(refusal("info", zip(UTF_8, Map.of("a.txt", rom)))).contains("no Game Boy ROM");

        Path two = zip(UTF_8, Map.of("b.gbc", rom, "a\033.gb", new byte[0]));
        assertThat(refusal("info", two)).contains("holds 2 ROMs: a\\x1B.gb, b.gbc.");
        assertThat(Rom.read(two, Rom.choices(two).get(1)).bytes()).isEqualTo(rom);
    }

    @Test
    void aDamagedZipIsRefused() throws IOException {
        byte[] zip = Files.readAllBytes(zip(UTF_8, Map.of("a.gb", rom)));
        assertThat(refusal("info", write("cut.zip", Arrays.copyOf(zip, 200)))).contains("cannot be read");

        int checksum = new String(zip, ISO_8859_1).lastIndexOf("PK\1\2") + 16;
        zip[checksum] ^= 1;
        assertThat(refusal("info", write("changed.zip", zip))).contains("wrong checksum");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.gb  |                      |        0 | is empty
            a.gb  |                      |      100 | only 100 bytes
            a.gb  | 2E0000EA24FFAE51699A | 16777216 | a Game Boy Advance ROM
            a.gba |                      |     1000 | a Game Boy Advance ROM
            a.gb  | 89504E470D0A1A0A     |     1000 | a PNG picture
            a.7z  | 377ABCAF271C         |      100 | a 7z archive. Unpack it
            a.ips | 5041544348           |     1000 | add the patch with --patch
            a.doc |                      |     1000 | no Game Boy header
            a.gb  |                      |  8388609 | at most 8 MiB
            """)
    void otherFilesAreNamed(String name, String head, int size, String cause) throws IOException {
        byte[] bytes = Arrays.copyOf(HexFormat.of().parseHex(head == null ? "" : head), size);

        assertThat(refusal("info", write(name, bytes))).contains(name, cause);
    }

    @Test
    void aDownloadedWebPageIsNotRun() throws IOException {
        assertThat(refusal("info", write("a.gb", "<html>\n".repeat(99).getBytes(UTF_8))))
                .contains("a text file");
    }

    @Test
    void aMapperThatIsNotEmulatedIsDescribedButNotRun() throws IOException {
        rom[TYPE] = 0x20;
        Path file = write("a.gb", Arrays.copyOf(rom, 1 << 20));

        assertThat(succeed("info", file)).contains("MBC6 (not emulated)");
        assertThat(refusal("test", file, "--mooneye")).contains("MBC6");
    }

    @Test
    void aTitleIsShownAsHarmlessText() throws IOException {
        System.arraycopy("A\033[2J\007B\0".getBytes(UTF_8), 0, rom, TITLE, 8);

        assertThat(succeed("info", write("a.gb", rom))).contains("[2J").doesNotContain("\033", "\007");
    }

    @Test
    void aGameWithNoTitleGoesByItsFileName() throws IOException, UserError {
        Arrays.fill(rom, TITLE, TITLE + 15, (byte) 0);

        assertThat(Rom.read(write("My Game.gb", rom)).title()).isEqualTo("My Game");
    }

    private static void assertRuns(Path file) {
        assertThat(succeed("test", file, "--mooneye")).contains("1 passed");
    }

    private Path write(String name, byte[] bytes) throws IOException {
        return Files.write(folder.resolve(name), bytes);
    }

    private Path zip(Charset names, Map<String, byte[]> entries) throws IOException {
        Path file = Files.createTempFile(folder, "games", ".zip");
        try (var zip = new ZipOutputStream(Files.newOutputStream(file), names)) {
            for (var entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return file;
    }
}
