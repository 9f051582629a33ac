#include "screen.h"

/* Screen lines that scroll together. raster.s reads these. */
typedef struct {
    uint8_t scroll, control, shades, last_line;
} Band;

enum { HIGH_CLOUDS, LOW_CLOUDS, MESSAGE, MOUNTAINS, LAKE, SHORE = LAKE + 4, FOREST, STATUS, BANDS };
enum {
    SCENERY = LCD_ON | LCD_BACKGROUND | LCD_OBJECTS | LCD_TALL_OBJECTS,
    TEXT = SCENERY | LCD_HIGH_MAP | LCD_LOW_TILES,
    CLOUD_ROWS = 5,
    SKY_BYTES = sizeof title_sky
};

#define SHADES(a, b, c, d) ((uint8_t)(a | b << 2 | c << 4 | d << 6))
#define RGB(hex) (hex >> 19 | (hex >> 11 & 31) << 5 | (hex >> 3 & 31) << 10)

static const Band first_bands[BANDS] = {
    {0, SCENERY, SHADES(1, 0, 2, 0), 23},
    {0, SCENERY, SHADES(1, 0, 2, 0), 39},
    {0, TEXT, SHADES(1, 3, 0, 3), 47},
    {0, SCENERY, SHADES(1, 0, 2, 3), 87},
    {0, SCENERY, SHADES(1, 0, 2, 3), 91},
    {0, SCENERY, SHADES(1, 0, 2, 3), 95},
    {0, SCENERY, SHADES(1, 0, 2, 3), 99},
    {0, SCENERY, SHADES(1, 0, 2, 3), 103},
    {0, SCENERY, SHADES(1, 0, 2, 3), 119},
    {0, SCENERY, SHADES(1, 0, 2, 3), 135},
    {0, TEXT - LCD_OBJECTS, SHADES(3, 0, 2, 1), 143},
};

static const uint16_t object_colours[][4] = {
    {0, RGB(0xFFF8E0), RGB(0xF83830), RGB(0x280818)}, /* RED */
    {0, RGB(0xFFF880), RGB(0xFF8018), RGB(0x582010)}, /* GOLD */
    {0, RGB(0xFFFFFF), RGB(0xA878F8), RGB(0x180830)}, /* VIOLET */
    {0, RGB(0xF0FFF0), RGB(0x20C8C0), RGB(0x082038)}, /* TEAL */
    {0, RGB(0xF0FFB0), RGB(0x68D048), RGB(0x102818)}, /* LIME */
    {0, RGB(0xFFE8B0), RGB(0xB86838), RGB(0x281018)}, /* BROWN */
    {0, RGB(0xFFFFFF), RGB(0xFF30A0), RGB(0x300828)}, /* PINK */
    {0, RGB(0xFFFFFF), RGB(0xFFFFFF), RGB(0xFF7060)}, /* FLASH */
};

const int8_t sine[64] = {
    0,   3,   6,   9,   12,  15,  18,  20,  23,  25,  27,  28,  30,  31,  31,  32,
    32,  32,  31,  31,  30,  28,  27,  25,  23,  20,  18,  15,  12,  9,   6,   3,
    0,   -3,  -6,  -9,  -12, -15, -18, -20, -23, -25, -27, -28, -30, -31, -31, -32,
    -32, -32, -31, -31, -30, -28, -27, -25, -23, -20, -18, -15, -12, -9,  -6,  -3,
};

Band bands[BANDS];
const uint8_t *volatile sky;
volatile uint8_t vblanks;
uint8_t message_row[COLUMNS];
uint8_t status_row[COLUMNS];
uint8_t ticks;
Brush brush;

/* Frames that took too long, at a fixed address so that a test can check that there are none. */
volatile uint8_t __at(0xC0A0) late_frames;

static bool logo_shown;
static uint8_t fade_steps_left;

void install_object_copier(void);

static void start_colour(void) {
    const uint8_t *colours = (const uint8_t *)object_colours;
    OCPS = AUTO_INCREMENT;
    for (uint8_t left = sizeof object_colours; left; left--) OCPD = *colours++;

    /* A palette for every fourth line needs double speed. */
    IE = 0;
    P1 = 0x30;
    KEY1 = 1;
    __asm__("stop");
}

void start_screen(void) {
    await_vblank();
    LCDC = 0;
    if (IS_COLOUR) start_colour();
    copy(TILES, tiles, sizeof tiles);
    copy(MAP, scenery_map, CLOUD_ROWS * MAP_WIDTH);
    copy(MAP + (CLOUD_ROWS + 1) * MAP_WIDTH, scenery_map + CLOUD_ROWS * MAP_WIDTH,
         sizeof scenery_map - CLOUD_ROWS * MAP_WIDTH);
    copy(HIGH_MAP, logo_map, sizeof logo_map);
    copy((uint8_t *)bands, (const uint8_t *)first_bands, sizeof bands);
    fill(OAM, 0, OAM_BYTES);
    install_object_copier();
    clear_row(message_row);
    clear_row(status_row);
    start_scene(true);
    OBP0 = SHADES(0, 0, 1, 3);
    OBP1 = SHADES(0, 3, 0, 0);
    LYC = 0xFF;
    STAT = STAT_ON_LYC;
    LCDC = SCENERY;
    IF = 0;
    IE = INTERRUPT_VBLANK | INTERRUPT_STAT;
    __asm__("ei");
}

void show_frame(void) {
    static uint8_t shown;
    if (vblanks != shown) late_frames++;
    shown = vblanks;
    while (vblanks == shown) __asm__("halt");
    shown++;
}

void start_scene(bool with_logo) {
    logo_shown = with_logo;
    ticks = fade_steps_left = 0;
    for (Band *band = bands; band != bands + BANDS; band++) band->scroll = 0;
    sky = with_logo ? title_sky : skies;
    for (Band *band = bands; band != bands + MESSAGE; band++) {
        band->control = with_logo ? TEXT : SCENERY;
        band->shades = with_logo ? SHADES(1, 0, 3, 0) : SHADES(1, 0, 2, 0);
    }
}

void change_sky(void) {
    fade_steps_left += FADE_STEPS;
}

static void fade_sky(void) {
    const uint8_t *next = sky + SKY_BYTES;
    sky = next == skies + sizeof skies ? skies : next;
    fade_steps_left--;
}

static uint8_t ripple(uint8_t phase) {
    return (uint8_t)(sine[phase & 63] + 40) / 16u - 2;
}

void scroll(void) {
    ticks++;
    if (!logo_shown) {
        if (!(ticks & 1)) bands[HIGH_CLOUDS].scroll++;
        if (!(ticks & 3)) bands[LOW_CLOUDS].scroll++;
    }
    /* One of the lake's four bands moves in each frame, each a quarter of a turn behind the last. */
    bands[(uint8_t)(LAKE + (ticks & 3))].scroll = ripple((ticks >> 1) + (ticks << 4));
    bands[SHORE].scroll++;
    bands[FOREST].scroll += 2;
    if (fade_steps_left && !(ticks & 15)) fade_sky();
}

void print(uint8_t *to, const char *text) {
    for (char character; (character = *text++);) *to++ = GLYPH(character == ' ' ? '/' : character);
}

void clear_row(uint8_t *row) {
    for (uint8_t left = COLUMNS; left; left--) *row++ = GLYPH('/');
}

void show_message(const char *text) {
    uint8_t margins = COLUMNS;
    for (const char *end = text; *end; end++) margins--;
    clear_row(message_row);
    print(message_row + (margins >> 1), text);
}
