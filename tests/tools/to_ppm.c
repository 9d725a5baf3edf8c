/*
 * to_ppm < PICTURE: writes the pixels that the toolkit reads, as a raw PPM for Netpbm to compare.
 */
#include "src/codec/picture.h"

#include <stdio.h>

/* The reader keeps one byte for each pixel, so we read the picture once for each channel. */
static int channel;

static uint8_t keep_channel(struct color color)
{
    return (uint8_t[]){color.red, color.green, color.blue}[channel];
}

int main(void)
{
    struct error err = {0};
    ARRAY(char) file = {0};
    for (int byte; (byte = getchar()) != EOF && ARRAY_PUSH(file, (char)byte, &err);)
        continue;
    struct bitmap channels[3] = {{0}};
    for (channel = 0; channel < 3 && !err.failed; channel++) {
        struct lines lines = {"stdin", MIB, &err, .memory = file.items, .memory_size = file.count};
        picture_read(&lines, &channels[channel], 10000, keep_channel);
        lines_free(&lines);
    }
    if (err.failed)
        fprintf(stderr, "%s\n", err.text);
    else
        printf("P6\n%u %u\n255\n", (unsigned)channels->width, (unsigned)channels->height);
    for (size_t i = 0; !err.failed && i < 3 * channels->pixels.count; i++)
        putchar(channels[i % 3].pixels.items[i / 3]);
    for (int i = 0; i < 3; i++)
        bitmap_free(&channels[i]);
    free(file.items);
    return err.failed;
}
