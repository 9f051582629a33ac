package sixelboy.core;

/**
 * The CPU's registers between two instructions.
 *
 * @param a the accumulator
 * @param f the flags: from bit 7 down, zero, subtraction, half carry and carry
 * @param b the high byte of BC
 * @param c the low byte of BC
 * @param d the high byte of DE
 * @param e the low byte of DE
 * @param h the high byte of HL
 * @param l the low byte of HL
 * @param sp the stack pointer
 * @param pc the address of the next instruction
 */
public record Registers(int a, int f, int b, int c, int d, int e, int h, int l, int sp, int pc) {}
