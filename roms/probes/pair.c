/*
 * Two players on a link cable swap their held buttons once a frame. The first to press Start drives the clock.
 * Each saves in battery RAM how many of those swaps brought the other's A.
 */
#include "hardware.h"

enum { WAITING, DRIVING, FOLLOWING };
enum { TRANSFER = 0x80, OWN_CLOCK = 0x01, NOBODY = 0xFF, OWN_ROW = 1, OTHER_ROW = 3, ROLE_ROW = 5 };

volatile uint8_t __at(0xC000) role;
volatile uint8_t __at(0xC001) theirs;
volatile uint8_t __at(0xC002) swaps;

/* Less one, since fresh RAM is all ones. */
volatile uint16_t __at(0xA000) gifts;

/* A square for each bit that is set, the lowest at the left. */
static void draw(uint8_t *row, uint8_t bits) {
    for (uint8_t column = 1; column <= 8; column++, bits >>= 1) row[column] = bits & SOLID_TILE;
}

static void follow(uint8_t held) {
    SB = held;
    SC = TRANSFER;
}

/* An open line reads as all buttons held, which no player can do. */
static void receive(void) {
    if (SB != NOBODY) {
        theirs = SB;
        swaps++;
        if (theirs & BUTTON_A) {
            RAM_GATE = RAM_OPEN;
            gifts++;
            RAM_GATE = RAM_CLOSED;
        }
    }
}

void main(void) {
    blank_screen();
    role = WAITING;
    theirs = swaps = 0;
    follow(0);
    LCDC = LCD_ON | LCD_LOW_TILES | LCD_BACKGROUND;
    for (;;) {
        await_vblank();
        uint8_t held = read_buttons();
        draw(MAP + OWN_ROW * MAP_WIDTH, held);
        draw(MAP + OTHER_ROW * MAP_WIDTH, theirs);
        draw(MAP + ROLE_ROW * MAP_WIDTH, role);
        if (role == DRIVING) {
            send(held);
            receive();
        } else if (!(SC & TRANSFER)) {
            role = FOLLOWING;
            receive();
            follow(held);
        } else if (role == WAITING && (held & BUTTON_START)) {
            role = DRIVING;
        }
    }
}
