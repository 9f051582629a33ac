#include "plane.h"

#include "score.h"
#include "screen.h"
#include "sound.h"

enum { SHOTS = 3, SHOT_SPEED = 6, RELOAD_FRAMES = 8, SAFE_FRAMES = 120, MAX_HEARTS = 4, MAX_GLOW = 9 };

/* Shots fall short of the edge, so that enemies are seen before they are hit. */
enum { SHOT_RANGE = RIGHT - 16 };

/* A shot with no y is unused. */
typedef struct {
    uint8_t y, x;
} Shot;

uint8_t plane_x, plane_y;
uint8_t hearts;
uint8_t glow;
uint8_t shot_reach;

static Shot shots[SHOTS];
static uint8_t reload;
static uint8_t safe_frames;
static uint8_t earned;
static bool status_changed;

/* The gun for each glow: 0 is single, 1 twin and 2 a wave. */
static const uint8_t guns[MAX_GLOW + 1] = {0, 0, 0, 1, 1, 1, 2, 2, 2, 2};

void reset_plane(void) {
    plane_x = LEFT + 36;
    plane_y = TOP + 72;
    hearts = 3;
    glow = 1;
    safe_frames = earned = 0;
    status_changed = true;
    fill((uint8_t *)shots, 0, sizeof shots);
}

void draw_plane(void) {
    brush.y = plane_y - TOP + 8;
    brush.x = plane_x - LEFT - 4;
    brush.tile = ticks & 4 ? TILE_PLANE : TILE_PLANE + 6;
    brush.attributes = safe_frames & 4 ? FLASH : RED;
    draw_columns(3);
}

static void steer(uint8_t buttons) {
    uint8_t step = 1 + (ticks & 1);
    if (buttons & BUTTON_LEFT && plane_x > LEFT + 13) plane_x -= step;
    if (buttons & BUTTON_RIGHT && plane_x < RIGHT - 13) plane_x += step;
    if (buttons & BUTTON_UP && plane_y > TOP + 8) plane_y -= step;
    if (buttons & BUTTON_DOWN && plane_y < BOTTOM - 10) plane_y += step;
}

static void fire(void) {
    for (Shot *shot = shots; shot != shots + SHOTS; shot++) {
        if (shot->y) continue;
        shot->y = plane_y + 1;
        shot->x = plane_x + 8;
        reload = RELOAD_FRAMES;
        play_effect(SOUND_SHOT);
        return;
    }
}

static void update_shots(void) {
    brush.tile = TILE_SHOT + 2 * guns[glow];
    brush.attributes = GOLD;
    for (Shot *shot = shots; shot != shots + SHOTS; shot++) {
        if (!shot->y) continue;
        brush.y = shot->y - TOP + 8;
        uint8_t x = shot->x += SHOT_SPEED;
        brush.x = x - LEFT + 4;
        if (x > SHOT_RANGE) shot->y = 0;
        else draw_columns(1);
    }
}

void update_plane(uint8_t buttons) {
    if (safe_frames) safe_frames--;
    if (reload) reload--;
    if (hearts) {
        steer(buttons);
        if (buttons & (BUTTON_A | BUTTON_B) && !reload) fire();
        draw_plane();
    } else if (plane_y < BOTTOM + 8) {
        plane_y++;
        plane_x += ticks & 1;
        draw_plane();
    }
    update_shots();
}

/* Spelled out for each shot, as this runs for every enemy in every frame. */
#define HITS(shot) (NEAR(shot.y, y, shot_reach) && NEAR(shot.x, x, 9) && shot.y)

uint8_t take_shot(uint8_t x, uint8_t y) {
    if (HITS(shots[0])) shots[0].y = 0;
    else if (HITS(shots[1])) shots[1].y = 0;
    else if (HITS(shots[2])) shots[2].y = 0;
    else return 0;
    return 2 + guns[glow];
}

void hurt_plane(void) {
    if (safe_frames) return;
    safe_frames = SAFE_FRAMES;
    hearts--;
    glow = (glow + 1) >> 1;
    status_changed = true;
    play_effect(SOUND_CRASH);
}

void collect_star(void) {
    if (glow < MAX_GLOW) glow++;
    reward(5);
    play_effect(SOUND_STAR);
}

void collect_heart(void) {
    if (hearts < MAX_HEARTS) hearts++;
    reward(10);
    play_effect(SOUND_HEART);
}

void reward(uint8_t tens) {
    earned += tens;
}

void update_status(void) {
    /* Points are counted up a few in each frame, which spreads the work and is nice to watch. */
    if (earned) {
        earned--;
        add_score(glow);
        print_score(status_row + SCORE_COLUMN);
        status_changed = true;
    } else if (status_changed) {
        status_changed = false;
        for (uint8_t i = 0; i < MAX_HEARTS; i++) status_row[i] = i < hearts ? GLYPH(FULL_HEART) : GLYPH(EMPTY_HEART);
        print(status_row + 5, STAR_TIMES);
        status_row[7] = GLYPH('0') + glow;
    }
}
