/*
 * lanes PICTURE.ppm CELL HALF < MAZE: checks that the floor of the corridors, which is blue or red,
 * reaches HALF of a cell from the centre line of each passage, and no farther.
 *
 * lanes PICTURE.ppm CELL < MAZE: checks the inset walls of a weave, which are blue.
 *
 * The board is in the middle of the picture, with CELL pixels to a cell.
 */
#include "plain_geometry.h"

#define TOLERANCE 0.05 /* in cells */
#define INSET_WALL 0.36
enum { STEPS = 40 };

static double cell_size, half_width;
static struct place origin;
static bool *may_be_floor;

static double middle_radius(int y)
{
    return y == maze.height - 1 ? 0 : maze.height - y - 0.5;
}

static struct place centre_of_cell(int x, int y)
{
    if (!grid_is("polar"))
        return centre_of(x, y);
    return on_ring(middle_radius(y), (x + 0.5) / row_length(y));
}

static bool is_floor(int x, int y)
{
    return is_inked(x, y, BLUE) || is_inked(x, y, RED) ||
           (pixel_at(x, y)[GREEN] < 64 && pixel_at(x, y)[RED] + pixel_at(x, y)[BLUE] > 200);
}

/* Requires floor within the distance `least` of a place, and allows it within `most`. */
static void expect_floor(struct place place, double least, double most)
{
    struct place middle = {origin.x + place.x * cell_size, origin.y + place.y * cell_size};
    int reach = (int)(most * cell_size) + 1;
    for (int y = (int)middle.y - reach; y <= (int)middle.y + reach; y++) {
        for (int x = (int)middle.x - reach; x <= (int)middle.x + reach; x++) {
            double distance = hypot(x + 0.5 - middle.x, y + 0.5 - middle.y) / cell_size;
            insist(is_floor(x, y) || distance >= least, "a corridor is too narrow");
            may_be_floor[y * picture.width + x] |= distance <= most;
        }
    }
}

/* Between two rings, a passage runs along the radius through the centre of its outer cell. */
static struct place along_passage(int x, int y, const struct plain_side *side, double share)
{
    if (grid_is("polar") && side->y == y)
        return on_ring(middle_radius(y), (x + 0.5 + share) / row_length(y));
    if (grid_is("polar"))
        return on_ring(middle_radius(y) + share * (middle_radius(side->y) - middle_radius(y)),
                       (x + 0.5) / row_length(y));
    struct place a = centre_of(x, y);
    struct place b = centre_of(side->x, side->y);
    return (struct place){a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)};
}

static void judge_passage(int x, int y, const struct plain_side *side)
{
    bool is_on_ring = grid_is("polar") && side->y == y;
    if (!side->open || side->y < y || (is_on_ring && strcmp(side->name, "CW") != 0))
        return;
    for (int step = 0; step <= STEPS; step++) {
        /* A corridor along a ring may turn off a quarter of a cell before a centre. */
        bool may_stop = is_on_ring && (step < STEPS / 4 || step > 3 * STEPS / 4);
        expect_floor(along_passage(x, y, side, (double)step / STEPS),
                     may_stop ? 0 : half_width - TOLERANCE, half_width + TOLERANCE);
    }
}

static void judge_corridors(void)
{
    may_be_floor = calloc((size_t)picture.width * (size_t)picture.height, sizeof *may_be_floor);
    insist(may_be_floor, "out of memory");
    EACH_CELL () {
        for (int i = 0; i < cell->side_count; i++)
            judge_passage(x, y, &cell->sides[i]);
        for (int step = -STEPS / 4; step <= STEPS / 4 && grid_is("polar"); step++)
            expect_floor(
                on_ring(middle_radius(y), (x + 0.5 + (double)step / STEPS) / row_length(y)), 0,
                half_width + TOLERANCE);
    }
    /* An end has an opening, or a disc of floor for its mark. */
    for (int i = 0; i < maze.end_count; i++)
        expect_floor(centre_of_cell(maze.ends[i].x, maze.ends[i].y), 0, 0.95);
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            insist(may_be_floor[y * picture.width + x] || !is_floor(x, y),
                   "a corridor is too wide");
    free(may_be_floor);
}

/* Whether the cell has an open side or tunnel that leads `steps` cells in a direction. */
static bool leads(int x, int y, int dx, int dy, int steps)
{
    const struct plain_cell *cell = cell_at(x, y);
    for (int i = 0; cell && i < cell->side_count; i++) {
        const struct plain_side *side = &cell->sides[i];
        if (side->x == x + steps * dx && side->y == y + steps * dy)
            return side->open || has_end(NULL, x, y, side->name);
    }
    return false;
}

static void expect_wall(int x, int y, double dx, double dy, bool stands)
{
    insist(is_inked((int)(origin.x + (x + 0.5 + dx) * cell_size),
                    (int)(origin.y + (y + 0.5 + dy) * cell_size), BLUE) == stands,
           "an inset wall differs from the maze");
}

static void judge_inset_side(int x, int y, int dx, int dy)
{
    bool is_open = leads(x, y, dx, dy, 1) || leads(x, y, dx, dy, 2);
    bool is_over_tunnel = leads(x - dx, y - dy, dx, dy, 2);
    expect_wall(x, y, INSET_WALL * dx, INSET_WALL * dy, !is_open);
    expect_wall(x, y, 0.5 * dx, 0.5 * dy, false);
    for (int hand = -1; hand <= 1; hand += 2)
        expect_wall(x, y, 0.48 * dx + hand * INSET_WALL * dy, 0.48 * dy + hand * INSET_WALL * dx,
                    is_open || is_over_tunnel);
}

int main(int argc, char **argv)
{
    insist(argc >= 3 && read_maze(), "usage: lanes PICTURE.ppm CELL [HALF] < MAZE");
    read_picture(fopen(argv[1], "rb"));
    cell_size = number_at(argv[2]);
    struct bounds board = board_bounds();
    origin = (struct place){(picture.width - (board.least.x + board.most.x) * cell_size) / 2,
                            (picture.height - (board.least.y + board.most.y) * cell_size) / 2};
    if (argc > 3) {
        half_width = strtod(argv[3], NULL);
        judge_corridors();
    } else {
        EACH_CELL () {
            for (int sign = -1; sign <= 1; sign += 2) {
                judge_inset_side(x, y, sign, 0);
                judge_inset_side(x, y, 0, sign);
            }
        }
    }
    free(picture.pixels);
    return 0;
}
