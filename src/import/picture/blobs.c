/*
 * Finds blobs in one pass down the rows. Each run of pixels joins the blobs of the runs that it
 * touches in the row above. Blobs that meet are merged by union-find.
 */
#include "blobs.h"

#include <string.h>

static inline bool is_among(uint8_t pixel, struct values values)
{
    return (uint8_t)(pixel - values.least) <= (uint8_t)(values.most - values.least);
}

int64_t count_pixels(const struct bitmap *bitmap, struct area area, struct values values)
{
    uint32_t count = 0;
    for (int32_t y = area.top; y < area.bottom; y++) {
        const uint8_t *row = bitmap_row(bitmap, (uint32_t)y);
        for (int32_t x = area.left; x < area.right; x++)
            count += is_among(row[x], values);
    }
    return count;
}

struct area bounds_within(const struct bitmap *bitmap, struct area all, struct values values)
{
    struct area bounds = {all.right, all.top, all.left, all.bottom};
    while (bounds.top < bounds.bottom &&
           !count_pixels(bitmap, (struct area){all.left, bounds.top, all.right, bounds.top + 1},
                         values))
        bounds.top++;
    while (bounds.top < bounds.bottom &&
           !count_pixels(bitmap,
                         (struct area){all.left, bounds.bottom - 1, all.right, bounds.bottom},
                         values))
        bounds.bottom--;
    for (int32_t y = bounds.top; y < bounds.bottom; y++) {
        const uint8_t *row = bitmap_row(bitmap, (uint32_t)y);
        /* Counting is much quicker than searching, and few rows widen the bounds. */
        if (count_pixels(bitmap, (struct area){all.left, y, bounds.left, y + 1}, values))
            for (bounds.left = all.left; !is_among(row[bounds.left], values);)
                bounds.left++;
        if (count_pixels(bitmap, (struct area){bounds.right, y, all.right, y + 1}, values))
            for (bounds.right = all.right; !is_among(row[bounds.right - 1], values);)
                bounds.right--;
    }
    return area_in_both(bounds, all);
}

struct pixel_stretch {
    int32_t left, right;
    uint32_t blob;
};

struct stretches {
    struct pixel_stretch *items;
    size_t count;
};

static uint32_t root_of(struct blob *blobs, uint32_t blob)
{
    while (blobs[blob].parent != blob)
        blob = blobs[blob].parent = blobs[blobs[blob].parent].parent;
    return blob;
}

static void absorb(struct blob *blob, const struct blob *other)
{
    blob->bounds = area_round_both(blob->bounds, other->bounds);
    blob->runs += other->runs;
}

static void list_runs(struct stretches *runs, const uint8_t *row, struct area area,
                      struct values values)
{
    for (int32_t x = area.left; x < area.right; x++) {
        /* Paint is one value and is rare, so memchr finds it much sooner than the loop would. */
        if (values.least == values.most) {
            const uint8_t *next = memchr(row + x, values.least, (size_t)(area.right - x));
            x = next ? (int32_t)(next - row) : area.right;
        }
        int32_t left = x;
        while (x < area.right && is_among(row[x], values))
            x++;
        if (x > left)
            runs->items[runs->count++] = (struct pixel_stretch){left, x, 0};
    }
}

/* Gives each run of row `y` its blob. */
static bool join_runs(struct blobs *blobs, struct stretches runs, struct stretches above, int32_t y,
                      struct error *err)
{
    size_t first = 0;
    for (struct pixel_stretch *run = runs.items; run < runs.items + runs.count; run++) {
        struct blob *all = blobs->list.items;
        struct blob alone = {{run->left, y, run->right, y + 1}, 1, (uint32_t)blobs->list.count};
        while (first < above.count && above.items[first].right < run->left)
            first++;
        run->blob = alone.parent;
        for (size_t i = first; i < above.count && above.items[i].left <= run->right; i++) {
            uint32_t touched = root_of(all, above.items[i].blob);
            if (i == first) {
                run->blob = touched;
                absorb(&all[touched], &alone);
            } else if (touched != run->blob) {
                all[touched].parent = run->blob;
                absorb(&all[run->blob], &all[touched]);
            }
        }
        if (run->blob == alone.parent && !ARRAY_PUSH(blobs->list, alone, err))
            return false;
    }
    return true;
}

bool find_blobs(struct blobs *blobs, const struct bitmap *bitmap, struct area area,
                struct values values, struct error *err)
{
    size_t most_blobs = (size_t)area_size(area) / 8 + 64;
    size_t most_runs = (size_t)area_width(area) / 2 + 1;
    struct pixel_stretch *room = allocate(2 * most_runs, sizeof *room, err);
    struct stretches above = {0};
    bool ok = room;
    blobs->list.count = 0;
    for (int32_t y = area.top; ok && y < area.bottom; y++) {
        struct stretches runs = {room + (size_t)(y % 2) * most_runs, 0};

        list_runs(&runs, bitmap_row(bitmap, (uint32_t)y), area, values);
        ok = join_runs(blobs, runs, above, y, err) && blobs->list.count <= most_blobs;
        above = runs;
    }
    free(room);
    size_t kept = 0;
    for (size_t i = 0; i < blobs->list.count; i++)
        if (blobs->list.items[i].parent == i)
            blobs->list.items[kept++] = blobs->list.items[i];
    blobs->list.count = kept;
    return ok;
}
