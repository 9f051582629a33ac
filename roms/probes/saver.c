/*
 * Saves a rising counter in battery RAM once a frame, except while B is held. The record is the
 * counter (4 bytes, lowest first) and its complement, stored at both ends of the 8 KiB, so that a torn
 * file shows. The count goes on from a whole save, and from zero otherwise.
 */
#include "hardware.h"

typedef struct {
    uint32_t count;
    uint32_t complement;
} Record;

volatile Record __at(0xA000) first;
volatile Record __at(0xBFF8) last;
volatile uint32_t __at(0xC000) count;
volatile uint32_t __at(0xC004) loaded;

void main(void) {
    blank_screen();
    LCDC = LCD_ON | LCD_LOW_TILES | LCD_BACKGROUND;
    RAM_GATE = RAM_OPEN;
    if (first.count == ~first.complement && last.count == first.count && last.complement == first.complement) {
        count = loaded = first.count;
    }
    RAM_GATE = RAM_CLOSED;
    for (;;) {
        await_vblank();
        if (read_buttons() & BUTTON_B) continue;
        /* Writing in mid-picture keeps the record whole at every frame's end. */
        while (LY != 8) {}
        count++;
        RAM_GATE = RAM_OPEN;
        first.count = last.count = count;
        first.complement = last.complement = ~count;
        RAM_GATE = RAM_CLOSED;
    }
}
