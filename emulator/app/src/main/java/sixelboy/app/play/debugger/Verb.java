package sixelboy.app.play.debugger;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;

/** The debugger's commands. Each may be cut short, as far as SameBoy allows where it has the same one. */
@SuppressWarnings("ImmutableEnumChecker") // The lists come from List.of.
enum Verb {
    CONTINUE("c", "", "Runs until something stops it"),
    STEP("s", " [N]", "Runs one instruction, or N"),
    NEXT("n", " [N]", "The same, over calls and interrupts"),
    FINISH("f", "", "Runs until this routine has returned"),
    STEPLINE("stepl sl", "", "Runs to the next line of C"),
    NEXTLINE("nextl nl", "", "The same, over calls"),
    FRAME("fr", " [N]", "Runs to the end of this frame, or of N"),
    BACKSTEP("backs bs", " [N]", "Goes back one instruction, or N"),
    REVERSE("rev rc reverse-continue", " [PLACE [if COND]]", "Goes back to the last stop, or write of PLACE"),
    BREAKPOINT("b", " [PLACE [to END]] [if COND]", "Stops before the instruction there"),
    WATCH("w", "[/r|/rw] PLACE [to END] [if COND]", "Stops after a write; COND knows old and new"),
    DELETE("de unwatch", " [NUMBER]", "Removes a breakpoint or watchpoint, or all"),
    LIST("l", "", "Lists the breakpoints and watchpoints"),
    SOFTBREAK("so", " on|off", "Whether ld b, b stops the run"),
    PRINT("p eval", "[/d|/b|/x] EXPR", "Gives a value, such as a, hl+1 or [wScore]"),
    EXAMINE("ex x", "[/COUNT] PLACE", "Shows memory"),
    DISASSEMBLE("d", "[/COUNT] [PLACE]", "Shows instructions"),
    REGISTERS("r", "", "Shows the registers"),
    BACKTRACE("ba bt", "", "Shows the calls that have not returned"),
    TICKS("ti", " [keep]", "Counts the clocks since the last ticks"),
    SET("se", " TARGET = EXPR", "Changes a register, [PLACE], or the word [PLACE!]"),
    TRACE("tr", " FILE|off", "Writes each instruction that runs to a file"),
    VIEW("v", " [NAME]", "Shows tiles, map0, map1, objects or palettes"),
    RESET("res", "", "Starts again"),
    HELP("h ?", " [COMMAND]", "Lists the commands"),
    QUIT("q exit", "", "Leaves the debugger");

    /** The shortest beginning of its name that stands for it, then any other names. */
    private final List<String> shortForms;

    private final String arguments;
    private final String purpose;

    Verb(String shortForms, String arguments, String purpose) {
        this.shortForms = List.of(shortForms.split(" ", -1));
        this.arguments = arguments;
        this.purpose = purpose;
    }

    static Verb named(String typed) throws UserError {
        String word = typed.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(verb -> verb.shortForms.contains(word)
                        || (verb.toString().startsWith(word) && word.startsWith(verb.shortForms.get(0))))
                .findFirst()
                .orElseThrow(() -> new UserError(Wording.quote(typed) + " is not a command. See 'help'."));
    }

    /** Whether Enter alone does it again, as it does those that run or step. They are listed first. */
    boolean repeats() {
        return compareTo(REVERSE) <= 0;
    }

    /** Whether a slash may follow its name. */
    boolean takesModifier() {
        return arguments.startsWith("[/");
    }

    boolean takesArguments() {
        return !arguments.isEmpty();
    }

    String usage() {
        return this + arguments;
    }

    /** What it does, and its shortest form. */
    String purpose() {
        return purpose + " ("
                + shortForms.stream()
                        .reduce((a, b) -> b.length() <= a.length() ? b : a)
                        .orElseThrow() + ")";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
