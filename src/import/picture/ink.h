/*
 * Turns the colours of a picture into ink: how strongly each pixel looks like a wall.
 *
 * To save memory, a pixel is first stored as a tone, one byte that gives its rough colour. The same
 * tones can then be turned into ink in several ways, since the walls may be dark, light or colored.
 */
#ifndef IMPORT_INK_H
#define IMPORT_INK_H

#include "src/codec/bitmap.h"

enum { TONES = 256 };

/* Start from {0}, and release `pixels` with bitmap_free. */
struct tones {
    struct bitmap pixels;
    size_t counts[TONES]; /* how many pixels have each tone */
};

/* Reads the next picture. A failure is recorded in lines->err. */
bool tones_read(struct tones *tones, struct lines *lines, uint32_t max_side);

/* Counts the different tones in the picture. */
int tones_used(const struct tones *tones);

/*
 * Whether the picture surely has a pixel for each tile: it has only the pure colours that
 * maze-export writes, and its start, or else its goal, is a single pixel. Fills in the tile for
 * each tone.
 */
bool tones_are_tiles(const struct tones *tones, uint8_t tile_of_tone[TONES]);

/*
 * A pixel of ink runs from PAPER to FULL_INK, and counts as wall from INKED up. The lowest values
 * stand for bright colors other than the wall's. They are floor, and may mark the ends.
 */
enum { PAPER, GREEN_PAINT, RED_PAINT, OTHER_PAINT, INKED = 128, DARK_INK = 192, FULL_INK = 255 };

/* A guess at how the walls are drawn. */
struct pen {
    bool is_light;   /* they are lighter than the floor */
    bool is_colored; /* they have the picture's commonest color, and are not only gray */
    bool is_strict;  /* they are the darkest ink, and a middling gray, such as a route, is floor */
};

/* Returns the likelier pen of that lightness: the gray one, unless the picture has little gray. */
struct pen likely_pen(const struct tones *tones, bool is_light);

/* Fills `ink` with the picture as that pen would have drawn it. It fails if memory runs out. */
bool ink_from_tones(struct bitmap *ink, const struct tones *tones, struct pen pen,
                    struct error *err);

#endif
