#include "waves.h"

#include "actors.h"
#include "plane.h"
#include "screen.h"
#include "sound.h"

enum { FLOCKS_PER_WAVE = 12, MAX_DANGER = 7, MESSAGE_FRAMES = 120, GAUGE_COLUMN = 9, GAUGE_CELLS = 4 };

/* Enemies that come in one after another, each a step lower. */
typedef struct {
    Kind kind;
    uint8_t size, frames_apart;
    int8_t step;
} Flock;

static const Flock flocks[] = {
    {BAT, 4, 20, 0},   {BAT, 4, 14, 10},     {SWIFT, 2, 36, 24}, {BAT, 5, 20, 0},
    {LANTERN, 1, 1, 0}, {BAT, 4, 14, -10},   {SWIFT, 3, 30, -16}, {LANTERN, 2, 40, 30},
};

typedef enum { ANNOUNCING, SENDING_FLOCKS, WARNING, FIGHTING_OWL, RESTING } Stage;

static Stage stage;
static uint8_t wait;
static uint8_t flocks_sent;
static const Flock *flock;
static uint8_t left_in_flock;
static uint8_t height;
static uint8_t chance;
static uint8_t gauge_shown;
static char wave_name[sizeof "WAVE 01"];

/* Only the player's own moves stir this, so a recorded flight replays alike on every console. */
static uint8_t random(void) {
    chance = chance * 5 + 59 + plane_y;
    return chance ^ chance >> 4;
}

static void announce_wave(void) {
    if (++wave_name[6] > '9') {
        wave_name[6] = '0';
        if (wave_name[5] < '9') wave_name[5]++;
    }
    show_message(wave_name);
    play_song(&flight_song);
    flocks_sent = left_in_flock = 0;
    stage = ANNOUNCING;
    wait = MESSAGE_FRAMES;
}

void start_waves(void) {
    copy((uint8_t *)wave_name, "WAVE 00", sizeof wave_name);
    chance = danger = gauge_shown = 0;
    announce_wave();
}

/* The first wave has the flocks in order, easiest first. */
static void choose_flock(void) {
    flock = flocks + ((danger ? random() : flocks_sent) & 7);
    left_in_flock = flock->size;
    height = TOP + 36 + (random() & 63);
    flocks_sent++;
}

static void send_flocks(void) {
    if (left_in_flock) {
        if (!send_in(flock->kind, height)) return;
        height += flock->step;
        wait = --left_in_flock ? flock->frames_apart : 80 - danger * 8;
    } else if (flocks_sent < FLOCKS_PER_WAVE + 2 * danger) {
        choose_flock();
    } else {
        show_message("THE OWL WAKES");
        play_song(&owl_song);
        stage = WARNING;
        wait = MESSAGE_FRAMES;
    }
}

static void draw_gauge(uint8_t halves) {
    gauge_shown = halves;
    for (uint8_t *cell = status_row + GAUGE_COLUMN; cell != status_row + GAUGE_COLUMN + GAUGE_CELLS; cell++) {
        *cell = GLYPH(!gauge_shown ? '/' : halves >= 2 ? GAUGE_FULL : halves ? GAUGE_HALF : GAUGE_EMPTY);
        halves = halves >= 2 ? halves - 2 : 0;
    }
}

static void watch_owl(void) {
    uint8_t halves = (uint8_t)(owl_health + 15) >> 4;
    if (halves != gauge_shown) draw_gauge(halves);
    if (owl_health) return;
    change_sky();
    if (danger < MAX_DANGER) danger++;
    stage = RESTING;
    wait = MESSAGE_FRAMES;
}

void update_waves(void) {
    if (wait) {
        wait--;
        return;
    }
    switch (stage) {
    case ANNOUNCING:
        clear_row(message_row);
        stage = SENDING_FLOCKS;
        break;
    case SENDING_FLOCKS: send_flocks(); break;
    case WARNING:
        if (!send_in(OWL, (TOP + BOTTOM) / 2)) break;
        clear_row(message_row);
        stage = FIGHTING_OWL;
        break;
    case FIGHTING_OWL: watch_owl(); break;
    case RESTING: announce_wave();
    }
}
