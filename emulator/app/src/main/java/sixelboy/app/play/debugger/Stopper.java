package sixelboy.app.play.debugger;

import sixelboy.app.shared.debug.Expression;
import sixelboy.app.shared.symbols.Location;

/**
 * A breakpoint or watchpoint, on the addresses from {@code first} to {@code last}.
 *
 * @param description how it is listed
 */
record Stopper(Kind kind, Location first, int last, Expression condition, String description) {
    static final Expression ALWAYS = step -> 1;

    enum Kind {
        EXECUTE,
        READ,
        WRITE,
        ACCESS
    }

    /** One that stops before any instruction for which the condition holds. */
    static Stopper anywhere(Expression condition) {
        return new Stopper(Kind.EXECUTE, Location.inBank(0, 0), Location.ADDRESSES - 1, condition, "");
    }

    String noun() {
        return kind == Kind.EXECUTE ? "Breakpoint" : "Watchpoint";
    }

    boolean isBreakpointAt(int place) {
        int address = place & 0xFFFF;
        return kind == Kind.EXECUTE
                && address >= first.address()
                && address <= last
                && (first.bank() < 0 || first.bank() == place >>> 16);
    }
}
