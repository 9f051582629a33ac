/*
 * A small, correct game loop. A button that is held at power-on plants one bug in it, for --strict
 * to find. Its names and lines are in faults.cdb, and faults_far.c is its bank 2.
 */
#include "hardware.h"

enum {
    SMALL_STACK = BUTTON_DOWN, STRAY_PUSH = BUTTON_RIGHT, EARLY_COPY = BUTTON_LEFT,
    UNSET_VARIABLE = BUTTON_UP, NEAR_CALL = BUTTON_A, MISSING_POP = BUTTON_B
};
enum { FAR_BANK = 2, ROW_LENGTH = 8, LAST_LINE_OF_WORK = 20 };
#define ROM_BANK (*(volatile uint8_t *)0x2000)

void add_points(void);

uint8_t bug;
uint8_t row[ROW_LENGTH];
uint8_t position;
uint8_t score;
uint8_t little_stack[4];

/* Nothing clears high RAM. */
volatile uint8_t __at(0xFF90) speed;

void move(void) {
    row[position] = 0;
    position += speed;
    if (position >= ROW_LENGTH) position = 0;
    row[position] = SOLID_TILE;
}

void count_points(void) {
    if (bug != NEAR_CALL) ROM_BANK = FAR_BANK;
    add_points();
    ROM_BANK = 1;
}

void think(void) {
    if (bug == MISSING_POP) __asm__("ld hl, #_row\n push hl");
    while (LY != LAST_LINE_OF_WORK) {}
    __asm__("nop");
}

void draw(void) {
    copy(MAP, row, ROW_LENGTH);
}

void main(void) {
    blank_screen();
    LCDC = LCD_ON | LCD_LOW_TILES | LCD_BACKGROUND;
    bug = read_buttons();
    if (bug != UNSET_VARIABLE) speed = 1;
    if (bug == SMALL_STACK) __asm__("ld sp, #_little_stack + 4");
    for (;;) {
        move();
        count_points();
        think();
        if (bug == STRAY_PUSH) __asm__("push af");
        if (bug == EARLY_COPY) draw();
        await_vblank();
        draw();
    }
}
