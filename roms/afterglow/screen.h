/* The display: the landscape's layers, two rows of text, and objects. */
#ifndef SCREEN_H
#define SCREEN_H

#include "art.h"
#include "hardware.h"

/* Object attributes: the palette on a Game Boy Color, and with FLASH the second one on a Game Boy. */
enum { RED, GOLD, VIOLET, TEAL, LIME, BROWN, PINK, FLASH = 0x17 };

/* Characters of the font that stand for symbols. */
#define FULL_HEART ':'
#define EMPTY_HEART ';'
#define GAUGE_FULL '='
#define GAUGE_HALF '>'
#define GAUGE_EMPTY '?'
#define STAR_TIMES "<@"
#define GLYPH(character) ((uint8_t)(TILE_FONT - '/' + (character)))

enum { COLUMNS = 20, SCORE_COLUMN = 14 };
extern uint8_t message_row[COLUMNS];
extern uint8_t status_row[COLUMNS];

/* Counts the frames of this scene. */
extern uint8_t ticks;

/* One turn of a sine in 64 steps, from -32 to 32. */
extern const int8_t sine[64];

/* What draw_columns draws, laid out like an object: it is at (x - 8, y - 16) on the screen. */
typedef struct {
    uint8_t y, x, tile, attributes;
} Brush;
extern Brush brush;

void start_screen(void);

/* Sleeps until the picture drawn so far has been shown. */
void show_frame(void);

/* Draws 8x16 objects side by side, with consecutive tiles. */
void draw_columns(uint8_t count);

/* Hides the objects that were not drawn since the last call. */
void finish_objects(void);

/* Starts a scene at sunset, with the logo or the clouds in the sky. */
void start_scene(bool with_logo);

/* Starts the fade to the next time of day. */
void change_sky(void);

/* Moves the landscape on by a frame. */
void scroll(void);

void print(uint8_t *to, const char *text);
void clear_row(uint8_t *row);

/* Centres a text in the sky. */
void show_message(const char *text);

#endif
