/*
 * Gives a verdict in every way that test ROMs do, about 30 frames after it starts. It passes, unless
 * B is held then. Select, at any time, runs an illegal opcode. The names are labels in judges.sym.
 */
#include "hardware.h"

volatile uint8_t __at(0xC000) wResult[4];
volatile uint8_t __at(0xC004) wFrames;

void Illegal(void) __naked {
    __asm__(".db 0xD3");
}

void Passed(void) __naked {
    __asm__("ld bc, #0x0305\n ld de, #0x080D\n ld hl, #0x1522\n ld b, b\n ret");
}

void Failed(void) __naked {
    __asm__("ld bc, #0x4242\n ld de, #0x4242\n ld hl, #0x4242\n ld b, b\n ret");
}

static void send_text(const char *text) {
    while (*text) send(*text++);
}

static void next_frame(void) {
    await_vblank();
    wFrames++;
    if (read_buttons() & BUTTON_SELECT) Illegal();
}

void Done(void) {
    for (;;) next_frame();
}

void main(void) {
    static const uint8_t good[] = {0xDE, 0xAD, 0xBE, 0xEF};
    blank_screen();
    LCDC = LCD_ON | LCD_LOW_TILES | LCD_BACKGROUND;
    while (wFrames < 30) next_frame();
    if (read_buttons() & BUTTON_B) {
        fill((uint8_t *)wResult, 0xFF, sizeof good);
        send_text("Failed\n");
        Failed();
    } else {
        MAP[MAP_WIDTH + 1] = SOLID_TILE;
        copy((uint8_t *)wResult, good, sizeof good);
        send_text("Passed\n");
        Passed();
    }
    Done();
}
