package sixelboy.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import sixelboy.app.testing.DumpCommand;

class BriefModelTest {
    private static final List<String> VALUES = List.of("1", "2", "0", "game.gb", "tiles", "sixel", "grey", "true", "");

    static Stream<String> commands() {
        return new CommandLine(new Main()).getSubcommands().keySet().stream().filter(name -> !name.equals("help"));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void readsRandomArgumentsAsTheAnnotationsDo(String name) throws Exception {
        CommandSpec listed =
                new CommandLine(new Main()).getSubcommands().get(name).getCommandSpec();
        var constructor = listed.userObject().getClass().getConstructor();
        var random = new Random(14);
        int accepted = 0;
        for (int round = 0; round < 40; round++) {
            String[] args = randomArguments(listed, random);
            Object command = constructor.newInstance();
            CommandSpec brief = BriefModel.of(command, name, args);
            if (brief != null) {
                String mistake = mistakeIn(args, new CommandLine(brief));
                var whole = new CommandLine(constructor.newInstance());

                assertThat(mistake).as(Arrays.toString(args)).isEqualTo(mistakeIn(args, whole));
                assertThat(values(CommandSpec.forAnnotatedObject(command)))
                        .as(Arrays.toString(args))
                        .isEqualTo(values(whole.getCommandSpec()));
                accepted += mistake.isEmpty() ? 1 : 0;
            }
        }
        assertThat(accepted).isGreaterThan(3);
    }

    @ParameterizedTest
    @CsvSource({"--help", "--scal", "-ox.png", "--", "--input=--scale"})
    void leavesTheUnusualToTheAnnotations(String argument) {
        assertThat(BriefModel.of(new DumpCommand(), "dump", "game.gb")).isNotNull();
        assertThat(BriefModel.of(new DumpCommand(), "dump", "game.gb", argument))
                .isNull();
    }

    private static String[] randomArguments(CommandSpec command, Random random) {
        List<String> names = List.copyOf(command.optionsMap().keySet());
        List<String> args = new ArrayList<>();
        for (ArgSpec required : command.requiredArgs()) {
            if (random.nextInt(8) > 0) {
                args.add(required instanceof OptionSpec option ? option.longestName() + "=1" : "1");
            }
        }
        for (int count = random.nextInt(4); count > 0; count--) {
            String option = names.get(random.nextInt(names.size()));
            String value = VALUES.get(random.nextInt(VALUES.size()));
            args.addAll(
                    switch (random.nextInt(6)) {
                        case 0 -> List.of(option);
                        case 1 -> List.of(option, value, option, value);
                        case 2 -> List.of(option + "=" + value);
                        default -> List.of(option, value);
                    });
        }
        return args.toArray(String[]::new);
    }

    private static String mistakeIn(String[] args, CommandLine line) {
        try {
            line.setCaseInsensitiveEnumValuesAllowed(true).parseArgs(args);
            return "";
        } catch (ParameterException e) {
            return Objects.requireNonNull(e.getMessage());
        }
    }

    private static List<String> values(CommandSpec command) {
        return command.args().stream()
                .map(argument -> String.valueOf(argument.<Object>getValue()))
                .toList();
    }
}
