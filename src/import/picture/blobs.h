/* Finds the blobs of a bitmap: groups of pixels that touch at a side or a corner. */
#ifndef IMPORT_BLOBS_H
#define IMPORT_BLOBS_H

#include "format/grids/grid.h"
#include "src/codec/bitmap.h"

/* A rectangle of pixels. `right` and `bottom` lie just outside it. */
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
    return (struct spot){(area.left + area.right) / 2, (area.top + area.bottom) / 2};
}

static inline struct area middle_third(struct area area)
{
    int32_t x = area_width(area) / 3;
    int32_t y = area_height(area) / 3;
    return (struct area){area.left + x, area.top + y, area.right - x, area.bottom - y};
}

/* The pixel values from `least` to `most`. */
struct values {
    uint8_t least, most;
};

/* Counts the pixels of an area that have such a value. */
int64_t count_pixels(const struct bitmap *bitmap, struct area area, struct values values);

/* Returns the smallest part of `all` that holds every such pixel. Its size is 0 if there are none.
 */
struct area bounds_within(const struct bitmap *bitmap, struct area all, struct values values);

static inline struct area bounds_of_pixels(const struct bitmap *bitmap, struct values values)
{
    return bounds_within(bitmap, whole_area(bitmap), values);
}

struct blob {
    struct area bounds;
    uint32_t runs;   /* how many unbroken stretches of a row it is made of */
    uint32_t parent; /* used only while the blobs are being found */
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
