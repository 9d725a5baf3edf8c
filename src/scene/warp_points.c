/* Keeps the table of a warp's points, and looks up where a cell is drawn. */
#include "warp_cell.h"

static bool warp_has_cell(const struct warp *warp, struct spot spot)
{
    return board_holds(&warp->board, spot) && !(*warp_flags(warp, spot) & IS_MISSING);
}

/* Moves `side`, which starts as NO_SIDE, to a cell's next side. Returns false after the last. */
static bool next_side_of(const struct warp *warp, struct spot spot, int *side)
{
    while (++*side < warp->board.grid->wall_sides)
        if (is_visible(board_side(&warp->board, spot, *side)))
            return true;
    return false;
}

/* Returns the slot of the hash table that holds a point, or the empty one where it belongs. */
static uint32_t *slot_of(const struct warp *warp, struct point home)
{
    /* Two cells work out a corner with different rounding errors, but get the same numbers here. */
    uint32_t column = (uint32_t)(home.x / warp->geometry->step_across + 0.5);
    uint32_t row = (uint32_t)(home.y * 12 + 0.5);
    uint32_t hash = (column * 0x9e3779b1U + row) * 0x85ebca6bU;
    size_t slot = (size_t)((uint64_t)hash * warp->slot_count >> 32);
    while (warp->slots[slot] && !points_meet(warp->points.items[warp->slots[slot] - 1].home, home))
        slot = slot + 1 < warp->slot_count ? slot + 1 : 0;
    return &warp->slots[slot];
}

struct warp_point *warp_point_at(const struct warp *warp, struct point home)
{
    return &warp->points.items[*slot_of(warp, home) - 1];
}

static struct warp_side side_at(const struct warp *warp, struct spot spot, int side)
{
    struct segment edge = warp->geometry->edge(&warp->board, spot, side);
    return (struct warp_side){side, warp_point_at(warp, edge.from), warp_point_at(warp, edge.to),
                              warp_has_cell(warp, board_across(&warp->board, spot, side))};
}

struct warp_cell *warp_cell_at(const struct warp *warp, struct spot spot, struct warp_cell *cell)
{
    cell->spot = spot;
    cell->exists = warp_has_cell(warp, spot);
    cell->centre = warp_point_at(warp, warp->geometry->centre(&warp->board, spot));
    cell->count = 0;
    for (int side = NO_SIDE; next_side_of(warp, spot, &side);)
        cell->sides[cell->count++] = side_at(warp, spot, side);
    return cell;
}

static bool add_point(struct warp *warp, struct point home, struct error *err)
{
    uint32_t *slot = slot_of(warp, home);
    if (*slot)
        return true;
    *slot = (uint32_t)warp->points.count + 1;
    return ARRAY_PUSH(warp->points, ((struct warp_point){.home = home, .place = home}), err);
}

/* The corners of the cells that touch the outline may move, and so the cells that touch those. */
static bool mark_spots_near(struct warp *warp, struct spot middle, struct error *err)
{
    int32_t columns = 2 * columns_touched(warp);
    for (struct spot spot = {0, middle.y - 2}; spot.y <= middle.y + 2; spot.y++) {
        for (spot.x = middle.x - columns; spot.x <= middle.x + columns; spot.x++) {
            if (!board_holds(&warp->board, spot) || is_warped(warp, spot))
                continue;
            *warp_flags(warp, spot) |= IS_NEAR_OUTLINE;
            if (!ARRAY_PUSH(warp->near, spot, err))
                return false;
        }
    }
    return true;
}

static bool is_on_outline(const struct warp *warp, struct spot spot)
{
    for (int side = NO_SIDE; warp_has_cell(warp, spot) && next_side_of(warp, spot, &side);)
        if (!warp_has_cell(warp, board_across(&warp->board, spot, side)))
            return true;
    return false;
}

bool warp_gather_points(struct warp *warp, struct error *err)
{
    const struct board *board = &warp->board;
    for (struct spot spot = {0, 0}; board_holds(board, spot); spot.x = 0, spot.y++)
        for (; board_holds(board, spot); spot.x++)
            if (is_on_outline(warp, spot) && !mark_spots_near(warp, spot, err))
                return false;
    warp->slot_count = (warp->near.count + 1) * (size_t)(board->grid->wall_sides + 2);
    warp->slots = allocate(warp->slot_count, sizeof *warp->slots, err);
    for (size_t i = 0; i < warp->near.count && !err->failed; i++) {
        struct spot spot = warp->near.items[i];
        add_point(warp, warp->geometry->centre(board, spot), err);
        for (int side = NO_SIDE; !err->failed && next_side_of(warp, spot, &side);)
            add_point(warp, warp->geometry->edge(board, spot, side).from, err);
    }
    return !err->failed;
}

struct point warp_centre(const struct warp *warp, struct spot spot)
{
    return warp_point_at(warp, warp->geometry->centre(&warp->board, spot))->place;
}

/* At a sharp corner, a curved side heads straight for its other end. */
static struct point control_point(const struct warp_point *corner, struct point chord, double way)
{
    bool is_smooth = dot(corner->heading, chord) > 0.8 * length_of(chord);
    return point_add(corner->place,
                     is_smooth ? point_times(corner->heading, length_of(chord)) : chord, way / 3);
}

struct segment warp_edge(const struct warp *warp, struct spot spot, int side)
{
    struct warp_side ends = side_at(warp, spot, side);
    struct segment edge = line_between(ends.from->place, ends.to->place);
    if (!ends.has_neighbour) {
        struct point chord = point_from(edge.from, edge.to);
        edge.kind = CURVE;
        edge.controls[0] = control_point(ends.from, chord, 1);
        edge.controls[1] = control_point(ends.to, chord, -1);
    }
    return edge;
}

void warp_free(struct warp *warp)
{
    free(warp->flags.items);
    free(warp->near.items);
    free(warp->points.items);
    free(warp->slots);
}
