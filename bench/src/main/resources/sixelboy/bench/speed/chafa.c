/*
 * Times chafa's library, on one thread, as it turns frames into block characters.
 *
 * Arguments: the library, the width, the height, the columns, the rows, 1 for true colour or 0 for 240 colours, the
 * effort from 1 to 9, the symbols. "octant" is newer than Debian 12's chafa, so those are given to it as glyphs, in the
 * place of the 256 Braille characters.
 * Input: frames of three bytes a pixel.
 * Output: the text of each frame and a form feed, then the mean microseconds.
 */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RGBA = 4, RGB = 8, TRUE_COLOUR = 0, COLOURS_240 = 2, BRAILLE = 0x2800 };

typedef struct {
    char *text;
} String;

static void *library;
#define CHAFA(result, name, parameters) ((result (*) parameters) dlsym(library, "chafa_" #name))

static void add_octants(void *symbols) {
    CHAFA(void, symbol_map_set_allow_builtin_glyphs, (void *, int))(symbols, 0);
    for (int pattern = 0; pattern < 256; pattern++) {
        unsigned glyph[8][8];
        for (int y = 0; y < 8; y++) {
            for (int x = 0; x < 8; x++) glyph[y][x] = -(pattern >> (y / 2 * 2 + x / 4) & 1);
        }
        CHAFA(void, symbol_map_add_glyph, (void *, int, int, void *, int, int, int))
        (symbols, BRAILLE + pattern, RGBA, glyph, 8, 8, sizeof *glyph);
    }
    CHAFA(void, symbol_map_add_by_range, (void *, int, int))(symbols, BRAILLE, BRAILLE + 255);
}

int main(int count, char **arguments) {
    if (!(library = dlopen(arguments[1], RTLD_NOW))) return 1;
    int width = atoi(arguments[2]), height = atoi(arguments[3]), size = 3 * width * height, frames = 0;
    void *symbols = CHAFA(void *, symbol_map_new, (void))(), *config = CHAFA(void *, canvas_config_new, (void))();
    if (strcmp(arguments[8], "octant") == 0) add_octants(symbols);
    else if (!CHAFA(int, symbol_map_apply_selectors, (void *, char *, void *))(symbols, arguments[8], NULL)) return 1;
    CHAFA(void, set_n_threads, (int))(1);
    CHAFA(void, canvas_config_set_symbol_map, (void *, void *))(config, symbols);
    CHAFA(void, canvas_config_set_geometry, (void *, int, int))(config, atoi(arguments[4]), atoi(arguments[5]));
    CHAFA(void, canvas_config_set_canvas_mode, (void *, int))(config, atoi(arguments[6]) ? TRUE_COLOUR : COLOURS_240);
    CHAFA(void, canvas_config_set_work_factor, (void *, float))(config, (atoi(arguments[7]) - 1) / 8.0f);
    CHAFA(void, canvas_config_set_preprocessing_enabled, (void *, int))(config, 0);
    void *canvas = CHAFA(void *, canvas_new, (void *))(config);
    void *terminal = CHAFA(void *, term_db_get_fallback_info, (void *))(CHAFA(void *, term_db_get_default, (void))());
    void (*draw)(void *, int, void *, int, int, int) = dlsym(library, "chafa_canvas_draw_all_pixels");
    String *(*print)(void *, void *) = dlsym(library, "chafa_canvas_print");
    void (*release)(String *, int) = dlsym(library, "g_string_free");

    /* All input comes first, since the caller reads nothing until it has written everything. */
    char *pixels = NULL;
    while ((pixels = realloc(pixels, (frames + 1L) * size)) && fread(pixels + (long) frames * size, size, 1, stdin)) frames++;

    clock_t spent = 0;
    for (long frame = 0; frame < frames; frame++) {
        clock_t start = clock();
        draw(canvas, RGB, pixels + frame * size, width, height, 3 * width);
        String *printed = print(canvas, terminal);
        spent += clock() - start;
        printf("%s\f", printed->text);
        release(printed, 1);
    }
    printf("\n%f\n", spent * 1e6 / CLOCKS_PER_SEC / frames);
    return 0;
}
