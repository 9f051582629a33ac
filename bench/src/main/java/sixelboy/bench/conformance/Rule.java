package sixelboy.bench.conformance;

import java.util.Locale;

/** The ways in which a row is judged, each with the form of its {@code expected} column. */
enum Rule {
    FIBONACCI("\\p{XDigit}{2}"),
    MEMORY("\\p{XDigit}{4}=\\p{XDigit}+"),
    PNG(".+"),
    PNG_GAMBATTE(".+"),
    PNG_LUMA(".+"),
    HEX_SCREEN("\\p{XDigit}{1,20}"),
    AUDIO("silent|sound");

    private final String form;

    Rule(String form) {
        this.form = form;
    }

    boolean accepts(String expected) {
        return expected.matches(form);
    }

    boolean needsPicture() {
        return this != FIBONACCI && this != MEMORY && this != AUDIO;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
