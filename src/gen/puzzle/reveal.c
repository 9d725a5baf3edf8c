/*
 * Draws a route that fills a hidden picture.
 *
 * The method follows Okamoto and Uehara, "How to make a picturesque maze" (2009). Each block begins
 * as a loop through its four cells. Where two loops run side by side, they merge into one if their
 * two facing passages are closed and the two across them are opened:
 *
 *     o-o o-o        o-o-o-o
 *     | | | |   =>   |     |
 *     o-o o-o        o-o-o-o
 *
 * A loop merges into a path in the same way. So a path of blocks, the "spine", is laid from one
 * side of the picture to the other, and every other block of the picture is merged into it. The
 * blocks round the picture are merged too, into many loops of a middling size. That gives the whole
 * maze one texture, in which the picture does not show.
 *
 * The order of random draws: each try draws for the start's block, the goal's block, the flood that
 * finds the spine, the first cell, and the shuffle of the places where loops may merge.
 */
#include "puzzle.h"

#include "src/maze/sets.h"

/* A loop round the picture goes on merging until it has this many blocks. */
enum { DECOY_BLOCKS = 6 };

/* A spine can cut a few blocks off. If this many tries all do, the ends are put side by side. */
enum { MOST_TRIES = 24 };

/* Spots of blocks are counted from the picture's top left block, and may lie outside it. */
struct drawing {
    struct maze *maze;
    const struct bitmap *ink;
    const struct outline *blocks;
    struct spot corner;      /* the cell at the top left of the picture */
    uint32_t columns, count; /* of the maze's blocks, with any half blocks at its edges */
    uint32_t *sets, *sizes;  /* each loop is a set of blocks, and so is the route */
    uint32_t loops_left;     /* in the picture */
    struct maze flooded;     /* has a cell for each block, marked with its way to the goal */
    cell_list list;
    struct end start, goal;
    struct rng rng;
    struct error *err;
};

static int opposite(int side)
{
    return square_sides[side].back;
}

static struct spot beside(struct spot spot, int side)
{
    return (struct spot){spot.x + square_sides[side].dx, spot.y + square_sides[side].dy};
}

static void set_passage(struct maze *maze, struct spot spot, int side, bool is_passage)
{
    const struct exits *exits = &maze->exits[0];
    uint8_t *owner = &maze->cells.items[maze_id(maze, spot) + exits->owner[side]];
    *owner = (uint8_t)(is_passage ? *owner & ~exits->bit[side] : *owner | exits->bit[side]);
}

/* Opens or closes the top and the bottom, or the two sides, of a square of four cells. */
static void set_pair(struct maze *maze, struct spot top_left, int along, bool are_passages)
{
    set_passage(maze, top_left, along, are_passages);
    set_passage(maze, beside(top_left, EAST + SOUTH - along), along, are_passages);
}

static uint32_t set_of(const struct drawing *drawing, struct spot cell)
{
    return find_set(drawing->sets, (uint32_t)cell.y / BLOCK_SIDE * drawing->columns +
                                       (uint32_t)cell.x / BLOCK_SIDE);
}

static void join_cells(struct drawing *drawing, uint32_t a, uint32_t b)
{
    if (a != b)
        drawing->sizes[MIN(a, b)] = drawing->sizes[a] + drawing->sizes[b];
    join_named_sets(drawing->sets, a, b);
}

/* The block of a cell. The picture's corner is even, so this rounds down outside it too. */
static struct spot block_of(const struct drawing *drawing, struct spot cell)
{
    return (struct spot){cell.x / BLOCK_SIDE - drawing->corner.x / BLOCK_SIDE,
                         cell.y / BLOCK_SIDE - drawing->corner.y / BLOCK_SIDE};
}

/* Makes a loop of each block of the picture, or of each other block that the route has not used. */
static void make_loops(struct drawing *drawing, bool in_picture)
{
    const struct board *board = &drawing->maze->header.board;
    for (struct spot cell = {0, 0}; cell.y + 1 < (int32_t)board->height; cell.y += BLOCK_SIDE) {
        for (cell.x = 0; cell.x + 1 < (int32_t)board->width; cell.x += BLOCK_SIDE) {
            if (in_picture ? outline_has_cell(drawing->blocks, block_of(drawing, cell))
                           : drawing->sizes[set_of(drawing, cell)] == 1) {
                set_pair(drawing->maze, cell, EAST, true);
                set_pair(drawing->maze, cell, SOUTH, true);
            }
        }
    }
}

/* A random one of the blocks that lie farthest toward a side. */
static struct spot outermost_block(struct drawing *drawing, int side)
{
    struct spot chosen = {0, 0};
    int32_t farthest = INT32_MIN;
    uint32_t ties = 0;
    for (cell_id cell = 0; (cell = maze_next_cell(&drawing->flooded, cell));) {
        struct spot block = maze_spot(&drawing->flooded, cell);
        int32_t distance = block.x * square_sides[side].dx + block.y * square_sides[side].dy;
        if (distance < farthest)
            continue;
        ties = distance > farthest ? 1 : ties + 1;
        farthest = distance;
        if (rng_below(&drawing->rng, ties) == 0)
            chosen = block;
    }
    return chosen;
}

/*
 * Marks each block with a way to the goal's. Those ways wander, since a straight spine would show
 * as a row of teeth.
 */
static void flood_from(struct drawing *drawing, struct spot goal, int way_out)
{
    struct walk walk = walk_of(&drawing->flooded);
    uint32_t *waiting = drawing->list.items;
    waiting[0] = (uint32_t)maze_id(walk.maze, goal);
    set_mark(walk, waiting[0], mark_toward(way_out));
    for (uint32_t count = 1; count > 0;) {
        /* Half of the draws take the newest block. */
        uint32_t draw = rng_below(&drawing->rng, 2 * count);
        uint32_t *chosen = &waiting[MIN(draw, count - 1)];
        cell_id block = *chosen;
        *chosen = waiting[--count];
        int first_side = (int)rng_below(&drawing->rng, SQUARE_SIDES);
        for (int turn = 0; turn < SQUARE_SIDES; turn++) {
            int side = (first_side + turn) % SQUARE_SIDES;
            cell_id next = block + walk.exits->step[side];
            if (get_mark(walk, next) == UNMARKED) {
                set_mark(walk, next, mark_toward(opposite(side)));
                waiting[count++] = (uint32_t)next;
            }
        }
    }
}

/* Opens a passage of the route, and returns the cell that it leads to. */
static struct spot go(struct drawing *drawing, struct spot cell, int side)
{
    struct spot next = beside(cell, side);
    set_passage(drawing->maze, cell, side, true);
    join_cells(drawing, set_of(drawing, cell), set_of(drawing, next));
    return next;
}

/* Leads the route straight out of the picture to the edge of the maze. */
static struct end lead_out(struct drawing *drawing, struct spot cell, int side, enum role role)
{
    while (board_holds(&drawing->maze->header.board, beside(cell, side)))
        cell = go(drawing, cell, side);
    return (struct end){role, cell, side};
}

/*
 * Cuts a block's loop beside the cell where the route comes in, so that the route goes round it and
 * can then leave toward `side`. Just one of that cell's two neighbours in the block allows that.
 */
static struct spot go_round_block(struct drawing *drawing, struct spot cell, int side)
{
    int across = cell.x % BLOCK_SIDE ? WEST : EAST;
    int down = cell.y % BLOCK_SIDE ? NORTH : SOUTH;
    int cut = side == across || side == opposite(down) ? across : down;
    set_passage(drawing->maze, cell, cut, false);
    drawing->loops_left--;
    return beside(cell, cut);
}

static void lay_spine(struct drawing *drawing, int way_in, bool crosses)
{
    struct spot first = outermost_block(drawing, way_in);
    struct spot last = crosses ? outermost_block(drawing, opposite(way_in)) : first;
    flood_from(drawing, last, crosses ? opposite(way_in) : way_in);
    struct spot cell = {drawing->corner.x + BLOCK_SIDE * first.x,
                        drawing->corner.y + BLOCK_SIDE * first.y};
    if (rng_below(&drawing->rng, 2))
        cell = beside(cell, way_in == WEST ? SOUTH : EAST);
    drawing->start = lead_out(drawing, cell, way_in, START);
    for (;;) {
        struct spot block = block_of(drawing, cell);
        int side = marked_side(mark_of(maze_at(&drawing->flooded, block)));
        cell = go_round_block(drawing, cell, side);
        if (same_spot(block, last)) {
            drawing->goal = lead_out(drawing, cell, side, GOAL);
            return;
        }
        cell = go(drawing, cell, side);
    }
}

/* Lists the top left cell of every square of four cells, in a random order. */
static void shuffle_squares(struct drawing *drawing)
{
    uint32_t *squares = drawing->list.items;
    uint32_t count = 0;
    for (cell_id cell = 0; (cell = maze_next_cell(drawing->maze, cell));) {
        if (drawing->maze->cells.items[cell + drawing->maze->stride + 1] == NO_CELL)
            continue;
        shuffle_in(squares, count++, (uint32_t)cell, &drawing->rng);
    }
    drawing->list.count = count;
}

/* Merges two loops, or in the picture a loop and the route, if both run `along` a square. */
static void try_merge(struct drawing *drawing, struct spot top_left, int along, bool in_picture)
{
    int across = EAST + SOUTH - along;
    struct spot facing = beside(top_left, across);
    if (!has_passage(drawing->maze, top_left, along) || !has_passage(drawing->maze, facing, along))
        return;
    uint32_t a = set_of(drawing, top_left);
    uint32_t b = set_of(drawing, facing);
    uint32_t route = set_of(drawing, drawing->start.spot);
    bool is_wanted = in_picture || (a != route && b != route &&
                                    MIN(drawing->sizes[a], drawing->sizes[b]) < DECOY_BLOCKS);
    if (a == b || !is_wanted)
        return;
    set_pair(drawing->maze, top_left, along, false);
    set_pair(drawing->maze, top_left, across, true);
    join_cells(drawing, a, b);
    drawing->loops_left -= in_picture;
}

static void merge_loops(struct drawing *drawing, bool in_picture)
{
    for (size_t i = 0; i < drawing->list.count; i++) {
        struct spot top_left = maze_spot(drawing->maze, drawing->list.items[i]);
        try_merge(drawing, top_left, EAST, in_picture);
        try_merge(drawing, top_left, SOUTH, in_picture);
    }
}

/* Leaves `loops_left` at 0 if the route has come to hold the whole picture. */
static bool try_route(struct drawing *drawing, int way_in, bool crosses)
{
    struct error *err = drawing->err;
    if (!maze_create(drawing->maze, drawing->maze->header.board, err) ||
        !outline_stamp(drawing->blocks, &drawing->flooded, err))
        return false;
    for (uint32_t block = 0; block < drawing->count; block++) {
        drawing->sets[block] = block;
        drawing->sizes[block] = 1;
    }
    drawing->loops_left = (uint32_t)drawing->blocks->cell_count;
    make_loops(drawing, true);
    lay_spine(drawing, way_in, crosses);
    shuffle_squares(drawing);
    merge_loops(drawing, true);
    /* A merge makes new passages, by which a loop that was cut off may merge after all. */
    if (drawing->loops_left > 0)
        merge_loops(drawing, true);
    return true;
}

static bool is_ink(const struct drawing *drawing, uint32_t cell)
{
    struct spot block = block_of(drawing, maze_spot(drawing->maze, cell));
    return outline_has_cell(drawing->blocks, block) &&
           bitmap_row(drawing->ink, (uint32_t)block.y)[block.x];
}

/* Whether the last four cells of the route make a U whose bend is no part of the picture. */
static bool ends_in_idle_bend(const struct drawing *drawing, const cell_list *route)
{
    if (route->count < 4)
        return false;
    const uint32_t *bend = route->items + route->count - 4;
    uint32_t apart = MAX(bend[0], bend[3]) - MIN(bend[0], bend[3]);
    return (apart == 1 || apart == drawing->maze->stride) && !is_ink(drawing, bend[1]) &&
           !is_ink(drawing, bend[2]);
}

/* Follows the route. It skips the bends of a bridge, which leaves most bridges one cell wide. */
static void list_route(struct drawing *drawing, cell_list *route)
{
    struct spot cell = drawing->start.spot;
    route->count = 0;
    for (int back = drawing->start.side;;) {
        route->items[route->count++] = (uint32_t)maze_id(drawing->maze, cell);
        if (ends_in_idle_bend(drawing, route)) {
            route->count -= 2;
            route->items[route->count - 1] = route->items[route->count + 1];
        }
        if (same_spot(cell, drawing->goal.spot))
            return;
        int side = 0;
        while (side == back || !has_passage(drawing->maze, cell, side))
            side++;
        cell = beside(cell, side);
        back = opposite(side);
    }
}

static bool draw(struct drawing *drawing, cell_list *route)
{
    /* The route crosses the picture in the direction in which it comes nearest to the edges. */
    int way_in = drawing->corner.x <= drawing->corner.y ? WEST : NORTH;
    uint32_t tries = 0;
    do {
        if (!try_route(drawing, way_in, tries++ < MOST_TRIES))
            return false;
    } while (drawing->loops_left > 0);
    list_route(drawing, route);
    make_loops(drawing, false);
    merge_loops(drawing, false);
    return true;
}

bool draw_reveal(const struct hidden_picture *picture, struct maze *maze, struct rng rng,
                 end_list *ends, cell_list *route, struct error *err)
{
    const struct board *board = &maze->header.board;
    const struct board *blocks = &picture->blocks.board;
    size_t cells = (size_t)board->width * board->height;
    struct drawing drawing = {
        .rng = rng,
        .err = err,
        .ink = &picture->ink,
        .maze = maze,
        .blocks = &picture->blocks,
        .corner = {(int32_t)((board->width / BLOCK_SIDE - blocks->width) / 2 * BLOCK_SIDE),
                   (int32_t)((board->height / BLOCK_SIDE - blocks->height) / 2 * BLOCK_SIDE)},
        .columns = board->width / BLOCK_SIDE + 1};
    drawing.count = drawing.columns * (board->height / BLOCK_SIDE + 1);
    drawing.sets = allocate(drawing.count, sizeof *drawing.sets, err);
    drawing.sizes = allocate(drawing.count, sizeof *drawing.sizes, err);
    bool is_drawn = drawing.sets && drawing.sizes && ARRAY_RESERVE(drawing.list, cells, err) &&
                    ARRAY_RESERVE(*route, cells, err) && draw(&drawing, route) &&
                    ARRAY_PUSH(*ends, drawing.start, err) && ARRAY_PUSH(*ends, drawing.goal, err);
    free(drawing.sets);
    free(drawing.sizes);
    free(drawing.list.items);
    maze_release(&drawing.flooded);
    return is_drawn;
}
