/* The player's plane and its shots. */
#ifndef PLANE_H
#define PLANE_H

#include "hardware.h"

/* Positions are those of a thing's middle, with a margin round the screen so that a byte holds them. */
enum { LEFT = 32, TOP = 32, RIGHT = LEFT + SCREEN_WIDTH, BOTTOM = TOP + 136 };

/* Whether two coordinates are less than a distance apart. */
#define NEAR(a, b, distance) ((uint8_t)((a) - (b) + (distance)) < (uint8_t)(2 * (distance)))

extern uint8_t plane_x, plane_y;
extern uint8_t hearts;

/* Rises with each star and falls with each hit. It multiplies points and widens the shots. */
extern uint8_t glow;

/* Puts the plane at its starting place, whole. */
void reset_plane(void);

void draw_plane(void);
void update_plane(uint8_t buttons);

/* Uses up a shot that is within reach of a place, and returns its damage, or 0 if there is none. */
uint8_t take_shot(uint8_t x, uint8_t y);
extern uint8_t shot_reach;

void hurt_plane(void);
void collect_star(void);
void collect_heart(void);

/* Scores tens of points, times the glow. */
void reward(uint8_t tens);

/* Brings the hearts, glow and score in the status row up to date. */
void update_status(void);

#endif
