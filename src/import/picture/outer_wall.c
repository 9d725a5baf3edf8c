/*
 * Checks that a lattice is the whole of one maze. A part of a maze, or one that has a shape, can
 * fit a grid just as well, but its outer wall is full of gaps, or other walls lead out of it.
 */
#include "picture_reader.h"

/* How far ink leads straight out from the middle of a tile in the outer wall. */
enum lead { STOPS_SHORT, LEADS_ON, LEADS_OFF_PICTURE };

static enum lead lead_from(const struct picture_reader *reader, struct spot tile, int side)
{
    const struct bitmap *ink = &reader->ink.bitmap;
    bool is_upright = side == EAST || side == WEST;
    const struct ruling *ruling = is_upright ? &reader->proposal.across : &reader->proposal.down;
    int32_t reach = (int32_t)((pitch_of(ruling) - ruling->thickness) * 3 / 4 / SUBPIXELS);
    struct area face = side_of(tile_area(&reader->proposal, tile), side);
    for (int32_t i = 0; i <= reach; i++) {
        struct area slice = area_moved(middle_third(face), side, i + 1);
        if (area_size(area_in_both(slice, whole_area(ink))) < MAX(area_size(slice), 1))
            return i > 0 ? LEADS_OFF_PICTURE : STOPS_SHORT;
        if (!count_pixels(ink, slice, WALL_INK))
            return STOPS_SHORT;
    }
    return LEADS_ON;
}

/* Ink that leads out beside a post too is only an outer wall that is thicker than the others. */
static bool check_nothing_leads_out(struct picture_reader *reader, struct area line, int side)
{
    static const char cause[] = "a wall leads out of the rectangle";
    /* One wall may lead out as an ornament, at a side that has no more than one gap. */
    int allowed = count_gaps(&reader->importer->tiles, line) < USUAL_GAPS;
    for (int32_t i = 0; i < area_size(line); i += 2) {
        enum lead lead = lead_from(reader, spot_along(line, i), side);
        struct spot beside = spot_along(line, i > 0 ? i - 1 : 1);
        if (!is_wall_at(&reader->importer->tiles, beside))
            beside = spot_along(line, i + 3 < area_size(line) ? i + 3 : MAX(i, 3) - 3);
        if (lead == STOPS_SHORT || lead_from(reader, beside, side) != STOPS_SHORT)
            continue;
        if (lead == LEADS_OFF_PICTURE || allowed-- == 0)
            return object_at(reader, AT_OUTER_WALL, spot_along(line, i), cause);
        need_proof(reader, PERFECT, spot_along(line, i), cause);
    }
    return true;
}

/* In very small cells, an arrow that stands close to a gap can blur into a wall across it. */
static bool check_no_gap_is_hidden(struct picture_reader *reader, struct area line, int side)
{
    if (is_flat(reader) || !has_small_cells(&reader->proposal))
        return true;
    int before = 0;
    for (int32_t i = 0; i < area_size(line); i++) {
        struct spot tile = spot_along(line, i);
        struct area area = tile_area(&reader->proposal, tile);
        int32_t depth = side == EAST || side == WEST ? area_width(area) : area_height(area);
        struct spot beyond = step_toward(middle_of(area), side, depth / 2 + 1);
        int outside = contrast_at(reader, beyond.x, beyond.y);
        if (i % 2 && is_wall_at(&reader->importer->tiles, tile) &&
            2 * outside >= DRAWN + 2 * before)
            return object_at(reader, AT_OUTER_WALL, tile, "it is unclear whether a wall stands");
        before = outside;
    }
    return true;
}

/*
 * Whether a side of thin lines was left out, as happens if a program draws it just off its canvas.
 * A wall must run up to one of its ends, or the row beside it is only a margin.
 */
static bool is_left_out(const struct picture_reader *reader, struct area line, int side)
{
    const struct bitmap *tiles = &reader->importer->tiles;
    struct area inner = area_moved(line, side, -1);
    int32_t length = (int32_t)area_size(line);
    int64_t gaps = count_gaps(tiles, line);
    return has_thin_walls(&reader->proposal) && gaps == length / 2 && gaps > USUAL_GAPS &&
           (is_wall_at(tiles, spot_along(inner, 0)) ||
            is_wall_at(tiles, spot_along(inner, length - 1)));
}

/* Counts the walls that cross the corridor which runs round just inside the outer wall. */
static uint32_t count_walls_across_ring(const struct bitmap *tiles)
{
    uint32_t walls = 0;
    for (int side = NORTH; side <= WEST; side++) {
        struct area line = side_of(inside_area(tiles), side);
        for (int32_t i = 1; i < area_size(line); i += 2)
            walls += is_wall_at(tiles, spot_along(line, i));
    }
    return walls;
}

/*
 * A closed wall that no other wall touches is a frame. The dark page round a maze of thick, light
 * walls looks much the same, but it touches the dark corridors at the entrance and the exit.
 */
static bool check_not_frame(struct picture_reader *reader)
{
    static const char cause[] = "what seems to be only a frame begins";
    uint32_t walls = count_walls_across_ring(&reader->importer->tiles);
    if (walls == 0)
        return object_at(reader, AT_TILES, first_tile, cause);
    return walls > USUAL_GAPS || has_thin_walls(&reader->proposal) ||
           need_proof(reader, ALL_JOINED, first_tile, cause);
}

/* Whether a side lies on the edge of the picture, though the opposite side has a margin. */
static bool is_lopsided(const struct picture_reader *reader, int side)
{
    struct area grid = grid_area(&reader->proposal);
    struct area all = whole_area(&reader->ink.bitmap);
    int32_t margins[] = {[NORTH] = grid.top,
                         [EAST] = all.right - grid.right,
                         [SOUTH] = all.bottom - grid.bottom,
                         [WEST] = grid.left};
    return margins[side] == 0 && margins[(side + 2) % 4] > 2;
}

bool check_outer_wall(struct picture_reader *reader)
{
    static const char broken[] = "the outer wall is broken";
    const struct bitmap *tiles = &reader->importer->tiles;
    unsigned left_out = 0;
    for (int side = NORTH; side <= WEST; side++)
        left_out |= (unsigned)is_left_out(reader, outer_side(tiles, side), side) << side;
    for (int side = NORTH; side <= WEST; side++) {
        struct area line = outer_side(tiles, side);
        for (int32_t i = 0; left_out >> side & 1 && i < area_size(line); i++)
            *pixel_at(tiles, spot_along(line, i)) = TILE_WALL;
    }
    uint32_t all_gaps = count_outer_gaps(tiles);
    for (int side = NORTH; side <= WEST; side++) {
        struct area line = outer_side(tiles, side);
        struct spot middle = spot_along(line, (int32_t)area_size(line) / 2);
        uint32_t gaps = count_gaps(tiles, line);
        if (gaps > USUAL_GAPS ||
            (gaps > 0 && all_gaps > MAX(USUAL_GAPS, (tiles->width + tiles->height) / 4)))
            return object_at(reader, AT_OUTER_WALL, middle, broken);
        if (gaps == USUAL_GAPS ||
            (gaps > 0 && all_gaps > USUAL_GAPS && has_thin_walls(&reader->proposal)))
            need_proof(reader, all_gaps > USUAL_GAPS ? PERFECT : ALL_JOINED, middle, broken);
        if (left_out >> side & 1) {
            /* If a single gap is left, then the other end was lost with the side. */
            if ((all_gaps != 0 && all_gaps != USUAL_GAPS) || left_out & left_out >> 2)
                return object_at(reader, AT_OUTER_WALL, middle, broken);
            need_proof(reader, PERFECT, middle, broken);
            reader->proposal.about_walls =
                "a side of the outer wall is not drawn, and was taken as wall";
        }
        reader->proposal.may_be_cut |=
            left_out >> side & 1 || (gaps > 0 && is_lopsided(reader, side));
        if (!check_nothing_leads_out(reader, line, side) ||
            !check_no_gap_is_hidden(reader, line, side))
            return false;
    }
    return all_gaps > 0 || check_not_frame(reader);
}
