/*
 * Tiles can agree with the ink and still be the wrong reading: too fine a grid, mere outlines, or a
 * piece of a larger maze. These checks object to such tiles, or say what proof they need.
 */
#include "picture_reader.h"

static bool is_inked(const struct picture_reader *reader, uint32_t x, uint32_t y)
{
    struct spot middle =
        middle_of(tile_area(&reader->proposal, (struct spot){(int32_t)x, (int32_t)y}));
    return *pixel_at(&reader->ink.bitmap, middle) >= INKED;
}

/*
 * Small enough tiles explain any picture. So equal tiles count only if passages and walls one tile
 * wide are common, if they alternate as in a lattice, or if there are too few tiles to tell. This
 * looks at a sample of them.
 */
bool has_tiles_of_right_size(const struct picture_reader *reader)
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
        int32_t at = 2 * (int32_t)line;
        struct area places = rows ? (struct area){0, at, (int32_t)tiles->width, at + 1}
                                  : (struct area){at, 0, at + 1, (int32_t)tiles->height};
        uint32_t count = other->cells - count_gaps(tiles, places);
        empty = count == 0 ? at : empty;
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

bool check_lattice(struct picture_reader *reader)
{
    struct proposal *proposal = &reader->proposal;
    bool has_guessed_walls = reader->pen.is_light != reader->importer->settings->invert;
    if (has_thin_walls(proposal) && !has_loose_end(&reader->importer->tiles))
        return object_at(reader, AT_OUTER_WALL, first_tile,
                         "no wall has a loose end, so these may be mere outlines that begin");
    if (!check_empty_lines(reader, true) || !check_empty_lines(reader, false) ||
        !check_outer_wall(reader))
        return false;
    if ((!reader->pen.is_sure && !has_guessed_walls) || is_rough(&proposal->across) ||
        is_rough(&proposal->down))
        need_proof(reader, PERFECT, first_tile,
                   "the lines are too uneven in the drawing that begins");
    /* Blur and JPEG mix the colors of such small cells with their walls. */
    if (has_small_cells(proposal) && !is_flat(reader) && reader->tones.has_colors)
        need_proof(reader, PERFECT, first_tile,
                   "the cells are too small in the drawing that begins");
    /* Corridors that are much thinner than the walls may really be walls of the other lightness. */
    if (3 * proposal->across.thickness > 2 * pitch_of(&proposal->across))
        need_proof(reader, ALL_JOINED, first_tile,
                   "the corridors may be walls in the drawing that begins");
    if (has_guessed_walls && !has_thin_walls(proposal) && proposal->proof == NO_PROOF) {
        need_proof(reader, ENDS_JOINED, first_tile, "no route confirms the light walls that begin");
        proposal->guess.hint = "; if they are the walls, give " SETTING("invert");
    }
    return true;
}

/* Whether the tiles keep the pattern of a lattice, though they may begin or end anywhere in it. */
static bool is_part_of_lattice(const struct bitmap *tiles, struct area area)
{
    enum { LEAST_SIDE = 4 };
    for (int32_t i = 0; i < 4 && MIN(area_width(area), area_height(area)) >= LEAST_SIDE; i++)
        if (fits_lattice(tiles, area, (struct spot){i % 2, i / 2}))
            return true;
    return false;
}

/* A map is always a guess. Its edge must be its outer wall, or else the edge of the picture. */
bool check_map_tiles(struct picture_reader *reader)
{
    enum { LEAST_WALLED_SIDE = 5 };
    const struct import_settings *settings = reader->importer->settings;
    const struct bitmap *tiles = &reader->importer->tiles;
    struct proposal *proposal = &reader->proposal;
    if (!reader->pen.is_sure || (proposal->is_exact && !is_flat(reader)) ||
        !has_tile(tiles, TILE_FLOOR))
        return false;
    struct area walls = bounds_of_walls(tiles);
    bool is_walled = MIN(area_width(walls), area_height(walls)) >= LEAST_WALLED_SIDE &&
                     has_outer_wall(tiles, walls);
    bool fills_picture = proposal->across.length == (int64_t)proposal->across.limit * SUBPIXELS &&
                         proposal->down.length == (int64_t)proposal->down.limit * SUBPIXELS;
    bool is_exported = proposal->is_exact && has_export_colors(reader);
    bool ends_at_wall = is_walled && !is_exported && !(proposal->is_exact && settings->tiles);
    if (ends_at_wall ? area_size(walls) < area_size(whole_area(tiles)) : !fills_picture)
        return false;
    if (settings->tiles)
        return true;
    /* A route cannot confirm a piece of a lattice, since the piece often has one. */
    if (!shows_walls_round_cells(tiles) && is_part_of_lattice(tiles, walls))
        need_proof(reader, NO_PROOF_WILL_DO, first_tile,
                   "a side is cut off the lattice that begins");
    else if (!is_exported)
        need_proof(reader, ENDS_JOINED, first_tile,
                   "no route from a start to a goal confirms the map that begins");
    proposal->guess.stage = AT_MAP;
    proposal->guess.hint = "; if it is a map as it stands, give " SETTING("tiles");
    return true;
}
