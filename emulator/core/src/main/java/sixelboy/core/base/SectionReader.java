package sixelboy.core.base;

import java.util.Map;

/** Loads the sections of a state file, which may come in any order, be of earlier versions, or be missing. */
public final class SectionReader extends StateReader {
    /** A section as a file has it. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Stored(int version, byte[] bytes) {}

    private final Map<String, Stored> byTag;
    private boolean missing;

    public SectionReader(Map<String, Stored> byTag) {
        this.byTag = byTag;
    }

    /** Whether no section that we need is of a later version than ours. */
    public boolean isReadable() {
        for (Section section : Section.values()) {
            if (stored(section).version() > section.version()) {
                return false;
            }
        }
        return true;
    }

    /** Whether every unit that a game can observe has its section. */
    public boolean isComplete() {
        for (Section section : Section.values()) {
            if (section.isInFiles() && !section.isOptional() && !byTag.containsKey(section.tag())) {
                return false;
            }
        }
        return true;
    }

    private Stored stored(Section section) {
        return byTag.getOrDefault(section.tag(), new Stored(section.version(), new byte[0]));
    }

    @Override
    public boolean section(Section section) {
        endSection();
        missing = !byTag.containsKey(section.tag());
        Stored stored = stored(section);
        require(stored.version() > 0);
        version = stored.version();
        begin(stored.bytes());
        return !missing;
    }

    /** Refuses a section that is longer than its unit expects. */
    public void endSection() {
        require(isAtEnd());
    }

    @Override
    long number(long value, int bytes) {
        return missing ? value : super.number(value, bytes);
    }

    @Override
    public void bytes(byte[] values, int from, int length) {
        if (!missing) {
            super.bytes(values, from, length);
        }
    }

    @Override
    public void pad(int length) {
        super.pad(missing ? 0 : length);
    }
}
