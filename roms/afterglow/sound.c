/* Channel 1 plays the arpeggio, 2 the tune, 3 the bass and 4 the drums. Effects borrow 1 and 4. */
#include "sound.h"

enum { FIFTH = 7, OCTAVE_UP = 12, SIXTEENTHS = 16, SILENT = 0x08 };

/* An effect's register values. It uses the noise channel if it has no period. */
typedef struct {
    uint8_t frames, envelope, sweep_or_noise;
    uint16_t period;
} Patch;

static const Patch patches[] = {
    [SOUND_SHOT] = {2, 0x41, 0x23, 0},
    [SOUND_HIT] = {4, 0x81, 0x3B, 0},
    [SOUND_BURST] = {14, 0xB2, 0x55, 0},
    [SOUND_CRASH] = {50, 0xF5, 0x74, 0},
    [SOUND_STAR] = {14, 0xB2, 0x27, 1880},
    [SOUND_HEART] = {30, 0xC4, 0x36, 1600},
    [SOUND_ORB] = {8, 0x71, 0x1D, 1800},
};

static const uint16_t periods[NOTES] = {
    44,   157,  263,  363,  457,  547,  631,  711,  786,  856,  923,  986,
    1046, 1102, 1155, 1205, 1253, 1297, 1339, 1379, 1417, 1452, 1486, 1517,
    1547, 1575, 1602, 1627, 1650, 1673, 1694, 1714, 1732, 1750, 1767, 1783,
    1798, 1812, 1825, 1837, 1849, 1860, 1871, 1881, 1890, 1899, 1907, 1915,
    1923, 1930, 1936, 1943, 1949, 1954, 1959, 1964, 1969, 1974, 1978, 1982,
};

static const uint8_t bass_wave[16] = {
    0x02, 0x46, 0x8A, 0xCD, 0xEF, 0xFF, 0xFE, 0xED, 0xCB, 0xA9, 0x87, 0x65, 0x43, 0x21, 0x10, 0x00,
};

static const Song *song;
static const Bar *bar;
static uint8_t sixteenth;
static uint8_t frames_to_next;
static uint8_t pulse_borrowed;
static uint8_t noise_borrowed;

void start_sound(void) {
    NR52 = 0;
    copy(WAVE_RAM, bass_wave, sizeof bass_wave);
    NR52 = SOUND_ON;
    NR50 = 0x77;
    NR51 = 0xFF;
    NR11 = 0x80;
    NR21 = 0x40;
    NR30 = SOUND_ON;
    NR34 = TRIGGER;
}

static void play_pulse(uint8_t envelope, uint16_t period) {
    NR12 = envelope;
    NR13 = period;
    NR14 = TRIGGER | period >> 8;
}

static void play_noise(uint8_t envelope, uint8_t noise) {
    NR42 = envelope;
    NR43 = noise;
    NR44 = TRIGGER;
}

static void play_tune(uint8_t note) {
    if (note == HOLD) return;
    NR22 = note == REST ? SILENT : 0x95;
    uint16_t period = note == REST ? 0 : periods[note];
    NR23 = period;
    NR24 = TRIGGER | period >> 8;
}

/* The wave runs on from note to note: restarting it would damage wave RAM on a Game Boy. */
static void play_bass(void) {
    uint8_t note = bar->root + OCTAVE_UP;
    if (song->has_drums && (sixteenth & 2)) note += OCTAVE_UP;
    uint16_t period = periods[note];
    NR32 = song->has_drums && (sixteenth & 1) ? 0x60 : 0x40;
    NR33 = period;
    NR34 = period >> 8;
}

static void play_arpeggio(void) {
    static const uint8_t steps[] = {0, 0, FIFTH, OCTAVE_UP};
    uint8_t place = sixteenth & 3;
    uint8_t note = bar->root + OCTAVE_UP + (place == 1 ? bar->third : steps[place]);
    NR10 = 0;
    play_pulse(0x42, periods[note]);
}

static void play_drums(void) {
    if (sixteenth & 1) return;
    if (sixteenth & 2) play_noise(0x21, 0x10);
    else if (sixteenth & 4) play_noise(0x61, 0x42);
    else play_noise(0x81, 0x66);
}

void play_song(const Song *next) {
    song = next;
    bar = next->first;
    sixteenth = frames_to_next = 0;
}

void play_effect(Effect effect) {
    const Patch *patch = patches + effect;
    if (patch->period) {
        pulse_borrowed = patch->frames;
        NR10 = patch->sweep_or_noise;
        play_pulse(patch->envelope, patch->period);
    } else if (patch->frames >= noise_borrowed) {
        noise_borrowed = patch->frames;
        play_noise(patch->envelope, patch->sweep_or_noise);
    }
}

void hush(void) {
    NR32 = 0;
}

void update_sound(void) {
    if (pulse_borrowed) pulse_borrowed--;
    if (noise_borrowed) noise_borrowed--;
    if (frames_to_next--) return;
    if (bar == song->end) {
        hush();
        if (!song->repeats) return;
        bar = song->first;
    }
    frames_to_next = song->frames_per_sixteenth - 1;
    if (!(sixteenth & 1)) play_tune(bar->eighths[sixteenth >> 1]);
    play_bass();
    if (!pulse_borrowed) play_arpeggio();
    if (song->has_drums && !noise_borrowed) play_drums();
    if (++sixteenth == SIXTEENTHS) {
        sixteenth = 0;
        bar++;
    }
}
