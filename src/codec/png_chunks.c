/* Reads and checks a PNG's chunks. Each has a size, a type of four letters, data and a checksum. */
#include "png_chunks.h"

#include "bitmap.h"
#include "png_file.h"

#include "format/base/characters.h"

struct chunk {
    char type[5];
    uint32_t size;
    bool is_intact;         /* it passes its checksum */
    uint8_t bytes[3 * 256]; /* the first of its data; only IDAT needs more than this */
};

bool png_fail_damaged(struct lines *lines, const char *cause)
{
    return fail_at(lines->err, lines->name, 0, "the PNG is damaged: %s", cause);
}

static bool fail_cut_off(struct lines *lines)
{
    return png_fail_damaged(lines, "it is cut off");
}

/*
 * Appends compressed pixels. No real encoder needs twice the size of the largest kind of pixel, so
 * more than that is refused, and an endless stream cannot use up memory.
 */
static bool keep_data(struct png_chunks *png, struct lines *lines, const uint8_t *bytes,
                      size_t size)
{
    enum { MOST_BYTES_A_PIXEL = 2 * 9 };
    if (png->packed.count > MIB + (uint64_t)png->width * png->height * MOST_BYTES_A_PIXEL)
        return png_fail_damaged(lines, "it holds far more data than pixels");
    if (!ARRAY_RESERVE(png->packed, png->packed.count + size, lines->err))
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

static bool read_chunk(struct png_chunks *png, struct lines *lines, const struct crc_table *table,
                       struct chunk *chunk)
{
    const uint8_t *bytes = lines_bytes(lines, 8);
    if (!bytes)
        return fail_cut_off(lines);
    chunk->size = big_endian(bytes, 4);
    memcpy(chunk->type, bytes + 4, 4);
    uint32_t crc = crc_add(table, 0, chunk->type, 4);
    for (uint32_t done = 0, size; done < chunk->size; done += size) {
        size = (uint32_t)MIN(chunk->size - done, sizeof chunk->bytes);
        if (!(bytes = lines_bytes(lines, size)))
            return fail_cut_off(lines);
        crc = crc_add(table, crc, bytes, size);
        if (done == 0)
            memcpy(chunk->bytes, bytes, size);
        if (strcmp(chunk->type, "IDAT") == 0 && !keep_data(png, lines, bytes, size))
            return false;
    }
    if (!(bytes = lines_bytes(lines, 4)))
        return fail_cut_off(lines);
    chunk->is_intact = big_endian(bytes, 4) == crc;
    return chunk->is_intact || is_optional(chunk) ||
           png_fail_damaged(lines, "a chunk fails its checksum");
}

static bool take_header(struct png_chunks *png, struct lines *lines, const struct chunk *chunk,
                        uint32_t max_side)
{
    /* The bit depths that each colour type allows. They are powers of two, so a sum is a set. */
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
    bool is_header = strcmp(chunk->type, "IHDR") == 0 && chunk->size == 13;
    bool is_power_of_two = (png->depth & (png->depth - 1)) == 0;
    bool depth_is_allowed = is_power_of_two && png->color_type < COUNT_OF(depths) &&
                            (png->depth & depths[png->color_type]) != 0;
    /* These bytes name the methods of compression, filtering and interlacing. */
    bool methods_are_known = bytes[10] == 0 && bytes[11] == 0 && bytes[12] <= 1;
    if (!is_header || !png->width || !png->height || !depth_is_allowed || !methods_are_known)
        return png_fail_damaged(lines, "its header is not valid");
    return bitmap_check_size(lines, png->width, png->height, max_side);
}

static bool take_palette(struct png_chunks *png, const struct chunk *chunk)
{
    if (chunk->size % 3 != 0 || chunk->size > sizeof chunk->bytes)
        return false;
    png->palette_size = chunk->size / 3;
    for (size_t i = 0; i < png->palette_size; i++) {
        memcpy(png->palette[i], chunk->bytes + 3 * i, 3);
        png->palette[i][3] = UINT8_MAX;
    }
    return true;
}

static bool take_transparency(struct png_chunks *png, const struct chunk *chunk)
{
    if (png->color_type & PNG_PALETTE) {
        for (size_t i = 0; i < MIN(chunk->size, png->palette_size); i++)
            png->palette[i][3] = chunk->bytes[i];
        return png->palette_size > 0;
    }
    size_t samples = png->color_type & PNG_COLOR ? 3 : 1;
    /* The PNG specification says to ignore the bits above the picture's depth. */
    for (size_t i = 0; i < 3; i++)
        png->clear_color[i] = big_endian(chunk->bytes + 2 * (i % samples), 2) % (1U << png->depth);
    png->has_clear_color = chunk->size == 2 * samples;
    return png->has_clear_color;
}

static bool take_chunk(struct png_chunks *png, struct lines *lines, const struct chunk *chunk)
{
    /* Skip a damaged optional chunk, even tRNS. libpng does so, and so users see that picture. */
    if (!chunk->is_intact)
        return true;
    if (strcmp(chunk->type, "PLTE") == 0)
        return take_palette(png, chunk) || png_fail_damaged(lines, "its palette is not valid");
    if (strcmp(chunk->type, "tRNS") == 0 && !(png->color_type & PNG_ALPHA))
        return take_transparency(png, chunk) ||
               png_fail_damaged(lines, "its transparency is not valid");
    return is_optional(chunk) || strcmp(chunk->type, "IDAT") == 0 ||
           png_fail_damaged(lines, "it has a vital chunk of an unknown kind");
}

bool png_chunks_read(struct png_chunks *png, struct lines *lines, uint32_t max_side)
{
    struct crc_table table;
    struct chunk chunk = {.size = 0};
    crc_table_fill(&table);
    if (!lines_match(lines, 0, PNG_SIGNATURE))
        return png_fail_damaged(lines, "it is cut off, or was saved as text");
    lines_bytes(lines, strlen(PNG_SIGNATURE));
    if (!read_chunk(png, lines, &table, &chunk) || !take_header(png, lines, &chunk, max_side))
        return false;
    while (read_chunk(png, lines, &table, &chunk) && strcmp(chunk.type, "IEND") != 0)
        if (!take_chunk(png, lines, &chunk))
            return false;
    return !lines->err->failed;
}
