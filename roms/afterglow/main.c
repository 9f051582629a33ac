/* Afterglow: fly a biplane over a lake from sunset to dawn. */
#include "actors.h"
#include "plane.h"
#include "score.h"
#include "screen.h"
#include "sound.h"
#include "waves.h"

enum { CONFIRM = BUTTON_START | BUTTON_A, FALL_FRAMES = 150 };

static uint8_t held;
static uint8_t pressed;

static void wait_for_frame(void) {
    uint8_t before = held;
    show_frame();
    held = read_buttons();
    pressed = held & ~before;
}

static void next_frame(void) {
    finish_objects();
    update_sound();
    wait_for_frame();
    scroll();
}

static void show_title(void) {
    start_scene(true);
    show_message("PRESS START");
    play_song(&title_song);
    reset_plane();
    do {
        /* The status row takes turns between the best score and how to play. */
        if (!(ticks & 127)) clear_row(status_row);
        if (ticks & 128) {
            print(status_row + 3, "HOLD A TO FIRE");
        } else {
            print(status_row + 4, "BEST");
            print_best(status_row + 10);
        }
        plane_y = TOP + 76 + ((uint8_t)(sine[ticks >> 1 & 63] + 32) >> 3);
        draw_plane();
        next_frame();
    } while (!(pressed & CONFIRM));
}

static void pause(void) {
    uint8_t covered[COLUMNS];
    copy(covered, message_row, COLUMNS);
    wait_for_frame();
    show_message("PAUSED");
    hush();
    do wait_for_frame();
    while (!(pressed & BUTTON_START));
    copy(message_row, covered, COLUMNS);
    wait_for_frame();
}

static void fly_frame(void) {
    update_plane(held);
    update_actors();
    update_status();
    next_frame();
}

static void fly(void) {
    start_scene(false);
    reset_plane();
    reset_score();
    clear_row(status_row);
    print_score(status_row + SCORE_COLUMN);
    start_waves();
    while (hearts) {
        update_waves();
        fly_frame();
        if (pressed & BUTTON_START) pause();
    }
}

static void show_ending(void) {
    show_message("GAME OVER");
    play_song(&farewell_song);
    for (uint8_t frames = FALL_FRAMES; frames; frames--) fly_frame();
    for (uint8_t frames = 0; !(pressed & CONFIRM); frames++) {
        if (frames == 0) show_message(is_record ? "A NEW RECORD" : "GAME OVER");
        if (frames == 128) show_message("PRESS START");
        fly_frame();
    }
    clear_actors();
    clear_row(status_row);
}

void main(void) {
    load_best();
    start_sound();
    start_screen();
    for (;;) {
        show_title();
        fly();
        show_ending();
    }
}
