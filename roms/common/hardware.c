#include "hardware.h"

void fill(uint8_t *to, uint8_t value, uint16_t count) {
    while (count--) *to++ = value;
}

void copy(uint8_t *to, const uint8_t *from, uint16_t count) {
    while (count--) *to++ = *from++;
}

static uint8_t read_row(uint8_t select) {
    P1 = select;
    for (uint8_t settle = 4; settle; settle--) (void)P1;
    return ~P1 & 0x0F;
}

uint8_t read_buttons(void) {
    uint8_t directions = read_row(0x20);
    return directions | read_row(0x10) << 4;
}

void await_vblank(void) {
    IE = INTERRUPT_VBLANK;
    IF = 0;
    __asm__("halt\n nop");
}

void blank_screen(void) {
    await_vblank();
    LCDC = 0;
    fill(TILES, 0, TILE_BYTES);
    fill(TILES + SOLID_TILE * TILE_BYTES, 0xFF, TILE_BYTES);
    fill(MAP, 0, MAP_WIDTH * SCREEN_HEIGHT / 8);
    fill(OAM, 0, OAM_BYTES);
    BGP = OBP0 = PLAIN_SHADES;
}

void send(uint8_t value) {
    SB = value;
    SC = 0x81;
    while (SC & 0x80) {}
}
