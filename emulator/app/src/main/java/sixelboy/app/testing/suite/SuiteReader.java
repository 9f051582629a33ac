package sixelboy.app.testing.suite;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.cli.LinkOptions;
import sixelboy.app.shared.cli.PrinterOption;
import sixelboy.app.shared.debug.InspectionOptions;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.files.TomlFiles;
import sixelboy.app.shared.look.Palette;
import sixelboy.app.shared.rom.Models;
import sixelboy.app.shared.trace.StrictCheck;
import sixelboy.core.Model;

/** Reads a suite of test cases. docs/testing.md describes the format. */
public final class SuiteReader {
    private static final int FORMAT = 1;
    private static final int MAX_BYTES = 1 << 20;

    private static final List<String> SETUP_KEYS = List.of(
            "rom",
            "model",
            "input",
            "state",
            "save",
            "link",
            "link-input",
            "link-save",
            "head-start",
            "printer",
            "camera",
            "patch",
            "boot-rom",
            "sym",
            "dbg",
            "no-dbg",
            "palette",
            "strict",
            "excuse");
    private static final List<String> CHECK_KEYS = List.of(
            "frames",
            "until-breakpoint",
            "until-label",
            "until-serial",
            "until-memory",
            "until-message",
            "expect",
            "within",
            "ignore",
            "expect-serial",
            "expect-memory",
            "expect-message",
            "link-expect",
            "link-expect-memory",
            "mooneye");
    private static final List<String> SHARED_KEYS = join(SETUP_KEYS, CHECK_KEYS);
    private static final List<String> SUITE_KEYS =
            join(List.of("case", "format", "scale", "output-dir", "junit", "jobs"), SHARED_KEYS);
    private static final List<String> CASE_KEYS = join(List.of("name", "checkpoint"), SHARED_KEYS);
    private static final List<String> CHECKPOINT_KEYS = join(List.of("name"), CHECK_KEYS);

    private SuiteReader() {}

    public static Suite read(Path file) throws UserError {
        var suite = new SuiteTable(file, 1, TomlFiles.read(file, "a suite", MAX_BYTES), SUITE_KEYS);
        if (Objects.requireNonNullElse(suite.count("format"), FORMAT) != FORMAT) {
            throw suite.mistake("format", "This release reads format " + FORMAT + ". Use a newer Sixelboy.");
        }
        List<TestCase> cases = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (SuiteTable table : suite.tables("case", CASE_KEYS)) {
            TestCase test = testCase(table, suite, cases.size() + 1);
            if (!names.add(test.name())) {
                throw table.mistake("name", "An earlier case is also called " + Wording.quote(test.name()) + ".");
            }
            cases.add(test);
        }
        if (cases.isEmpty()) {
            throw new UserError(file + " has no cases. Begin each with a line [[case]].");
        }
        Integer scale = suite.count("scale");
        if (scale != null && scale > Converters.Scale.MAX) {
            throw suite.mistake("scale", "'scale' is at most " + Converters.Scale.MAX + ".");
        }
        return new Suite(cases, scale, suite.path("output-dir"), suite.path("junit"), suite.count("jobs"));
    }

    private static TestCase testCase(SuiteTable table, SuiteTable suite, int number) throws UserError {
        List<CheckpointOptions> checkpoints = checkpoints(table, suite);
        table.inherit(suite, SETUP_KEYS);
        Path rom = table.path("rom");
        if (rom == null) {
            throw table.mistake("rom", "This case names no ROM. Set 'rom' in it, or at the top of the suite.");
        }
        Optional<Model> model = table.parsed("model", Models::parse, Optional.empty());
        String name = Objects.requireNonNullElse(table.text("name"), "");
        Setup setup = new Setup(
                        rom,
                        table.paths("patch"),
                        model.orElse(null),
                        table.path("input"),
                        table.path("state"),
                        table.path("boot-rom"))
                .withSave(table.path("save"))
                .withCamera(table.path("camera"));
        return new TestCase(
                name.isBlank() ? "case " + number + " (" + rom.getFileName() + ")" : name,
                table.origin(),
                plugged(setup, table),
                new InspectionOptions(
                        table.path("sym"),
                        table.path("dbg"),
                        table.flag("no-dbg"),
                        strictChecks(table),
                        table.texts("excuse")),
                table.parsed("palette", Palette::parse, Palette.REFERENCE),
                checkpoints);
    }

    private static Setup plugged(Setup first, SuiteTable table) throws UserError {
        var link = new LinkOptions();
        link.rom = table.path("link");
        link.input = table.path("link-input");
        link.save = table.path("link-save");
        link.headStart = table.number("head-start", 0);
        var printer = new PrinterOption();
        printer.folder = table.path("printer");
        try {
            return printer.addTo(link.addTo(first));
        } catch (UserError e) {
            throw table.mistake("link", String.valueOf(e.getMessage()));
        }
    }

    private static Set<StrictCheck> strictChecks(SuiteTable table) throws UserError {
        if (table.isFlag("strict")) {
            return table.flag("strict") ? EnumSet.allOf(StrictCheck.class) : Set.of();
        }
        List<String> names = table.texts("strict");
        try {
            return StrictCheck.parse(names);
        } catch (UserError e) {
            throw table.mistake("strict", String.valueOf(e.getMessage()));
        }
    }

    private static List<CheckpointOptions> checkpoints(SuiteTable table, SuiteTable suite) throws UserError {
        if (!table.has("checkpoint")) {
            table.inherit(suite, CHECK_KEYS);
            return List.of(checkpoint(table));
        }
        for (String key : CHECK_KEYS) {
            if (table.has(key)) {
                throw table.mistake(key, "This case has checkpoints, so '" + key + "' belongs in one of them.");
            }
        }
        List<CheckpointOptions> checkpoints = new ArrayList<>();
        for (SuiteTable point : table.tables("checkpoint", CHECKPOINT_KEYS)) {
            point.inherit(suite, CHECK_KEYS);
            CheckpointOptions options = checkpoint(point);
            options.name = Objects.requireNonNullElse(point.text("name"), "");
            checkpoints.add(options);
        }
        if (checkpoints.isEmpty()) {
            throw table.mistake("checkpoint", "The list of checkpoints is empty.");
        }
        return checkpoints;
    }

    private static CheckpointOptions checkpoint(SuiteTable table) throws UserError {
        var options = new CheckpointOptions();
        options.origin = table.origin();
        options.frames = table.count("frames");
        options.until.breakpoint = table.flag("until-breakpoint");
        options.until.label = table.text("until-label");
        options.until.serial = table.text("until-serial");
        options.until.memory = table.text("until-memory");
        options.until.message = table.text("until-message");
        options.expect = table.path("expect");
        options.within = Objects.requireNonNullElse(table.number("within", 0), 0);
        options.ignore = table.texts("ignore");
        options.expectSerial = table.texts("expect-serial");
        options.expectMemory = table.texts("expect-memory");
        options.expectMessage = table.texts("expect-message");
        options.linkExpect = table.path("link-expect");
        options.linkExpectMemory = table.texts("link-expect-memory");
        options.mooneye = table.flag("mooneye");
        return options;
    }

    private static List<String> join(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
