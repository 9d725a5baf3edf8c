#include "mask.h"

#include "mask_text.h"

#include "src/codec/foreign.h"
#include "src/codec/picture.h"

#include <stdio.h>

/*
 * A dark pixel is a cell. If the picture has a white or light gray background, a pixel of any
 * colour but a pale one is a cell too.
 */
static bool read_picture(struct bitmap *mask, struct lines *lines)
{
    enum { LIGHT_SHADE = 116 };
    if (!picture_read_shades(lines, mask, MAX_SIDE_LENGTH))
        return false;
    if (picture_is_next(lines))
        return fail_at(lines->err, lines->name, 0, "holds several images, and a mask is one");
    uint8_t *pixels = mask->pixels.items;
    bool has_white = false;
    for (size_t i = 0; i < mask->pixels.count && !has_white; i++)
        has_white = pixels[i] >= LIGHT_SHADE && pixels[i] <= WHITE_SHADE;
    int lightest_color = has_white ? LIGHT_SHADE : MID_SHADE;
    for (size_t i = 0; i < mask->pixels.count; i++)
        pixels[i] = (pixels[i] & WHITE_SHADE) < (pixels[i] & COLORED ? lightest_color : MID_SHADE);
    return true;
}

bool mask_read(struct bitmap *mask, struct lines *lines)
{
    bitmap_clear(mask);
    if (picture_is_next(lines))
        read_picture(mask, lines);
    else if (check_not_foreign(lines))
        mask_read_text(mask, lines);
    if (mask->width == 0)
        fail_at(lines->err, lines->name, 0, "the mask is empty");
    return !lines->err->failed;
}

void mask_invert(struct bitmap *mask)
{
    for (size_t i = 0; i < (size_t)mask->width * mask->height; i++)
        mask->pixels.items[i] ^= 1;
}
