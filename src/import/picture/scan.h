/*
 * The state that the steps of reading a picture share, and the steps themselves. In order:
 *
 *   ink.c        turns colours into ink
 *   locate.c     chooses the areas of the page that may hold the maze
 *   tilt.c       straightens the page if it is askew
 *   ruling.c     fits evenly spaced lines to the edges of the ink in an area
 *   shares.c     judges each wall or tile between those lines by its share of ink
 *   oddities.c   checks that the walls make one whole, flat, rectangular maze
 *   lookalikes.c checks that they are not the outlines of corridors, and do not wrap round
 *   paint.c      finds the marks at the ends
 *
 * A step returns false if it sees no maze, and the caller may then try another way. Only a lack of
 * memory sets importer->err. Everything is computed in integers, so it is the same on any machine.
 */
#ifndef IMPORT_SCAN_H
#define IMPORT_SCAN_H

#include "blobs.h"
#include "ink.h"
#include "ruling.h"

#include "src/import/tiles.h"

#define WALL_INK ((struct values){INKED, FULL_INK})

/* How far a try came before it failed. The refusal describes the try that came farthest. */
enum progress { FOUND_NOTHING, FOUND_INK, FOUND_GRID, FOUND_WALLS, FOUND_MAZE };

struct setback {
    enum progress progress;
    const char *cause;
    struct spot pixel;
};

/* The most cells that may hold a dark mark, such as a dot or a letter. */
enum { MOST_BLOTS = 2 };

struct scan {
    struct importer *importer; /* its tiles receive the maze */
    struct bitmap ink;

    bool must_be_perfect; /* the ink was read in a way that could have lost a wall */
    bool wants_map;       /* look for a map of equal tiles, and not for walls round cells */
    struct ruling across, down;
    struct spot blots[MOST_BLOTS]; /* the tiles of the cells that hold a dark mark */
    int blot_count;
    struct setback setback;
};

/* Notes why a try failed, and returns false. */
static inline bool set_back(struct scan *scan, enum progress progress, struct spot pixel,
                            const char *cause)
{
    if (progress > scan->setback.progress)
        scan->setback = (struct setback){progress, cause, pixel};
    return false;
}

static inline struct spot middle_of(struct area area)
{
    return (struct spot){(area.left + area.right) / 2, (area.top + area.bottom) / 2};
}

/* Returns the pixels of one tile of the fitted grid. */
static inline struct area tile_area(const struct scan *scan, uint32_t x, uint32_t y)
{
    struct extent across = tile_extent(&scan->across, x);
    struct extent down = tile_extent(&scan->down, y);
    return (struct area){across.first, down.first, across.end, down.end};
}

static inline struct area grid_area(const struct scan *scan)
{
    return area_round_both(tile_area(scan, 0, 0),
                           tile_area(scan, 2 * scan->across.cells, 2 * scan->down.cells));
}

/* Whether the walls are clearly thinner than the corridors. */
static inline bool has_thin_walls(const struct scan *scan)
{
    return !scan->wants_map && is_thin(&scan->across) && is_thin(&scan->down);
}

/* Finds the one maze on the page, and leaves it in importer->tiles. */
bool locate_maze(struct scan *scan);

/* Straightens the ink. It returns false if the ink was straight already. */
bool straighten(struct scan *scan);

/* These fill importer->tiles from the fitted grid, as a lattice or as a map. */
bool judge_walls(struct scan *scan);
bool judge_tiles(struct scan *scan);

/*
 * Looks for a tile that is too dark for floor, but lighter than the walls, as a red mark is once
 * it has been turned to gray. In a picture of a few flat tones, any difference counts.
 */
bool find_odd_shade(const struct scan *scan, bool is_flat, struct spot *pixel);

/* Whether passages and walls just one tile wide are common, as when tiles have the right size, and
 * the walls are not mere outlines. */
bool has_fine_detail(const struct bitmap *tiles);

/* Checks the lattice in importer->tiles, and fills in any side or post that was not drawn. */
bool check_lattice_outline(struct scan *scan);

/* Checks that the lines of the lattice are walls, and not the outlines of a weave or a map. */
bool check_not_outlines(struct scan *scan);

/* Whether the walls of a map are lines one tile thick that hardly ever end, as outlines are. */
bool is_map_of_outlines(const struct bitmap *tiles);

/* Checks that the maze is no cylinder or torus. Its ends must have been marked already. */
bool check_not_wrapped(struct scan *scan);

/* Marks the start and the goal in importer->tiles, if the picture marks them. */
bool mark_ends(struct scan *scan);

#endif
