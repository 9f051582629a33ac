/* Everything in the air but the plane and its shots. */
#ifndef ACTORS_H
#define ACTORS_H

#include "hardware.h"

/* Kinds up to OWL can be shot, and those up to ORB hurt. */
typedef enum { NOTHING, BAT, SWIFT, LANTERN, OWL, ORB, STAR, HEART, PUFF } Kind;

/* From 0 to 7: how fast and eager the enemies are. */
extern uint8_t danger;

/* The health that the owl has left, or 0. */
extern uint8_t owl_health;

void clear_actors(void);

/* Sends an enemy in from the right at a height. Returns whether there was room. */
bool send_in(Kind kind, uint8_t y);

void update_actors(void);

#endif
