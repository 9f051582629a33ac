package sixelboy.terminal.display;

import org.jspecify.annotations.Nullable;

/** A layout with all that the presenter needs to follow it. The picture is null where it does not fit. */
record Arrangement(Fitting fitting, Layout layout, @Nullable Placement picture) {}
