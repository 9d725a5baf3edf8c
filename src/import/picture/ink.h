/*
 * Stores a picture with one byte for each pixel, called its tone, which gives its rough color, and
 * turns the tones into ink: how strongly each pixel looks like a wall. There are
 * several ways to do that, called pens, since the walls may be dark, light or colored.
 */
#ifndef IMPORT_INK_H
#define IMPORT_INK_H

#include "src/codec/picture.h"

/*
 * The first GRAYS tones are grays, from black to white. Then each hue has a row of LEVELS dull
 * tones and a row of bright ones, both from dark to light.
 */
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

/*
 * A pixel of ink runs from PAPER to FULL_INK, and counts as wall from INKED up. PAINT stands for a
 * bright color other than the wall's. It is floor, and may be a mark or a route.
 */
enum { PAPER, PAINT, INKED = 128, DARK_INK = 192, FULL_INK = 255 };
#define WALL_INK ((struct values){INKED, FULL_INK})

/* From this contrast up, a pixel is part of something that was drawn, and is no mere noise. */
enum { DRAWN = 72 };

/* Start from {0}, and release `bitmap` with bitmap_free. */
struct inking {
    struct bitmap bitmap;
    bool has_paint;
    int wall_contrast;
    uint8_t contrast[TONES]; /* how far each tone stands out from the paper, in any color */
};

struct wall_pen {
    bool is_light;    /* the walls are lighter than the floor */
    bool is_colored;  /* they have the picture's commonest color, and are not only gray */
    bool is_strict;   /* they are the darkest ink, and a middling gray, such as a route, is floor */
    bool is_sure;     /* it takes nothing for wall that may be a route, and leaves out no gray */
    bool is_unlikely; /* the pen is not worth trying if a likely one shows a plain lattice */
};

enum { MOST_PENS = 4 };

/* Lists the pens that could have drawn the picture, the likeliest first, and counts them. */
size_t list_pens(const struct tones *tones, bool is_light, struct wall_pen pens[MOST_PENS]);

/* Fills `ink` with the picture as that pen would have drawn it. It fails if memory runs out. */
bool ink_from_tones(struct inking *ink, const struct tones *tones, struct wall_pen pen,
                    struct error *err);

#endif
