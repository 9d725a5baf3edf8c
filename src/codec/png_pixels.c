/*
 * Decodes a PNG's pixels: it expands the data, undoes each row's filter, and turns the samples into
 * colours. A sample is one number of a pixel, such as its red or its index into the palette.
 */
#include "png_pixels.h"

#include "checksum.h"
#include "inflate.h"
#include "png_chunks.h"

#include <inttypes.h>

/*
 * A pass is a set of pixels that are stored together. An interlaced PNG has seven, and others one.
 */
struct pass {
    uint32_t x, y, step_x, step_y;
};

static const struct pass whole[] = {{0, 0, 1, 1}, {0}};
static const struct pass adam7[] = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                    {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}, {0}};

enum filter { NONE, SUB, UP, AVERAGE, PAETH, FILTERS };

struct decoding {
    struct png_chunks png;
    struct lines *lines;
    struct pixel_taker *taker;
    unsigned samples; /* in a pixel */
    /* If a pixel is one sample of at most 8 bits, this table gives the colour for each value. */
    unsigned known_count;
    uint8_t known[256][4], known_alpha[256]; /* a fourth byte makes indexing quicker */
};

static uint32_t count_steps(uint32_t length, uint32_t first, uint32_t step)
{
    return (length + step - 1 - first) / step;
}

static size_t row_size(const struct decoding *decoding, const struct pass *pass)
{
    uint64_t pixels = count_steps(decoding->png.width, pass->x, pass->step_x);
    return (size_t)((pixels * decoding->samples * decoding->png.depth + 7) / 8);
}

static int paeth(int left, int above, int corner)
{
    int from_left = abs(above - corner);
    int from_above = abs(left - corner);
    int from_corner = abs(left + above - 2 * corner);
    if (from_left <= from_above && from_left <= from_corner)
        return left;
    return from_above <= from_corner ? above : corner;
}

/*
 * Undoes a row's filter, which subtracted from each byte a guess made from the bytes to its left
 * and above. `above` is null in the first row.
 */
static void unfilter(enum filter filter, uint8_t *row, const uint8_t *above, size_t size,
                     size_t pixel_size)
{
    for (size_t i = 0; i < size && filter != NONE; i++) {
        int left = i >= pixel_size ? row[i - pixel_size] : 0;
        int up = above ? above[i] : 0;
        int guess = filter == SUB ? left : up;
        if (filter == AVERAGE)
            guess = (left + up) / 2;
        if (filter == PAETH)
            guess = paeth(left, up, above && i >= pixel_size ? above[i - pixel_size] : 0);
        row[i] = (uint8_t)(row[i] + guess);
    }
}

static uint8_t over_white(uint32_t sample, uint32_t alpha, uint32_t most)
{
    return scale_to_byte((sample * alpha + most * (most - alpha) + most / 2) / most, most);
}

/* Fills in a pixel's colour as the taker wants it, and returns its alpha. */
static uint8_t color_of_samples(const struct decoding *decoding, const uint32_t *samples,
                                uint8_t *rgb)
{
    const struct png_chunks *png = &decoding->png;
    uint32_t most = (UINT32_C(1) << png->depth) - 1;
    size_t colors = png->color_type & PNG_COLOR ? 3 : 1;
    uint32_t alpha = png->color_type & PNG_ALPHA ? samples[colors] : most;
    if (png->has_clear_color && memcmp(samples, png->clear_color, colors * sizeof *samples) == 0)
        alpha = 0;
    uint32_t shown = decoding->taker->keeps_alpha ? most : alpha;
    for (size_t i = 0; i < 3; i++) {
        uint32_t sample = samples[colors == 3 ? i : 0];
        rgb[i] = shown == UINT8_MAX && most == UINT8_MAX ? (uint8_t)sample
                                                         : over_white(sample, shown, most);
    }
    return most == UINT8_MAX ? (uint8_t)alpha : scale_to_byte(alpha, most);
}

static void list_known_colors(struct decoding *decoding)
{
    const struct png_chunks *png = &decoding->png;
    bool indexed = png->color_type & PNG_PALETTE;
    decoding->known_count = indexed ? png->palette_size : 1U << png->depth;
    for (uint32_t value = 0; value < decoding->known_count; value++) {
        const uint8_t *entry = png->palette[value];
        uint32_t shown = decoding->taker->keeps_alpha ? UINT8_MAX : entry[3];
        for (size_t i = 0; indexed && i < 3; i++)
            decoding->known[value][i] = over_white(entry[i], shown, UINT8_MAX);
        decoding->known_alpha[value] =
            indexed ? entry[3]
                    : color_of_samples(decoding, (uint32_t[4]){value}, decoding->known[value]);
    }
}

static bool uses_color_table(const struct decoding *decoding)
{
    return decoding->samples == 1 && decoding->png.depth <= 8;
}

static ALWAYS_INLINE unsigned sample_at(const uint8_t *row, size_t pixel, unsigned depth)
{
    size_t bit = pixel * depth;
    return depth == 8 ? row[pixel] : (unsigned)(uint8_t)(row[bit / 8] << bit % 8) >> (8 - depth);
}

/* Returns the highest sample. It is inlined so that the commonest depths get loops of their own. */
static ALWAYS_INLINE unsigned look_up_colors(const struct decoding *decoding, const uint8_t *row,
                                             size_t first, struct pixel_run *run, unsigned depth)
{
    unsigned highest = 0;
    for (size_t i = 0, count = run->count; i < count; i++) {
        unsigned value = sample_at(row, first + i, depth);
        memcpy(run->rgb[i], decoding->known[value], 3);
        highest = MAX(highest, value);
    }
    return highest;
}

static bool look_up_run(const struct decoding *decoding, const uint8_t *row, size_t first,
                        struct pixel_run *run)
{
    unsigned depth = decoding->png.depth;
    unsigned highest = depth == 8   ? look_up_colors(decoding, row, first, run, 8)
                       : depth == 1 ? look_up_colors(decoding, row, first, run, 1)
                                    : look_up_colors(decoding, row, first, run, depth);
    for (size_t i = 0; decoding->taker->keeps_alpha && i < run->count; i++)
        run->alpha[i] = decoding->known_alpha[sample_at(row, first + i, depth)];
    return highest < decoding->known_count ||
           png_fail_damaged(decoding->lines, "a pixel is not in its palette");
}

static void convert_run(const struct decoding *decoding, const uint8_t *row, size_t first,
                        struct pixel_run *run)
{
    size_t sample_size = decoding->png.depth / 8;
    row += first * decoding->samples * sample_size;
    bool is_plain_rgb =
        sample_size == 1 && decoding->samples >= 3 && !decoding->png.has_clear_color;
    for (size_t i = 0; i < run->count; i++) {
        /* An opaque pixel of one byte a channel needs no conversion, and most pixels are such. */
        if (is_plain_rgb && (decoding->samples == 3 || row[3] == UINT8_MAX)) {
            memcpy(run->rgb[i], row, 3);
            run->alpha[i] = UINT8_MAX;
            row += decoding->samples;
            continue;
        }
        uint32_t samples[4] = {0};
        for (size_t k = 0; k < decoding->samples; k++, row += sample_size)
            samples[k] = big_endian(row, sample_size);
        run->alpha[i] = color_of_samples(decoding, samples, run->rgb[i]);
    }
}

static bool hand_over_row(struct decoding *decoding, const struct pass *pass, uint32_t y,
                          const uint8_t *row)
{
    struct pixel_run run;
    run.y = y;
    run.step = pass->step_x;
    uint32_t count = count_steps(decoding->png.width, pass->x, pass->step_x);
    for (uint32_t first = 0; first < count; first += MAX_RUN) {
        run.x = pass->x + first * pass->step_x;
        run.count = MIN(count - first, MAX_RUN);
        if (!uses_color_table(decoding))
            convert_run(decoding, row, first, &run);
        else if (!look_up_run(decoding, row, first, &run))
            return false;
        if (!decoding->taker->take(decoding->taker, &run, decoding->lines->err))
            return false;
    }
    return true;
}

/* Each row is a byte that names its filter, and then its pixels. A pass may have none. */
static bool hand_over_passes(struct decoding *decoding, const struct pass *pass, uint8_t *bytes)
{
    size_t pixel_size = (decoding->samples * decoding->png.depth + 7) / 8;
    for (; pass->step_x; pass++) {
        size_t size = row_size(decoding, pass);
        const uint8_t *above = NULL;
        for (uint32_t y = pass->y; size > 0 && y < decoding->png.height; y += pass->step_y) {
            if (*bytes >= FILTERS)
                return png_fail_damaged(decoding->lines, "a row has an unknown filter");
            unfilter(*bytes, bytes + 1, above, size, pixel_size);
            if (!hand_over_row(decoding, pass, y, bytes + 1))
                return false;
            above = bytes + 1;
            bytes += 1 + size;
        }
    }
    return true;
}

static bool decode(struct decoding *decoding)
{
    const struct png_chunks *png = &decoding->png;
    const struct pass *passes = png->interlaced ? adam7 : whole;
    uint64_t size = 0;
    for (const struct pass *pass = passes; pass->step_x; pass++)
        if (row_size(decoding, pass) > 0)
            size += (uint64_t)(1 + row_size(decoding, pass)) *
                    count_steps(png->height, pass->y, pass->step_y);
    if (size > (uint64_t)png->packed.count * MOST_EXPANSION)
        return png_fail_damaged(decoding->lines, "it has too little data for its size");
    uint8_t *bytes = allocate((size_t)MIN(size, SIZE_MAX), 1, decoding->lines->err);
    if (bytes && !inflate_all(bytes, (size_t)size, png->packed.items, png->packed.count))
        png_fail_damaged(decoding->lines, "its data does not unpack to its size");
    bool ok = bytes && !decoding->lines->err->failed && hand_over_passes(decoding, passes, bytes);
    free(bytes);
    return ok;
}

bool png_is_next(struct lines *lines)
{
    return lines_match(lines, 0, "\x89PNG");
}

bool png_read(struct lines *lines, struct pixel_taker *taker)
{
    struct decoding decoding = {.lines = lines, .taker = taker};
    const struct png_chunks *png = &decoding.png;
    bool ok = png_chunks_read(&decoding.png, lines, taker->max_side);
    if (ok) {
        taker->width = png->width;
        taker->height = png->height;
        decoding.samples = (png->color_type & (PNG_COLOR | PNG_PALETTE)) == PNG_COLOR ? 3 : 1;
        decoding.samples += (png->color_type & PNG_ALPHA) != 0;
        if (uses_color_table(&decoding))
            list_known_colors(&decoding);
        ok = decode(&decoding);
    }
    free(png->packed.items);
    return ok;
}
