/* The built-in shapes. Each is a test of whether a point is inside it. */
#include "shapes.h"

#include "format/base/array.h"

/* In these tests, the board runs from -HALF to HALF in each direction. */
#define HALF INT64_C(1000000)

static const struct spot diamond_tips[] = {{0, -1000}, {1000, 0}, {0, 1000}};
static const struct spot heart_tips[] = {{0, -812}, {0, 1000}};
static const struct spot star_tips[] = {{0, -1000}, {309, -342}, {1000, -236},
                                        {500, 276}, {618, 1000}, {0, 658}};
static const struct spot triangle_tips[] = {{0, -1000}, {1000, 1000}};
static const struct spot hexagon_tips[] = {{500, -1000}, {1000, 0}, {500, 1000}};

#define TIPS(list) .tips = (list), .tip_count = COUNT_OF(list)

static bool in_disc(int64_t across, int64_t down, int64_t radius)
{
    return across * across + down * down <= radius * radius;
}

static bool in_circle(int64_t across, int64_t down)
{
    return in_disc(across, down, HALF);
}

static bool in_ring(int64_t across, int64_t down)
{
    return in_circle(across, down) && !in_disc(across, down, HALF * 2 / 5);
}

static bool in_diamond(int64_t across, int64_t down)
{
    return across + llabs(down) <= HALF;
}

/* A heart is a diamond with a disc on each upper side. It is 1.207 diamonds wide and 1.104 high. */
static bool in_heart(int64_t across, int64_t down)
{
    across = across * 1207 / 1000;
    down = (down * 1104 - HALF * 104) / 1000;
    return in_diamond(across, down) ||
           in_disc(across - HALF / 2, down + HALF / 2, HALF * 707 / 1000);
}

/*
 * The star's arms are wider than a pentagram's, to leave room for a maze in them. A point is inside
 * if a line from it to the right meets an odd number of edges.
 */
static bool in_star(int64_t across, int64_t down)
{
    enum { SCALE = HALF / 1000 };

    bool inside = false;
    for (size_t i = 0; i + 1 < COUNT_OF(star_tips); i++) {
        const int64_t a[] = {star_tips[i].x, star_tips[i].y};
        const int64_t b[] = {star_tips[i + 1].x, star_tips[i + 1].y};
        if ((down < a[1] * SCALE) == (down < b[1] * SCALE))
            continue;
        int64_t edge_x = a[0] * SCALE + (down - a[1] * SCALE) * (b[0] - a[0]) / (b[1] - a[1]);
        inside ^= across <= edge_x;
    }
    return inside;
}

static bool in_triangle(int64_t across, int64_t down)
{
    return 2 * across <= down + HALF;
}

static bool in_hexagon(int64_t across, int64_t down)
{
    return 2 * across + llabs(down) <= 2 * HALF;
}

/* A form of a shape whose edges follow the lines of one grid. `side` is counted in cells. */
struct regular_shape {
    const struct grid *grid;
    struct spot (*size)(int32_t side); /* the width and the height that it needs */
    bool (*holds)(int32_t side, struct spot spot);
};

/* The board's top left cell always points up, so a shape with an even side starts one column in. */
static int32_t indent(int32_t side)
{
    return 1 - side % 2;
}

static struct spot size_of_triangle_of_triangles(int32_t side)
{
    return (struct spot){indent(side) + 2 * side - 1, side};
}

static bool in_triangle_of_triangles(int32_t side, struct spot spot)
{
    return abs(spot.x - indent(side) - (side - 1)) <= spot.y;
}

static struct spot size_of_hexagon_of_triangles(int32_t side)
{
    return (struct spot){indent(side) + 4 * side - 1, 2 * side};
}

static bool in_hexagon_of_triangles(int32_t side, struct spot spot)
{
    return abs(spot.x - indent(side) - (2 * side - 1)) <= side + MIN(spot.y, 2 * side - 1 - spot.y);
}

static int32_t half_rows_down(struct spot spot)
{
    return 2 * spot.y + spot.x % 2;
}

/* Hexagons stand in columns, so a triangle of them has an upright side, and points right. */
static struct spot size_of_triangle_of_hexagons(int32_t side)
{
    return (struct spot){side, side};
}

static bool in_triangle_of_hexagons(int32_t side, struct spot spot)
{
    return abs(half_rows_down(spot) - (side - 1)) + spot.x <= side - 1;
}

static struct spot size_of_hexagon_of_hexagons(int32_t side)
{
    return (struct spot){2 * side - 1, 2 * side - 1};
}

static bool in_hexagon_of_hexagons(int32_t side, struct spot spot)
{
    struct spot middle = {side - 1, side - 1};
    return abs(half_rows_down(spot) - half_rows_down(middle)) + abs(spot.x - middle.x) <=
           2 * (side - 1);
}

static const struct regular_shape regular_triangles[] = {
    {&grid_triangle, size_of_triangle_of_triangles, in_triangle_of_triangles},
    {&grid_hex, size_of_triangle_of_hexagons, in_triangle_of_hexagons},
    {0},
};

static const struct regular_shape regular_hexagons[] = {
    {&grid_triangle, size_of_hexagon_of_triangles, in_hexagon_of_triangles},
    {&grid_hex, size_of_hexagon_of_hexagons, in_hexagon_of_hexagons},
    {0},
};

const void *shape_table(size_t index)
{
    static const struct shape shapes[] = {
        {{"circle", "or an ellipse"}, .holds = in_circle},
        {{"ring", "a circle with a hole"}, .holds = in_ring},
        {{"diamond", "a square on its corner"}, .holds = in_diamond, TIPS(diamond_tips)},
        {{"heart", "two lobes and a point"}, .holds = in_heart, TIPS(heart_tips)},
        {{"star", "five points"}, .holds = in_star, TIPS(star_tips)},
        {{"triangle", "regular on hex and triangle"},
         in_triangle,
         regular_triangles,
         TIPS(triangle_tips)},
        {{"hexagon", "regular on hex and triangle"},
         in_hexagon,
         regular_hexagons,
         TIPS(hexagon_tips)},
    };
    return index < COUNT_OF(shapes) ? &shapes[index] : NULL;
}

/* Tells whether a cell's middle is inside the shape, when that is turned and fills the board. */
static bool shape_holds(const struct shape *shape, int turns, const struct board *board,
                        struct spot spot)
{
    int64_t across = (2 * (int64_t)spot.x + 1 - board->width) * HALF / board->width;
    int64_t down = (2 * (int64_t)spot.y + 1 - board->height) * HALF / board->height;
    const int64_t downs[] = {down, -across, -down, across};
    return shape->holds(llabs(turns % 2 ? down : across), downs[turns]);
}

int shape_turns(const struct shape *shape, const struct maze *maze)
{
    /* A few cells may differ, since a small board breaks the tips off a shape. */
    const struct board *board = &maze->header.board;
    uint64_t least_wrong = (uint64_t)board->width * board->height / 30 + 1;
    int best = -1;
    for (int turns = 0; turns < 4 && least_wrong > 0; turns++) {
        uint64_t wrong = 0;
        for (struct spot spot = {0, 0}; spot.y < (int32_t)board->height; spot.y++)
            for (spot.x = 0; spot.x < (int32_t)board->width; spot.x++)
                wrong += shape_holds(shape, turns, board, spot) == (maze_at(maze, spot) == NO_CELL);
        if (wrong < least_wrong) {
            least_wrong = wrong;
            best = turns;
        }
    }
    return best;
}

/*
 * Shrinks the board to the largest regular shape that fits in it, and returns the length of that
 * shape's side. Returns 0 if none fits.
 */
static int32_t fit_regular(const struct regular_shape *regular, struct board *board)
{
    struct board most = *board;
    for (int32_t side = 0;; side++) {
        struct spot size = regular->size(side + 1);
        if ((uint32_t)size.x > most.width || (uint32_t)size.y > most.height)
            return side;
        *board = board_of(most.grid, (uint32_t)size.x, (uint32_t)size.y);
    }
}

bool outline_from_shape(struct outline *outline, struct board board, const struct shape *shape,
                        struct error *err)
{
    const struct regular_shape *regular = shape->regular;
    while (regular && regular->grid != board.grid)
        regular = regular->grid ? regular + 1 : NULL;
    int32_t side = regular ? fit_regular(regular, &board) : 0;
    if (!outline_begin(outline, board, err))
        return false;
    for (struct spot spot = {0, 0}; spot.y < (int32_t)board.height; spot.y++)
        for (spot.x = 0; spot.x < (int32_t)board.width; spot.x++)
            if (side > 0 ? regular->holds(side, spot) : shape_holds(shape, 0, &board, spot))
                outline_add_cell(outline, spot);
    return outline_finish(outline, KEEP_LARGEST, err);
}
