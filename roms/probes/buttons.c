/* Reports the buttons once a frame: on screen, in RAM and through the link port. */
#include "hardware.h"

enum { BUTTONS = 8, HELD_COLUMN = 1, FIRST_PRESS_COLUMN = 3, PRESSES_SHOWN = 16 };

volatile uint8_t __at(0xC000) held;
volatile uint8_t __at(0xC001) presses[BUTTONS];
volatile uint16_t __at(0xC00A) frames;

/* Button i has tile row 1 + 2i: one square while it is held, and a bar with one for each press. */
static void draw(void) {
    uint8_t *row = MAP + MAP_WIDTH;
    uint8_t remaining = held;
    for (uint8_t i = 0; i < BUTTONS; i++, remaining >>= 1, row += 2 * MAP_WIDTH) {
        uint8_t count = presses[i];
        row[HELD_COLUMN] = remaining & SOLID_TILE;
        if (count && count <= PRESSES_SHOWN) row[(uint8_t)(FIRST_PRESS_COLUMN - 1 + count)] = SOLID_TILE;
    }
}

static void count_presses(uint8_t pressed) {
    for (volatile uint8_t *count = presses; pressed; count++, pressed >>= 1) *count += pressed & 1;
}

static void send_hex_line(uint8_t value) {
    static const char digits[] = "0123456789ABCDEF";
    send(digits[value >> 4]);
    send(digits[value & 15]);
    send('\n');
}

void main(void) {
    blank_screen();
    LCDC = LCD_ON | LCD_LOW_TILES | LCD_BACKGROUND;
    for (;;) {
        await_vblank();
        uint8_t before = held;
        held = read_buttons();
        if (held != before) {
            count_presses(held & ~before);
            draw();
            send_hex_line(held);
        }
        frames++;
    }
}
