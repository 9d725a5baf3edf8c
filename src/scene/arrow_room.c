/*
 * Works out how much room there is for an arrow. An arrow is modelled as the
 * overlap of a box and a wedge that widens from the middle of its opening. The arrow may grow until
 * a wall enters that overlap, or until the box reaches halfway to another opening.
 */
#include "parts.h"

/* The box round an arrow of size 1, with a little space to spare. */
#define BOX_LENGTH 1.03
#define BOX_HALF_WIDTH 0.38

enum { WALL_SAMPLES = 8 };

/* A possible place for an arrow: it lies along `way`, and begins `standoff` from the opening. */
struct placement {
    struct doorway way;
    double standoff;
};

/* Returns how far a point is out from the opening (as x) and to either side of it (as y). */
static struct point seen_from(struct doorway way, struct point point)
{
    struct point offset = point_from(way.middle, point);
    return (struct point){-dot(offset, way.inward), fabs(dot(offset, turn_right(way.inward)))};
}

/* The normal of the wedge's side, for points that come from seen_from. */
static const struct point wedge_normal = {-0.6, 0.8};

static double size_clear_of_wall(const struct scene *scene, struct placement placement,
                                 struct point wall)
{
    double half_wall = scene->line / scene->cell / 2;
    struct point place = seen_from(placement.way, wall);
    if (place.x > 0 && place.x <= placement.standoff && place.y < 1.0 / WALL_SAMPLES)
        return 0;
    place.x -= placement.standoff;
    if (dot(place, wedge_normal) > half_wall || place.x <= -half_wall)
        return INFINITY;
    return fmax((place.x - half_wall) / BOX_LENGTH, (place.y - half_wall) / BOX_HALF_WIDTH);
}

static double size_clear_of_opening(struct placement placement, struct point other)
{
    struct point place = seen_from(placement.way, other);
    double reach = dot(place, (struct point){BOX_LENGTH, BOX_HALF_WIDTH});
    return reach > 1e-6 ? (dot(place, place) / 2 - placement.standoff * fmax(0, place.x)) / reach
                        : INFINITY;
}

static double size_clear_of_side(const struct scene *scene, struct placement placement,
                                 struct spot spot, int side)
{
    const struct header *header = &scene->maze->header;
    struct segment edge = drawn_edge(scene, spot, side);
    if (header_has_opening(header, spot, side))
        return size_clear_of_opening(placement, segment_point(&edge, 0.5));
    /* Most walls lie too far outside the wedge for any of their points to reach it. */
    double outside = dot(seen_from(placement.way, edge.from), wedge_normal);
    if (outside > 1.1 * length_of(point_from(edge.from, edge.to)) + scene->line / scene->cell / 2 +
                      1.0 / WALL_SAMPLES)
        return INFINITY;
    double size = INFINITY;
    for (int i = 0; i <= WALL_SAMPLES; i++) {
        struct point wall = segment_point(&edge, (double)i / WALL_SAMPLES);
        size = fmin(size, size_clear_of_wall(scene, placement, wall));
    }
    return size;
}

/* Returns the sides of a cell that face no cell. Only they can be in an arrow's way. */
static ALWAYS_INLINE unsigned outer_sides(struct walk walk, struct spot spot)
{
    if (maze_at(walk.maze, spot) == NO_CELL)
        return 0;
    cell_id cell = maze_id(walk.maze, spot);
    return sides_marked(walk, cell, exits_at(walk, cell), MARK_NO_CELL) &
           ((1U << walk.maze->header.board.grid->wall_sides) - 1);
}

/* Looks at the cells of a row that lie within `reach` columns of an end's own. */
static double size_clear_of_row(const struct scene *scene, const struct end *end,
                                struct placement placement, int32_t y, int64_t reach)
{
    const struct board *board = &scene->maze->header.board;
    struct grid_row row = board_row(board, y);
    int64_t length = row.length;
    int64_t middle = end->spot.x * length / MAX(board_row(board, end->spot.y).length, 1);
    int64_t first = row.wraps ? middle - MIN(reach, length) : MAX(middle - reach, 0);
    int64_t last = MIN(middle + reach, (row.wraps ? first : 0) + length - 1);
    double size = INFINITY;
    for (int64_t x = first; x <= last; x++) {
        struct spot spot = {(int32_t)(row.wraps ? (x + length) % length : x), y};
        unsigned sides = WALK(scene->maze, outer_sides, spot);
        for (int side = 0; sides >> side; side++)
            if (has_side(sides, side))
                size = fmin(size, size_clear_of_side(scene, placement, spot, side));
    }
    return size;
}

/* Searches outward from the end, and less far as the arrow shrinks. */
static double largest_size(const struct scene *scene, const struct end *end,
                           struct placement placement)
{
    const struct board *board = &scene->maze->header.board;
    double size = scene->arrow;
    for (int32_t away = 0; away < (int32_t)board->height; away++) {
        /* This is far enough to find an arrow that faces this one. No cell is under half a unit
         * wide. */
        int64_t rows = (int64_t)fmin(2.5 * (size + placement.standoff) + 1, MAX_SIDE_LENGTH);
        if (away > rows)
            break;
        for (int32_t y = end->spot.y - away; y <= end->spot.y + away; y += MAX(2 * away, 1))
            if (y >= 0 && y < (int32_t)board->height)
                size = fmin(size, size_clear_of_row(scene, end, placement, y, 2 * rows));
    }
    return size;
}

/*
 * Tries several angles, because on the stepped edge of a shape an arrow finds room by leaning away
 * from the step. An enlarged arrow may also move out of a notch. An arrow of the usual size may
 * not, as it must stay within the picture's margin.
 */
struct arrow arrow_of(const struct scene *scene, const struct end *end)
{
    static const double leans[] = {0, 0.05, -0.05, 0.09, -0.09, 0.125, -0.125}; /* in turns */
    struct doorway straight = doorway_of(scene, end->spot, end->side);
    struct arrow best = {straight, 0};
    for (int standoff = 0; standoff <= (scene->arrow > 1); standoff++) {
        for (size_t i = 0; i < COUNT_OF(leans) && best.size < scene->arrow; i++) {
            struct point lean = bearing(leans[i]);
            struct point inward = point_add(point_times(straight.inward, -lean.y),
                                            turn_right(straight.inward), lean.x);
            double size =
                largest_size(scene, end, (struct placement){{straight.middle, inward}, standoff});
            if (size > best.size * 1.1 || size == scene->arrow)
                best =
                    (struct arrow){{point_add(straight.middle, inward, -standoff), inward}, size};
        }
    }
    return best;
}
