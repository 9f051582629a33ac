package sixelboy.bench.speed;

import java.util.Arrays;

/** Summaries of measurements. */
public final class Statistics {
    private Statistics() {}

    public static double geometricMean(double... values) {
        return Math.exp(Arrays.stream(values).map(Math::log).average().orElseThrow());
    }
}
