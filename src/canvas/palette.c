/* Numbers the mixes of inks, and finds the mix that a pixel becomes when an ink is laid over it. */
#include "palette.h"

/* BARE stands for the background, which lies under the lowest ink. */
enum { BARE = -1, NOT_KNOWN = UINT8_MAX };

_Static_assert((int)PALETTE_SIZE <= (int)NOT_KNOWN, "no pixel has the value NOT_KNOWN");

/* The ink `top` covers `level` parts in FULL_COVER of the lower ink `under`. */
struct mix {
    int top, under, level;
};

/* An ink that does not show is dropped, so that each color has one index and compresses well. */
static uint8_t pixel_of(struct mix mix)
{
    if (mix.level == 0 && mix.under == BARE)
        return 0;
    if (mix.level == 0)
        mix = (struct mix){mix.under, BARE, FULL_COVER};
    if (mix.level == FULL_COVER)
        mix.under = BARE;
    return (uint8_t)((mix.top * (mix.top + 1) / 2 + mix.under + 1) * COVERS + mix.level);
}

static struct mix mix_of(int pixel)
{
    int top = 0;
    int pair = pixel / COVERS;
    while (pair > top)
        pair -= ++top;
    return (struct mix){top, pair - 1, pixel % COVERS};
}

void palette_fill(struct palette *palette, struct color background, const struct color *inks)
{
    for (int pixel = 0; pixel < PALETTE_SIZE; pixel++) {
        struct mix mix = mix_of(pixel);
        palette->colors[pixel] = paint_over(mix.under == BARE ? background : inks[mix.under],
                                            inks[mix.top], (unsigned)mix.level, FULL_COVER);
    }
    memset(palette->blends, NOT_KNOWN, sizeof palette->blends);
}

/* Each channel counts as much as the color's alpha lets it show. */
static int difference(struct color a, struct color b)
{
    return abs(a.red * a.alpha - b.red * b.alpha) + abs(a.green * a.alpha - b.green * b.alpha) +
           abs(a.blue * a.alpha - b.blue * b.alpha) + abs(a.alpha - b.alpha) * UINT8_MAX;
}

static struct color ink_color(const struct palette *palette, int ink)
{
    return palette->colors[pixel_of((struct mix){ink, BARE, FULL_COVER})];
}

/* Where three inks meet in a pixel, it takes the nearest color that any two of them can mix. */
static uint8_t nearest_mix(const struct palette *palette, struct mix old, int ink, int level)
{
    const struct color *colors = palette->colors;
    struct color wanted =
        paint_over(colors[pixel_of(old)], ink_color(palette, ink), (unsigned)level, FULL_COVER);
    const struct mix pairs[] = {{old.top, old.under, 0}, {ink, old.under, 0}, {ink, old.top, 0}};
    uint8_t best = pixel_of(old);
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        for (struct mix mix = pairs[i]; mix.level <= FULL_COVER; mix.level++)
            if (difference(colors[pixel_of(mix)], wanted) < difference(colors[best], wanted))
                best = pixel_of(mix);
    return best;
}

static uint8_t with_ink(const struct palette *palette, uint8_t pixel, int ink, int level)
{
    struct mix old = mix_of(pixel);
    if (level == 0)
        return pixel;
    if (level == FULL_COVER || pixel == 0)
        return pixel_of((struct mix){ink, BARE, level});
    if (old.level == FULL_COVER)
        return pixel_of((struct mix){ink, old.top, level});
    /*
     * The side of a bridge has the color of the outline that it continues. Where both cover the
     * same part of a pixel, blending them would count that part twice and leave a dark speck.
     */
    if (old.under != BARE &&
        difference(ink_color(palette, ink), ink_color(palette, old.under)) == 0)
        return pixel_of((struct mix){old.top, old.under, MIN(old.level, FULL_COVER - level)});
    return nearest_mix(palette, old, ink, level);
}

/* Looks up a block of pixels. Returns false if it met a blend that is not known yet. */
static inline bool look_up_block(const struct palette *palette, unsigned ink, const uint8_t *levels,
                                 const uint8_t *pixels, uint8_t *restrict blended)
{
    for (size_t i = 0; i < BLEND_BLOCK; i++)
        blended[i] = palette->blends[ink][levels[i]][pixels[i]];
    return !memchr(blended, NOT_KNOWN, BLEND_BLOCK);
}

void palette_blend(struct palette *palette, unsigned ink, uint8_t *levels, uint8_t *pixels,
                   size_t count)
{
    static const uint8_t untouched[BLEND_BLOCK];
    for (size_t first = 0; first < count; first += BLEND_BLOCK) {
        if (memcmp(levels + first, untouched, BLEND_BLOCK) == 0)
            continue;
        uint8_t blended[BLEND_BLOCK];
        while (!look_up_block(palette, ink, levels + first, pixels + first, blended))
            for (size_t i = first; i < first + BLEND_BLOCK; i++)
                palette->blends[ink][levels[i]][pixels[i]] =
                    with_ink(palette, pixels[i], (int)ink, levels[i]);
        memcpy(pixels + first, blended, BLEND_BLOCK);
        memset(levels + first, 0, BLEND_BLOCK);
    }
}
