package sixelboy.bench.speed;

import java.util.Arrays;

/** Summaries of measurements. */
public final class Statistics {
    private Statistics() {}

    public static double median(double... values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    public static double geometricMean(double... values) {
        return Math.exp(Arrays.stream(values).map(Math::log).average().orElseThrow());
    }
}
