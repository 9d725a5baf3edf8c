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
#include "src/import/lattice.h"

#define IF_MAP "; if it is a map as it stands, give " SETTING("tiles")

/* A smaller maze is too often right by chance to confirm a guess. */
enum { LEAST_CELLS = 12 };

static const struct spot corner = {0, 0};

static struct objection objection_at(const struct picture_reader *reader, enum stage stage,
                                     struct spot tile, const char *cause)
{
    struct area area = tile_area(&reader->proposal, (uint32_t)tile.x, (uint32_t)tile.y);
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

static bool is_inked(const struct picture_reader *reader, uint32_t x, uint32_t y)
{
    struct spot middle = middle_of(tile_area(&reader->proposal, x, y));
    return bitmap_row(&reader->ink.bitmap, (uint32_t)middle.y)[middle.x] >= INKED;
}

/*
 * Small enough tiles explain any picture. So equal tiles count only if passages and walls one tile
 * wide are common, if they alternate as in a lattice, or if there are too few tiles to tell. This
 * looks at a sample of them.
 */
static bool has_tiles_of_right_size(const struct picture_reader *reader)
{
    enum { FEW_TILES = 16, SAMPLES = 24 };
    uint32_t width = count_tiles(&reader->proposal.across);
    uint32_t height = count_tiles(&reader->proposal.down);
    if (reader->proposal.is_exact && (MAX(width, height) <= FEW_TILES || has_export_colors(reader)))
        return true;
    uint32_t changes[2] = {0};     /* between wall and floor, across and down */
    uint32_t narrow[2][2] = {{0}}; /* floors and walls, in each of those directions */
    bool alternates = true;
    /* An odd stride visits both the posts and the cells of a lattice. */
    for (uint32_t y = 1; y + 1 < height; y += height / SAMPLES | 1) {
        for (uint32_t x = 1; x + 1 < width; x += width / SAMPLES | 1) {
            bool wall = is_inked(reader, x, y);
            alternates &= x % 2 != y % 2 || wall != x % 2;
            for (uint32_t down = 0; down < 2; down++) {
                bool begins = is_inked(reader, x - !down, y - down) != wall;
                changes[down] += begins;
                narrow[down][wall] += begins && is_inked(reader, x + !down, y + down) != wall;
            }
        }
    }
    bool has_narrow_floors = 16 * (narrow[0][false] + narrow[1][false]) > changes[0] + changes[1];
    bool has_narrow_walls = 32 * narrow[0][true] > changes[0] && 32 * narrow[1][true] > changes[1];
    return (alternates && changes[0] > 0) || (has_narrow_floors && has_narrow_walls);
}

/*
 * Nothing in the picture supports a line of the grid that has no wall on it. If such lines come at
 * regular steps, or the cells are squeezed, the grid may be too fine. If the lines are a pixel
 * thick and the picture was rescaled, then a whole line of walls may have been dropped.
 */
static bool check_empty_lines(struct picture_reader *reader, bool rows)
{
    const struct bitmap *tiles = &reader->importer->tiles;
    const struct ruling *ruling = rows ? &reader->proposal.down : &reader->proposal.across;
    const struct ruling *other = rows ? &reader->proposal.across : &reader->proposal.down;
    int32_t empty = 0;
    uint64_t walls = 0;
    uint64_t off_halves = 0; /* walls that a grid with half the lines would not have */
    uint64_t off_thirds = 0;
    for (uint32_t line = 1; !has_equal_tiles(&reader->proposal) && line < ruling->cells; line++) {
        struct tile_line places = rows ? (struct tile_line){1, 2 * line, 2, 0, other->cells}
                                       : (struct tile_line){2 * line, 1, 0, 2, other->cells};
        uint32_t count = places.count - count_gaps(tiles, places);
        empty = count == 0 ? 2 * (int32_t)line : empty;
        walls += count;
        off_halves += line % 2 ? count : 0;
        off_thirds += line % 3 ? count : 0;
    }
    bool is_too_fine =
        (ruling->cells > 3 && ((ruling->cells % 2 == 0 && 12 * off_halves <= walls) ||
                               (ruling->cells % 3 == 0 && 12 * off_thirds <= walls))) ||
        3 * pitch_of(ruling) < 2 * pitch_of(other);
    int64_t pixels = (ruling->length + SUBPIXELS / 2) / SUBPIXELS;
    bool may_drop_lines =
        10 * ruling->thickness < 11 * (int64_t)SUBPIXELS && pixels % ruling->cells != 0;
    if (empty == 0 || !(is_too_fine || may_drop_lines))
        return true;
    need_proof(reader, PERFECT, (struct spot){rows ? 0 : empty, rows ? empty : 0},
               "a whole line of walls seems to be lost");
    /* A grid that is too fine must not have the last word in a refusal. */
    reader->proposal.guess.stage = AT_TILES;
    return check_proof(reader);
}

/*
 * Whether any wall stops at an inner post. One always does if all the cells are joined up, unless
 * there are no inner walls, and then nothing shows how large a cell is. The outlines of a weave's
 * corridors or of a map never stop.
 */
static bool has_loose_end(const struct bitmap *tiles)
{
    for (uint32_t y = 2; y + 1 < tiles->height; y += 2)
        for (uint32_t x = 2; x + 1 < tiles->width; x += 2)
            if (count_walls_round(tiles, x, y) == 1)
                return true;
    return false;
}

static bool check_lattice(struct picture_reader *reader)
{
    struct proposal *proposal = &reader->proposal;
    bool has_guessed_walls = reader->pen.is_light != reader->importer->settings->invert;
    if (has_thin_walls(proposal) && !has_loose_end(&reader->importer->tiles))
        return object_at(reader, AT_OUTER_WALL, corner,
                         "no wall has a loose end, so these may be mere outlines that begin");
    if (!check_empty_lines(reader, true) || !check_empty_lines(reader, false) ||
        !check_outer_wall(reader))
        return false;
    if ((!reader->pen.is_sure && !has_guessed_walls) || is_rough(&proposal->across) ||
        is_rough(&proposal->down))
        need_proof(reader, PERFECT, corner, "the lines are too uneven in the drawing that begins");
    /* Blur and JPEG mix the colors of such small cells with their walls. */
    if (has_small_cells(proposal) && !is_flat(reader) && reader->tones.has_colors)
        need_proof(reader, PERFECT, corner, "the cells are too small in the drawing that begins");
    /* Corridors that are much thinner than the walls may really be walls of the other lightness. */
    if (3 * proposal->across.thickness > 2 * pitch_of(&proposal->across))
        need_proof(reader, ALL_JOINED, corner,
                   "the corridors may be walls in the drawing that begins");
    if (has_guessed_walls && !has_thin_walls(proposal) && proposal->proof == NO_PROOF) {
        need_proof(reader, ENDS_JOINED, corner, "no route confirms the light walls that begin");
        proposal->guess.hint = "; if they are the walls, give " SETTING("invert");
    }
    return true;
}

/* Whether the tiles keep the pattern of a lattice, though they may begin or end anywhere in it. */
static bool is_part_of_lattice(const struct bitmap *tiles, struct tile_rect rect)
{
    enum { LEAST_SIDE = 4 };
    for (int32_t i = 0; i < 4 && MIN(rect.width, rect.height) >= LEAST_SIDE; i++)
        if (fits_lattice(tiles, rect, (struct spot){i % 2, i / 2}, TILE_WALL))
            return true;
    return false;
}

/* A map is always a guess. Its edge must be its outer wall, or else the edge of the picture. */
static bool check_map(struct picture_reader *reader)
{
    enum { LEAST_WALLED_SIDE = 5 };
    const struct import_settings *settings = reader->importer->settings;
    const struct bitmap *tiles = &reader->importer->tiles;
    struct proposal *proposal = &reader->proposal;
    if (!reader->pen.is_sure || (proposal->is_exact && !is_flat(reader)) ||
        !has_tile(tiles, TILE_FLOOR))
        return false;
    struct tile_rect walls = bounds_of_walls(tiles);
    bool is_walled =
        MIN(walls.width, walls.height) >= LEAST_WALLED_SIDE && has_outer_wall(tiles, walls);
    bool fills_picture = proposal->across.length == (int64_t)proposal->across.limit * SUBPIXELS &&
                         proposal->down.length == (int64_t)proposal->down.limit * SUBPIXELS;
    if (proposal->is_exact && (settings->tiles || has_export_colors(reader))) {
        if (!fills_picture)
            return false;
    } else if (is_walled ? walls.width < tiles->width || walls.height < tiles->height
                         : !fills_picture) {
        return false;
    }
    if (settings->tiles)
        return true;
    if (!shows_walls_round_cells(tiles) && is_part_of_lattice(tiles, walls)) {
        struct objection cut =
            objection_at(reader, AT_MAP, corner, "a side is cut off the lattice that begins");
        cut.hint = IF_MAP;
        return object(reader, cut);
    }
    if (!proposal->is_exact || !has_export_colors(reader)) {
        need_proof(reader, ENDS_JOINED, corner,
                   "no route from a start to a goal confirms the map that begins");
        proposal->guess.stage = AT_MAP;
        proposal->guess.hint = IF_MAP;
    }
    return true;
}

/* Apart from frames and bars, nothing outside the grid may be large enough to be a second maze. */
static bool check_rest_of_page(struct picture_reader *reader)
{
    struct area maze = grid_area(&reader->proposal);
    uint64_t cells = (uint64_t)reader->proposal.across.cells * reader->proposal.down.cells;
    int64_t cell =
        MAX(pitch_of(&reader->proposal.across), pitch_of(&reader->proposal.down)) / SUBPIXELS;
    for (size_t i = 0; i < reader->blobs.list.count; i++) {
        const struct blob *blob = &reader->blobs.list.items[i];
        struct area other = blob->bounds;
        int64_t shared = area_size(area_in_both(other, maze));
        /* A tiny maze inside a frame may be only an island inside a larger one. */
        bool is_frame = shared == area_size(maze) && is_simple(blob) && cells >= LEAST_CELLS;
        bool is_bar = shared == 0 && blob->runs <= (uint32_t)area_height(other) * 3 / 2;
        bool is_large = 2 * area_size(other) > area_size(maze) ||
                        (10 * area_size(other) > area_size(maze) && !is_simple(blob) &&
                         MIN(area_width(other), area_height(other)) > 4 * cell);
        if (is_large && !is_frame && !is_bar && 2 * shared < area_size(other))
            return object(reader, (struct objection){AT_RIVAL, "there seems to be a second maze",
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
    if (proof == NO_PROOF)
        return true;
    struct regions regions = {0};
    bool ok = make_maze(importer, &reader->proposal) &&
              header_place_ends(&importer->maze.header, importer->err) &&
              regions_of_maze(&regions, &importer->maze, importer->err);
    bool holds = proof == ENDS_JOINED ? regions.solvable : regions_count(&regions) == 1;
    holds &= proof != PERFECT || regions.loops == 0;
    if (proof == PERFECT && (reader->proposal.may_be_cut || !reader->pen.is_sure))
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
        reader->objection = objection_at(reader, AT_RIVAL, corner,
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
    if (!(proposal->is_lattice ? check_lattice(reader) : check_map(reader)) || !mark_ends(reader) ||
        !check_proof(reader) || !check_rest_of_page(reader))
        return false;
    keep_if_best(reader);
    return true;
}
