package sixelboy.core.video;

import sixelboy.core.base.Chipset;

/**
 * The moments in a line that differ between chips and speeds.
 *
 * <p>A value N means "once N dots of the line are over"; a lag counts from the end of drawing. In single speed the CPU
 * looks at multiples of 4, unless a speed switch has moved it off that grid. Gambatte's lcd_offset and lcdoffset ROMs do
 * that, and so fix the CGB-C's values to a dot; the others' are known to an M-cycle at best.
 */
final class Timing {
    static final int EARLIEST_LCDC_DELAY = -2;
    static final int LATEST_LCDC_DELAY = 1;

    // LY, and STAT's mode and LYC flag. "153" and "Zero" are the two values that LY has in the last line.
    final int lyFrom;
    final int lyZeroFrom;
    final int mode1Until;
    final int mode0Lag;
    final int matchUntil;
    final int matchFrom;
    final int match153Until;
    final int matchZeroFrom;

    // Locks
    final int oamReadLock;
    final int oamWriteLock;
    final int oamReadLag;
    final int vramReadLock;
    final int vramWriteLock;
    final int vramLockFirstLine;
    final int paletteLock;
    final int paletteLag;

    // The OAM scan's first object, line 0's first comparison with WY, and how much sooner drawing sees a WY match
    final int scanFrom;
    final int wyFromLine0;
    final int wyLead;

    // How many dots after its access a write reaches drawing. "Fetch" is SCX, SCY and LCDC's other bits.
    final int fetchDelay;
    final int shadesDelay;
    final int wxDelay;
    private final int backgroundOnDelay;
    private final int tallObjectsDelay;
    private final int windowOnDelay;

    // The same for the OAM scan, and for the two comparators
    final int scanTallDelay;
    final int scanShortDelay;
    final int wyDelay;
    final int lycDelay;

    // The same for STAT's enables, in half-dots: an odd value falls between two dots.
    final int enableModeDelay;
    final int enableLycDelay;
    final int disableMode1And2Delay;
    final int disableDelay;

    private final int column;

    /**
     * Above each row are test ROMs that fail when one of its cells is changed, in the order of the cells. Those with a
     * folder are Gambatte's. The columns are: DMG; CGB-C in single and double speed; CGB-E in both.
     */
    Timing(Chipset chipset, boolean doubleSpeed) {
        column = !chipset.isCgb() ? 0 : (chipset.isEarlyCgb() ? 1 : 3) + (doubleSpeed ? 1 : 0);
        // ly0/lycint152_ly153_2, dma/hdma_late_m3speedchange_ly_scx1_2, enable_display/frame0_ly_count_ds_2,
        // docboy ly_bug_11_round1, docboy double_speed_gdma_speed_a_round1
        lyFrom = pick(3, 3, 4, 4, 4);
        // gbmicrotest line_153_ly_c, lcd_offset/offset2_lyc98int_ly_count_2, lcd_offset/offset1_lyc98int_ly_count_ds_2,
        // docboy ly_153_timing_round3, docboy double_speed_ppu_ly153_timing_round4
        lyZeroFrom = pick(8, 8, 9, 9, 9);
        // display_startstate/stat_2, enable_display/frame1_m2stat_count_1, ly0/lycint152_ly0stat_ds_1
        mode1Until = pick(4, 4, 5, guess(5), guess(5));
        // sprites/5spritesPrLine_m3stat_2, dma/gdma_cycles_long_scx3_2, dma/gdma_cycles_short_ds_2,
        // mooneye intr_2_mode0_timing_sprites, docboy double_speed_ppu_d1_hblank_scx0_round2
        mode0Lag = pick(0, 0, 1, 0, 1);
        // enable_display/frame0_m2stat_count_1, lcd_offset/offset1_lyc8fint_m1stat_ds_1,
        // docboy ly_152_lyc_eq_ly_lyc152_timing_round6, docboy double_speed_ppu_ly10_lyc_eq_ly_lyc10_timing_round3
        matchUntil = pick(4, 4, 5, 5, 5);
        // mooneye lcdon_timing-GS, ly0/lycint152_lyc153flag_1, ly0/lycint152_lyc153flag_ds_2,
        // docboy ly_153_lyc_eq_ly_lyc153_timing_round2
        matchFrom = pick(6, 6, 6, 5, guess(5));
        // ly0/lycint152_lyc153flag_3
        match153Until = pick(12, 12, guess(13), guess(13), guess(13));
        // ly0/lycint152_lyc0flag_2, ly0/lycint152_lyc0flag_ds_2
        matchZeroFrom = pick(14, 14, 14, guess(13), guess(13));
        // oam_access/preread_2, oam_access/preread_ds_lcdoffset1_1
        oamReadLock = pick(4, 4, 5, guess(4), guess(4));
        // oam_access/prewrite_2, oam_access/prewrite_ds_lcdoffset1_1
        oamWriteLock = pick(5, 4, 4, guess(4), guess(4));
        // oam_access/10spritesprline_postread_2, oam_access/postread_ds_2, mooneye intr_2_oam_ok_timing
        oamReadLag = pick(0, 0, 1, 1, guess(1));
        // vram_m3/preread_2, vram_m3/preread_lcdoffset1_2, vram_m3/preread_ds_lcdoffset1_1
        vramReadLock = pick(84, 87, 86, guess(87), guess(86));
        // mooneye lcdon_write_timing-GS, vram_m3/prewrite_lcdoffset1_2, vram_m3/prewrite_ds_lcdoffset1_1
        vramWriteLock = pick(87, 87, 86, guess(87), guess(86));
        // enable_display/ly0_late_vramr_2, enable_display/ly0_late_vramr_ds_1
        vramLockFirstLine = pick(87, 92, 87, guess(92), guess(87));
        // cgbpal_m3/cgbpal_m3start_2, cgbpal_m3/cgbpal_read_m3start_ds_lcdoffset1_2
        paletteLock = pick(88, 88, 87, guess(88), guess(87));
        // cgbpal_m3/cgbpal_m3end_scx3_2, cgbpal_m3/cgbpal_m3end_ds_2
        paletteLag = pick(4, 4, 3, guess(4), guess(3));
        // oamdma/late_sp00y_2, sprites/late_sizechange_sp39_2, oamdma/late_sp00y_ds_1
        scanFrom = pick(7, 6, 6, guess(6), guess(6));
        // window/late_wy_2, window/late_wy_1, window/late_wy_ds_1
        wyFromLine0 = pick(9, 10, 10, guess(10), guess(10));
        // window/arg/late_wy_10to1_ly1_2, window/arg/late_wy_FFto2_ly2_scx3_2, window/arg/late_wy_FFto2_ly2_ds_1
        wyLead = pick(0, 1, 1, guess(1), guess(1));
        // bgtiledata/bgtiledata_spx08_1, bgtiledata/bgtiledata_spx08_ds_3, acid cgb-acid-hell
        fetchDelay = pick(-1, 0, -1, 0, guess(-1));
        // daid ppu_scanline_bgp
        shadesDelay = pick(-1, guess(-1), guess(0), -2, guess(0));
        // mealybug m3_wx_6_change, window/late_wx_1, window/late_wx_scx5_ds_2, mealybug m3_window_timing
        wxDelay = pick(0, 1, 0, 1, guess(0));
        // mealybug m3_lcdc_bg_en_change, bgen/bgoff_bgon_sprite_below_window
        backgroundOnDelay = pick(-1, 0, guess(0), 0, guess(0));
        // mealybug m3_lcdc_obj_size_change, sprites/late_sizechange2_sp00_1, sprites/late_sizechange2_sp00_ds_1,
        // acid cgb-acid2
        tallObjectsDelay = pick(-2, 1, 0, 1, guess(0));
        // window/late_reenable_scx5_2, window/arg/late_enable_afterVblank_3,
        // sprites/space/10spritesPrLine_wx1_m3stat_ds_2, acid cgb-acid-hell
        windowOnDelay = pick(-1, 1, 0, 1, guess(0));
        // sprites/late_sizechange2_sp01_1, sprites/late_sizechange2_sp00_ds_1
        scanTallDelay = pick(0, -1, -1, guess(-1), guess(-1));
        // sprites/late_sizechange_sp39_2, sprites/late_sizechange_sp01_ds_1
        scanShortDelay = pick(0, 0, -1, guess(0), guess(-1));
        // window/arg/late_enable_afterVblank_4, window/late_enable_afterVblank_lcdoffset1_1,
        // window/arg/late_wy_1toFF_ds_1
        wyDelay = pick(1, 3, 2, guess(3), guess(2));
        // lycEnable/ff45_disable_2, lycEnable/ff45_enable_weirdpoint_lcdoffset1_1, lycEnable/late_ff45_enable_ds_1
        lycDelay = pick(2, 3, 2, guess(3), guess(2));
        // m0enable/enable_after_m2_during_2, m1/ly143_late_m0enable_ds_lcdoffset1_2, mooneye stat_irq_blocking
        enableModeDelay = pick(2, 4, 2, 4, guess(2));
        // lycEnable/ff41_reenable_2, lycEnable/lyc153_late_enable_m1disable_3,
        // miscmstatirq/lycstatwirq_trigger_ly00_10_50_ds_lcdoffset1_2, mooneye stat_irq_blocking
        enableLycDelay = pick(2, 4, 3, 4, guess(3));
        // lycEnable/lyc153_late_enable_m1disable_3, m1/m1irq_disable_1
        disableMode1And2Delay = pick(2, 4, guess(3), guess(4), guess(3));
        // m0enable/disable_scx3_2, lycEnable/ff41_disable_2, m1/m1irq_m0disable_ds_1
        disableDelay = pick(2, 5, 3, guess(5), guess(3));
    }

    private int pick(int... row) {
        return row[column];
    }

    /** Marks a cell that can be changed by 1 or 4 without failing a test of the picture, or that no such test reaches. */
    private static int guess(int cell) {
        return cell;
    }

    /** The bits of LCDC that take this value with this delay. */
    int lcdcBitsDelayedBy(int delay, int value) {
        int windowOn = value & DrawRegisters.WINDOW_ON;
        int others = ~(DrawRegisters.BACKGROUND_ON | DrawRegisters.TALL_OBJECTS | windowOn);
        return (delay == backgroundOnDelay ? DrawRegisters.BACKGROUND_ON : 0)
                | (delay == tallObjectsDelay ? DrawRegisters.TALL_OBJECTS : 0)
                | (delay == windowOnDelay ? windowOn : 0)
                | (delay == fetchDelay ? others : 0);
    }
}
