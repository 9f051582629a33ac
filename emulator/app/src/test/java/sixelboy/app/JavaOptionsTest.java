package sixelboy.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import sixelboy.testkit.Project;

/** Java says nothing of advice about a method that is gone, and only runs more slowly. */
class JavaOptionsTest {
    private static final Pattern ADVICE = Pattern.compile(",(sixelboy[.\\w]+)::([\\w*]+)");

    @Test
    void everyClassAndMethodThatIsNamedExists() throws IOException, ClassNotFoundException {
        String options = Files.readString(Project.file("emulator/app/src/dist/java.options"));
        List<MatchResult> named = ADVICE.matcher(options).results().toList();

        assertThat(named).isNotEmpty();
        for (MatchResult advice : named) {
            assertThat(Class.forName(advice.group(1)).getDeclaredMethods())
                    .extracting(Method::getName)
                    .as(advice.group())
                    .anyMatch(name -> name.matches(advice.group(2).replace("*", ".*")));
        }
    }
}
