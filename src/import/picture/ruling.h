/*
 * Fits a grid to a picture, one direction at a time. The walls of a maze lie on evenly spaced
 * lines, like those of ruled paper, so the edges of the ink gather at the two sides of each line.
 * The tiles of a map are fitted in the same way, with lines of no thickness between them.
 */
#ifndef IMPORT_RULING_H
#define IMPORT_RULING_H

#include "src/import/areas.h"

/* Positions in a ruling are measured in these parts of a pixel. */
enum { SUBPIXELS = 256 };

/* The lines that cross one direction of the picture. */
struct ruling {
    int64_t origin, length; /* where the first line begins, and from there to where the last does */
    int64_t thickness;      /* 0 if the lines are only the borders between equal tiles */
    int64_t slack;          /* how far an edge of the ink may stray from its line */
    uint32_t cells;         /* the spaces between the lines */
    int32_t limit;          /* the size of the picture, in pixels */
};

static inline int64_t pitch_of(const struct ruling *ruling)
{
    return ruling->length / ruling->cells;
}

static inline uint32_t count_tiles(const struct ruling *ruling)
{
    return ruling->thickness ? 2 * ruling->cells + 1 : ruling->cells;
}

/* Whether the lines are walls that are clearly thinner than the corridors. */
static inline bool is_thin(const struct ruling *ruling)
{
    return ruling->thickness > 0 && 5 * pitch_of(ruling) >= 12 * ruling->thickness;
}

/* Whether the lines stray further than rounding to pixels can explain. */
static inline bool is_rough(const struct ruling *ruling)
{
    return ruling->slack > 3 * (int64_t)SUBPIXELS && 8 * ruling->slack > pitch_of(ruling);
}

/* The pixels from `first` to just before `end`. */
struct extent {
    int32_t first, end;
};

/*
 * Returns the pixels of a tile. A line that has a thickness is a tile, together with its slack, and
 * so is the space between any two lines. A line outside the picture has no pixels.
 */
struct extent tile_extent(const struct ruling *ruling, uint32_t tile);

/* Returns the middle of a tile, in SUBPIXELS. */
int64_t tile_middle(const struct ruling *ruling, uint32_t tile);

/* Returns the tile that is nearest to a place in SUBPIXELS. A thin inner line counts as no tile. */
uint32_t tile_near(const struct ruling *ruling, int64_t place);

/* The ink of an area, added up for each of its columns, or for each of its rows. */
struct profile {
    int32_t first, count; /* the first column, and how many there are */
    int32_t depth;        /* the pixels in a column */
    uint32_t *inked;      /* how many of them are inked */
    uint32_t *rises;      /* how many are inked where the column before is not */
};

/*
 * Fills both profiles, or fails if memory runs out. They share one block of memory, which the
 * caller releases by freeing across->inked.
 */
bool measure_profiles(const struct bitmap *ink, struct area area, struct profile *across,
                      struct profile *down, struct error *err);

/* Returns the columns from the first that looks like an outer wall to the last. */
struct extent between_outer_walls(const struct profile *profile);

/* Returns the usual thickness of the lines that cross one direction of an area, in SUBPIXELS. */
int64_t usual_thickness(const struct bitmap *ink, struct area area, bool across);

/*
 * Returns a ruling with no cells yet, whose first and last lines are the outer walls at the ends of
 * the profile. Where an end has no wall, or if the thickness is 0, the line lies at that end.
 */
struct ruling ruling_between(const struct profile *profile, int64_t thickness, int32_t limit);

/* Raises ruling->cells to the next number that fits the edges. Returns false if there is none. */
bool fit_more_cells(struct ruling *ruling, const struct profile *profile);

#endif
