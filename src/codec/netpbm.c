/*
 * Parses Netpbm images. A sample is one number of a pixel: a colour pixel has three, and others
 * have one. A plain image writes samples in decimal, and a raw one in binary.
 */
#include "netpbm.h"

#include "bitmap.h"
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

bool netpbm_is_next(struct lines *lines)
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

static bool read_run(struct netpbm *image, struct pixel_run *run)
{
    for (uint32_t i = 0; i < run->count; i++) {
        for (size_t k = 0; k < image->samples; k++) {
            int64_t sample = read_sample(image, run->x + i);
            if (sample < 0 || sample > image->most)
                return fail_sample(image, sample, run->x + i, run->y);
            /* In a PBM, 1 is black and 0 is white. In the others, a larger sample is lighter. */
            run->rgb[i][k] = image->is_bitmap ? (uint8_t)(sample - 1)
                                              : scale_to_byte((uint32_t)sample, image->most);
        }
        if (image->samples == 1)
            run->rgb[i][1] = run->rgb[i][2] = run->rgb[i][0];
    }
    return true;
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

bool netpbm_read(struct lines *lines, struct pixel_taker *taker)
{
    struct netpbm image;
    lines->number++;
    if (!read_header(&image, lines, taker->max_side))
        return false;
    taker->width = image.width;
    taker->height = image.height;
    struct pixel_run run = {.step = 1};
    for (run.y = 0; run.y < image.height; run.y++) {
        for (run.x = 0; run.x < image.width; run.x += MAX_RUN) {
            run.count = MIN(image.width - run.x, MAX_RUN);
            if (!read_run(&image, &run) || !taker->take(taker, &run, lines->err))
                return false;
        }
    }
    if (skip_space(lines, false) && lines_peek(lines, 0) != EOF && !netpbm_is_next(lines))
        return LINES_FAIL(lines, "more pixels than %" PRIu32 " by %" PRIu32, image.width,
                          image.height);
    lines->number--; /* the next image starts on this line */
    return !lines->err->failed;
}
