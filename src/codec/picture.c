/*
 * Tells a PNG from a Netpbm image, and parses the latter as pbm(5), pgm(5) and ppm(5) describe it.
 * A sample is one number of a pixel: a color pixel has three, and others have one. A plain image
 * writes samples in decimal, and a raw one in binary.
 */
#include "picture.h"

#include "checksum.h"

#include "format/base/characters.h"

#include <inttypes.h>
#include <stdio.h>

struct netpbm {
    struct lines *lines;
    bool raw, is_bitmap;
    size_t samples;               /* in a pixel */
    uint32_t width, height, most; /* `most` is the largest value of a sample */
    int bits;                     /* in a raw PBM, the byte that holds the current pixel */
};

static bool netpbm_is_next(struct lines *lines)
{
    return lines_peek(lines, 0) == 'P' && lines_peek(lines, 1) >= '1' &&
           lines_peek(lines, 1) <= '6' &&
           (is_space(lines_peek(lines, 2)) || lines_peek(lines, 2) == '#');
}

/* Skips white space and comments, or only to the end of a comment if `one_line` is set. */
static bool skip_space(struct lines *lines, bool one_line)
{
    bool in_comment = false;
    for (size_t length = 0; length <= MIB; length++) {
        int byte = lines_peek(lines, 0);
        bool ends_line = byte == '\n' || byte == '\r';
        in_comment |= byte == '#';
        if (byte == EOF || (!in_comment && !is_space(byte)) || (one_line && ends_line))
            return !lines->err->failed;
        lines->number += lines_byte(lines) == '\n';
        in_comment &= !ends_line;
    }
    return LINES_FAIL(lines, "more than 1 MiB of comment or white space");
}

enum { NOT_A_NUMBER = -2 };

/* Reads a number of up to `most_digits` digits, and returns it, EOF or NOT_A_NUMBER. */
static int64_t read_decimal(struct lines *lines, int most_digits)
{
    if (!skip_space(lines, false) || lines_peek(lines, 0) == EOF)
        return EOF;
    int64_t number = is_digit(lines_peek(lines, 0)) ? 0 : NOT_A_NUMBER;
    for (; most_digits > 0 && is_digit(lines_peek(lines, 0)); most_digits--)
        number = number * 10 + (lines_byte(lines) - '0');
    return number;
}

static int64_t read_whole_word(struct lines *lines)
{
    enum { MOST_DIGITS = 18 };
    int64_t number = read_decimal(lines, MOST_DIGITS);
    return is_digit(lines_peek(lines, 0)) ? NOT_A_NUMBER : number;
}

static int64_t read_sample(struct netpbm *image, uint32_t x)
{
    if (!image->raw)
        return image->is_bitmap ? read_decimal(image->lines, 1) : read_whole_word(image->lines);
    if (image->is_bitmap) {
        image->bits = x % 8 == 0 ? lines_byte(image->lines) : image->bits;
        return image->bits == EOF ? EOF : image->bits >> (7 - x % 8) & 1;
    }
    size_t size = image->most > UINT8_MAX ? 2 : 1;
    const uint8_t *bytes = lines_bytes(image->lines, size);
    return bytes ? (int64_t)big_endian(bytes, size) : EOF;
}

static bool fail_sample(const struct netpbm *image, int64_t sample, uint32_t x, uint32_t y)
{
    if (sample == EOF)
        return LINES_FAIL(image->lines,
                          "the image ends at pixel %" PRIu32 ",%" PRIu32 " of %" PRIu32
                          " by %" PRIu32,
                          x, y, image->width, image->height);
    return LINES_FAIL(image->lines, "pixel %" PRIu32 ",%" PRIu32 " is not 0 %s %" PRIu32, x, y,
                      image->most == 1 ? "or" : "to", image->most);
}

/* The bitmap grows as rows arrive, so a huge size in a header takes no memory. */
static bool add_netpbm_row(struct netpbm *image, struct bitmap *pixels, color_reducer *reduce)
{
    uint8_t *row = bitmap_begin_row(pixels, image->width, image->lines->err);
    if (!row)
        return false;
    for (uint32_t x = 0; x < image->width; x++) {
        uint8_t rgb[3] = {0};
        for (size_t k = 0; k < image->samples; k++) {
            int64_t sample = read_sample(image, x);
            if (sample < 0 || sample > image->most)
                return fail_sample(image, sample, x, pixels->height);
            /* In a PBM, 1 is black and 0 is white. In the others, a larger sample is lighter. */
            rgb[k] = image->is_bitmap ? (uint8_t)(sample - 1)
                                      : scale_to_byte((uint32_t)sample, image->most);
        }
        if (image->samples == 1)
            rgb[1] = rgb[2] = rgb[0];
        row[x] = reduce((struct color){rgb[0], rgb[1], rgb[2], UINT8_MAX});
    }
    return bitmap_end_row(pixels, image->width, image->lines, UINT32_MAX);
}

/*
 * Skips exactly one byte of white space, since the raw pixels after it may look like white space.
 */
static bool begin_raw_pixels(struct lines *lines)
{
    if (lines_peek(lines, 0) == '#' && !skip_space(lines, true))
        return false;
    if (lines_peek(lines, 0) == '\r' && lines_peek(lines, 1) == '\n')
        return LINES_FAIL(lines, "CRLF before raw pixels: the image was saved as text and damaged");
    return is_space(lines_byte(lines)) || LINES_FAIL(lines, "no pixels follow the header");
}

static bool read_header(struct netpbm *image, struct lines *lines, uint32_t max_side)
{
    lines_byte(lines);
    /* P1, P2 and P3 are plain PBM, PGM and PPM. P4, P5 and P6 are their raw forms. */
    int kind = lines_byte(lines) - '1';
    *image = (struct netpbm){.lines = lines,
                             .raw = kind >= 3,
                             .is_bitmap = kind % 3 == 0,
                             .samples = kind % 3 == 2 ? 3 : 1};
    int64_t width = read_whole_word(lines);
    int64_t height = read_whole_word(lines);
    if (width < 1 || height < 1)
        return LINES_FAIL(lines, "the header needs a width and a height of 1 or more");
    int64_t most = image->is_bitmap ? 1 : read_whole_word(lines);
    if (most < 1 || most > UINT16_MAX)
        return LINES_FAIL(lines, "the header needs a largest value from 1 to %d", UINT16_MAX);
    image->width = (uint32_t)width;
    image->height = (uint32_t)height;
    image->most = (uint32_t)most;
    return bitmap_check_size(lines, (uint64_t)width, (uint64_t)height, max_side) &&
           (!image->raw || begin_raw_pixels(lines));
}

/* Reads one image, and the white space after it. */
static bool netpbm_read(struct lines *lines, struct bitmap *pixels, uint32_t max_side,
                        color_reducer *reduce)
{
    struct netpbm image;
    lines->number++;
    if (!read_header(&image, lines, max_side))
        return false;
    bitmap_clear(pixels);
    while (pixels->height < image.height)
        if (!add_netpbm_row(&image, pixels, reduce))
            return false;
    if (skip_space(lines, false) && lines_peek(lines, 0) != EOF && !netpbm_is_next(lines))
        return LINES_FAIL(lines, "more pixels than %" PRIu32 " by %" PRIu32, image.width,
                          image.height);
    lines->number--; /* the next image starts on this line */
    return !lines->err->failed;
}

bool picture_is_next(struct lines *lines)
{
    lines_skip_byte_order_mark(lines);
    while (lines_peek(lines, 0) == '\n' || lines_peek(lines, 0) == '\r')
        lines->number += lines_byte(lines) == '\n';
    return netpbm_is_next(lines) || png_is_next(lines);
}

bool picture_read(struct lines *lines, struct bitmap *pixels, uint32_t max_side,
                  color_reducer *reduce)
{
    if (netpbm_is_next(lines))
        return netpbm_read(lines, pixels, max_side, reduce);
    if (png_is_next(lines))
        return png_read(lines, pixels, max_side, reduce);
    return LINES_FAIL(lines, "not a PNG, PBM, PGM or PPM picture");
}

static uint8_t shade_of(struct color color)
{
    return (uint8_t)(lightness_of(color) / 2 + (is_colored(color) ? COLORED : 0));
}

bool picture_read_shades(struct lines *lines, struct bitmap *shades, uint32_t max_side)
{
    return picture_read(lines, shades, max_side, shade_of);
}
