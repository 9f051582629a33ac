#include "score.h"

#include "screen.h"

/* Decimal digits, highest first, without the final zero. Battery RAM has them, then their complements. */
enum { DIGITS = 5 };

bool is_record;
static uint8_t score[DIGITS];
static uint8_t best[DIGITS];

void load_best(void) {
    bool whole = true;
    RAM_GATE = RAM_OPEN;
    for (uint8_t i = 0; i < DIGITS; i++) {
        best[i] = CARTRIDGE_RAM[i];
        if (best[i] > 9 || (best[i] ^ CARTRIDGE_RAM[DIGITS + i]) != 0xFF) whole = false;
    }
    RAM_GATE = RAM_CLOSED;
    if (!whole) fill(best, 0, DIGITS);
}

static void save_best(void) {
    RAM_GATE = RAM_OPEN;
    for (uint8_t i = 0; i < DIGITS; i++) {
        uint8_t digit = score[i];
        best[i] = digit;
        CARTRIDGE_RAM[i] = digit;
        CARTRIDGE_RAM[DIGITS + i] = ~digit;
    }
    RAM_GATE = RAM_CLOSED;
}

static bool beats_best(void) {
    for (uint8_t i = 0; i < DIGITS; i++) {
        if (score[i] != best[i]) return score[i] > best[i];
    }
    return false;
}

void reset_score(void) {
    fill(score, 0, DIGITS);
    is_record = false;
}

void add_score(uint8_t tens) {
    uint8_t carry = tens;
    for (uint8_t *digit = score + DIGITS; carry && digit != score;) {
        uint8_t sum = *--digit + carry;
        for (carry = 0; sum >= 10; sum -= 10) carry++;
        *digit = sum;
    }
    if (carry) fill(score, 9, DIGITS);
    /* Saved at once, as a player may switch off in mid-flight. */
    if (is_record || beats_best()) {
        is_record = true;
        save_best();
    }
}

static void print_digits(uint8_t *to, const uint8_t *digits) {
    for (uint8_t left = DIGITS; left; left--) *to++ = GLYPH('0') + *digits++;
    *to = GLYPH('0');
}

void print_score(uint8_t *to) {
    print_digits(to, score);
}

void print_best(uint8_t *to) {
    print_digits(to, best);
}
