/* The score, and the best one, which battery RAM keeps. */
#ifndef SCORE_H
#define SCORE_H

#include "hardware.h"

/* Whether this flight has beaten the best score. */
extern bool is_record;

void load_best(void);
void reset_score(void);

/* Adds tens of points. */
void add_score(uint8_t tens);

/* Each writes six digits. */
void print_score(uint8_t *to);
void print_best(uint8_t *to);

#endif
