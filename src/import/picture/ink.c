/* Sorts colors into tones, finds the tones of the paper and the walls, and scales between them. */
#include "ink.h"

enum { WHITE = 255 };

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

uint8_t tone_of(struct color color)
{
    enum { BRIGHT_SPREAD = 64 };
    if (!is_colored(color))
        return (uint8_t)(lightness_of(color) / (TONES / GRAYS));
    int most = MAX(color.red, MAX(color.green, color.blue));
    int spread = most - MIN(color.red, MIN(color.green, color.blue));
    int row = 2 * (int)hue_of_color(color.red, color.green, color.blue, most, spread) +
              (spread >= BRIGHT_SPREAD);
    return (uint8_t)(GRAYS + row * LEVELS + lightness_of(color) / (TONES / LEVELS));
}

bool tones_read(struct tones *tones, struct lines *lines, uint32_t max_side)
{
    if (!picture_read(lines, &tones->pixels, max_side, tone_of))
        return false;
    const uint8_t *pixels = tones->pixels.pixels.items;
    for (size_t i = 0, count = tones->pixels.pixels.count; i < count; i++)
        tones->counts[pixels[i]]++;
    for (int tone = 0; tone < TONES; tone++) {
        tones->has_colors |= tone >= GRAYS && tones->counts[tone] > 0;
        tones->used += tones->counts[tone] > 0;
    }
    return true;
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

/* Of the tones that are lighter than average, the paper is the one that gives the most light. */
static void find_paper(struct inkwell *well, size_t pixels)
{
    uint64_t sum = 0;
    for (int tone = 0; tone < TONES; tone++)
        sum += (uint64_t)well->counts[tone] * (uint64_t)well->lightness[tone];
    uint64_t most = 0;
    for (int tone = 0; tone < TONES; tone++) {
        uint64_t lightness = (uint64_t)well->lightness[tone];
        uint64_t light = well->counts[tone] * (lightness * lightness + 1);
        if (light > most && lightness * pixels >= sum) {
            most = light;
            well->paper = tone;
        }
    }
    /* A picture of one dark tone is all wall. */
    if (well->counts[well->paper] == pixels && well->lightness[well->paper] < WHITE / 2)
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

static struct wall_pen likely_pen(const struct inkwell *well, bool is_light)
{
    return (struct wall_pen){is_light, .is_colored = 20 * well->amounts[NO_HUE] <
                                                     well->amounts[well->commonest]};
}

/* Whether enough of the picture is on the paper's side of mid gray for that to be the floor. */
static bool has_room_for_floor(const struct inkwell *well, size_t pixels)
{
    size_t floor = 0;
    for (int tone = 0; tone < TONES; tone++)
        floor += 2 * well->lightness[tone] > WHITE ? well->counts[tone] : 0;
    return floor >= pixels / 4;
}

size_t list_pens(const struct tones *tones, bool is_light, struct wall_pen pens[MOST_PENS])
{
    struct inkwell well = inkwell_of(tones, is_light);
    uint64_t gray = well.amounts[NO_HUE];
    uint64_t colored = well.amounts[well.commonest];
    size_t count = 0;
    pens[count++] = likely_pen(&well, is_light);
    if (colored > 0 && (gray > 0 || pens[0].is_colored))
        pens[count++] =
            (struct wall_pen){is_light, !pens[0].is_colored,
                              .is_unlikely = 4 * MIN(gray, colored) < MAX(gray, colored)};
    for (size_t i = 0; i < count; i++)
        pens[i].is_sure = !pens[i].is_colored || colored > gray;
    if (tones->used > 2)
        pens[count++] = (struct wall_pen){is_light, .is_strict = true, .is_unlikely = true};
    well = inkwell_of(tones, true);
    if (!is_light && has_room_for_floor(&well, tones->pixels.pixels.count)) {
        pens[count] = likely_pen(&well, true);
        pens[count++].is_unlikely = true;
    }
    return count;
}

static bool is_wall_tone(const struct inkwell *well, struct wall_pen pen, int tone)
{
    return hue_of(tone) == NO_HUE || (pen.is_colored && hue_of(tone) == well->commonest);
}

/* Returns the darkness of a typical wall: half of all the ink is in pixels at least so dark. */
static int wall_darkness(const struct inkwell *well, struct wall_pen pen)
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

static bool is_paint(const struct inkwell *well, int tone)
{
    return is_bright(tone) && !(is_bright(well->paper) && hue_of(tone) == hue_of(well->paper));
}

static uint8_t ink_of(const struct inkwell *well, struct wall_pen pen, int wall, int tone)
{
    bool is_wall = is_wall_tone(well, pen, tone);
    int darkness = is_wall ? darkness_of(well, tone) : darkness_under_paint(well, tone);
    int ink = ink_of_darkness(darkness, wall, pen.is_strict);
    if (!is_wall && is_paint(well, tone) && ink < INKED / 2)
        return PAINT;
    return ink > PAINT ? (uint8_t)ink : PAPER;
}

bool ink_from_tones(struct inking *ink, const struct tones *tones, struct wall_pen pen,
                    struct error *err)
{
    struct inkwell well = inkwell_of(tones, pen.is_light);
    int wall = wall_darkness(&well, pen);
    uint8_t table[TONES];
    ink->has_paint = false;
    ink->wall_contrast = wall;
    for (int tone = 0; tone < TONES; tone++) {
        table[tone] = tones->counts[tone] ? ink_of(&well, pen, wall, tone) : PAPER;
        ink->has_paint |= table[tone] == PAINT;
        ink->contrast[tone] =
            (uint8_t)MAX(darkness_of(&well, tone), table[tone] == PAINT ? DRAWN : 0);
    }
    struct bitmap *bitmap = &ink->bitmap;
    bitmap->width = tones->pixels.width;
    bitmap->height = tones->pixels.height;
    bitmap->pixels.count = tones->pixels.pixels.count;
    if (!ARRAY_RESERVE(bitmap->pixels, bitmap->pixels.count, err))
        return false;
    uint8_t *to = bitmap->pixels.items;
    const uint8_t *from = tones->pixels.pixels.items;
    for (size_t i = 0, count = bitmap->pixels.count; i < count; i++)
        to[i] = table[from[i]];
    return true;
}
