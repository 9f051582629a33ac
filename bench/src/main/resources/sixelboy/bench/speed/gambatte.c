/*
 * Times a libretro core. It is C because the core calls back up to 230 times a frame, which from Java would take
 * longer than the frame.
 *
 * Arguments: the core, the ROM, the frames of warm-up. Input: one byte of held buttons for each frame.
 * Last line of output: frames per CPU second after the warm-up.
 *
 * With two more arguments, the frames of a step and a number of episodes, it is a bot's loop, as BotCommand's is. It
 * then prints the steps per CPU second of each episode.
 */
#include <dlfcn.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { GET_CAN_DUPE = 3, SET_PIXEL_FORMAT = 10, XRGB8888 = 1, SYSTEM_RAM = 2, WIDTH = 160, HEIGHT = 144 };

struct game { const char *path; const void *data; size_t size; const char *meta; };

/* Our bit for each of libretro's buttons: B, Y, Select, Start, Up, Down, Left, Right, A. */
static const int button_masks[16] = {0x20, 0, 0x40, 0x80, 0x04, 0x08, 0x02, 0x01, 0x10};
static int held, pixel_format;
static const char *screen;
static size_t screen_pitch;

/* What a bot reads. Not static, so that the compiler keeps the work. */
uint8_t grey[HEIGHT][WIDTH], bytes[8];

static bool environment(unsigned command, void *data) {
    if (command == GET_CAN_DUPE) *(bool *) data = true;
    if (command == SET_PIXEL_FORMAT) pixel_format = *(int *) data;
    return command == GET_CAN_DUPE || command == SET_PIXEL_FORMAT;
}
static void video(const void *pixels, unsigned width, unsigned height, size_t pitch) {
    if (pixels) screen = pixels, screen_pitch = pitch;
}
static size_t audio(const int16_t *samples, size_t count) { return count; }
static void poll_input(void) {}
static int16_t input(unsigned port, unsigned device, unsigned index, unsigned id) {
    return (held & button_masks[id & 15]) != 0;
}

static uint8_t luma(unsigned red, unsigned green, unsigned blue) { return (77 * red + 150 * green + 29 * blue) >> 8; }

static void read_grey(void) {
    for (int y = 0; y < HEIGHT; y++) {
        const uint32_t *wide = (const void *) (screen + y * screen_pitch);
        const uint16_t *narrow = (const void *) wide;
        if (pixel_format == XRGB8888) {
            for (int x = 0; x < WIDTH; x++) grey[y][x] = luma(wide[x] >> 16 & 0xFF, wide[x] >> 8 & 0xFF, wide[x] & 0xFF);
        } else {
            for (int x = 0; x < WIDTH; x++) grey[y][x] = luma(narrow[x] >> 8 & 0xF8, narrow[x] >> 3 & 0xFC, narrow[x] << 3 & 0xF8);
        }
    }
}

#define RETRO(result, name, parameters) ((result (*) parameters) dlsym(core, "retro_" #name))

static int play_as_bot(void *core, int warmup, int frames_per_step, int episodes) {
    static uint8_t buttons[1 << 16];
    int frames = fread(buttons, 1, sizeof buttons, stdin);
    void (*run)(void) = RETRO(void, run, (void));
    for (int frame = 0; frame < warmup; frame++) held = buttons[frame], run();
    const uint8_t *memory = RETRO(void *, get_memory_data, (unsigned))(SYSTEM_RAM);
    size_t size = RETRO(size_t, serialize_size, (void))();
    void *state = malloc(size);
    if (!memory || !RETRO(bool, serialize, (void *, size_t))(state, size)) return 1;

    while (episodes--) {
        clock_t start = clock();
        if (!RETRO(bool, unserialize, (void *, size_t))(state, size)) return 1;
        int steps = 0;
        for (int frame = warmup; frame < frames; steps++) {
            for (int i = 0; i < frames_per_step; i++) held = buttons[frame++], run();
            read_grey();
            memcpy(bytes, memory, sizeof bytes);
        }
        printf("\n%f\n", steps * (double) CLOCKS_PER_SEC / (clock() - start));
    }
    return 0;
}

int main(int count, char **arguments) {
    void *core = dlopen(arguments[1], RTLD_NOW);
    FILE *file = fopen(arguments[2], "rb");
    if (!core || !file) return 1;
    RETRO(void, set_environment, (void *))(environment);
    RETRO(void, set_video_refresh, (void *))(video);
    RETRO(void, set_audio_sample_batch, (void *))(audio);
    RETRO(void, set_input_poll, (void *))(poll_input);
    RETRO(void, set_input_state, (void *))(input);
    RETRO(void, init, (void))();
    static char rom[8 << 20];
    struct game game = {arguments[2], rom, fread(rom, 1, sizeof rom, file), NULL};
    if (!RETRO(bool, load_game, (struct game *))(&game)) return 1;
    if (count > 5) return play_as_bot(core, atoi(arguments[3]), atoi(arguments[4]), atoi(arguments[5]));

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
