/*
 * Imports a PNG that is built from the fuzzer's input, and reads it as the picture for an end.
 * Almost any random change to a real PNG would only fail a checksum, so this builds the chunks
 * itself, with correct checksums. The first bytes of the input give the header. The rest serves as
 * the palette, and as either the rows of pixels or their zlib stream.
 */
#include "exercise.h"

#include "src/codec/color_image.h"
#include "src/import/import.h"
#include "src/pdf/pdf_file.h"

enum { WIDTH, HEIGHT, DEPTH, COLOR_TYPE, FLAGS, PALETTE_SIZE, HEADER_SIZE };
enum { INTERLACED = 1, TRANSPARENT = 2, COMPRESSED = 4 };

static void put_chunk(struct sink *png, const char *type, const void *bytes, size_t size)
{
    struct crc_table table;
    crc_table_fill(&table);
    put_big_endian(png, (uint32_t)size);
    put_text(png, type);
    put_bytes(png, bytes, size);
    put_big_endian(png, crc_add(&table, crc_add(&table, 0, type, 4), bytes, size));
}

static void put_rows(struct sink *png, const uint8_t *rows, size_t size)
{
    struct sink packed = memory_sink(png->err);
    struct deflater *deflater = deflater_new(png->err);
    REQUIRE(deflater);
    deflate_begin(deflater, &packed);
    deflate_put(deflater, rows, size);
    deflate_end(deflater);
    put_chunk(png, "IDAT", packed.bytes.items, packed.bytes.count);
    free(deflater);
    sink_free(&packed);
}

static void put_png(struct sink *png, const uint8_t *data, size_t size)
{
    const uint8_t header[13] = {[3] = data[WIDTH] % 32,
                                [7] = data[HEIGHT] % 32,
                                [8] = (uint8_t)(1 << data[DEPTH] % 5),
                                [9] = data[COLOR_TYPE] % 7,
                                [12] = data[FLAGS] & INTERLACED};
    const uint8_t *rest = data + HEADER_SIZE;
    size -= HEADER_SIZE;
    put_text(png, PNG_SIGNATURE);
    put_chunk(png, "IHDR", header, sizeof header);
    if (data[PALETTE_SIZE])
        put_chunk(png, "PLTE", rest, MIN(size, 3 * (size_t)data[PALETTE_SIZE]));
    if (data[FLAGS] & TRANSPARENT)
        put_chunk(png, "tRNS", rest, MIN(size, (size_t)data[FLAGS] / 8));
    if (data[FLAGS] & COMPRESSED)
        put_chunk(png, "IDAT", rest, size);
    else
        put_rows(png, rest, size);
    put_chunk(png, "IEND", "", 0);
}

static bool read_bytes(struct image *image, const struct sink *png)
{
    struct error err = {0};
    struct lines lines = open_bytes(png->bytes.items, png->bytes.count, &err);
    bool ok = image_read(image, &lines);
    REQUIRE(ok != err.failed);
    lines_free(&lines);
    return ok;
}

/* Any image can be stored in a PDF, and shrunk to a PNG that can be read again. */
static void store(const struct image *image, uint32_t max_side)
{
    struct error err = {0};
    struct sink out = memory_sink(&err);
    struct image copy = {0};
    put_image_as_png(&out, image, max_side);
    REQUIRE(read_bytes(&copy, &out));
    REQUIRE(MAX(copy.width, copy.height) == MIN(max_side, MAX(image->width, image->height)));
    struct pdf_file pdf;
    REQUIRE(pdf_begin(&pdf, &out) && pdf_put_image(&pdf, image, (struct color){0}) && !err.failed);
    pdf_free(&pdf);
    image_free(&copy);
    sink_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < HEADER_SIZE)
        return 0;
    struct error err = {0};
    struct sink png = memory_sink(&err);
    struct sink records = memory_sink(&err);
    struct import_settings settings = {.tiles = data[WIDTH] >= 192};
    put_png(&png, data, size);
    struct import_input input = {open_bytes(png.bytes.items, png.bytes.count, &err),
                                 .name = "fuzz"};
    import_file(&settings, &input, &records);
    exercise(&records);
    struct image image = {0};
    if (read_bytes(&image, &png))
        store(&image, 1 + data[HEIGHT] / 8U);
    image_free(&image);
    sink_free(&png);
    sink_free(&records);
    return 0;
}
