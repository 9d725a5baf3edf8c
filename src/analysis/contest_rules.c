/*
 * Checks the rules of a micromouse contest. Each check_ function fails with the rule that is
 * broken.
 */
#include "contest_rules.h"

#include "src/maze/rooms.h"
#include "src/maze/walk.h"

enum { RIGHT_HAND = 1, LEFT_HAND = 3 };

static struct spot start_of(const struct board *board)
{
    return (struct spot){0, (int32_t)board->height - 1};
}

/* The centre is a block of four cells. This returns its upper left cell. */
static struct spot centre_of(const struct board *board)
{
    return (struct spot){(int32_t)board->width / 2 - 1, (int32_t)board->height / 2 - 1};
}

static bool is_in_centre(const struct board *board, struct spot spot)
{
    struct spot centre = centre_of(board);
    return (spot.x == centre.x || spot.x == centre.x + 1) &&
           (spot.y == centre.y || spot.y == centre.y + 1);
}

/* Checks the shape, the outer wall, the places of the ends, and that all cells are connected. */
static bool check_frame(const struct maze *maze, const struct regions *regions, struct error *fault)
{
    const struct board *board = &maze->header.board;
    if (!board->grid->is_plain || board->width % 2 != 0 || board->height % 2 != 0 ||
        regions->cells != (uint64_t)board->width * board->height)
        return fail(fault, "it must be a full rectangle of squares, with an even width and height");
    for (size_t i = 0; i < maze->header.ends.count; i++) {
        struct end end = maze->header.ends.items[i];
        if (end.side != NO_SIDE)
            return fail(fault, "the outer wall must be closed, and is open at cell " SPOT,
                        end.spot.x, end.spot.y);
        if (end.role == START && !same_spot(end.spot, start_of(board)))
            return fail(fault, "the start must be at the bottom left, not at " SPOT, end.spot.x,
                        end.spot.y);
        if (end.role == GOAL && !is_in_centre(board, end.spot))
            return fail(fault, "the goal must be the four center cells, not " SPOT, end.spot.x,
                        end.spot.y);
    }
    return regions_count(regions) == 1 ||
           fail(fault, "every cell must be reachable, and " SPOT " is cut off from 0,0",
                regions->cut_off.x, regions->cut_off.y);
}

static bool check_start_and_centre(const struct maze *maze, struct error *fault)
{
    const struct board *board = &maze->header.board;
    struct spot start = start_of(board);
    struct spot centre = centre_of(board);
    if (has_passage(maze, start, EAST) || !has_passage(maze, start, NORTH))
        return fail(fault, "the start, cell " SPOT ", must have three walls and open north",
                    start.x, start.y);
    if (!is_bare_post(maze, maze_id(maze, centre)))
        return fail(fault, "the four center cells, from " SPOT ", must have no wall between them",
                    centre.x, centre.y);
    int ways_in = -2 * 4; /* leaves out the four inner passages, each seen from two cells */
    for (int i = 0; i < 4; i++)
        ways_in += count_passages(walk_of(maze),
                                  maze_id(maze, (struct spot){centre.x + i % 2, centre.y + i / 2}));
    return ways_in == 1 ||
           fail(fault, "the four center cells, from " SPOT ", must have one way in, not %d",
                centre.x, centre.y, ways_in);
}

/* A post is a corner where four cells meet. Only the one in the centre may touch no wall. */
static bool check_posts(const struct maze *maze, struct error *fault)
{
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));) {
        struct spot spot = maze_spot(maze, cell);
        if (is_bare_post(maze, cell) && !same_spot(spot, centre_of(&maze->header.board)))
            return fail(fault,
                        "every post must touch a wall, and that at the lower right of cell " SPOT
                        " does not",
                        spot.x, spot.y);
    }
    return true;
}

/*
 * Checks that a robot which keeps one hand on the wall never reaches the centre. `hand` is the
 * number of quarter turns clockwise from straight ahead to that hand. The start has only one way
 * out, so a robot that is back there has been everywhere that it will ever go.
 */
static bool check_follower(const struct maze *maze, int hand, struct error *fault)
{
    const struct board *board = &maze->header.board;
    struct spot spot = start_of(board);
    int heading = NORTH;
    for (uint64_t moves = 0; moves == 0 || !same_spot(spot, start_of(board)); moves++) {
        if (is_in_centre(board, spot))
            return fail(fault,
                        "a robot that follows the %s wall must not arrive, and reaches " SPOT
                        " in %" PRIu64 " moves",
                        hand == RIGHT_HAND ? "right" : "left", spot.x, spot.y, moves);
        /* Turn toward the hand, and then away from it until the way is open. */
        heading = (heading + hand) % SQUARE_SIDES;
        while (!has_passage(maze, spot, heading))
            heading = (heading + SQUARE_SIDES - hand) % SQUARE_SIDES;
        spot = board_across(board, spot, heading);
    }
    return true;
}

bool check_contest_rules(const struct maze *maze, const struct regions *regions,
                         struct error *fault)
{
    return check_frame(maze, regions, fault) && check_start_and_centre(maze, fault) &&
           check_posts(maze, fault) && check_follower(maze, LEFT_HAND, fault) &&
           check_follower(maze, RIGHT_HAND, fault);
}
