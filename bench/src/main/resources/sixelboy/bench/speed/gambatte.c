/*
 * Times a libretro core. It is C because the core calls back up to 230 times a frame, which from Java would take
 * longer than the frame.
 *
 * Arguments: the core, the ROM, the frames of warm-up. Input: one byte of held buttons for each frame.
 * Last line of output: frames per CPU second after the warm-up.
 */
#include <dlfcn.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { GET_CAN_DUPE = 3, SET_PIXEL_FORMAT = 10 };

struct game { const char *path; const void *data; size_t size; const char *meta; };

/* Our bit for each of libretro's buttons: B, Y, Select, Start, Up, Down, Left, Right, A. */
static const int button_masks[16] = {0x20, 0, 0x40, 0x80, 0x04, 0x08, 0x02, 0x01, 0x10};
static int held;

static bool environment(unsigned command, void *data) {
    if (command == GET_CAN_DUPE) *(bool *) data = true;
    return command == GET_CAN_DUPE || command == SET_PIXEL_FORMAT;
}
static void video(const void *pixels, unsigned width, unsigned height, size_t pitch) {}
static size_t audio(const int16_t *samples, size_t count) { return count; }
static void poll_input(void) {}
static int16_t input(unsigned port, unsigned device, unsigned index, unsigned id) {
    return (held & button_masks[id & 15]) != 0;
}

int main(int count, char **arguments) {
    void *core = dlopen(arguments[1], RTLD_NOW);
    FILE *file = fopen(arguments[2], "rb");
    if (!core || !file) return 1;
#define RETRO(result, name, parameters) ((result (*) parameters) dlsym(core, "retro_" #name))
    RETRO(void, set_environment, (void *))(environment);
    RETRO(void, set_video_refresh, (void *))(video);
    RETRO(void, set_audio_sample_batch, (void *))(audio);
    RETRO(void, set_input_poll, (void *))(poll_input);
    RETRO(void, set_input_state, (void *))(input);
    RETRO(void, init, (void))();
    static char rom[8 << 20];
    struct game game = {arguments[2], rom, fread(rom, 1, sizeof rom, file), NULL};
    if (!RETRO(bool, load_game, (struct game *))(&game)) return 1;

    void (*run)(void) = RETRO(void, run, (void));
    int warmup = atoi(arguments[3]), frame = 0;
    clock_t start = 0;
    while ((held = getchar()) != EOF) {
        if (frame++ == warmup) start = clock();
        run();
    }
    printf("\n%f\n", (frame - warmup) * (double) CLOCKS_PER_SEC / (clock() - start));
    return 0;
}
