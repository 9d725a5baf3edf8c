/*
 * Stores a picture with one byte for each pixel, called its tone, which gives its rough color.
 *
 * The first GRAYS tones are grays, from black to white. Then each hue has a row of LEVELS dull
 * tones and a row of bright ones, both from dark to light.
 */
#ifndef IMPORT_TONES_H
#define IMPORT_TONES_H

#include "src/codec/picture.h"

enum { TONES = 256, GRAYS = 64, LEVELS = 16 };
enum hue { RED, YELLOW, GREEN, CYAN, BLUE, MAGENTA, HUES, NO_HUE = HUES };

/* Start from {0}, and release `pixels` with bitmap_free. */
struct tones {
    struct bitmap pixels;
    size_t counts[TONES]; /* how many pixels have each tone */
    bool has_colors;      /* some tone is no gray */
    int used;             /* how many different tones there are */
};

/* Reads the next picture. A failure is recorded in lines->err. */
bool tones_read(struct tones *tones, struct lines *lines, uint32_t max_side);

uint8_t tone_of(struct color color);

static inline enum hue hue_of(int tone)
{
    return tone < GRAYS ? NO_HUE : (enum hue)((tone - GRAYS) / LEVELS / 2);
}

static inline bool is_bright(int tone)
{
    return tone >= GRAYS && (tone - GRAYS) / LEVELS % 2;
}

#endif
