/* A color with its transparency, and how one color is painted over another. */
#ifndef CODEC_COLOR_H
#define CODEC_COLOR_H

#include <stdbool.h>
#include <stdint.h>

/* An alpha of 0 is clear, and one of 255 is opaque. */
struct color {
    uint8_t red, green, blue, alpha;
};

/* Brightness is about 30% red, 60% green and 10% blue. A visible color under 40% counts as dark. */
static inline bool is_dark_color(struct color color)
{
    return color.alpha && 3 * color.red + 6 * color.green + color.blue < 4 * UINT8_MAX;
}

/* Returns the color of a pixel after an opaque ink covers `cover` parts in `whole` of it. */
static inline struct color paint_over(struct color under, struct color ink, unsigned cover,
                                      unsigned whole)
{
    unsigned over_weight = cover * UINT8_MAX;
    unsigned under_weight = (whole - cover) * under.alpha;
    unsigned total = over_weight + under_weight;
    if (total == 0)
        return under;
    return (struct color){
        (uint8_t)((ink.red * over_weight + under.red * under_weight + total / 2) / total),
        (uint8_t)((ink.green * over_weight + under.green * under_weight + total / 2) / total),
        (uint8_t)((ink.blue * over_weight + under.blue * under_weight + total / 2) / total),
        (uint8_t)(total / whole)};
}

#endif
