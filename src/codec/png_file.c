/*
 * Writes a PNG's chunks. The data of each is gathered in memory first, since its size comes first.
 */
#include "png_file.h"

#include <errno.h>

enum { CHUNK_SIZE = 1 << 16, FILTER_NONE = 0, FILTER_UP = 2 };
enum { SHORTEST_PACKED_MATCH = 12 }; /* bytes, where a byte holds several pixels */
enum { INDEXED_COLOR = 3, TRUE_COLOR_WITH_ALPHA = 6 };

_Static_assert(sizeof(struct color) == 4, "a row of colors is written as it lies in memory");

/*
 * Joins each two of `count` values into one, with the first in the high bits. Compilers do many
 * pairs at once, if the shift is written as a product.
 */
static void join_pairs(uint8_t *restrict joined, const uint8_t *restrict values, size_t count,
                       unsigned bits)
{
    uint8_t shift = (uint8_t)(1 << bits);
    for (size_t i = 0; i < count / 2; i++)
        joined[i] = (uint8_t)(values[2 * i] * shift | values[2 * i + 1]);
    if (count % 2)
        joined[count / 2] = (uint8_t)(values[count - 1] * shift);
}

/* Joins the pixels in pairs, again and again, until each pair fills a byte. */
const uint8_t *pack_row(uint8_t *room, const uint8_t *row, size_t count, unsigned depth)
{
    for (unsigned bits = depth; bits < 8; bits *= 2) {
        join_pairs(room, row, count, bits);
        count = (count + 1) / 2;
        row = room;
        room += count;
    }
    return row;
}

static uint32_t put_checked(struct png_file *png, const char *bytes, size_t size, uint32_t crc)
{
    put_bytes(png->out, bytes, size);
    return crc_add(&png->crc_table, crc, bytes, size);
}

/* Writes what has been gathered in png->chunk. */
static void put_chunk(struct png_file *png, const char *type)
{
    put_big_endian(png->out, (uint32_t)png->chunk.bytes.count);
    uint32_t crc = put_checked(png, type, strlen(type), 0);
    put_big_endian(png->out, put_checked(png, png->chunk.bytes.items, png->chunk.bytes.count, crc));
    png->chunk.bytes.count = 0;
}

static void put_palette(struct png_file *png, const struct color *palette, size_t colors)
{
    bool opaque = true;
    for (size_t i = 0; i < colors; i++) {
        put_bytes(&png->chunk, (uint8_t[]){palette[i].red, palette[i].green, palette[i].blue}, 3);
        opaque &= palette[i].alpha == UINT8_MAX;
    }
    put_chunk(png, "PLTE");
    if (opaque)
        return;
    for (size_t i = 0; i < colors; i++)
        put_char(&png->chunk, palette[i].alpha);
    put_chunk(png, "tRNS");
}

static unsigned index_depth(size_t colors)
{
    unsigned depth = 1;
    while (colors > 1U << depth)
        depth *= 2;
    return depth;
}

bool png_begin(struct png_file *png, struct sink *out, uint32_t width, uint32_t height,
               const struct color *palette, size_t colors)
{
    unsigned depth = palette ? index_depth(colors) : 8;
    /* The zeros ask for the usual compression, filters and order of rows. */
    const uint8_t layout[] = {(uint8_t)depth, palette ? INDEXED_COLOR : TRUE_COLOR_WITH_ALPHA, 0, 0,
                              0};
    size_t row_size = palette ? (width * depth + 7) / 8 : width * sizeof(struct color);
    *png = (struct png_file){.out = out,
                             .width = width,
                             .depth = depth,
                             .row_size = row_size,
                             .chunk = memory_sink(out->err)};
    png->deflater = deflater_new(out->err);
    png->last_row = allocate(2 * row_size + packing_room(width), 1, out->err);
    if (out->err->failed)
        return false;
    png->changes = png->last_row + row_size;
    png->packed = png->changes + row_size;
    crc_table_fill(&png->crc_table);
    put_text(out, PNG_SIGNATURE);
    put_big_endian(&png->chunk, width);
    put_big_endian(&png->chunk, height);
    put_bytes(&png->chunk, layout, sizeof layout);
    put_chunk(png, "IHDR");
    if (palette)
        put_palette(png, palette, colors);
    return !out->err->failed;
}

void png_set_resolution(struct png_file *png, uint32_t dpi)
{
    enum { METRES = 1 };
    for (int axis = 0; axis < 2; axis++)
        put_big_endian(&png->chunk, (dpi * 10000 + 127) / 254);
    put_char(&png->chunk, METRES);
    put_chunk(png, "pHYs");
}

static void put_row(struct png_file *png, uint8_t filter, const uint8_t *bytes)
{
    if (png->rows++ == 0) {
        deflate_begin(png->deflater, &png->chunk);
        if (png->depth < 8)
            deflate_set_shortest_match(png->deflater, SHORTEST_PACKED_MATCH);
    }
    deflate_put(png->deflater, &filter, 1);
    deflate_put(png->deflater, bytes, png->row_size);
    if (png->chunk.bytes.count >= CHUNK_SIZE)
        put_chunk(png, "IDAT");
}

void png_add_row(struct png_file *png, const uint8_t *pixels)
{
    /*
     * Most rows of a square maze repeat the row above. The Up filter turns such a row into zeros,
     * which is all that `changes` ever holds here.
     */
    const uint8_t *row = pack_row(png->packed, pixels, png->width, png->depth);
    if (memcmp(row, png->last_row, png->row_size) == 0) {
        put_row(png, FILTER_UP, png->changes);
    } else {
        put_row(png, FILTER_NONE, row);
        memcpy(png->last_row, row, png->row_size);
    }
}

void png_add_colors(struct png_file *png, const struct color *colors)
{
    const uint8_t *bytes = (const uint8_t *)colors;
    const uint8_t *above = png->last_row;
    uint8_t *changes = png->changes;
    size_t size = png->row_size;
    for (size_t i = 0; i < size; i++)
        changes[i] = (uint8_t)(bytes[i] - above[i]);
    put_row(png, FILTER_UP, changes);
    memcpy(png->last_row, bytes, size);
}

void png_end(struct png_file *png)
{
    if (!png->out->err->failed) {
        deflate_end(png->deflater);
        put_chunk(png, "IDAT");
        put_chunk(png, "IEND");
    }
    sink_free(&png->chunk);
    free(png->deflater);
    free(png->last_row);
}

/* The width and height stand at a fixed place near the start of every PNG. */
bool png_size(const char *path, uint32_t *width, uint32_t *height, struct error *err)
{
    static const char start[] = PNG_SIGNATURE "\0\0\0\rIHDR";
    enum { WIDTH_AT = sizeof start - 1, HEIGHT_AT = WIDTH_AT + 4 };
    uint8_t bytes[HEIGHT_AT + 4] = {0};
    FILE *file = fopen(path, "rb");
    if (!file)
        return fail_system(err, path, errno);
    bool whole = fread(bytes, sizeof bytes, 1, file) == 1;
    if (ferror(file))
        fail_system(err, path, errno);
    fclose(file);
    *width = big_endian(bytes + WIDTH_AT, 4);
    *height = big_endian(bytes + HEIGHT_AT, 4);
    return (whole && memcmp(bytes, start, WIDTH_AT) == 0) ||
           fail_at(err, path, 0, "is not a PNG picture");
}
