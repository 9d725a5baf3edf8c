/* Makes, finds and paints stencils. They change only the speed of drawing, and never a pixel. */
#include "stencils.h"

#include <stddef.h>

enum { MAX_STENCILS = STENCIL_SLOTS / 2, MAX_STENCIL_BYTES = 1 << 17, MAX_TOTAL_BYTES = 1 << 22 };

static uint32_t hash_of(const struct primitive *primitive)
{
    const uint32_t odd = 0x9e3779b1;
    uint32_t hash = (uint32_t)primitive->width;
    for (int i = 0; i < primitive->count; i++) {
        hash = (hash + (uint32_t)primitive->points[i].x) * odd;
        hash = (hash + (uint32_t)primitive->points[i].y) * odd;
    }
    return hash >> 16;
}

static bool is_stencil_for(const struct stencil *stencil, const struct primitive *primitive,
                           int32_t width, int32_t height)
{
    size_t size =
        offsetof(struct primitive, points) + (size_t)primitive->count * sizeof *primitive->points;
    return stencil->width == width && stencil->height == height &&
           memcmp(&stencil->primitive, primitive, size) == 0;
}

static int32_t padded_width(int32_t width)
{
    return (width + STENCIL_BLOCK - 1) / STENCIL_BLOCK * STENCIL_BLOCK;
}

static bool add_stencil(struct stencils *stencils, const struct primitive *primitive, int32_t width,
                        int32_t height, struct error *err)
{
    size_t first = stencils->levels.count;
    uint64_t size = (uint64_t)padded_width(width) * (uint64_t)height;
    if (stencils->all.count == MAX_STENCILS || size > MAX_STENCIL_BYTES ||
        first + size > MAX_TOTAL_BYTES)
        return false;
    struct stencil stencil = {*primitive, width, height, first};
    if (!ARRAY_RESERVE(stencils->levels, first + (size_t)size, err) ||
        !ARRAY_PUSH(stencils->all, stencil, err))
        return false;
    stencils->levels.count += (size_t)size;
    struct coverage coverage = {stencils->levels.items + first,
                                {0, 0, padded_width(width), height}};
    memset(coverage.levels, 0, (size_t)size);
    primitive_paint(primitive, (struct box){0, 0, width, height}, &coverage);
    return true;
}

int stencil_for(struct stencils *stencils, const struct primitive *primitive, struct box box,
                struct error *err)
{
    int32_t width = box.right - box.left;
    int32_t height = box.bottom - box.top;
    uint32_t slot = hash_of(primitive) % STENCIL_SLOTS;
    for (int number; (number = stencils->slots[slot]); slot = (slot + 1) % STENCIL_SLOTS)
        if (is_stencil_for(&stencils->all.items[number - 1], primitive, width, height))
            return number;
    if (add_stencil(stencils, primitive, width, height, err))
        stencils->slots[slot] = (uint16_t)stencils->all.count;
    return stencils->slots[slot];
}

static inline void raise_block(uint8_t *levels, const uint8_t *least)
{
    /* The copy tells the compiler that the two blocks do not overlap. */
    uint8_t block[STENCIL_BLOCK];
    for (int i = 0; i < STENCIL_BLOCK; i++)
        block[i] = MAX(levels[i], least[i]);
    memcpy(levels, block, sizeof block);
}

void stencil_paint(const struct stencils *stencils, int number, struct box box,
                   const struct coverage *coverage)
{
    const struct stencil *stencil = &stencils->all.items[number - 1];
    struct box held = coverage->box;
    size_t width = (size_t)padded_width(stencil->width);
    size_t held_width = (size_t)(held.right - held.left);
    int32_t top = MAX(box.top, held.top);
    int32_t rows = MIN(box.bottom, held.bottom) - top;
    const uint8_t *from =
        stencils->levels.items + stencil->first_level + (size_t)(top - box.top) * width;
    uint8_t *to = coverage->levels + (size_t)(top - held.top) * held_width + (box.left - held.left);
    for (size_t x = 0; x < width; x += STENCIL_BLOCK)
        for (size_t y = 0; y < (size_t)rows; y++)
            raise_block(to + y * held_width + x, from + y * width + x);
}

void stencils_free(struct stencils *stencils)
{
    free(stencils->all.items);
    free(stencils->levels.items);
}
