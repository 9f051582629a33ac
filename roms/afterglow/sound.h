/* Music and sound effects. */
#ifndef SOUND_H
#define SOUND_H

#include "hardware.h"

#define OCTAVE(n) C##n, Cs##n, D##n, Ds##n, E##n, F##n, Fs##n, G##n, Gs##n, A##n, As##n, B##n

/* Notes; "s" is sharp. In a tune, HOLD lets the last note ring on and REST ends it. */
enum { OCTAVE(2), OCTAVE(3), OCTAVE(4), OCTAVE(5), OCTAVE(6), NOTES, HOLD = NOTES, REST };

/* A chord is given as the semitones from its root to its third. */
enum { MINOR = 3, MAJOR = 4 };

/* The bass and the arpeggio are made from the chord. */
typedef struct {
    uint8_t root, third, eighths[8];
} Bar;

typedef struct {
    const Bar *first, *end;
    uint8_t frames_per_sixteenth;
    bool has_drums, repeats;
} Song;

extern const Song title_song, flight_song, owl_song, farewell_song;

typedef enum { SOUND_SHOT, SOUND_HIT, SOUND_BURST, SOUND_CRASH, SOUND_STAR, SOUND_HEART, SOUND_ORB } Effect;

void start_sound(void);
void play_song(const Song *next);
void play_effect(Effect effect);

/* Call once a frame. */
void update_sound(void);

/* Ends the notes that would otherwise last through a pause. */
void hush(void);

#endif
