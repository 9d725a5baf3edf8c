/*
 * Reads a picture by proposing grids that it may show, and judging them all in one way.
 *
 *   picture_reader.c  tries each pen of ink.h, and makes the maze or the refusal
 *   proposals.c       lays grids over the ink, which tilt.c straightens and ruling.c measures
 *   judgement.c       accepts a grid if it explains the picture, with the help of:
 *     comparison.c    which compares each tile of the grid with the ink
 *     grid_checks.c   which looks for signs that the tiles are the wrong reading
 *     outer_wall.c    which checks that the tiles are the whole of one maze
 *     marked_ends.c   which chooses the ends among what marks.c and mark_shapes.c find
 *
 * A step of the judge returns false if it objects to the grid. Only a lack of memory, or a maze
 * past a limit, sets importer->err. Everything is computed in integers, so it is the same on any
 * machine.
 */
#ifndef IMPORT_PICTURE_READER_H
#define IMPORT_PICTURE_READER_H

#include "ink.h"
#include "ruling.h"

#include "src/import/importer.h"

/* What a maze must be like to confirm a grid that involved a guess. Each level asks for more. */
enum proof { NO_PROOF, ENDS_JOINED, ALL_JOINED, PERFECT, NO_PROOF_WILL_DO };

/* How far a grid came before the judge objected. A refusal describes the farthest. */
enum stage { AT_START, AT_TILES, AT_OUTER_WALL, AT_MAP, AT_PROOF, AT_RIVAL };

struct objection {
    enum stage stage;
    const char *cause;
    struct spot pixel;
    const char *hint; /* names a setting under which the judge would accept the grid, or is null */
};

/* One way to read the picture. The judge keeps its tiles in importer->tiles. */
struct proposal {
    struct ruling across, down;
    bool is_exact; /* every tile is a square of equal pixels */

    /* The judge fills in the rest. */
    bool agrees;     /* each tile is clearly wall or floor in the ink */
    bool is_lattice; /* the tiles show walls round cells; otherwise they are a map */
    bool may_be_cut; /* a side of the outer wall may be only where the picture was cropped */
    bool wraps;      /* it shows a cylinder or a torus, and is refused even as the best grid */
    enum proof proof;
    struct objection guess; /* why that proof is needed */
    /* What was assumed or left out, for the warning. Either may be null. */
    const char *about_walls, *about_ends;
};

/* Where two accepted grids differ, the one of higher rank is the reading. */
enum rank { NO_READING, MAP, CONFIRMED_LATTICE, PLAIN_LATTICE };

struct picture_reader {
    struct importer *importer;
    struct tones tones;
    bool is_pbm;
    enum tile_role role_of_hue[HUES + 1]; /* as the legend says, or else ROLE_FLOOR */

    struct wall_pen pen;
    struct inking ink;
    struct blobs blobs; /* the largest of the ink; there are none while a grid covers all the ink */
    struct proposal proposal;

    enum rank rank; /* of the best grid so far, which the next three fields describe */
    struct proposal best;
    struct bitmap best_tiles;
    bool has_rival; /* a different grid of the same rank was accepted too */
    struct objection objection;
};

/* An objection to a grid as a whole points at this tile. */
static const struct spot first_tile = {0, 0};

/* Returns the pixels of one tile of the proposed grid. */
static inline struct area tile_area(const struct proposal *proposal, struct spot tile)
{
    struct extent across = tile_extent(&proposal->across, (uint32_t)tile.x);
    struct extent down = tile_extent(&proposal->down, (uint32_t)tile.y);
    return (struct area){across.first, down.first, across.end, down.end};
}

static inline struct area grid_area(const struct proposal *proposal)
{
    struct spot last = {(int32_t)count_tiles(&proposal->across) - 1,
                        (int32_t)count_tiles(&proposal->down) - 1};
    return area_round_both(tile_area(proposal, first_tile), tile_area(proposal, last));
}

static inline bool has_equal_tiles(const struct proposal *proposal)
{
    return proposal->across.thickness == 0;
}

static inline bool has_thin_walls(const struct proposal *proposal)
{
    return is_thin(&proposal->across) && is_thin(&proposal->down);
}

/* Whether the cells between the walls are too small to stand much blur. */
static inline bool has_small_cells(const struct proposal *proposal)
{
    enum { SMALL_CELL = 9 * SUBPIXELS };
    return has_thin_walls(proposal) &&
           MIN(pitch_of(&proposal->across), pitch_of(&proposal->down)) < SMALL_CELL;
}

/* Whether the picture has only a few tones, as one has that was never rescaled or compressed. */
static inline bool is_flat(const struct picture_reader *reader)
{
    enum { MOST_FLAT_TONES = 8 };
    return reader->tones.used <= MOST_FLAT_TONES;
}

/* Returns the contrast of a pixel with the paper, which is 0 outside the picture. */
static inline int contrast_at(const struct picture_reader *reader, int32_t x, int32_t y)
{
    const struct bitmap *tones = &reader->tones.pixels;
    struct spot spot = {x, y};
    return is_in_bitmap(tones, spot) ? reader->ink.contrast[*pixel_at(tones, spot)] : 0;
}

/* A frame, a rule or a solid bar crosses each row only once or twice. A maze crosses it often. */
static inline bool is_simple(const struct blob *blob)
{
    return blob->runs <= 3 * (uint32_t)area_height(blob->bounds);
}

/* These give the judge each grid whose tiles are exact squares, and each that can be fitted. */
void propose_exact_grids(struct picture_reader *reader);
void propose_fitted_grids(struct picture_reader *reader);

/* Makes reader->proposal the largest exact squares into which an area can be cut. */
void lay_exact_grid(struct picture_reader *reader, struct area area);

/* Straightens the tones if their ink is askew. It returns false if it leaves them as they are. */
bool straighten(struct bitmap *tones, const struct bitmap *ink, struct error *err);

/* Returns whether reader->proposal is accepted, and keeps it if it is the best so far. */
bool judge(struct picture_reader *reader);

/* Makes importer->maze from importer->tiles, in the way that the proposal says. */
bool make_maze(struct importer *importer, const struct proposal *proposal);

/* Records an objection to the proposal at one of its tiles, and returns false. */
bool object_at(struct picture_reader *reader, enum stage stage, struct spot tile,
               const char *cause);

/* Records that the proposal involves a guess about one of its tiles, and returns true. */
bool need_proof(struct picture_reader *reader, enum proof proof, struct spot tile,
                const char *cause);

/* Checks that the maze in importer->tiles has the proof that the proposal needs. */
bool check_proof(struct picture_reader *reader);

/* Fills importer->tiles with wall and floor, if every tile is clearly one or the other. */
bool compare_with_ink(struct picture_reader *reader);

/* Whether equal tiles are neither too small nor too large for the detail of the picture. */
bool has_tiles_of_right_size(const struct picture_reader *reader);

/* These check importer->tiles as a lattice and as a map. */
bool check_lattice(struct picture_reader *reader);
bool check_map_tiles(struct picture_reader *reader);

/* Checks the outer wall of a lattice, and fills in any side that was not drawn. */
bool check_outer_wall(struct picture_reader *reader);

/*
 * Whether the picture has only the pure colors that maze-export writes, and one pixel for the
 * start.
 */
bool has_export_colors(const struct picture_reader *reader);

/* Marks the start and the goals in importer->tiles, as far as the picture shows them. */
bool mark_ends(struct picture_reader *reader);

#endif
