/*
 * Builds an outline from the cells of a mask or shape, and answers questions about it. A "piece" is
 * a group of those cells that touch each other, and a "crumb" is a piece of one or two cells.
 */
#include "outline.h"

#include "walk.h"

#include <inttypes.h>
#include <stdio.h>

/*
 * The marks in an outline's map. A finished map has no WANTED or COUNTED, and its cells are exactly
 * the positions with a mark of INSIDE or more.
 */
enum {
    EMPTY = UNMARKED, /* no cell; in a finished map, a hole */
    OUTSIDE,          /* no cell, and connected to the edge of the board */
    WANTED,           /* added by outline_add_cell */
    COUNTED,          /* the same, after its piece has been measured */
    INSIDE,           /* a cell of the maze */
    FIRST_PIECE,      /* a cell of end_pieces[0] */
    LAST_PIECE,       /* a cell of end_pieces[1] */
};

enum { PIECES_NAMED = 4, LARGEST_CRUMB = 2 };

struct pieces {
    uint32_t count, crumbs;
    struct spot firsts[PIECES_NAMED]; /* where the first few pieces are, for a message */
    cell_id largest;
    uint32_t largest_size;
};

void outline_full(struct outline *outline, struct board board)
{
    outline->board = board;
    outline->cell_count = outline->empty_floors[START] = outline->empty_floors[GOAL] = 0;
    for (int32_t y = 0; y < (int32_t)board.height; y++)
        outline->cell_count += board_row(&board, y).length;
}

/*
 * Gives a new mark to `cell` and to all cells connected to it that share its old mark, whatever the
 * walls. Returns how many it changed.
 */
static uint32_t flood(struct walk walk, cell_id cell, int mark, struct error *err)
{
    cell_list stack = {0};
    int old_mark = get_mark(walk, cell);
    uint32_t size = 1;
    set_mark(walk, cell, mark);
    for (;; size++) {
        for (int side = 0; side < walk.sides; side++) {
            cell_id next = cell_behind(walk, cell, side);
            if (get_mark(walk, next) == old_mark && ARRAY_PUSH(stack, (uint32_t)next, err))
                set_mark(walk, next, mark);
        }
        if (stack.count == 0)
            break;
        cell = stack.items[--stack.count];
    }
    free(stack.items);
    return size;
}

static struct pieces find_pieces(struct walk walk, struct error *err)
{
    struct pieces pieces = {0};
    for (cell_id cell = 0; !err->failed && (cell = maze_next_cell(walk.maze, cell));) {
        if (get_mark(walk, cell) != WANTED)
            continue;
        if (pieces.count < PIECES_NAMED)
            pieces.firsts[pieces.count] = maze_spot(walk.maze, cell);
        pieces.count++;
        uint32_t size = flood(walk, cell, COUNTED, err);
        pieces.crumbs += size <= LARGEST_CRUMB;
        if (size > pieces.largest_size) {
            pieces.largest = cell;
            pieces.largest_size = size;
        }
    }
    return pieces;
}

static bool refuse_pieces(const struct pieces *pieces, struct error *err)
{
    char places[PIECES_NAMED * 32] = "";
    for (uint32_t i = 0; i < MIN(pieces->count, PIECES_NAMED); i++)
        snprintf(places + strlen(places), sizeof places - strlen(places), " %" PRId32 ",%" PRId32,
                 pieces->firsts[i].x, pieces->firsts[i].y);
    return fail(err,
                "the shape is in %" PRIu32 " pieces, at%s%s: "
                "give " SETTING("silhouette") " for a drawing with an outline, or " SETTING(
                    "bridge") " or " SETTING("keep-largest"),
                pieces->count, places, pieces->count > PIECES_NAMED ? " and more" : "");
}

/* Erases the pieces that were not kept, and then tells the outside from the holes. */
static void mark_outside(struct walk walk, struct error *err)
{
    /* A hole in one floor is still a hole, whatever lies above or below it. */
    walk.sides = walk.maze->header.board.grid->wall_sides;
    for (cell_id cell = 0; (cell = maze_next_cell(walk.maze, cell));)
        if (get_mark(walk, cell) == COUNTED)
            set_mark(walk, cell, EMPTY);
    for (cell_id cell = 0; !err->failed && (cell = maze_next_cell(walk.maze, cell));) {
        if (get_mark(walk, cell) == EMPTY &&
            sides_marked(walk, cell, exits_at(walk, cell), MARK_NO_CELL))
            flood(walk, cell, OUTSIDE, err);
    }
}

bool outline_begin(struct outline *outline, struct board board, struct error *err)
{
    outline->board = board;
    /*
     * No tunnel can pass under a gap, so tunnels join no pieces and the map leaves them out. Stairs
     * do join floors, so the map keeps those.
     */
    if (board.grid->has_tunnels)
        board.grid = board.grid->base;
    return maze_create(&outline->map, board, err);
}

void outline_add_cell(struct outline *outline, struct spot spot)
{
    set_mark(walk_of(&outline->map), maze_id(&outline->map, spot), WANTED);
}

/* Finds the first and the last cell along the board's longer side. */
static void find_extremes(struct walk walk, cell_id extremes[2])
{
    const struct board *board = &walk.maze->header.board;
    int32_t least = INT32_MAX;
    int32_t most = -1;
    for (cell_id cell = 0; (cell = maze_next_cell(walk.maze, cell));) {
        struct spot spot = maze_spot(walk.maze, cell);
        int32_t along = board->width >= board->height ? spot.x : spot.y;
        if (get_mark(walk, cell) == EMPTY)
            continue;
        extremes[0] = along < least ? cell : extremes[0];
        extremes[1] = along >= most ? cell : extremes[1];
        least = MIN(least, along);
        most = MAX(most, along);
    }
}

static void join_by_bridges(struct outline *outline, struct error *err)
{
    struct walk walk = walk_of(&outline->map);
    cell_id extremes[2] = {0};
    find_extremes(walk, extremes);
    flood(walk, extremes[0], FIRST_PIECE, err);
    if (get_mark(walk, extremes[1]) == COUNTED) {
        flood(walk, extremes[1], LAST_PIECE, err);
        memcpy(outline->end_pieces, extremes, sizeof extremes);
    }
    bridge_pieces(&outline->map, COUNTED, err);
    for (cell_id cell = 0; (cell = maze_next_cell(walk.maze, cell));) {
        if (get_mark(walk, cell) == COUNTED)
            set_mark(walk, cell, INSIDE);
        outline->cell_count += get_mark(walk, cell) != EMPTY;
    }
}

bool outline_finish(struct outline *outline, enum pieces_rule rule, struct error *err)
{
    struct walk walk = walk_of(&outline->map);
    outline->cell_count = 0;
    struct pieces pieces = find_pieces(walk, err);
    uint32_t kept = pieces.count - (rule == DROP_CRUMBS ? pieces.crumbs : 0);
    if (pieces.count > 1 && rule == BRIDGE_PIECES)
        join_by_bridges(outline, err);
    else if (pieces.count > 1 && kept != 1 && rule != KEEP_LARGEST)
        refuse_pieces(&pieces, err);
    else if (pieces.count > 0)
        outline->cell_count = flood(walk, pieces.largest, INSIDE, err);
    if (outline->cell_count < 2)
        fail(err, "the shape has no room for a maze: it needs two cells side by side");
    if (!err->failed)
        mark_outside(walk, err);
    outline->shaped = outline->cell_count < (uint64_t)outline->board.width * outline->board.height;
    return !err->failed;
}

bool outline_of_maze(struct outline *outline, const struct maze *maze, struct error *err)
{
    const struct board *board = &maze->header.board;
    outline_full(outline, *board);
    outline->shaped = false;
    for (int32_t y = 0; y < (int32_t)board->height && !outline->shaped; y++)
        outline->shaped = memchr(maze_row(maze, y), NO_CELL, board_row(board, y).length);
    if (!outline->shaped || !outline_begin(outline, *board, err))
        return !err->failed;
    outline->cell_count = 0;
    cell_id last = 0;
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell)); outline->cell_count++) {
        set_mark(walk_of(&outline->map), cell, INSIDE);
        last = cell;
    }
    if (last) {
        int32_t rows_before = maze_spot(maze, maze_next_cell(maze, 0)).y;
        int32_t rows_after = (int32_t)board->height - 1 - maze_spot(maze, last).y;
        outline->empty_floors[START] = (uint32_t)(rows_before / floor_height(board));
        outline->empty_floors[GOAL] = (uint32_t)(rows_after / floor_height(board));
    }
    mark_outside(walk_of(&outline->map), err);
    return !err->failed;
}

/* Returns INSIDE for a cell, EMPTY for a hole, and OUTSIDE for anything else. */
static int ground_at(const struct outline *outline, struct spot spot)
{
    if (!board_holds(&outline->board, spot))
        return OUTSIDE;
    return outline->shaped ? MIN(mark_of(maze_at(&outline->map, spot)), INSIDE) : INSIDE;
}

bool outline_has_cell(const struct outline *outline, struct spot spot)
{
    return ground_at(outline, spot) == INSIDE;
}

int32_t outline_end_floor(const struct outline *outline, enum role role)
{
    uint32_t empty = outline->empty_floors[role];
    uint32_t floor = role == START ? empty : MAX(outline->board.floors, 1) - 1 - empty;
    return (int32_t)floor * floor_height(&outline->board);
}

int outline_end_piece(const struct outline *outline, struct spot spot)
{
    if (outline->board.grid->has_floors) {
        int32_t top = spot.y - spot.y % floor_height(&outline->board);
        if (top == outline_end_floor(outline, START))
            return 0;
        return top == outline_end_floor(outline, GOAL) ? 1 : -1;
    }
    int mark = mark_of(maze_at(&outline->map, spot));
    if (mark == FIRST_PIECE)
        return 0;
    return mark == LAST_PIECE ? 1 : -1;
}

unsigned outline_outer_sides(const struct outline *outline, struct spot spot)
{
    const struct board *board = &outline->board;
    if (!outline_has_cell(outline, spot))
        return 0;
    unsigned sides = 0;
    for (int side = 0; side < board->grid->sides; side++)
        if (is_visible(board_side(board, spot, side)) &&
            ground_at(outline, board_across(board, spot, side)) == OUTSIDE)
            sides |= 1U << side;
    return sides;
}

bool outline_on_edge(const struct outline *outline, struct spot spot)
{
    return outline->board.grid->lacks_edge ? outline_has_cell(outline, spot)
                                           : outline_outer_sides(outline, spot) != 0;
}

static int64_t squared(int64_t number)
{
    return number * number;
}

struct spot outline_nearest(const struct outline *outline, struct spot target, bool on_edge,
                            const struct spot *except)
{
    /*
     * On a full board the answer is the target or a cell close to it. Searching the whole board
     * would take longer than making the maze.
     */
    int32_t reach = outline->shaped ? MAX_SIDE_LENGTH : 2;
    int32_t top = target.y - target.y % floor_height(&outline->board);
    int32_t bottom = MIN(target.y + reach, top + floor_height(&outline->board) - 1);
    int32_t right = MIN(target.x + reach, (int32_t)outline->board.width - 1);
    struct spot best = {-1, -1};
    int64_t least = INT64_MAX;
    for (struct spot spot = {0, MAX(target.y - reach, top)}; spot.y <= bottom; spot.y++) {
        for (spot.x = MAX(target.x - reach, 0); spot.x <= right; spot.x++) {
            int64_t distance = squared(spot.x - target.x) + squared(spot.y - target.y);
            if (distance < least && !(except && same_spot(spot, *except)) &&
                (on_edge ? outline_on_edge(outline, spot) : outline_has_cell(outline, spot))) {
                best = spot;
                least = distance;
            }
        }
    }
    return best;
}

bool outline_stamp(const struct outline *outline, struct maze *maze, struct error *err)
{
    if (!maze_create(maze, outline->board, err))
        return false;
    for (size_t i = 0; outline->shaped && i < maze->cells.count; i++)
        if (mark_of(outline->map.cells.items[i]) < INSIDE)
            maze->cells.items[i] = NO_CELL;
    return true;
}

void outline_free(struct outline *outline)
{
    maze_release(&outline->map);
}
