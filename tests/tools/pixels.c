/*
 * pixels PICTURE.ppm < MAZE: reads the walls back from a picture and compares them with the maze.
 * Walls must be blue and a tenth of a cell wide, and the route red. The geometry is from maze(5).
 * Prints how many passages the route crosses.
 *
 * pixels PICTURE.ppm CELL < MAZE: the same for corridors with a blue floor, on a board that is in
 * the middle of the picture with so many pixels to a cell.
 */
#include "plain_geometry.h"

#define WALL_WIDTH 0.1

static bool is_wall(int x, int y, const struct plain_side *side)
{
    return !side->hidden && !side->open && !has_end(NULL, x, y, side->name);
}

/* The walls' bounds in the picture and in cells, which together place the one on the other. */
static struct bounds found = {{1e9, 1e9}, {0, 0}};
static struct bounds expected = {{1e9, 1e9}, {0, 0}};

static void find_bounds(void)
{
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            if (is_inked(x, y, BLUE))
                widen(&found, (struct place){x + 0.5, y + 0.5}, 0.5);
    EACH_CELL ()
        for (int i = 0; i < cell->side_count; i++)
            for (int step = 0; step <= 8 && is_wall(x, y, &cell->sides[i]); step++)
                widen(&expected, along_side(x, y, &cell->sides[i], step / 8.0), WALL_WIDTH / 2);
}

static bool has_ink(struct place place, enum channel channel)
{
    double scale = (found.most.x - found.least.x) / (expected.most.x - expected.least.x);
    insist(fabs(scale * (expected.most.y - expected.least.y) - (found.most.y - found.least.y)) < 3,
           "the maze is out of proportion");
    return is_inked((int)(found.least.x + (place.x - expected.least.x) * scale),
                    (int)(found.least.y + (place.y - expected.least.y) * scale), channel);
}

static void centre_board(double cell_size)
{
    expected = board_bounds();
    double across = (expected.most.x - expected.least.x) * cell_size;
    double down = (expected.most.y - expected.least.y) * cell_size;
    found = (struct bounds){{(picture.width - across) / 2, (picture.height - down) / 2},
                            {(picture.width + across) / 2, (picture.height + down) / 2}};
}

static void judge_wall(int x, int y, const struct plain_side *side)
{
    for (int quarter = 1; quarter <= 3; quarter++)
        insist(has_ink(along_side(x, y, side, quarter / 4.0), BLUE) == is_wall(x, y, side),
               "a wall differs from the maze");
}

static void judge_corridor(int x, int y, const struct plain_side *side)
{
    for (int step = 0; step <= 20; step++) {
        struct place place = along_side(x, y, side, step / 20.0);
        bool has_floor = has_ink(place, BLUE) || has_ink(place, RED);
        insist(is_wall(x, y, side) ? !has_floor : has_floor || step != 10,
               "a corridor differs from the maze");
    }
}

int main(int argc, char **argv)
{
    insist(argc >= 2 && read_maze(), "usage: pixels PICTURE.ppm < MAZE");
    read_picture(fopen(argv[1], "rb"));
    if (argc > 2)
        centre_board(number_at(argv[2]));
    else
        find_bounds();
    int crossings = 0;
    EACH_CELL () {
        for (const struct plain_side *side = cell->sides; side < cell->sides + cell->side_count;
             side++) {
            (argc > 2 ? judge_corridor : judge_wall)(x, y, side);
            crossings += side->open && has_ink(along_side(x, y, side, 0.5), RED);
        }
    }
    printf("%d\n", crossings / 2);
    free(picture.pixels);
    return 0;
}
