/*
 * Eases each cell that a warp has made too thin back toward its own shape. So no cell is turned
 * inside out, no passage is too narrow for a pencil, and no wall comes to touch another.
 */
#include "warp_cell.h"

/* These are shares of the same length on the grid. */
#define LEAST_PASSAGE 0.6
#define LEAST_DEPTH 0.35          /* from a cell's centre to one of its sides */
#define LEAST_CORRIDOR_DEPTH 0.75 /* leaves the width of a wall between two corridors */

/* Only the corners off the outline move in the first rounds, since that keeps the outline smooth.
 */
enum { GENTLE_ROUNDS = 5 };

double share_of_length(const struct warp_side *side)
{
    return length_of(point_from(side->from->place, side->to->place)) /
           length_of(point_from(side->from->home, side->to->home));
}

static double distance_to_side(struct point point, const struct warp_side *side)
{
    struct point along = point_from(side->from->place, side->to->place);
    struct point offset = point_from(side->from->place, point);
    double share = dot(offset, along) / MAX(dot(along, along), 1e-9);
    return length_of(point_add(offset, along, -MIN(MAX(share, 0), 1)));
}

double gap_at(const struct warp_cell *cell, const struct warp_side *way)
{
    double gap = INFINITY;
    for (const struct warp_side *side = cell->sides; side < cell->sides + cell->count; side++) {
        if (side->from == way->to)
            gap = fmin(gap, distance_to_side(way->from->place, side));
        if (side->to == way->from)
            gap = fmin(gap, distance_to_side(way->to->place, side));
    }
    return gap;
}

/* Moves a cell's centre to the middle of the area between its corners. */
static void move_centre(const struct warp_cell *cell)
{
    struct point moment = {0, 0};
    double area = 0;
    for (const struct warp_side *side = cell->sides; side < cell->sides + cell->count; side++) {
        struct point from = point_from(cell->centre->home, side->from->place);
        struct point to = point_from(cell->centre->home, side->to->place);
        area += dot(turn_right(from), to);
        moment = point_add(moment, point_add(from, to, 1), dot(turn_right(from), to));
    }
    cell->centre->place = point_add(cell->centre->home, moment, 1 / (3 * MAX(area, 1e-6)));
}

/* Returns how far a point lies to the right of a side, which is toward the inside of its cell. */
static double depth_behind(struct point from, struct point to, struct point point)
{
    return dot(turn_right(direction_of(point_from(from, to))), point_from(from, point));
}

/* Whether the outline passes a missing cell twice, so that it could meet itself there. */
static bool is_strait(const struct warp_cell *cell)
{
    int passes = 0;
    for (const struct warp_side *side = cell->sides; side < cell->sides + cell->count; side++)
        passes += (side->from->ways_on > 0) - side->has_neighbour;
    return passes > 1;
}

/*
 * A triangle with two sides on the outline is a tooth, and the outline is smooth only if it lies
 * flat. Its third side is open and not drawn, so it then looks like a part of the next cell.
 */
static bool may_lie_flat(const struct warp *warp, const struct header *header,
                         const struct warp_cell *cell)
{
    if (cell->count != 3 || !cell->exists || warp->for_corridors ||
        *warp_flags(warp, cell->spot) & IS_SHUT_IN ||
        header_has_opening(header, cell->spot, NO_SIDE))
        return false;
    int walls = 0;
    for (const struct warp_side *side = cell->sides; side < cell->sides + cell->count; side++)
        walls += !side->has_neighbour && !header_has_opening(header, cell->spot, side->number);
    return walls == 2;
}

static bool keeps_its_shape(const struct warp *warp, const struct header *header,
                            const struct warp_cell *cell)
{
    if (!cell->exists && !is_strait(cell))
        return true;
    move_centre(cell);
    bool is_tooth = may_lie_flat(warp, header, cell);
    for (const struct warp_side *side = cell->sides; side < cell->sides + cell->count; side++) {
        bool is_inner = cell->exists && side->has_neighbour;
        double least = is_tooth                          ? 0
                       : is_inner && warp->for_corridors ? LEAST_CORRIDOR_DEPTH
                                                         : LEAST_DEPTH;
        if (depth_behind(side->from->place, side->to->place, cell->centre->place) <
            least * depth_behind(side->from->home, side->to->home, cell->centre->home))
            return false;
        if (!is_tooth && (is_inner || header_has_opening(header, cell->spot, side->number)) &&
            (share_of_length(side) < LEAST_PASSAGE || gap_at(cell, side) < LEAST_GAP))
            return false;
    }
    return true;
}

/* Lets the corners of a cell that are off the outline follow those that are on it. */
static void follow_further(const struct warp_cell *cell)
{
    struct point moves = {0, 0};
    int count = 0;
    for (const struct warp_side *side = cell->sides; side < cell->sides + cell->count; side++) {
        moves = point_add(moves, move_of(side->from), side->from->ways_on > 0);
        count += side->from->ways_on > 0;
    }
    for (const struct warp_side *side = cell->sides; side < cell->sides + cell->count; side++)
        if (count > 0 && !side->from->ways_on)
            side->from->place = point_between(
                side->from->place, point_add(side->from->home, moves, 1.0 / count), 0.35);
}

/* A small move becomes none, so the easing must come to an end. */
static void ease_back(const struct warp_cell *cell)
{
    for (const struct warp_side *side = cell->sides; side < cell->sides + cell->count; side++) {
        struct point move = move_of(side->from);
        side->from->place = point_add(side->from->home, move, length_of(move) > 0.02 ? 0.88 : 0);
    }
}

void warp_doubt_near(struct warp *warp, struct spot middle)
{
    int32_t columns = columns_touched(warp);
    for (struct spot spot = {0, middle.y - 1}; spot.y <= middle.y + 1; spot.y++)
        for (spot.x = middle.x - columns; spot.x <= middle.x + columns; spot.x++)
            if (board_holds(&warp->board, spot))
                *warp_flags(warp, spot) &= (uint8_t)~IS_SOUND;
}

void warp_ease(struct warp *warp, const struct header *header)
{
    bool has_eased = true;
    for (int round = 0; has_eased; round++) {
        has_eased = false;
        for (size_t i = 0; i < warp->near.count; i++) {
            struct spot spot = warp->near.items[i];
            struct warp_cell cell;
            if (*warp_flags(warp, spot) & IS_SOUND)
                continue;
            *warp_flags(warp, spot) |= IS_SOUND;
            if (keeps_its_shape(warp, header, warp_cell_at(warp, spot, &cell)))
                continue;
            (round < GENTLE_ROUNDS ? follow_further : ease_back)(&cell);
            warp_doubt_near(warp, spot);
            has_eased = true;
        }
    }
}
