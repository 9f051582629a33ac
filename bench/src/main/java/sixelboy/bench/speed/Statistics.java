package sixelboy.bench.speed;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Summaries of measurements. */
public final class Statistics {
    private Statistics() {}

    public static double median(double... values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    static <T> double geometricMean(List<T> rows, ToDoubleFunction<T> column) {
        return geometricMean(rows.stream().mapToDouble(column).toArray());
    }

    public static double geometricMean(double... values) {
        return Math.exp(Arrays.stream(values).map(Math::log).average().orElseThrow());
    }
}
