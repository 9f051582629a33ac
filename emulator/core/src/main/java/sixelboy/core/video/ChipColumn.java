package sixelboy.core.video;

import sixelboy.core.base.Revision;

/** One column of a table whose columns are: DMG; CGB-C in single and double speed; CGB-E in both. */
abstract class ChipColumn {
    private final Revision revision;
    private final boolean doubleSpeed;

    ChipColumn(Revision revision, boolean doubleSpeed) {
        this.revision = revision;
        this.doubleSpeed = doubleSpeed;
    }

    final int pick(int dmg, int cgbC, int cgbCDouble, int cgbE, int cgbEDouble) {
        return switch (revision) {
            case DMG -> dmg;
            case CGB_C -> doubleSpeed ? cgbCDouble : cgbC;
            case CGB_E -> doubleSpeed ? cgbEDouble : cgbE;
        };
    }
}
