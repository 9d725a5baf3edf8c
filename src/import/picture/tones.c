/* Sorts the colors of a picture into tones as it is read. */
#include "tones.h"

#include "src/codec/picture.h"

#include <string.h>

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

uint8_t tone_of(int red, int green, int blue)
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

/* Neighbours mostly share a tone. With several tallies, no count has to wait for the last. */
enum { TALLIES = 4 };

struct toner {
    struct pixel_taker taker;
    struct bitmap *pixels;
    uint32_t counts[TALLIES][TONES];
};

static bool take_run(struct pixel_taker *taker, const struct pixel_run *run, struct error *err)
{
    struct toner *toner = HOLDER_OF(taker, struct toner, taker);
    uint8_t *restrict row = room_for_run(toner->pixels, taker, run, err);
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
        toner->counts[i % TALLIES][tone]++;
    }
    return row;
}

bool tones_read(struct tones *tones, struct lines *lines, uint32_t max_side)
{
    struct toner toner = {{.max_side = max_side, .take = take_run}, .pixels = &tones->pixels};
    bool ok = picture_read_pixels(lines, &toner.taker);
    for (int tone = 0; tone < TONES; tone++) {
        for (int i = 0; i < TALLIES; i++)
            tones->counts[tone] += toner.counts[i][tone];
        tones->has_colors |= tone >= GRAYS && tones->counts[tone] > 0;
        tones->used += tones->counts[tone] > 0;
    }
    return ok;
}
