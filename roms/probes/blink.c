/* Shows a black 8x8 object at (80, 72) on white, in every other frame. */
#include "hardware.h"

void main(void) {
    blank_screen();
    OAM[0] = 72 + 16;
    OAM[1] = 80 + 8;
    OAM[2] = SOLID_TILE;
    LCDC = LCD_ON | LCD_LOW_TILES | LCD_BACKGROUND;
    for (;;) {
        await_vblank();
        LCDC ^= LCD_OBJECTS;
    }
}
