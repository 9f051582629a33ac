#include "actors.h"

#include "plane.h"
#include "screen.h"
#include "sound.h"

enum { ACTORS = 11, PIXEL = 256, OWL_X = RIGHT - 22, OWL_HEALTH = 127 };
enum { PUFF_FRAMES = 12, KILLS_PER_STAR = 8, FLASH_FRAMES = 3 };

typedef union {
    uint16_t exact;
    struct {
        uint8_t fraction, pixel;
    };
} Coordinate;

typedef struct {
    Kind kind;
    uint8_t age, flash;
    union {
        uint8_t health;
        Kind prize;
    };
    Coordinate x, y;
    int16_t dx, dy;
} Actor;

uint8_t danger;
uint8_t owl_health;

static Actor actors[ACTORS];
static uint8_t kills;

/* The actor being updated is copied here, because this CPU is slow at reaching fields through a pointer. */
static Actor it;

/* What add puts in the air. */
static Actor born;

static void copy_actor(Actor *to, const Actor *from) __naked {
    (void)to;
    (void)from;
    _Static_assert(sizeof(Actor) == 12, "the copy below is 12 bytes");
    __asm
        ld      h, b
        ld      l, c
        .rept   12
        ld      a, (hl+)
        ld      (de), a
        inc     de
        .endm
        ret
    __endasm;
}

static bool add(Kind kind) {
    born.kind = kind;
    for (Actor *place = actors; place != actors + ACTORS; place++) {
        if (place->kind) continue;
        copy_actor(place, &born);
        return true;
    }
    return false;
}

void clear_actors(void) {
    for (Actor *actor = actors; actor != actors + ACTORS; actor++) actor->kind = NOTHING;
    owl_health = kills = 0;
}

bool send_in(Kind kind, uint8_t y) {
    static const uint8_t health[] = {[BAT] = 2, [SWIFT] = 2, [LANTERN] = 8, [OWL] = OWL_HEALTH};
    born.health = health[kind];
    born.x.pixel = RIGHT + (kind == OWL ? 15 : 7);
    born.y.pixel = y;
    born.dx = kind == BAT ? -PIXEL * 3 / 4 - danger * 32 : -PIXEL / 2;
    born.dy = 0;
    if (!add(kind)) return false;
    if (kind == OWL) owl_health = OWL_HEALTH;
    return true;
}

static void throw_orb(int16_t dx, int16_t dy) {
    born.x.pixel = it.x.pixel - 6;
    born.y.pixel = it.y.pixel;
    born.dx = dx;
    born.dy = dy;
    if (add(ORB)) play_effect(SOUND_ORB);
}

/* Adds up the way to the plane until it is long enough for a speed, which needs no division. */
static void throw_orb_at_plane(void) {
    if (it.x.pixel < plane_x + 32) return;
    int16_t across = plane_x - it.x.pixel;
    int16_t down = plane_y - it.y.pixel;
    int16_t dx = 0;
    int16_t dy = 0;
    int16_t speed = PIXEL * 3 / 4 + danger * 24;
    while (dx > -speed && dy > -speed && dy < speed) {
        dx += across;
        dy += down;
    }
    throw_orb(dx, dy);
}

static void move_bat(void) {
    it.dy = sine[(uint8_t)((it.age >> 1) + 16) & 63] * 8;
    brush.tile = it.age & 8 ? TILE_BAT : TILE_BAT + 4;
    brush.attributes = VIOLET;
}

/* A swift lines up with the plane, then dives at it. */
static void move_swift(void) {
    if (it.age < 48) {
        it.dy = NEAR(it.y.pixel, plane_y, 2) ? 0 : it.y.pixel < plane_y ? PIXEL : -PIXEL;
    } else if (it.age == 48) {
        it.dy = 0;
        it.dx = -2 * PIXEL - danger * 48;
    }
    brush.tile = it.age < 48 && it.age & 4 ? TILE_SWIFT + 4 : TILE_SWIFT;
    brush.attributes = TEAL;
}

static void move_lantern(void) {
    it.dy = sine[it.age & 63] * 2;
    if ((it.age & (danger > 2 ? 63 : 127)) == 40) throw_orb_at_plane();
    brush.tile = it.age & 16 ? TILE_LANTERN : TILE_LANTERN + 4;
    brush.attributes = LIME;
}

/* The owl sweeps up and down. It throws fans of orbs and aimed ones by turns. */
static void move_owl(void) {
    if (it.x.pixel <= OWL_X) {
        uint8_t beat = it.age & 127;
        it.dx = 0;
        if (beat <= 16 && !(beat & (danger > 1 ? 3 : 7))) throw_orb(-PIXEL - danger * 16, (8 - beat) * 16);
        if (beat == 80 || (danger > 1 && beat == 96) || (danger > 3 && beat == 112)) throw_orb_at_plane();
    }
    it.dy = sine[(uint8_t)((it.age >> 2) + 16) & 63] * 8;
    owl_health = it.health;
    brush.tile = it.age & 16 ? TILE_OWL : TILE_OWL + 8;
    brush.attributes = BROWN;
}

static void move_puff(void) {
    brush.tile = TILE_PUFF + (it.age & 12);
    brush.attributes = GOLD;
}

static void scatter_puffs(void) {
    born.prize = NOTHING;
    born.x.pixel = it.x.pixel;
    born.y.pixel = it.y.pixel;
    for (uint8_t corner = 0; corner < 4; corner++) {
        born.dx = corner & 1 ? 2 * PIXEL : -2 * PIXEL;
        born.dy = corner & 2 ? 2 * PIXEL : -2 * PIXEL;
        add(PUFF);
    }
}

static void burst(void) {
    static const uint8_t points[] = {[BAT] = 1, [SWIFT] = 2, [LANTERN] = 5, [OWL] = 100};
    reward(points[it.kind]);
    if (it.kind == OWL) {
        owl_health = 0;
        it.prize = HEART;
        scatter_puffs();
        play_effect(SOUND_CRASH);
    } else {
        it.prize = ++kills % (uint8_t)KILLS_PER_STAR == 0 ? STAR : NOTHING;
        play_effect(SOUND_BURST);
    }
    it.kind = PUFF;
    it.age = it.flash = 0;
    it.dx = it.dy = 0;
}

static void meet_shots(void) {
    shot_reach = (it.kind == OWL ? 14 : 8) + (glow >> 1);
    uint8_t damage = take_shot(it.x.pixel, it.y.pixel);
    if (!damage) return;
    if (damage >= it.health) {
        burst();
        return;
    }
    it.health -= damage;
    it.flash = FLASH_FRAMES;
    play_effect(SOUND_HIT);
}

/* Prizes are easy to touch, and harm is forgiving. */
static void meet_plane(void) {
    static const uint8_t reach[] = {
        [BAT] = 8, [SWIFT] = 7, [LANTERN] = 9, [OWL] = 15, [ORB] = 5, [STAR] = 13, [HEART] = 13, [PUFF] = 0,
    };
    uint8_t distance = reach[it.kind];
    if (!hearts || !NEAR(it.y.pixel, plane_y, distance) || !NEAR(it.x.pixel, plane_x, distance + 3)) return;
    if (it.kind == STAR) collect_star();
    else if (it.kind == HEART) collect_heart();
    else hurt_plane();
    if (it.kind >= ORB) it.kind = NOTHING;
}

static void draw(void) {
    brush.y = it.y.pixel - TOP + 8;
    brush.x = it.x.pixel - LEFT;
    if (it.flash) {
        it.flash--;
        brush.attributes = FLASH;
    }
    if (it.kind == OWL) {
        brush.x -= 8;
        brush.y -= 8;
        draw_columns(4);
        brush.y += 16;
        brush.tile += 16;
        draw_columns(4);
    } else if (it.kind == ORB || it.kind == HEART) {
        brush.x += 4;
        draw_columns(1);
    } else {
        draw_columns(2);
    }
}

static void update(void) {
    switch (it.kind) {
    case BAT: move_bat(); break;
    case SWIFT: move_swift(); break;
    case LANTERN: move_lantern(); break;
    case OWL: move_owl(); break;
    case PUFF: move_puff(); break;
    case ORB:
        brush.tile = it.age & 4 ? TILE_ORB : TILE_ORB + 2;
        brush.attributes = PINK;
        break;
    case STAR:
        brush.tile = it.age & 8 ? TILE_STAR : TILE_STAR + 4;
        brush.attributes = GOLD;
        break;
    default:
        brush.tile = TILE_HEART;
        brush.attributes = RED;
    }
    it.age++;
    it.x.exact += it.dx;
    it.y.exact += it.dy;
    draw();
    if (it.kind == PUFF && it.age == PUFF_FRAMES) {
        it.kind = it.prize;
        it.dx = -PIXEL / 2;
    }
    if (it.x.pixel < LEFT - 8 || it.x.pixel > RIGHT + 16 || it.y.pixel < TOP - 8 || it.y.pixel > BOTTOM + 8) {
        it.kind = NOTHING;
    }
    if (!it.kind) return;
    if (it.kind <= OWL) meet_shots();
    if (NEAR(it.x.pixel, plane_x, 18)) meet_plane();
}

void update_actors(void) {
    /* A line shows only its first ten objects. Changing the order makes the others flicker rather than vanish. */
    static Actor *actor;
    bool forwards = ticks & 1;
    actor = forwards ? actors : actors + ACTORS - 1;
    for (uint8_t left = ACTORS; left; left--) {
        if (actor->kind) {
            copy_actor(&it, actor);
            update();
            copy_actor(actor, &it);
        }
        if (forwards) actor++;
        else actor--;
    }
}
