/*
 * Makes a warp. The outline is smoothed, and the next corners inside follow a little.
 * Later the openings are widened again. After each step, warp_ease mends the cells that suffered.
 */
#include "warp_cell.h"

#include "smooth_loop.h"

#include "src/maze/walk.h"

/* The share of the move of each neighbour on the outline that a corner inside makes. */
#define FOLLOWING 0.33

/* The share of its length on the grid that an opening keeps. */
#define LEAST_OPENING 0.9

static void link_outline(struct warp *warp, const struct warp_cell *cell)
{
    for (const struct warp_side *side = cell->sides; side < cell->sides + cell->count; side++) {
        if (!cell->exists || side->has_neighbour)
            continue;
        side->from->next[side->from->ways_on++] = (uint32_t)(side->to - warp->points.items);
        side->from->ways_left++;
    }
}

/* Returns the tips of a maze's built-in shape. They are not known if an edit has cut the shape. */
static struct tips tips_of(const struct warp *warp, const struct maze *maze)
{
    const struct shape *shape = warp->shape;
    int turns = shape ? shape_turns(shape, maze) : -1;
    struct point half = point_times(warp->geometry->extent(&warp->board), 0.5);
    struct tips tips = {.are_known = turns >= 0};
    for (size_t i = 0; turns >= 0 && i < 2 * shape->tip_count; i++) {
        struct spot given = shape->tips[i / 2];
        struct point tip = {(i % 2 ? given.x : -given.x) / 1000.0, given.y / 1000.0};
        for (int turn = 0; turn < turns; turn++)
            tip = turn_right(tip);
        tips.points[tips.count++] = (struct point){half.x * (1 + tip.x), half.y * (1 + tip.y)};
    }
    return tips;
}

static void smooth_outline(struct warp *warp, const struct maze *maze, struct error *err)
{
    struct tips tips = tips_of(warp, maze);
    ARRAY(struct loop_corner) loop = {0};
    for (size_t first = 0; first < warp->points.count && !err->failed; first++) {
        struct warp_point *point = &warp->points.items[first];
        for (loop.count = 0; point->ways_left > 0 && !err->failed;) {
            /* A corner at which two cells only touch is in the loop twice, so it cannot move. */
            struct loop_corner corner = {.home = point->home, .is_sharp = point->ways_on > 1};
            (void)ARRAY_PUSH(loop, corner, err);
            point = &warp->points.items[point->next[--point->ways_left]];
        }
        if (loop.count > 0 && !err->failed)
            smooth_loop(loop.items, loop.count, &tips);
        for (size_t i = 0; i < loop.count && !err->failed; i++) {
            point = warp_point_at(warp, loop.items[i].home);
            point->place = loop.items[i].place;
            if (!loop.items[i].is_sharp)
                point->heading =
                    direction_of(point_from(loop.items[(i + loop.count - 1) % loop.count].place,
                                            loop.items[(i + 1) % loop.count].place));
        }
    }
    free(loop.items);
}

static void follow_outline(const struct warp_cell *cell)
{
    for (const struct warp_side *side = cell->sides; side < cell->sides + cell->count; side++)
        if (cell->exists && side->to->ways_on && !side->from->ways_on)
            side->from->place = point_add(side->from->place, move_of(side->to), FOLLOWING);
}

static bool warp_smooth_cells(struct warp *warp, const struct maze *maze, struct error *err)
{
    struct warp_cell cell;
    for (size_t i = 0; i < warp->near.count; i++)
        link_outline(warp, warp_cell_at(warp, warp->near.items[i], &cell));
    smooth_outline(warp, maze, err);
    for (size_t i = 0; i < warp->points.count; i++)
        warp->moves_points |= !points_meet(warp->points.items[i].home, warp->points.items[i].place);
    for (size_t i = 0; i < warp->near.count; i++)
        follow_outline(warp_cell_at(warp, warp->near.items[i], &cell));
    warp_ease(warp, &(struct header){0});
    for (size_t i = 0; i < warp->points.count; i++)
        warp->points.items[i].without_ends = warp->points.items[i].place;
    return !err->failed;
}

static void widen_opening(const struct warp_cell *cell, const struct warp_side *way)
{
    struct point across = point_from(way->from->place, way->to->place);
    double factor = fmax(LEAST_OPENING / fmax(share_of_length(way), 0.1),
                         1.2 * LEAST_GAP / fmax(gap_at(cell, way), 0.3));
    double growth = fmax(factor - 1, 0) / 2;
    way->from->place = point_add(way->from->place, across, -growth);
    way->to->place = point_add(way->to->place, across, growth);
}

static void warp_suit_ends(struct warp *warp, const struct header *header)
{
    struct warp_point *points = warp->points.items;
    for (size_t i = 0; i < warp->points.count; i++)
        points[i].place = points[i].without_ends;
    for (size_t i = 0; i < header->placed.count; i++) {
        const struct end *end = &header->placed.items[i];
        if (!is_warped(warp, end->spot))
            continue;
        struct warp_cell cell;
        warp_cell_at(warp, end->spot, &cell);
        for (const struct warp_side *side = cell.sides; side < cell.sides + cell.count; side++)
            if (side->number == end->side)
                widen_opening(&cell, side);
        warp_doubt_near(warp, end->spot);
    }
    warp_ease(warp, header);
    struct point extent = warp->geometry->extent(&warp->board);
    warp->overhang = 0;
    for (const struct warp_point *point = points; point < points + warp->points.count; point++) {
        struct point beyond = point_from(extent, point->place);
        double most = MAX(MAX(beyond.x, beyond.y), -MIN(point->place.x, point->place.y));
        warp->overhang = MAX(warp->overhang, most);
    }
}

static uint8_t flags_of(const struct maze *maze, struct spot spot)
{
    if (maze_at(maze, spot) == NO_CELL)
        return IS_MISSING;
    bool is_triangle = maze->header.board.grid->wall_sides == 3;
    return is_triangle && count_passages(walk_of(maze), maze_id(maze, spot)) == 0 ? IS_SHUT_IN : 0;
}

static const struct shape *shape_named_in(const struct header *header)
{
    const char *name = header_value(header, "shape");
    return name ? names_look_up(shape_table, name) : NULL;
}

static bool is_made_for(const struct warp *warp, const struct maze *maze)
{
    const struct board *board = &maze->header.board;
    bool is_same = warp->board.grid == board->grid && warp->board.width == board->width &&
                   warp->board.height == board->height &&
                   warp->shape == shape_named_in(&maze->header);
    for (struct spot spot = {0, 0}; is_same && spot.y < (int32_t)board->height; spot.y++)
        for (spot.x = 0; spot.x < (int32_t)board->width; spot.x++)
            is_same &=
                flags_of(maze, spot) == (*warp_flags(warp, spot) & (IS_MISSING | IS_SHUT_IN));
    return is_same;
}

static bool make_for_cells(struct warp *warp, const struct maze *maze, bool for_corridors,
                           struct error *err)
{
    const struct board *board = &maze->header.board;
    warp_free(warp);
    *warp = (struct warp){.geometry = geometry_of(board->grid),
                          .board = *board,
                          .shape = shape_named_in(&maze->header),
                          .for_corridors = for_corridors};
    if (!ARRAY_RESERVE(warp->flags, (size_t)board->width * board->height, err))
        return false;
    for (struct spot spot = {0, 0}; spot.y < (int32_t)board->height; spot.y++)
        for (spot.x = 0; spot.x < (int32_t)board->width; spot.x++)
            *warp_flags(warp, spot) = flags_of(maze, spot);
    return warp_gather_points(warp, err) && warp_smooth_cells(warp, maze, err);
}

bool warp_make(struct warp *warp, const struct maze *maze, bool for_corridors, struct error *err)
{
    if ((warp->for_corridors != for_corridors || !is_made_for(warp, maze)) &&
        !make_for_cells(warp, maze, for_corridors, err))
        return false;
    warp_suit_ends(warp, &maze->header);
    return true;
}
