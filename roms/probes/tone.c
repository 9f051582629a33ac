/* Plays a steady 512 Hz square wave on both sides, and runs the rumble motor while A is held. */
#include "hardware.h"

enum { PERIOD = 2048 - 131072 / 512 };

void main(void) {
    blank_screen();
    LCDC = LCD_ON | LCD_LOW_TILES | LCD_BACKGROUND;
    NR52 = 0;
    NR52 = SOUND_ON;
    NR50 = 0x77;
    NR51 = 0x22;
    NR21 = 0x80;
    NR22 = 0xF0;
    NR23 = PERIOD & 0xFF;
    NR24 = TRIGGER | PERIOD >> 8;
    for (;;) {
        await_vblank();
        RAM_BANK = read_buttons() & BUTTON_A ? MOTOR_ON : 0;
    }
}
