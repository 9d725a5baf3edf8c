/*
 * Reads a PNG by the rules of the W3C's standard. The file is a series of chunks, each with a size,
 * a type of four letters, data and a checksum. The reader gathers the chunks, expands their data,
 * undoes each row's filter, and turns the samples into colors. A sample is one number of a pixel,
 * such as its red or its index into the palette.
 */
#include "picture.h"
#include "png_file.h"

#include "format/base/characters.h"

/* A color type is a sum of these. */
enum { PNG_PALETTE = 1, PNG_COLOR = 2, PNG_ALPHA = 4 };

struct png {
    struct lines *lines;
    struct bitmap *pixels;
    color_reducer *reduce;
    struct crc_table crc_table;

    uint32_t width, height;
    unsigned depth, color_type;
    unsigned samples; /* in a pixel */
    bool interlaced;
    unsigned palette_size;
    struct color palette[256];
    bool has_clear_color;
    uint32_t clear_color[3]; /* the samples that stand for transparent */
    ARRAY(uint8_t) packed;   /* the zlib stream */

    uint8_t known[256]; /* the results that reduced_at remembers */
    bool is_known[256];
};

struct chunk {
    char type[5];
    uint32_t size;
    bool is_intact;         /* it passes its checksum */
    uint8_t bytes[3 * 256]; /* the first of its data; only IDAT needs more than this */
};

static bool fail_damaged(const struct png *png, const char *cause)
{
    return fail_at(png->lines->err, png->lines->name, 0, "the PNG is damaged: %s", cause);
}

/*
 * Appends compressed pixels. No real encoder needs twice the size of the largest kind of pixel, so
 * more than that is refused, and an endless stream cannot use up memory.
 */
static bool keep_data(struct png *png, const uint8_t *bytes, size_t size)
{
    enum { MOST_BYTES_A_PIXEL = 2 * 9 };
    if (png->packed.count > MIB + (uint64_t)png->width * png->height * MOST_BYTES_A_PIXEL)
        return fail_damaged(png, "it holds far more data than pixels");
    if (!ARRAY_RESERVE(png->packed, png->packed.count + size, png->lines->err))
        return false;
    memcpy(png->packed.items + png->packed.count, bytes, size);
    png->packed.count += size;
    return true;
}

/* A chunk that a reader may skip has a type of four letters, of which the first is lower case. */
static bool is_optional(const struct chunk *chunk)
{
    for (size_t i = 0; i < 4; i++)
        if (!is_letter(chunk->type[i]))
            return false;
    return chunk->type[0] >= 'a';
}

static bool read_chunk(struct png *png, struct chunk *chunk)
{
    const uint8_t *bytes = lines_bytes(png->lines, 8);
    if (!bytes)
        return fail_damaged(png, "it is cut off");
    chunk->size = big_endian(bytes, 4);
    memcpy(chunk->type, bytes + 4, 4);
    uint32_t crc = crc_add(&png->crc_table, 0, chunk->type, 4);
    for (uint32_t done = 0, size; done < chunk->size; done += size) {
        size = (uint32_t)MIN(chunk->size - done, sizeof chunk->bytes);
        if (!(bytes = lines_bytes(png->lines, size)))
            return fail_damaged(png, "it is cut off");
        crc = crc_add(&png->crc_table, crc, bytes, size);
        if (done == 0)
            memcpy(chunk->bytes, bytes, size);
        if (strcmp(chunk->type, "IDAT") == 0 && !keep_data(png, bytes, size))
            return false;
    }
    if (!(bytes = lines_bytes(png->lines, 4)))
        return fail_damaged(png, "it is cut off");
    chunk->is_intact = big_endian(bytes, 4) == crc;
    return chunk->is_intact || is_optional(chunk) ||
           fail_damaged(png, "a chunk fails its checksum");
}

static bool take_header(struct png *png, const struct chunk *chunk, uint32_t max_side)
{
    /* The bit depths that each color type allows. They are powers of two, so a sum is a set. */
    static const unsigned depths[] = {[0] = 1 + 2 + 4 + 8 + 16,
                                      [PNG_COLOR] = 8 + 16,
                                      [PNG_COLOR | PNG_PALETTE] = 1 + 2 + 4 + 8,
                                      [PNG_ALPHA] = 8 + 16,
                                      [PNG_COLOR | PNG_ALPHA] = 8 + 16};
    const uint8_t *bytes = chunk->bytes;
    png->width = big_endian(bytes, 4);
    png->height = big_endian(bytes + 4, 4);
    png->depth = bytes[8];
    png->color_type = bytes[9];
    png->interlaced = bytes[12];
    png->samples = (png->color_type & (PNG_COLOR | PNG_PALETTE)) == PNG_COLOR ? 3 : 1;
    png->samples += (png->color_type & PNG_ALPHA) != 0;
    bool is_header = strcmp(chunk->type, "IHDR") == 0 && chunk->size == 13;
    bool is_power_of_two = (png->depth & (png->depth - 1)) == 0;
    bool depth_is_allowed = is_power_of_two && png->color_type < COUNT_OF(depths) &&
                            (png->depth & depths[png->color_type]) != 0;
    /* These bytes name the methods of compression, filtering and interlacing. */
    bool methods_are_known = bytes[10] == 0 && bytes[11] == 0 && bytes[12] <= 1;
    if (!is_header || !png->width || !png->height || !depth_is_allowed || !methods_are_known)
        return fail_damaged(png, "its header is not valid");
    return bitmap_check_size(png->lines, png->width, png->height, max_side);
}

static bool take_palette(struct png *png, const struct chunk *chunk)
{
    if (chunk->size % 3 != 0 || chunk->size > sizeof chunk->bytes)
        return false;
    png->palette_size = chunk->size / 3;
    for (size_t i = 0; i < png->palette_size; i++) {
        const uint8_t *rgb = chunk->bytes + 3 * i;
        png->palette[i] = (struct color){rgb[0], rgb[1], rgb[2], UINT8_MAX};
    }
    return true;
}

static bool take_transparency(struct png *png, const struct chunk *chunk)
{
    if (png->color_type & PNG_PALETTE) {
        for (size_t i = 0; i < MIN(chunk->size, png->palette_size); i++)
            png->palette[i].alpha = chunk->bytes[i];
        return png->palette_size > 0;
    }
    size_t samples = png->color_type & PNG_COLOR ? 3 : 1;
    /* The PNG specification says to ignore the bits above the picture's depth. */
    for (size_t i = 0; i < 3; i++)
        png->clear_color[i] = big_endian(chunk->bytes + 2 * (i % samples), 2) % (1U << png->depth);
    png->has_clear_color = chunk->size == 2 * samples;
    return png->has_clear_color;
}

static bool take_chunk(struct png *png, const struct chunk *chunk)
{
    /* Skip a damaged optional chunk, even tRNS. libpng does so, and so users see that picture. */
    if (!chunk->is_intact)
        return true;
    if (strcmp(chunk->type, "PLTE") == 0)
        return take_palette(png, chunk) || fail_damaged(png, "its palette is not valid");
    if (strcmp(chunk->type, "tRNS") == 0 && !(png->color_type & PNG_ALPHA))
        return take_transparency(png, chunk) || fail_damaged(png, "its transparency is not valid");
    return is_optional(chunk) || strcmp(chunk->type, "IDAT") == 0 ||
           fail_damaged(png, "it has a vital chunk of an unknown kind");
}

/* Reads from the signature to the last chunk. */
static bool read_chunks(struct png *png, uint32_t max_side)
{
    struct chunk chunk = {.size = 0};
    crc_table_fill(&png->crc_table);
    if (!lines_match(png->lines, 0, PNG_SIGNATURE))
        return fail_damaged(png, "it is cut off, or was saved as text");
    lines_bytes(png->lines, strlen(PNG_SIGNATURE));
    if (!read_chunk(png, &chunk) || !take_header(png, &chunk, max_side))
        return false;
    while (read_chunk(png, &chunk) && strcmp(chunk.type, "IEND") != 0)
        if (!take_chunk(png, &chunk))
            return false;
    return !png->lines->err->failed;
}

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

static uint32_t count_steps(uint32_t length, uint32_t first, uint32_t step)
{
    return (length + step - 1 - first) / step;
}

static size_t row_size(const struct png *png, const struct pass *pass)
{
    uint64_t pixels = count_steps(png->width, pass->x, pass->step_x);
    return (size_t)((pixels * png->samples * png->depth + 7) / 8);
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

static uint32_t sample_at(const uint8_t *row, size_t index, unsigned depth)
{
    size_t bit = index * depth;
    if (depth == 16)
        return big_endian(row + bit / 8, 2);
    return (uint32_t)(uint8_t)(row[bit / 8] << bit % 8) >> (8 - depth);
}

static uint8_t over_white(uint32_t sample, uint32_t alpha, uint32_t most)
{
    if (alpha < most)
        sample = (sample * alpha + most * (most - alpha) + most / 2) / most;
    return scale_to_byte(sample, most);
}

/* Returns the color of one pixel of a row. If it is to be reduced, it is blended with white. */
static struct color color_at(const struct png *png, const uint8_t *row, size_t pixel)
{
    uint32_t most = (UINT32_C(1) << png->depth) - 1;
    uint32_t samples[4] = {0};
    for (size_t i = 0; i < png->samples; i++)
        samples[i] = sample_at(row, pixel * png->samples + i, png->depth);
    uint32_t alpha = png->color_type & PNG_ALPHA ? samples[png->samples - 1] : most;
    if (!(png->color_type & PNG_COLOR))
        samples[1] = samples[2] = samples[0];
    if (png->has_clear_color && memcmp(samples, png->clear_color, sizeof png->clear_color) == 0)
        alpha = 0;
    if (png->color_type & PNG_PALETTE) {
        if (samples[0] >= png->palette_size)
            fail_damaged(png, "a pixel is not in its palette");
        struct color entry = png->palette[samples[0]];
        samples[0] = entry.red;
        samples[1] = entry.green;
        samples[2] = entry.blue;
        alpha = entry.alpha;
        most = UINT8_MAX;
    }
    uint32_t shown = png->reduce ? alpha : most;
    return (struct color){over_white(samples[0], shown, most), over_white(samples[1], shown, most),
                          over_white(samples[2], shown, most),
                          png->reduce ? UINT8_MAX : scale_to_byte(alpha, most)};
}

/*
 * Reduces the color of one pixel of a row. Most pictures of mazes have few colors, so this saves
 * most of its time by remembering the result for each small sample, or else for the last pixel.
 */
static uint8_t reduced_at(struct png *png, const uint8_t *row, size_t pixel)
{
    size_t size = png->samples * png->depth / 8;
    size_t key = 0;
    if (size <= 1)
        key = sample_at(row, pixel, png->depth);
    else if (pixel == 0 || memcmp(row + pixel * size, row + (pixel - 1) * size, size) != 0)
        png->is_known[key] = false;
    if (!png->is_known[key]) {
        png->known[key] = png->reduce(color_at(png, row, pixel));
        png->is_known[key] = true;
    }
    return png->known[key];
}

static void store_row(struct png *png, const struct pass *pass, uint32_t y, const uint8_t *row)
{
    uint8_t *restrict pixels = png->pixels->pixels.items;
    size_t place = (size_t)y * png->width + pass->x;
    size_t count = count_steps(png->width, pass->x, pass->step_x);
    for (size_t i = 0; i < count; i++, place += pass->step_x) {
        if (png->reduce)
            pixels[place] = reduced_at(png, row, i);
        else
            ((struct color *)pixels)[place] = color_at(png, row, i);
    }
}

/* Each row is a byte that names its filter, and then its pixels. A pass may have none. */
static bool store_passes(struct png *png, const struct pass *pass, uint8_t *bytes)
{
    struct bitmap *bitmap = png->pixels;
    struct error *err = png->lines->err;
    bitmap->width = png->width;
    bitmap->height = png->height;
    bitmap->pixels.count =
        (size_t)png->width * png->height * (png->reduce ? 1 : sizeof(struct color));
    if (!ARRAY_RESERVE(bitmap->pixels, bitmap->pixels.count, err))
        return false;
    size_t pixel_size = (png->samples * png->depth + 7) / 8;
    for (; pass->step_x; pass++) {
        size_t size = row_size(png, pass);
        const uint8_t *above = NULL;
        for (uint32_t y = pass->y; size > 0 && y < png->height && !err->failed; y += pass->step_y) {
            if (*bytes >= FILTERS)
                return fail_damaged(png, "a row has an unknown filter");
            unfilter(*bytes, bytes + 1, above, size, pixel_size);
            store_row(png, pass, y, bytes + 1);
            above = bytes + 1;
            bytes += 1 + size;
        }
    }
    return !err->failed;
}

static bool decode(struct png *png)
{
    const struct pass *passes = png->interlaced ? adam7 : whole;
    uint64_t size = 0;
    for (const struct pass *pass = passes; pass->step_x; pass++)
        if (row_size(png, pass) > 0)
            size += (uint64_t)(1 + row_size(png, pass)) *
                    count_steps(png->height, pass->y, pass->step_y);
    if (size > (uint64_t)png->packed.count * MOST_EXPANSION)
        return fail_damaged(png, "it has too little data for its size");
    uint8_t *bytes = allocate((size_t)MIN(size, SIZE_MAX), 1, png->lines->err);
    if (bytes && !inflate_all(bytes, (size_t)size, png->packed.items, png->packed.count))
        fail_damaged(png, "its data does not unpack to its size");
    bool ok = bytes && !png->lines->err->failed && store_passes(png, passes, bytes);
    free(bytes);
    return ok;
}

bool png_read(struct lines *lines, struct bitmap *pixels, uint32_t max_side, color_reducer *reduce)
{
    struct png png = {.lines = lines, .pixels = pixels, .reduce = reduce};
    bool ok = read_chunks(&png, max_side) && decode(&png);
    free(png.packed.items);
    return ok;
}
