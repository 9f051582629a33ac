package sixelboy.core.video;

import sixelboy.core.base.Chipset;

/** One column of a table whose columns are: DMG; CGB-C in single and double speed; CGB-E in both. */
abstract class ChipColumn {
    private final Chipset chipset;
    private final boolean doubleSpeed;

    ChipColumn(Chipset chipset, boolean doubleSpeed) {
        this.chipset = chipset;
        this.doubleSpeed = doubleSpeed;
    }

    final int pick(int dmg, int cgbC, int cgbCDouble, int cgbE, int cgbEDouble) {
        if (!chipset.isCgb()) return dmg; return chipset.isEarlyCgb() ? (doubleSpeed ? cgbCDouble : cgbC) : doubleSpeed ? cgbEDouble : cgbE;
            
    }
}
