package sixelboy.core.cpu;

/** Everything that the CPU cannot reach through its {@link PageTable}. */
public interface Bus {
    int read(int address, long now);

    void write(int address, int value, long now);

    /** A 16-bit register that points into FE00-FEFF is counted with no access, which puts it on the address lines. */
    void stepInOam(long now);
}
