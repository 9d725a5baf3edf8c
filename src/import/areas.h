/* Rectangles in a bitmap of pixels or of tiles, and ways to count and find what they hold. */
#ifndef IMPORT_AREAS_H
#define IMPORT_AREAS_H

#include "format/grids/grid.h"
#include "src/codec/bitmap.h"

static inline uint8_t *pixel_at(const struct bitmap *bitmap, struct spot spot)
{
    return bitmap_row(bitmap, (uint32_t)spot.y) + spot.x;
}

static inline bool is_in_bitmap(const struct bitmap *bitmap, struct spot spot)
{
    return (uint32_t)spot.x < bitmap->width && (uint32_t)spot.y < bitmap->height;
}

/* Returns the place `count` steps away toward a side, which is NORTH, EAST, SOUTH or WEST. */
static inline struct spot step_toward(struct spot spot, int side, int32_t count)
{
    return (struct spot){spot.x + count * ((side == EAST) - (side == WEST)),
                         spot.y + count * ((side == SOUTH) - (side == NORTH))};
}

/* A rectangle. `right` and `bottom` lie just outside it. */
struct area {
    int32_t left, top, right, bottom;
};

static inline int32_t area_width(struct area area)
{
    return area.right - area.left;
}

static inline int32_t area_height(struct area area)
{
    return area.bottom - area.top;
}

static inline int64_t area_size(struct area area)
{
    return (int64_t)area_width(area) * area_height(area);
}

static inline struct area whole_area(const struct bitmap *bitmap)
{
    return (struct area){0, 0, (int32_t)bitmap->width, (int32_t)bitmap->height};
}

static inline struct area area_round_both(struct area a, struct area b)
{
    return (struct area){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                         MAX(a.bottom, b.bottom)};
}

/* Returns the part that two areas share. Its size is 0 if they are apart. */
static inline struct area area_in_both(struct area a, struct area b)
{
    struct area both = {MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                        MIN(a.bottom, b.bottom)};
    return area_width(both) > 0 && area_height(both) > 0 ? both : (struct area){0};
}

static inline struct spot middle_of(struct area area)
{
    return (struct spot){area.left + area_width(area) / 2, area.top + area_height(area) / 2};
}

static inline struct area middle_third(struct area area)
{
    int32_t x = area_width(area) / 3;
    int32_t y = area_height(area) / 3;
    return (struct area){area.left + x, area.top + y, area.right - x, area.bottom - y};
}

/* Returns the last row or column of an area toward one side. */
struct area side_of(struct area area, int side);

static inline struct area area_moved(struct area area, int side, int32_t count)
{
    struct spot step = step_toward((struct spot){0, 0}, side, count);
    return (struct area){area.left + step.x, area.top + step.y, area.right + step.x,
                         area.bottom + step.y};
}

/* Returns place `i` of an area that is one row or one column. */
static inline struct spot spot_along(struct area line, int32_t i)
{
    return step_toward((struct spot){line.left, line.top}, area_width(line) > 1 ? EAST : SOUTH, i);
}

/* An area seen as lines that all run across it, or all down it, so that one loop serves both. */
struct scan {
    const uint8_t *corner;
    int32_t length, lines;
    size_t step, line_step; /* in bytes, along a line and to the next line */
};

static inline struct scan scan_of(const struct bitmap *bitmap, struct area area, bool across)
{
    const uint8_t *corner = pixel_at(bitmap, (struct spot){area.left, area.top});
    return across ? (struct scan){corner, area_width(area), area_height(area), 1, bitmap->width}
                  : (struct scan){corner, area_height(area), area_width(area), bitmap->width, 1};
}

static inline uint8_t scan_at(struct scan scan, int32_t line, int32_t at)
{
    return scan.corner[(size_t)line * scan.line_step + (size_t)at * scan.step];
}

/* The pixel values from `least` to `most`. */
struct values {
    uint8_t least, most;
};

/* Counts the pixels of an area that have such a value. */
int64_t count_pixels(const struct bitmap *bitmap, struct area area, struct values values);

/* Returns the smallest area that holds every such pixel. Its size is 0 if there are none. */
struct area bounds_of_pixels(const struct bitmap *bitmap, struct values values);

/* A blob is a group of pixels that touch at a side or a corner. */
struct blob {
    struct area bounds;
    uint32_t runs; /* how many unbroken stretches of a row it is made of */
};

/* Start from {0}, and free `list.items`. */
struct blobs {
    ARRAY(struct blob) list;
};

/*
 * Lists the blobs that such pixels form within an area. It returns false if memory runs out, which
 * sets `err`, or if the area is mere noise, with a blob for every few pixels.
 */
bool find_blobs(struct blobs *blobs, const struct bitmap *bitmap, struct area area,
                struct values values, struct error *err);

#endif
