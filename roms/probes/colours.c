/*
 * A still Game Boy Color picture of 432 colours. It has three stripes, starting at x = 0, 56 and 112.
 * On line y, stripe s has red y % 32, green 6 * (y / 32) and blue 12 * s.
 */
#include "hardware.h"

enum { STRIPES = 3, STRIPE_TILES = 7 };

static uint16_t colours[SCREEN_HEIGHT][STRIPES];

static void draw_stripes(void) {
    for (uint8_t stripe = 0; stripe < STRIPES; stripe++) {
        uint8_t *planes = TILES + stripe * TILE_BYTES;
        for (uint8_t i = 0; i < TILE_BYTES; i++) planes[i] = stripe >> (i & 1) & 1 ? 0xFF : 0;
        for (uint8_t row = 0; row < SCREEN_HEIGHT / 8; row++) {
            fill(MAP + row * MAP_WIDTH + stripe * STRIPE_TILES, stripe, STRIPE_TILES);
        }
        for (uint8_t y = 0; y < SCREEN_HEIGHT; y++) {
            colours[y][stripe] = y & 31 | 6 * (y >> 5) << 5 | 12 * stripe << 10;
        }
    }
}

/* Loads a line's colours in the next blank. In assembly, to be done before the next line starts. */
static void load_in_blank(const uint16_t *line) __naked {
    (void)line;
    __asm
        ld      h, d
        ld      l, e
        ld      a, #0x80
        ldh     (_BCPS), a
        ld      c, #_BCPD
1$:     ldh     a, (_STAT)
        and     #2
        jr      nz, 1$
        .rept   6
        ld      a, (hl+)
        ldh     (c), a
        .endm
        ret
    __endasm;
}

void main(void) {
    blank_screen();
    draw_stripes();
    LCDC = LCD_ON | LCD_LOW_TILES | LCD_BACKGROUND;
    for (;;) {
        await_vblank();
        const uint16_t *line = colours[0];
        load_in_blank(line);
        for (uint8_t y = 1; y < SCREEN_HEIGHT; y++) {
            line += STRIPES;
            while ((STAT & 3) != 3) {}
            load_in_blank(line);
        }
    }
}
