/* Counts and bounds the pixels of an area, and finds their blobs by flood fill. */
#include "areas.h"

#include <string.h>

struct area side_of(struct area area, int side)
{
    return (struct area){
        side == EAST ? area.right - 1 : area.left, side == SOUTH ? area.bottom - 1 : area.top,
        side == WEST ? area.left + 1 : area.right, side == NORTH ? area.top + 1 : area.bottom};
}

static inline bool is_among(uint8_t pixel, struct values values)
{
    return pixel >= values.least && pixel <= values.most;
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

struct area bounds_of_pixels(const struct bitmap *bitmap, struct values values)
{
    struct area bounds = {0};
    for (int32_t y = 0; y < (int32_t)bitmap->height; y++) {
        const uint8_t *row = bitmap_row(bitmap, (uint32_t)y);
        struct area part = {0, y, (int32_t)bitmap->width, y + 1};
        while (part.left < part.right && !is_among(row[part.left], values))
            part.left++;
        while (part.left < part.right && !is_among(row[part.right - 1], values))
            part.right--;
        if (area_size(part) > 0)
            bounds = area_size(bounds) > 0 ? area_round_both(bounds, part) : part;
    }
    return bounds;
}

struct flood {
    /* This has a 1 for each pixel that is in no blob yet, and a margin of zeros all round. */
    uint8_t *unseen;
    size_t width;
    struct spot corner;  /* the place in the bitmap of unseen[0] */
    ARRAY(size_t) seeds; /* indexes into `unseen` from which the flood has yet to spread */
};

/* Erases the blob that holds one pixel, a run at a time, and returns its measurements. */
static struct blob erase_blob(struct flood *flood, size_t first, struct error *err)
{
    struct blob blob = {.runs = 0};
    uint8_t *unseen = flood->unseen;
    bool ok = ARRAY_PUSH(flood->seeds, first, err);
    while (ok && flood->seeds.count > 0) {
        size_t left = flood->seeds.items[--flood->seeds.count];
        if (!unseen[left])
            continue;
        while (unseen[left - 1])
            left--;
        size_t length = strlen((char *)unseen + left);
        memset(unseen + left, 0, length);
        int32_t x = flood->corner.x + (int32_t)(left % flood->width);
        int32_t y = flood->corner.y + (int32_t)(left / flood->width);
        struct area run = {x, y, x + (int32_t)length, y + 1};
        blob.bounds = blob.runs++ > 0 ? area_round_both(blob.bounds, run) : run;
        /* Each run that touches this one, in the row above or the row below, gets one seed. */
        for (size_t from = left - 1 - flood->width; from < left + flood->width;
             from += 2 * flood->width)
            for (size_t i = from; ok && i < from + length + 2; i++)
                if (unseen[i] && (i == from || !unseen[i - 1]))
                    ok = ARRAY_PUSH(flood->seeds, i, err);
    }
    return blob;
}

bool find_blobs(struct blobs *blobs, const struct bitmap *bitmap, struct area area,
                struct values values, struct error *err)
{
    size_t most_blobs = (size_t)area_size(area) / 8 + 64;
    size_t width = (size_t)area_width(area) + 2;
    size_t size = width * ((size_t)area_height(area) + 2);
    struct flood flood = {allocate(size, 1, err), width, .corner = {area.left - 1, area.top - 1}};
    bool ok = flood.unseen;
    for (int32_t y = area.top; ok && y < area.bottom; y++) {
        const uint8_t *from = pixel_at(bitmap, (struct spot){area.left, y});
        uint8_t *to = flood.unseen + (size_t)(y - flood.corner.y) * width + 1;
        for (size_t x = 0; x < width - 2; x++)
            to[x] = is_among(from[x], values);
    }
    blobs->list.count = 0;
    for (size_t i = 0; ok && i < size; i++) {
        if (!flood.unseen[i])
            continue;
        struct blob blob = erase_blob(&flood, i, err);
        ok = ARRAY_PUSH(blobs->list, blob, err) && !err->failed && blobs->list.count <= most_blobs;
    }
    free(flood.unseen);
    free(flood.seeds.items);
    return ok;
}
