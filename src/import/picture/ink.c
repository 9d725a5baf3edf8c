/* Sorts colours into tones, finds the tones of the paper and the walls, and scales between them. */
#include "ink.h"

#include "src/codec/picture.h"
#include "src/maze/tile_map.h"

#include <string.h>

/*
 * The first GRAYS tones are grays, from black to white. Then each hue has a row of LEVELS pale
 * tones and a row of bright ones, both from dark to light.
 */
enum { GRAYS = 64, LEVELS = 16, WHITE = 255 };
enum hue { RED, YELLOW, GREEN, CYAN, BLUE, MAGENTA, HUES, NO_HUE = HUES };

/* `spread` is the difference between the strongest channel, `most`, and the weakest. */
static enum hue hue_of_color(int red, int green, int blue, int most, int spread)
{
    if (most == red && 3 * (green - blue) > spread)
        return YELLOW;
    if (most == red)
        return 2 * (blue - green) > spread ? MAGENTA : RED;
    if (most == green && 4 * (red - blue) > 3 * spread)
        return YELLOW;
    if (most == green)
        return 4 * (blue - red) > 3 * spread ? CYAN : GREEN;
    if (4 * (green - red) > 3 * spread)
        return CYAN;
    return 2 * (red - green) > spread ? MAGENTA : BLUE;
}

static uint8_t tone_of(int red, int green, int blue)
{
    enum { BRIGHT_SPREAD = 64 };
    int least = MIN(red, MIN(green, blue));
    int most = MAX(red, MAX(green, blue));
    int lightness = lightness_of(red, green, blue);
    if (!is_colored(least, most))
        return (uint8_t)(lightness / (TONES / GRAYS));
    int row = 2 * (int)hue_of_color(red, green, blue, most, most - least) +
              (most - least >= BRIGHT_SPREAD);
    return (uint8_t)(GRAYS + row * LEVELS + lightness / (TONES / LEVELS));
}

static enum hue hue_of(int tone)
{
    return tone < GRAYS ? NO_HUE : (enum hue)((tone - GRAYS) / LEVELS / 2);
}

static bool is_bright(int tone)
{
    return tone >= GRAYS && (tone - GRAYS) / LEVELS % 2;
}

struct toner {
    struct pixel_taker taker;
    struct tones *tones;
};

static bool take_run(struct pixel_taker *taker, const struct pixel_run *run, struct error *err)
{
    struct tones *tones = HOLDER_OF(taker, struct toner, taker)->tones;
    uint8_t *restrict row = room_for_run(&tones->pixels, taker, run, err);
    size_t *restrict counts = tones->counts;
    uint8_t tone = 0;
    for (size_t i = 0, count = row ? run->count : 0, step = run->step; i < count; i++) {
        const uint8_t *rgb = run->rgb[i];
        /* Most pixels are a pure gray or repeat the last color, and these short ways save time. */
        bool is_gray = rgb[0] == rgb[1] && rgb[0] == rgb[2];
        if (is_gray)
            tone = rgb[0] / (TONES / GRAYS);
        else if (i == 0 || memcmp(rgb, run->rgb[i - 1], 3) != 0)
            tone = tone_of(rgb[0], rgb[1], rgb[2]);
        row[i * step] = tone;
        counts[tone]++;
    }
    return row;
}

bool tones_read(struct tones *tones, struct lines *lines, uint32_t max_side)
{
    struct toner toner = {{.max_side = max_side, .take = take_run}, tones};
    return picture_read_pixels(lines, &toner.taker);
}

int tones_used(const struct tones *tones)
{
    int used = 0;
    for (int tone = 0; tone < TONES; tone++)
        used += tones->counts[tone] > 0;
    return used;
}

bool tones_are_tiles(const struct tones *tones, uint8_t tile_of_tone[TONES])
{
    uint8_t black = tone_of(0, 0, 0);
    uint8_t green = tone_of(0, WHITE, 0);
    uint8_t red = tone_of(WHITE, 0, 0);
    memset(tile_of_tone, TILE_FLOOR, TONES);
    tile_of_tone[black] = TILE_WALL;
    tile_of_tone[green] = TILE_START;
    tile_of_tone[red] = TILE_GOAL;
    const size_t *counts = tones->counts;
    size_t floor = counts[tone_of(WHITE, WHITE, WHITE)] + counts[tone_of(0, 0, WHITE)];
    return floor + counts[black] + counts[green] + counts[red] == tones->pixels.pixels.count &&
           (counts[green] ? counts[green] : counts[red]) == 1;
}

/* What a picture's tones say about it. For a light pen, dark and light are swapped throughout. */
struct inkwell {
    const size_t *counts;
    int lightness[TONES];
    int paper;                  /* the tone of the floor */
    uint64_t amounts[HUES + 1]; /* the ink of each hue, and of gray */
    enum hue commonest;         /* the hue with the most ink */
};

static int darkness_of(const struct inkwell *well, int tone)
{
    return MAX(well->lightness[well->paper] - well->lightness[tone], 0);
}

/* Squaring keeps a wide area of a faint tone from outweighing thin, dark lines. */
static uint64_t amount_of(const struct inkwell *well, int tone)
{
    uint64_t darkness = (uint64_t)darkness_of(well, tone);
    return well->counts[tone] * darkness * darkness;
}

/* The paper is the commonest of the tones that are lighter than average. */
static void find_paper(struct inkwell *well, size_t pixels)
{
    uint64_t sum = 0;
    for (int tone = 0; tone < TONES; tone++)
        sum += (uint64_t)well->counts[tone] * (uint64_t)well->lightness[tone];
    size_t most = 0;
    for (int tone = 0; tone < TONES; tone++)
        if (well->counts[tone] > most && (uint64_t)well->lightness[tone] * pixels >= sum) {
            most = well->counts[tone];
            well->paper = tone;
        }
    /* A picture of one dark tone is all wall. */
    if (most == pixels && well->lightness[well->paper] < WHITE / 2)
        well->paper = well->lightness[0] == 0 ? GRAYS - 1 : 0;
}

static struct inkwell inkwell_of(const struct tones *tones, bool is_light)
{
    struct inkwell well = {.counts = tones->counts};
    for (int tone = 0; tone < TONES; tone++) {
        int lightness =
            tone < GRAYS ? tone * WHITE / (GRAYS - 1) : tone % LEVELS * WHITE / (LEVELS - 1);
        well.lightness[tone] = is_light ? WHITE - lightness : lightness;
    }
    find_paper(&well, tones->pixels.pixels.count);
    for (int tone = 0; tone < TONES; tone++)
        well.amounts[hue_of(tone)] += amount_of(&well, tone);
    for (enum hue hue = RED; hue < HUES; hue++)
        well.commonest = well.amounts[hue] > well.amounts[well.commonest] ? hue : well.commonest;
    return well;
}

struct pen likely_pen(const struct tones *tones, bool is_light)
{
    struct inkwell well = inkwell_of(tones, is_light);
    return (struct pen){is_light, 20 * well.amounts[NO_HUE] < well.amounts[well.commonest], false};
}

static bool is_wall_tone(const struct inkwell *well, struct pen pen, int tone)
{
    return hue_of(tone) == NO_HUE || (pen.is_colored && hue_of(tone) == well->commonest);
}

/* Returns the darkness of a typical wall: half of all the ink is in pixels at least so dark. */
static int wall_darkness(const struct inkwell *well, struct pen pen)
{
    enum { LEAST_CONTRAST = 48 };
    uint64_t amounts[WHITE + 1] = {0};
    uint64_t total = 0;
    for (int tone = 0; tone < TONES; tone++)
        if (is_wall_tone(well, pen, tone)) {
            amounts[darkness_of(well, tone)] += amount_of(well, tone);
            total += amount_of(well, tone);
        }
    int darkness = WHITE;
    for (uint64_t sum = amounts[WHITE]; (pen.is_strict ? 8 : 2) * sum < total;)
        sum += amounts[--darkness];
    return MAX(darkness, LEAST_CONTRAST);
}

/*
 * Returns the darkness of a tone that is not the wall's color. It has none, unless it is darker
 * than is usual for its hue, as it is where a thin wall blends with a colored floor.
 */
static int darkness_under_paint(const struct inkwell *well, int tone)
{
    enum { NOISE = WHITE / (LEVELS - 1) };
    int first = GRAYS + 2 * LEVELS * (int)hue_of(tone);
    int usual = is_bright(tone) ? tone : first + LEVELS;
    for (int other = first + LEVELS; other < first + 2 * LEVELS; other++)
        usual = well->counts[other] > well->counts[usual] ? other : usual;
    int floor = well->counts[usual] ? well->lightness[usual] : 0;
    if (floor < WHITE / 4)
        return 0;
    return MAX(floor - NOISE - well->lightness[tone], 0) * well->lightness[well->paper] / floor;
}

/*
 * Smoothing can spread a thin line over two pixels, so 3/8 of a wall's darkness is INKED. Above
 * DARK_INK the scale is flatter, so that only the wall's own darkness reaches FULL_INK.
 */
static int ink_of_darkness(int darkness, int wall, bool is_strict)
{
    int eighths = is_strict ? 5 : 3;
    int ink = darkness * INKED * 8 / (eighths * wall);
    int of_wall = INKED * 8 / eighths;
    if (ink <= DARK_INK)
        return ink;
    return MIN(DARK_INK + (ink - DARK_INK) * (FULL_INK - DARK_INK) / (of_wall - DARK_INK),
               FULL_INK);
}

static uint8_t ink_of(const struct inkwell *well, struct pen pen, int wall, int tone)
{
    enum hue hue = hue_of(tone);
    bool is_wall = is_wall_tone(well, pen, tone);
    int darkness = is_wall ? darkness_of(well, tone) : darkness_under_paint(well, tone);
    int ink = ink_of_darkness(darkness, wall, pen.is_strict);
    bool is_paper = is_bright(well->paper) && hue == hue_of(well->paper);
    if (is_wall || is_paper || !is_bright(tone) || ink >= INKED / 2)
        return ink > OTHER_PAINT ? (uint8_t)ink : PAPER;
    if (hue == GREEN)
        return GREEN_PAINT;
    return hue == RED ? RED_PAINT : OTHER_PAINT;
}

bool ink_from_tones(struct bitmap *ink, const struct tones *tones, struct pen pen,
                    struct error *err)
{
    struct inkwell well = inkwell_of(tones, pen.is_light);
    int wall = wall_darkness(&well, pen);
    uint8_t table[TONES];
    for (int tone = 0; tone < TONES; tone++)
        table[tone] = tones->counts[tone] ? ink_of(&well, pen, wall, tone) : PAPER;
    size_t count = ink->pixels.count = tones->pixels.pixels.count;
    ink->width = tones->pixels.width;
    ink->height = tones->pixels.height;
    if (!ARRAY_RESERVE(ink->pixels, count, err))
        return false;
    uint8_t *restrict to = ink->pixels.items;
    const uint8_t *from = tones->pixels.pixels.items;
    for (size_t i = 0; i < count; i++)
        to[i] = table[from[i]];
    return true;
}
