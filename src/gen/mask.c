#include "mask.h"

#include "mask_text.h"

#include "src/codec/foreign.h"
#include "src/codec/picture.h"

#include <stdio.h>

/* A shade that is this much darker than white still counts as white. */
enum { PALE = 11, LIGHT_SHADE = WHITE_SHADE - PALE };

/*
 * A dark pixel is a cell. If the picture has a white or light gray background, a pixel of any
 * colour but a pale one is a cell too.
 */
static void keep_dark_pixels(struct bitmap *mask)
{
    uint8_t *pixels = mask->pixels.items;
    bool has_white = false;
    for (size_t i = 0; i < mask->pixels.count && !has_white; i++)
        has_white = pixels[i] >= LIGHT_SHADE && pixels[i] <= WHITE_SHADE;
    int lightest_color = has_white ? LIGHT_SHADE : MID_SHADE;
    for (size_t i = 0; i < mask->pixels.count; i++)
        pixels[i] = (pixels[i] & WHITE_SHADE) < (pixels[i] & COLORED ? lightest_color : MID_SHADE);
}

/* Returns the step from a pixel at the left edge to the next pixel at an edge in its row. */
static uint32_t edge_step(const struct bitmap *mask, uint32_t y)
{
    return y == 0 || y == mask->height - 1 ? 1 : MAX(mask->width - 1, 1);
}

/* The background is the lightest shade at the picture's edge. Every other pixel is a cell. */
static void keep_all_but_background(struct bitmap *mask)
{
    int background = 0;
    for (uint32_t y = 0; y < mask->height; y++)
        for (uint32_t x = 0; x < mask->width; x += edge_step(mask, y))
            background = MAX(background, bitmap_row(mask, y)[x] & WHITE_SHADE);
    uint8_t *pixels = mask->pixels.items;
    for (size_t i = 0; i < mask->pixels.count; i++)
        pixels[i] = abs((pixels[i] & WHITE_SHADE) - background) > PALE;
}

enum { GAP_REACHED = 2 };

typedef ARRAY(struct spot) gap_list;

static void reach_gap(struct bitmap *mask, struct spot spot, gap_list *list, struct error *err)
{
    if ((uint32_t)spot.x < mask->width && (uint32_t)spot.y < mask->height &&
        !bitmap_row(mask, (uint32_t)spot.y)[spot.x] && ARRAY_PUSH(*list, spot, err))
        bitmap_row(mask, (uint32_t)spot.y)[spot.x] = GAP_REACHED;
}

/* Makes a cell of each gap that no path of gaps joins to the edge. It spreads a step at a time. */
static void fill_enclosed_gaps(struct bitmap *mask, struct error *err)
{
    gap_list newest = {0};
    gap_list older = {0};
    for (uint32_t y = 0; y < mask->height; y++)
        for (uint32_t x = 0; x < mask->width; x += edge_step(mask, y))
            reach_gap(mask, (struct spot){(int32_t)x, (int32_t)y}, &newest, err);
    while (newest.count > 0 && !err->failed) {
        gap_list emptied = older;
        older = newest;
        newest = emptied;
        while (older.count > 0) {
            struct spot spot = older.items[--older.count];
            for (int step = -1; step <= 1; step += 2) {
                reach_gap(mask, (struct spot){spot.x + step, spot.y}, &newest, err);
                reach_gap(mask, (struct spot){spot.x, spot.y + step}, &newest, err);
            }
        }
    }
    for (size_t i = 0; i < (size_t)mask->width * mask->height; i++)
        mask->pixels.items[i] = mask->pixels.items[i] != GAP_REACHED;
    free(newest.items);
    free(older.items);
}

static void read_picture(struct bitmap *mask, struct lines *lines, bool silhouette)
{
    if (!picture_read_shades(lines, mask, MAX_SIDE_LENGTH))
        return;
    if (picture_is_next(lines))
        fail_at(lines->err, lines->name, 0, "holds several images, and a mask is one");
    else if (silhouette)
        keep_all_but_background(mask);
    else
        keep_dark_pixels(mask);
}

bool mask_read(struct bitmap *mask, struct lines *lines, bool silhouette)
{
    bitmap_clear(mask);
    if (picture_is_next(lines))
        read_picture(mask, lines, silhouette);
    else if (check_not_foreign(lines))
        mask_read_text(mask, lines);
    if (mask->width == 0)
        fail_at(lines->err, lines->name, 0, "the mask is empty");
    if (silhouette && !lines->err->failed)
        fill_enclosed_gaps(mask, lines->err);
    return !lines->err->failed;
}

void mask_invert(struct bitmap *mask)
{
    for (size_t i = 0; i < (size_t)mask->width * mask->height; i++)
        mask->pixels.items[i] ^= 1;
}
