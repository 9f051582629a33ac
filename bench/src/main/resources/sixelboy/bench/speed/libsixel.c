/*
 * Times libsixel's encoder, with its size policy, on frames that are already indexed and enlarged.
 *
 * Arguments: the library, the width, the height, the scale.
 * Input, for each frame: the highest index, the palette as RGB bytes, one byte for each pixel.
 * Output: mean microseconds and mean bytes.
 */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { POLICY_SIZE = 2, FORMAT_PAL8 = 0x83 };

static long bytes;

static int count_bytes(char *data, int size, void *unused) {
    bytes += size;
    return size;
}

int main(int count, char **arguments) {
    void *library = dlopen(arguments[1], RTLD_NOW), *output, *dither;
    if (!library) return 1;
    int width = atoi(arguments[2]), height = atoi(arguments[3]), scale = atoi(arguments[4]), frames = 0, highest;
    unsigned char palette[3 * 256], *small = malloc(width * height), *large = malloc(width * height * scale * scale);
#define SIXEL(result, name, parameters) ((result (*) parameters) dlsym(library, "sixel_" #name))
    int (*encode)(void *, int, int, int, void *, void *) = dlsym(library, "sixel_encode");
    SIXEL(int, output_new, (void **, void *, void *, void *))(&output, count_bytes, NULL, NULL);
    SIXEL(void, output_set_encode_policy, (void *, int))(output, POLICY_SIZE);

    clock_t spent = 0;
    for (; (highest = getchar()) != EOF; frames++) {
        if (!fread(palette, 3 * (highest + 1), 1, stdin) || !fread(small, width * height, 1, stdin)) return 1;
        for (int y = 0, at = 0; y < height * scale; y++) {
            for (int x = 0; x < width * scale; x++) large[at++] = small[y / scale * width + x / scale];
        }
        SIXEL(int, dither_new, (void **, int, void *))(&dither, highest + 1, NULL);
        SIXEL(void, dither_set_palette, (void *, void *))(dither, palette);
        SIXEL(void, dither_set_pixelformat, (void *, int))(dither, FORMAT_PAL8);
        clock_t start = clock();
        if (encode(large, width * scale, height * scale, 1, dither, output) != 0) return 1;
        spent += clock() - start;
        SIXEL(void, dither_unref, (void *))(dither);
    }
    printf("%f %f\n", spent * 1e6 / CLOCKS_PER_SEC / frames, (double) bytes / frames);
    return 0;
}
