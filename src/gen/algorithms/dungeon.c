/*
 * A dungeon has open rooms, and the backtracker fills the space between them with corridors.
 *
 * Random draws: the rooms come first, as room_plan.c describes. Each separate region of the space
 * left, in reading order, takes one draw as the state of its backtracker. Then each room in turn
 * draws 2 + below(2) for its number of doors, and below(4) for the side to begin at. Going
 * clockwise, it draws a door's place on each side that faces a corridor. If regions are still
 * apart, the first walls in reading order that join them are opened.
 */
#include "src/gen/algorithm.h"
#include "src/gen/room_plan.h"

#include "src/analysis/search.h"
#include "src/maze/sets.h"

static void open_room(struct maze *maze, struct room room)
{
    struct spot last = last_cell_of(room);
    for (int32_t y = room.corner.y; y <= last.y; y++)
        for (int32_t x = room.corner.x; x <= last.x; x++)
            maze_row(maze, y)[x] = (uint8_t)(MARK_CARVED << MARK_SHIFT | (x == last.x) * WALL_NEXT |
                                             (y == last.y) * WALL_DOWN);
}

static void add_doors(struct maze *maze, struct room room, struct rng *rng)
{
    uint32_t doors = 2 + rng_below(rng, 2);
    int first = (int)rng_below(rng, SQUARE_SIDES);
    for (int turn = 0; turn < SQUARE_SIDES && doors > 0; turn++) {
        int side = (first + turn) % SQUARE_SIDES;
        struct spot spot = side == NORTH || side == WEST ? room.corner : last_cell_of(room);
        if (maze_at(maze, board_across(&maze->header.board, spot, side)) == NO_CELL)
            continue;
        if (side == NORTH || side == SOUTH)
            spot.x = room.corner.x + (int32_t)rng_below(rng, (uint32_t)room.width);
        else
            spot.y = room.corner.y + (int32_t)rng_below(rng, (uint32_t)room.height);
        open_wall(walk_of(maze), maze_id(maze, spot), maze->exits, side);
        doors--;
    }
}

/*
 * Makes the dungeon one region. The first sweep finds which cells are already connected, and the
 * second opens each wall between cells that are not.
 */
static bool join_regions(struct carving *carving)
{
    struct maze *maze = carving->maze;
    uint8_t *cells = maze->cells.items;
    if (!ARRAY_RESERVE(carving->spare, maze->cells.count, carving->err))
        return false;
    uint32_t *sets = carving->spare.items;
    for (size_t cell = 0; cell < maze->cells.count; cell++)
        sets[cell] = (uint32_t)cell;
    for (int sweep = 0; sweep < 2; sweep++) {
        for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));) {
            for (unsigned wall = WALL_NEXT; wall <= WALL_DOWN; wall++) {
                cell_id next = cell + (wall == WALL_NEXT ? 1 : maze->stride);
                bool may_join = cells[next] != NO_CELL && (sweep > 0 || !(cells[cell] & wall));
                if (may_join && join_sets(sets, (uint32_t)cell, (uint32_t)next))
                    cells[cell] &= (uint8_t)~wall;
            }
        }
    }
    return true;
}

static struct spot middle_of(struct room room)
{
    return (struct spot){room.corner.x + room.width / 2, room.corner.y + room.height / 2};
}

/* While a search runs, this remembers the last middle of a room that it has reached. */
struct room_watch {
    const uint32_t *is_middle;
    cell_id last;
};

static void note_middle(void *context, const uint32_t *cells, size_t count)
{
    struct room_watch *watch = context;
    for (size_t i = 0; i < count; i++)
        watch->last = watch->is_middle[cells[i]] ? cells[i] : watch->last;
}

/*
 * Puts the start in the room that is farthest by route from the first room, and the goal in the
 * room that is farthest from the start.
 */
static bool choose_ends(struct carving *carving)
{
    struct maze *maze = carving->maze;
    const struct room *rooms = carving->rooms.items;
    memset(carving->spare.items, 0, maze->cells.count * sizeof *carving->spare.items);
    for (size_t i = 0; i < carving->rooms.count; i++)
        carving->spare.items[maze_id(maze, middle_of(rooms[i]))] = true;
    struct room_watch watch = {carving->spare.items, maze_id(maze, middle_of(rooms[0]))};
    for (enum role role = START; role <= GOAL; role++) {
        maze_clear_marks(maze);
        search_region(maze, watch.last, note_middle, &watch, carving->err);
        struct end end = {role, maze_spot(maze, watch.last), NO_SIDE};
        if (carving->rooms.count == 1)
            end.spot = role == START ? rooms[0].corner : last_cell_of(rooms[0]);
        (void)ARRAY_PUSH(carving->own_ends, end, carving->err);
    }
    return !carving->err->failed;
}

bool carve_dungeon(struct carving *carving)
{
    struct maze *maze = carving->maze;
    struct rng rng = carving->rng;
    if (!place_rooms(carving, &rng))
        return false;
    for (size_t i = 0; i < carving->rooms.count; i++)
        open_room(maze, carving->rooms.items[i]);
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));) {
        if (get_mark(walk_of(maze), cell) != UNMARKED)
            continue;
        carving->rng.state = rng_draw(&rng);
        if (!backtrack_from(carving, cell))
            return false;
    }
    for (size_t i = 0; i < carving->rooms.count; i++)
        add_doors(maze, carving->rooms.items[i], &rng);
    return join_regions(carving) && choose_ends(carving);
}
