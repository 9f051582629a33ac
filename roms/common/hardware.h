/* The Game Boy's registers, by their Pan Docs names, and the routines of hardware.c. */
#ifndef HARDWARE_H
#define HARDWARE_H

#include <stdbool.h>
#include <stdint.h>

__sfr __at(0x00) P1;
__sfr __at(0x01) SB;
__sfr __at(0x02) SC;
__sfr __at(0x0F) IF;
__sfr __at(0x10) NR10;
__sfr __at(0x11) NR11;
__sfr __at(0x12) NR12;
__sfr __at(0x13) NR13;
__sfr __at(0x14) NR14;
__sfr __at(0x16) NR21;
__sfr __at(0x17) NR22;
__sfr __at(0x18) NR23;
__sfr __at(0x19) NR24;
__sfr __at(0x1A) NR30;
__sfr __at(0x1C) NR32;
__sfr __at(0x1D) NR33;
__sfr __at(0x1E) NR34;
__sfr __at(0x21) NR42;
__sfr __at(0x22) NR43;
__sfr __at(0x23) NR44;
__sfr __at(0x24) NR50;
__sfr __at(0x25) NR51;
__sfr __at(0x26) NR52;
__sfr __at(0x40) LCDC;
__sfr __at(0x41) STAT;
__sfr __at(0x44) LY;
__sfr __at(0x45) LYC;
__sfr __at(0x47) BGP;
__sfr __at(0x48) OBP0;
__sfr __at(0x49) OBP1;
__sfr __at(0x4D) KEY1;
__sfr __at(0x68) BCPS;
__sfr __at(0x69) BCPD;
__sfr __at(0x6A) OCPS;
__sfr __at(0x6B) OCPD;
__sfr __at(0xFF) IE;

#define TILES ((uint8_t *)0x8000)
#define MAP ((uint8_t *)0x9800)
#define HIGH_MAP ((uint8_t *)0x9C00)
#define CARTRIDGE_RAM ((volatile uint8_t *)0xA000)
#define OAM ((uint8_t *)0xFE00)
#define WAVE_RAM ((uint8_t *)0xFF30)

/* MBC5. On a rumble cartridge, bit 3 of the RAM bank drives the motor. */
#define RAM_GATE (*(volatile uint8_t *)0x0000)
#define RAM_BANK (*(volatile uint8_t *)0x4000)
enum { RAM_CLOSED = 0x00, RAM_OPEN = 0x0A, MOTOR_ON = 0x08 };

enum { TILE_BYTES = 16, OAM_BYTES = 160, MAP_WIDTH = 32, SCREEN_WIDTH = 160, SCREEN_HEIGHT = 144 };
enum {
    LCD_BACKGROUND = 0x01, LCD_OBJECTS = 0x02, LCD_TALL_OBJECTS = 0x04,
    LCD_HIGH_MAP = 0x08, LCD_LOW_TILES = 0x10, LCD_ON = 0x80
};
enum { INTERRUPT_VBLANK = 0x01, INTERRUPT_STAT = 0x02, STAT_ON_LYC = 0x40 };
enum { AUTO_INCREMENT = 0x80, TRIGGER = 0x80, SOUND_ON = 0x80, PLAIN_SHADES = 0xE4 };
enum {
    BUTTON_RIGHT = 0x01, BUTTON_LEFT = 0x02, BUTTON_UP = 0x04, BUTTON_DOWN = 0x08,
    BUTTON_A = 0x10, BUTTON_B = 0x20, BUTTON_SELECT = 0x40, BUTTON_START = 0x80
};

extern uint8_t boot_a;
#define IS_COLOUR (boot_a == 0x11)

void fill(uint8_t *to, uint8_t value, uint16_t count);
void copy(uint8_t *to, const uint8_t *from, uint16_t count);
uint8_t read_buttons(void);

/* The rest are for programs that leave interrupts off. */

/* Sleeps until line 144 begins. */
void await_vblank(void);

/* Switches the LCD off and clears its memory. Tile 0 is then white and SOLID_TILE black. */
void blank_screen(void);
enum { SOLID_TILE = 1 };

/* Sends a byte through the link port, which takes 9 lines. */
void send(uint8_t value);

#endif
