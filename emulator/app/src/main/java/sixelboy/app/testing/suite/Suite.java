package sixelboy.app.testing.suite;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cases, and the options for their run as a whole, which the command line may overrule. Null is an option not set. */
public record Suite(
        List<TestCase> cases,
        @Nullable Integer scale,
        @Nullable Path outputDir,
        @Nullable Path junit,
        @Nullable Integer jobs) {
    public static Suite of(TestCase only) {
        return new Suite(List.of(only), null, null, null, null);
    }
}
