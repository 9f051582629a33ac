package sixelboy.core;

/** The CPU's registers between two instructions. */
public record Registers(int a, int f, int b, int c, int d, int e, int h, int l, int sp, int pc) {}
