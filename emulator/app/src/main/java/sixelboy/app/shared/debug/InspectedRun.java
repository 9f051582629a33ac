package sixelboy.app.shared.debug;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.symbols.Symbols;
import sixelboy.app.shared.trace.Excuse;
import sixelboy.app.shared.trace.Fault;
import sixelboy.app.shared.trace.Inspection;
import sixelboy.app.shared.trace.StrictCheck;

/** A run with its symbols, messages and faults. It is traced only if something calls for that. */
public final class InspectedRun {
    private final Emulation emulation;
    private final Symbols symbols;
    private final Set<StrictCheck> strict;
    private final List<Excuse> excuses = new ArrayList<>();
    private final MessageLog messages = new MessageLog();
    private final @Nullable Path debugfile;
    private @Nullable Inspection inspection;

    public InspectedRun(Setup setup, InspectionOptions options, Symbols symbols) throws UserError {
        this(setup.start(), options, symbols);
    }

    public InspectedRun(Emulation emulation, InspectionOptions options, Symbols symbols) throws UserError {
        this.symbols = symbols;
        this.emulation = emulation;
        strict = options.strict();
        for (String excuse : options.excuses()) {
            excuses.add(Excuse.parse(excuse, symbols));
        }
        if (!strict.isEmpty()) {
            inspection();
        }
        if (RomMessages.Search.findsAnyIn(emulation.rom().bytes())) {
            inspection().add(new RomMessages(symbols, inspection().trail(), messages));
        }
        debugfile = options.debugfileOf(emulation.rom().file());
        if (debugfile != null) {
            Debugfile.attach(debugfile, symbols, inspection(), messages);
        }
    }

    /** Starts tracing, if that is not on yet. */
    public Inspection inspection() {
        if (inspection == null) {
            inspection = Inspection.of(emulation, symbols.table(), strict, excuses);
        }
        return inspection;
    }

    public boolean isTraced() {
        return inspection != null;
    }

    public Emulation emulation() {
        return emulation;
    }

    public Symbols symbols() {
        return symbols;
    }

    /** Whether the run is a check in itself: it is strict, or has a debugfile. */
    public boolean canFindFaults() {
        return !strict.isEmpty() || debugfile != null;
    }

    public List<Excuse> excuses() {
        return excuses;
    }

    public MessageLog messages() {
        return messages;
    }

    /** The first fault that a strict check or an alert has found. */
    public Optional<Fault> fault() {
        return inspection == null || inspection.faults().isEmpty()
                ? Optional.empty()
                : Optional.of(inspection.faults().get(0));
    }
}
