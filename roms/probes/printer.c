/* Each press of A prints a picture of 160x32 in two parts, with no feed between them: a band of light grey, sent as it
 * is, and a compressed one in black. B does the same, but the second band is dark grey. C000 counts the pictures. */
#include "hardware.h"

enum { INITIALISE = 0x01, PRINT = 0x02, DATA = 0x04, INQUIRE = 0x0F, PRINTING = 0x02 };
enum { BAND_BYTES = 640, FEED_BEFORE = 0x10, FEED_AFTER = 0x03, DARK_FOR_BLACK = 0xA4 };

volatile uint8_t __at(0xC000) pictures;

static uint8_t band[BAND_BYTES];
static uint16_t sum;

static void add(uint8_t value) {
    sum += value;
    send(value);
}

/* Returns the printer's status. */
static uint8_t packet(uint8_t command, bool compressed, const uint8_t *data, uint16_t length) {
    send(0x88);
    send(0x33);
    sum = 0;
    add(command);
    add(compressed);
    add(length);
    add(length >> 8);
    while (length--) add(*data++);
    send(sum);
    send(sum >> 8);
    send(0);
    send(0);
    return SB;
}

static void print(bool compressed, const uint8_t *data, uint16_t length, uint8_t margins, uint8_t palette) {
    uint8_t settings[] = {1, margins, palette, 0x40};
    packet(INITIALISE, false, 0, 0);
    packet(DATA, compressed, data, length);
    packet(DATA, false, 0, 0);
    packet(PRINT, false, settings, sizeof settings);
    do await_vblank();
    while (packet(INQUIRE, false, 0, 0) & PRINTING);
}

void main(void) {
    /* Five runs of 128 bytes. */
    static const uint8_t black[] = {0xFE, 0xFF, 0xFE, 0xFF, 0xFE, 0xFF, 0xFE, 0xFF, 0xFE, 0xFF};
    blank_screen();
    pictures = 0;
    for (uint16_t i = 0; i < BAND_BYTES; i++) band[i] = i & 1 ? 0x00 : 0xFF;
    LCDC = LCD_ON | LCD_LOW_TILES | LCD_BACKGROUND;
    for (;;) {
        await_vblank();
        if (read_buttons() & (BUTTON_A | BUTTON_B)) {
            uint8_t palette = read_buttons() & BUTTON_A ? PLAIN_SHADES : DARK_FOR_BLACK;
            print(false, band, sizeof band, FEED_BEFORE, PLAIN_SHADES);
            print(true, black, sizeof black, FEED_AFTER, palette);
            pictures++;
        }
    }
}
