/* Sorts the colors of a picture into tones as it is read. */
#include "tones.h"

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
