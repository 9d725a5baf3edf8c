/*
 * The one place that accepts or refuses a proposed grid. Three things must hold.
 *
 * - The grid explains the picture. Its tiles agree with the ink, it is no finer than the ink needs,
 *   and it leaves out nothing as large as a maze.
 * - Any guess in it is confirmed by the maze that results, which a wrong guess hardly ever does.
 * - No different grid does as well.
 */
#include "picture_reader.h"

#include "src/analysis/regions.h"

/* A smaller maze is too often right by chance to confirm a guess. */
enum { LEAST_CELLS = 12 };

static struct objection objection_at(const struct picture_reader *reader, enum stage stage,
                                     struct spot tile, const char *cause)
{
    struct area area = tile_area(&reader->proposal, tile);
    return (struct objection){stage, cause, .pixel = middle_of(area)};
}

static bool object(struct picture_reader *reader, struct objection objection)
{
    if (objection.stage > reader->objection.stage && (!reader->pen.is_unlikely || objection.hint))
        reader->objection = objection;
    return false;
}

bool object_at(struct picture_reader *reader, enum stage stage, struct spot tile, const char *cause)
{
    return object(reader, objection_at(reader, stage, tile, cause));
}

bool need_proof(struct picture_reader *reader, enum proof proof, struct spot tile,
                const char *cause)
{
    if (proof > reader->proposal.proof) {
        reader->proposal.proof = proof;
        reader->proposal.guess = objection_at(reader, AT_PROOF, tile, cause);
    }
    return true;
}

/* Apart from frames and bars, nothing outside the grid may be large enough to be a second maze. */
static bool check_rest_of_page(struct picture_reader *reader)
{
    /* A grid that still needs a proof may be no maze at all, so its objection counts for little. */
    enum stage stage = reader->proposal.proof == NO_PROOF ? AT_RIVAL : AT_START;
    struct area maze = grid_area(&reader->proposal);
    size_t cells = reader->importer->tiles.pixels.count / (reader->proposal.is_lattice ? 4 : 1);
    int64_t cell =
        MAX(pitch_of(&reader->proposal.across), pitch_of(&reader->proposal.down)) / SUBPIXELS;
    for (size_t i = 0; i < reader->blobs.list.count; i++) {
        const struct blob *blob = &reader->blobs.list.items[i];
        struct area other = blob->bounds;
        int64_t shared = area_size(area_in_both(other, maze));
        /* A tiny maze inside a frame may be only an island inside a larger one. */
        bool is_frame = shared == area_size(maze) && is_simple(blob) && cells >= LEAST_CELLS;
        bool is_bar = shared == 0 &&
                      4 * count_pixels(&reader->ink.bitmap, other, WALL_INK) > 3 * area_size(other);
        bool is_large = 2 * area_size(other) > area_size(maze) ||
                        (10 * area_size(other) > area_size(maze) && !is_simple(blob) &&
                         MIN(area_width(other), area_height(other)) > 4 * cell);
        if (is_large && !is_frame && !is_bar && 2 * shared < area_size(other))
            return object(reader, (struct objection){stage, "there seems to be a second maze",
                                                     .pixel = middle_of(other)});
    }
    return true;
}

bool make_maze(struct importer *importer, const struct proposal *proposal)
{
    /* A mark between two cells needs a cell of its own, which it has only in a map. */
    return proposal->is_lattice && !has_mark_between_cells(&importer->tiles)
               ? maze_from_lattice(importer)
               : maze_from_floor(importer, true);
}

bool check_proof(struct picture_reader *reader)
{
    struct importer *importer = reader->importer;

    enum proof proof = reader->proposal.proof;
    if (proof == NO_PROOF || proof == NO_PROOF_WILL_DO)
        return proof == NO_PROOF || object(reader, reader->proposal.guess);
    struct regions regions = {0};
    bool ok = make_maze(importer, &reader->proposal) &&
              header_place_ends(&importer->maze.header, importer->err) &&
              regions_of_maze(&regions, &importer->maze, importer->err);
    bool holds = proof == ENDS_JOINED ? regions.solvable : regions_count(&regions) == 1;
    holds &= proof != PERFECT || regions.loops == 0;
    if (reader->proposal.may_be_cut || !reader->pen.is_sure)
        holds &= regions.cells >= LEAST_CELLS;
    regions_free(&regions);
    return ok && (holds || object(reader, reader->proposal.guess));
}

static bool has_best_walls(const struct picture_reader *reader)
{
    const struct bitmap *tiles = &reader->importer->tiles;
    const struct bitmap *best = &reader->best_tiles;
    uint8_t differences = tiles->width != best->width || tiles->height != best->height;
    for (size_t i = 0; !differences && i < tiles->pixels.count; i++)
        differences = (tiles->pixels.items[i] ^ best->pixels.items[i]) & TILE_WALL;
    return !differences;
}

static void keep_if_best(struct picture_reader *reader)
{
    const struct proposal *proposal = &reader->proposal;
    enum rank rank = proposal->proof == NO_PROOF ? PLAIN_LATTICE : CONFIRMED_LATTICE;
    rank = proposal->is_lattice ? rank : MAP;
    if (rank == reader->rank && !has_best_walls(reader)) {
        reader->has_rival = true;
        reader->objection = objection_at(reader, AT_RIVAL, first_tile,
                                         "two different mazes fit the drawing that begins");
    } else if (rank > reader->rank) {
        struct bitmap spare = reader->best_tiles;
        reader->best_tiles = reader->importer->tiles;
        reader->importer->tiles = spare;
        reader->best = *proposal;
        reader->rank = rank;
        reader->has_rival = false;
    }
}

bool judge(struct picture_reader *reader)
{
    struct importer *importer = reader->importer;
    struct proposal *proposal = &reader->proposal;
    if (importer->err->failed || (has_equal_tiles(proposal) && !has_tiles_of_right_size(reader)) ||
        !compare_with_ink(reader))
        return false;
    proposal->agrees = true;
    proposal->is_lattice =
        !importer->settings->tiles &&
        (!has_equal_tiles(proposal) || shows_walls_round_cells(&importer->tiles));
    if (!(proposal->is_lattice ? check_lattice(reader) : check_map_tiles(reader)) ||
        !mark_ends(reader) || !check_rest_of_page(reader) || !check_proof(reader))
        return false;
    keep_if_best(reader);
    return true;
}
