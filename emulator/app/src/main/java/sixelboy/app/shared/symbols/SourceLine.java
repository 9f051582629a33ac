package sixelboy.app.shared.symbols;

/** A line of a C source file. */
public record SourceLine(String file, int number) {
    @Override
    public String toString() {
        return file + ":" + number;
    }
}
