/*
 * A dungeon has open rooms, and the backtracker fills the space between them with corridors.
 *
 * To place the rooms, the board is cut into rectangles, called plots, until each has one room or
 * none. A plot holds its room and a strip one cell wide to the right and below, so that no two
 * rooms touch. The first plot is therefore one cell wider and higher than the board.
 *
 * Random draws: a plot is cut across its longer side, and one draw chooses a place in the middle
 * third. The left or upper part is dealt with first. A room draws its width, its height, its x and
 * its y, in that order.
 *
 * After the rooms, each separate region of the space
 * left, in reading order, takes one draw as the state of its backtracker. Then each room in turn
 * draws 2 + below(2) for its number of doors, and below(4) for the side to begin at. Going
 * clockwise, it draws a door's place on each side that faces a corridor. If regions are still
 * apart, the first walls in reading order that join them are opened.
 */
#include "src/gen/algorithm.h"

#include "src/analysis/search.h"
#include "src/maze/sets.h"

#include <inttypes.h>
#include <stdio.h>

/* In each pair, index 0 is across and index 1 is down. */
struct plot {
    uint32_t place[2], size[2], rooms;
};

/* Returns how many rooms of the smallest size fit in a plot. */
static uint64_t capacity(const uint32_t size[2], uint32_t least)
{
    return (uint64_t)(size[0] / (least + 1)) * (size[1] / (least + 1));
}

/* If the least or the most side is 0, gives it its default, as far as the other one allows. */
static void settle_room_sides(struct room_plan *plan, const struct board *board)
{
    uint32_t shorter = MIN(board->width, board->height);
    uint32_t least = shorter < 10 ? 2 : 3;
    if (plan->most == 0)
        plan->most = MAX(MIN(MAX(shorter / 4, least + 1), 8), plan->least);
    if (plan->least == 0)
        plan->least = MIN(least, plan->most);
}

bool room_plan_settle(struct room_plan *plan, const struct board *board, struct error *err)
{
    settle_room_sides(plan, board);
    uint64_t fit = capacity((uint32_t[]){board->width + 1, board->height + 1}, plan->least);
    if (plan->count == 0) {
        /* Rooms of the mean size, with their strips, then take two fifths of the board. */
        uint64_t twice_side = (uint64_t)plan->least + plan->most + 2;
        uint64_t usual = 8 * (uint64_t)board->width * board->height / (5 * twice_side * twice_side);
        uint64_t most_rooms = MIN(fit, MOST_ROOMS);
        uint64_t count = MIN(MAX(usual, 2), most_rooms);
        plan->count = (uint32_t)MAX(count, 1);
    }
    if (plan->count <= fit)
        return true;
    return fail(err,
                "%" PRIu32 " room%s of %" PRIu32 " by %" PRIu32
                " or more cannot fit: at most %" PRIu64 " can",
                plan->count, plural(plan->count), plan->least, plan->least, fit);
}

void header_add_room_plan(struct header *header, const struct room_plan *plan, struct error *err)
{
    if (plan->count)
        header_add_number(header, "rooms", plan->count, err);
    if (plan->least || plan->most) {
        struct room_plan settled = *plan;
        settle_room_sides(&settled, &header->board);
        char range[32];
        snprintf(range, sizeof range, "%" PRIu32 "..%" PRIu32, settled.least, settled.most);
        header_add_key(header, "room-size", range, err);
    }
}

static struct room draw_room(struct plot plot, const struct room_plan *plan, struct rng *rng)
{
    uint32_t size[2];
    uint32_t place[2];
    for (int axis = 0; axis < 2; axis++)
        size[axis] =
            plan->least + rng_below(rng, MIN(plan->most, plot.size[axis] - 1) - plan->least + 1);
    for (int axis = 0; axis < 2; axis++)
        place[axis] = plot.place[axis] + rng_below(rng, plot.size[axis] - size[axis]);
    return (struct room){
        {(int32_t)place[0], (int32_t)place[1]}, (int32_t)size[0], (int32_t)size[1]};
}

static void cut_at(struct plot whole, int axis, uint32_t cut, struct plot parts[2])
{
    parts[0] = parts[1] = whole;
    parts[0].size[axis] = cut;
    parts[1].size[axis] -= cut;
    parts[1].place[axis] += cut;
}

/*
 * Cuts a plot in two. The parts share its rooms in proportion to their sizes, but neither gets more
 * than it can hold.
 */
static void cut_plot(struct plot whole, uint32_t least, struct rng *rng, struct plot parts[2])
{
    int axis = whole.size[1] > whole.size[0];
    uint32_t length = whole.size[axis];
    uint32_t margin = MAX(length / 3, least + 1);
    uint32_t cut = margin + rng_below(rng, length - 2 * margin + 1);
    cut_at(whole, axis, cut, parts);
    /*
     * If the parts cannot hold all the rooms, move the cut to a multiple of the smallest plot's
     * size, which wastes no space.
     */
    if (capacity(parts[0].size, least) + capacity(parts[1].size, least) < whole.rooms)
        cut_at(whole, axis, cut - cut % (least + 1), parts);
    uint64_t share = ((uint64_t)whole.rooms * parts[0].size[axis] + length / 2) / length;
    parts[1].rooms = (uint32_t)MIN(whole.rooms - MIN(share, capacity(parts[0].size, least)),
                                   capacity(parts[1].size, least));
    parts[0].rooms = whole.rooms - parts[1].rooms;
}

/* Fills carving->rooms from carving->room_plan, which must be settled. */
static bool place_rooms(struct carving *carving, struct rng *rng)
{
    const struct board *board = &carving->maze->header.board;
    const struct room_plan *plan = &carving->room_plan;
    ARRAY(struct plot) waiting = {0};
    struct plot plot = {{0, 0}, {board->width + 1, board->height + 1}, plan->count};
    carving->rooms.count = 0;
    while (!carving->err->failed) {
        if (plot.rooms > 1) {
            struct plot parts[2];
            cut_plot(plot, plan->least, rng, parts);
            (void)ARRAY_PUSH(waiting, parts[1], carving->err);
            plot = parts[0];
            continue;
        }
        if (plot.rooms == 1)
            (void)ARRAY_PUSH(carving->rooms, draw_room(plot, plan, rng), carving->err);
        if (waiting.count == 0)
            break;
        plot = waiting.items[--waiting.count];
    }
    free(waiting.items);
    return !carving->err->failed;
}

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
    separate_sets(sets, maze->cells.count);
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
