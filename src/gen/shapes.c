/* The built-in shapes. Each is a test of whether a point is inside it. */
#include "shapes.h"

#include "format/base/array.h"

/* In these tests, the board runs from -HALF to HALF in each direction. */
#define HALF INT64_C(1000000)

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
    static const int64_t right_half[][2] = {
        {0, -1000}, {309, -342}, {1000, -236}, {500, 276}, {618, 1000}, {0, 658},
    };
    bool inside = false;
    for (size_t i = 0; i + 1 < COUNT_OF(right_half); i++) {
        const int64_t *a = right_half[i];
        const int64_t *b = right_half[i + 1];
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

const void *shape_table(size_t index)
{
    static const struct shape shapes[] = {
        {{"circle", "or an ellipse"}, .holds = in_circle},
        {{"ring", "a circle with a hole"}, .holds = in_ring},
        {{"diamond", "a square on its corner"}, .holds = in_diamond},
        {{"heart", "two lobes and a point"}, .holds = in_heart},
        {{"star", "five points"}, .holds = in_star},
        {{"triangle", "regular on hex and triangle"}, in_triangle, regular_triangles},
        {{"hexagon", "regular on hex and triangle"}, in_hexagon, regular_hexagons},
    };
    return index < COUNT_OF(shapes) ? &shapes[index] : NULL;
}

/* Tells whether a cell's middle is inside the shape, when that is stretched to fill the board. */
static bool shape_holds(const struct shape *shape, const struct board *board, struct spot spot)
{
    int64_t width = board->width;
    int64_t height = board->height;
    return shape->holds(llabs(2 * (int64_t)spot.x + 1 - width) * HALF / width,
                        (2 * (int64_t)spot.y + 1 - height) * HALF / height);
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
            if (side > 0 ? regular->holds(side, spot) : shape_holds(shape, &board, spot))
                outline_add_cell(outline, spot);
    return outline_finish(outline, KEEP_LARGEST, err);
}
