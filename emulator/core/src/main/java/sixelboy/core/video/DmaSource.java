package sixelboy.core.video;

/** Memory as the DMA units see it. */
public interface DmaSource {
    /** Copies bytes that all lie in one 256-byte page. */
    void read(int address, byte[] into, int at, int length);
}
