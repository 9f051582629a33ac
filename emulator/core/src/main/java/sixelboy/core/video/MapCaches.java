package sixelboy.core.video;

/** Both tile maps, with both ways of numbering tiles. */
final class MapCaches {
    private final DrawRegisters registers;
    private final MapCache[] maps = new MapCache[4];

    MapCaches(VideoRam vram, DrawRegisters registers) {
        this.registers = registers;
        for (int i = 0; i < maps.length; i++) {
            maps[i] = new MapCache(vram, registers, i / 2, i % 2 != 0);
        }
    }

    /** The one that LCDC now picks, by its bit for the background's map or the window's. */
    MapCache shownBy(int selectBit) {
        return maps[(registers.has(selectBit) ? 2 : 0) + (registers.has(DrawRegisters.LOW_TILES) ? 1 : 0)];
    }
}
