/*
 * to_ppm < PICTURE: writes the pixels that the toolkit reads, as a raw PPM for Netpbm to compare.
 */
#include "src/codec/picture.h"

#include <stdio.h>
#include <string.h>

static uint8_t (*pixels)[3];

static bool keep_run(struct pixel_taker *taker, const struct pixel_run *run, struct error *err)
{
    if (!pixels && !(pixels = allocate((size_t)taker->width * taker->height, 3, err)))
        return false;
    for (size_t i = 0; i < run->count; i++)
        memcpy(pixels[(size_t)run->y * taker->width + run->x + i * run->step], run->rgb[i], 3);
    return true;
}

int main(void)
{
    struct error err = {0};
    struct lines lines = {.stream = stdin, .name = "stdin", .limit = MIB, .err = &err};
    struct pixel_taker taker = {.max_side = 10000, .take = keep_run};
    if (picture_read_pixels(&lines, &taker)) {
        printf("P6\n%u %u\n255\n", (unsigned)taker.width, (unsigned)taker.height);
        fwrite(pixels, 3, (size_t)taker.width * taker.height, stdout);
    } else {
        fprintf(stderr, "%s\n", err.text);
    }
    free(pixels);
    lines_free(&lines);
    return err.failed;
}
