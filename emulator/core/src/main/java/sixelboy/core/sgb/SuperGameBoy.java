package sixelboy.core.sgb;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sixelboy.core.base.StateStream;
import sixelboy.core.bess.BessState;
import sixelboy.core.bess.BessState.SgbArea;
import sixelboy.core.cartridge.Cartridge;
import sixelboy.core.io.Joypad;
import sixelboy.core.video.FrameBuffer;
import sixelboy.core.video.Lcd;

/**
 * What the SNES does for a Super Game Boy, at the level of the game's commands. It runs no SNES code and makes no SNES
 * sound, and ignores the commands for those.
 */
public final class SuperGameBoy implements Joypad.Listener, Lcd.Viewer {
    /** The place, among the picture's colours, of the one behind the border. No pixel has it. */
    public static final int BACKDROP = ScreenPalettes.COLOURS;

    private static final int PAL01 = 0x00;
    private static final int PAL23 = 0x01;
    private static final int PAL03 = 0x02;
    private static final int PAL12 = 0x03;
    private static final int ATTR_BLK = 0x04;
    private static final int ATTR_LIN = 0x05;
    private static final int ATTR_DIV = 0x06;
    private static final int ATTR_CHR = 0x07;
    private static final int PAL_SET = 0x0A;
    private static final int PAL_TRN = 0x0B;
    private static final int MLT_REQ = 0x11;
    private static final int CHR_TRN = 0x13;
    private static final int PCT_TRN = 0x14;
    private static final int ATTR_TRN = 0x15;
    private static final int ATTR_SET = 0x16;
    private static final int MASK_EN = 0x17;

    // The flags of PAL_SET and ATTR_SET.
    private static final int FILE_NUMBER = 0x3F;
    private static final int UNMASK = 0x40;
    private static final int USE_FILE = 0x80;

    /** What the picture will be read as. */
    private enum Load {
        PALETTES,
        ATTRIBUTE_FILES,
        LOW_TILES,
        HIGH_TILES,
        MAP
    }

    private static final List<Load> LOAD_CODES =
            List.of(Load.PALETTES, Load.ATTRIBUTE_FILES, Load.LOW_TILES, Load.HIGH_TILES, Load.MAP);

    /** The hardware reads one frame, from the first to the third after the command (little-things-gb trnstress). */
    private static final int FRAMES_TO_LOAD = 3;

    private static final int LOAD_BYTES = 0x1000;
    private static final int TITLE = 0x134;
    private static final int TITLE_END = 0x144;

    private final Joypad joypad;
    private final FrameBuffer shades;
    private final boolean takesCommands;
    private final int[] firstPalette;
    private final PacketReceiver command = new PacketReceiver();
    private final ScreenPalettes palettes = new ScreenPalettes();
    private final Attributes attributes = new Attributes();
    private final BorderMemory border = new BorderMemory();
    private final Television television = new Television(attributes);
    private final byte[] loaded = new byte[LOAD_BYTES];
    private Optional<Television> sideScreen = Optional.empty();
    private Mask mask = Mask.NONE;
    private Load load = Load.PALETTES;
    private int framesToLoad;

    private SuperGameBoy(Cartridge cartridge, Joypad joypad, FrameBuffer shades) {
        this.joypad = joypad;
        this.shades = shades;
        takesCommands = cartridge.usesSuperGameBoy();
        firstPalette = takesCommands ? FirstPalette.usual() : FirstPalette.byTitle(title(cartridge));
    }

    /** Takes the place of a console's buttons and panel. */
    public static SuperGameBoy attach(Cartridge cartridge, Joypad joypad, Lcd lcd) {
        var sgb = new SuperGameBoy(cartridge, joypad, lcd.picture());
        joypad.setListener(sgb);
        lcd.setViewer(sgb);
        return sgb;
    }

    private static String title(Cartridge cartridge) {
        var title = new StringBuilder();
        for (int address = TITLE; address < TITLE_END && cartridge.headerByte(address) != 0; address++) {
            title.append((char) cartridge.headerByte(address));
        }
        return title.toString();
    }

    public void powerOn() {
        command.reset();
        joypad.setPadMode(0, 0);
        palettes.powerOn(firstPalette);
        attributes.powerOn();
        border.powerOn();
        mask = Mask.NONE;
        framesToLoad = 0;
        television.clear();
        television.colour(palettes, mask);
    }

    /** The game's screen, in colour. */
    public FrameBuffer picture() {
        return television.picture;
    }

    /** The bytes of the border, which change as the game runs. {@link BorderMemory} reads them. */
    public byte[] border() {
        return border.shown;
    }

    /** Another frame of shades in the present colours, for a debugger. */
    public FrameBuffer coloured(FrameBuffer frame) {
        if (sideScreen.isEmpty()) {
            sideScreen = Optional.of(new Television(attributes));
        }
        sideScreen.get().take(frame);
        sideScreen.get().colour(palettes, Mask.NONE);
        return sideScreen.get().picture;
    }

    @Override
    public void linesChanged(int lines) {
        if (takesCommands && command.take(lines)) {
            obey();
        }
    }

    private void obey() {
        switch (command.code()) {
            case PAL01 -> palettes.setPair(command, 0, 1);
            case PAL23 -> palettes.setPair(command, 2, 3);
            case PAL03 -> palettes.setPair(command, 0, 3);
            case PAL12 -> palettes.setPair(command, 1, 2);
            case PAL_SET -> {
                palettes.useStored(command);
                obeyFlags(command.u8(9));
            }
            case ATTR_BLK -> attributes.setBlocks(command);
            case ATTR_LIN -> attributes.setLines(command);
            case ATTR_DIV -> attributes.divide(command);
            case ATTR_CHR -> attributes.setCells(command);
            case ATTR_SET -> obeyFlags(command.u8(1) | USE_FILE);
            case MLT_REQ -> joypad.requestPads(command.u8(1) & 3);
            case MASK_EN -> mask = Mask.CODES.get(command.u8(1) & 3);
            case PAL_TRN -> await(Load.PALETTES);
            case ATTR_TRN -> await(Load.ATTRIBUTE_FILES);
            case CHR_TRN -> await((command.u8(1) & 1) == 0 ? Load.LOW_TILES : Load.HIGH_TILES);
            case PCT_TRN -> await(Load.MAP);
            default -> {}
        }
    }

    private void obeyFlags(int flags) {
        if ((flags & USE_FILE) != 0) {
            attributes.useFile(flags & FILE_NUMBER);
        }
        if ((flags & UNMASK) != 0) {
            mask = Mask.NONE;
        }
    }

    private void await(Load next) {
        load = next;
        framesToLoad = FRAMES_TO_LOAD;
    }

    @Override
    public void frameEnded(boolean drawn) {
        border.endFrame();
        if (framesToLoad > 0 && --framesToLoad == 0) {
            readPicture();
            switch (load) {
                case PALETTES -> fill(palettes.stored, loaded);
                case ATTRIBUTE_FILES -> fill(attributes.files, loaded);
                case LOW_TILES -> border.takeTiles(loaded, 0);
                case HIGH_TILES -> border.takeTiles(loaded, 1);
                case MAP -> border.takeMap(loaded);
            }
        }
        if (drawn && mask != Mask.FREEZE) {
            television.take(shades);
        }
        television.colour(palettes, mask);
    }

    /** The SNES sees only the shades that come out, and packs them into tiles again, cell by cell. */
    private void readPicture() {
        for (int at = 0; at < LOAD_BYTES; at++) {
            int cell = at / 16;
            int y = cell / Attributes.COLUMNS * 8 + at % 16 / 2;
            int left = y * FrameBuffer.WIDTH + cell % Attributes.COLUMNS * 8;
            int palette = (shades.linePalettes[y] & 0xFF) * FrameBuffer.PALETTE_SIZE;
            int bits = 0;
            for (int x = 0; x < 8; x++) {
                bits = bits << 1 | (shades.colours[palette + shades.pixels[left + x]] >> (at & 1) & 1);
            }
            loaded[at] = (byte) bits;
        }
    }

    private static void fill(byte[] memory, byte[] from) {
        System.arraycopy(from, 0, memory, 0, Math.min(memory.length, from.length));
    }

    public void describe(BessState state) {
        if (takesCommands) {
            state.sgbAreas.put(SgbArea.BORDER_TILES, Arrays.copyOf(border.shown, BorderMemory.MAP));
            state.sgbAreas.put(
                    SgbArea.BORDER_MAP, Arrays.copyOfRange(border.shown, BorderMemory.MAP, BorderMemory.PALETTES));
            state.sgbAreas.put(
                    SgbArea.BORDER_PALETTES, Arrays.copyOfRange(border.shown, BorderMemory.PALETTES, BorderMemory.END));
            state.sgbAreas.put(SgbArea.PALETTES_IN_USE, palettes.inUse.clone());
            state.sgbAreas.put(SgbArea.STORED_PALETTES, palettes.stored.clone());
            state.sgbAreas.put(SgbArea.ATTRIBUTES, attributes.cells.clone());
            state.sgbAreas.put(SgbArea.ATTRIBUTE_FILES, attributes.files.clone());
            state.pads = joypad.pads();
            state.pad = joypad.pad();
        }
    }

    /** What the state lacks is as at power-on. */
    public void adopt(BessState state) {
        powerOn();
        state.sgbAreas.forEach((area, bytes) -> {
            switch (area) {
                case BORDER_TILES -> fill(border.waitingTiles, bytes);
                case BORDER_MAP -> border.put(bytes, BorderMemory.MAP, BorderMemory.PALETTES);
                case BORDER_PALETTES -> border.put(bytes, BorderMemory.PALETTES, BorderMemory.END);
                case PALETTES_IN_USE -> fill(palettes.inUse, bytes);
                case STORED_PALETTES -> fill(palettes.stored, bytes);
                case ATTRIBUTES -> fill(attributes.cells, bytes);
                case ATTRIBUTE_FILES -> fill(attributes.files, bytes);
            }
        });
        border.showTiles();
        joypad.setPadMode(state.pads == 2 || state.pads == 4 ? state.pads - 1 : 0, state.pad);
        television.colour(palettes, mask);
    }

    public void transfer(StateStream state) {
        joypad.transferPads(state);
        command.transfer(state);
        palettes.transfer(state);
        attributes.transfer(state);
        border.transfer(state);
        mask = state.oneOf(mask, Mask.CODES);
        load = state.oneOf(load, LOAD_CODES);
        framesToLoad = state.inRange(framesToLoad, 0, FRAMES_TO_LOAD);
        television.transfer(state);
    }
}
