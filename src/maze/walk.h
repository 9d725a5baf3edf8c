/* Moves from cell to cell in a whole maze on any grid, and reads and sets walls and marks. */
#ifndef MAZE_WALK_H
#define MAZE_WALK_H

#include "cells.h"

/*
 * What a loop needs to know about a maze. It is passed by value so that it can stay in registers.
 */
struct walk {
    uint8_t *cells;
    const struct maze *maze;
    const struct exits *exits; /* two tables, for even and odd cell ids */
    int sides;
    bool uniform;   /* every cell has the same exits */
    bool irregular; /* these two tables do not serve every cell */
};

static inline struct walk walk_of(const struct maze *maze)
{
    return (struct walk){.cells = maze->cells.items,
                         .maze = maze,
                         .exits = maze->exits,
                         .sides = maze->header.board.grid->sides,
                         .irregular = maze->rows.count > 0};
}

/* Returns maze->exits[0] of a plain square maze, in a form whose constants the compiler can see. */
static ALWAYS_INLINE struct exits square_exits(const struct maze *maze)
{
    cell_id down = maze->stride;
    return (struct exits){
        .step = {[NORTH] = -down, [EAST] = 1, [SOUTH] = down, [WEST] = (cell_id)-1},
        .owner = {[NORTH] = -down, [WEST] = (cell_id)-1},
        .owned_step = {1, down},
        .bit = {[NORTH] = WALL_DOWN, [EAST] = WALL_NEXT, [SOUTH] = WALL_DOWN, [WEST] = WALL_NEXT},
        .back = {[NORTH] = SOUTH, [EAST] = WEST, [SOUTH] = NORTH, [WEST] = EAST}};
}

/*
 * Makes a walk for the plain square grid. `exits` should be a local copy, so that the compiler
 * knows that writing to a cell cannot change it.
 */
static ALWAYS_INLINE struct walk square_walk_of(const struct maze *maze, const struct exits *exits)
{
    return (struct walk){
        .cells = maze->cells.items, .maze = maze, .exits = exits, .sides = 4, .uniform = true};
}

/*
 * Calls function(walk, ...) with a walk of the maze. Both branches give the same result. The first
 * passes constants, so the compiler builds a faster copy of an ALWAYS_INLINE function for the
 * square grid, which is the most common. That copy has no watcher, so tell_watcher costs it
 * nothing. A build for small size has only the general copy.
 */
#ifdef __OPTIMIZE_SIZE__
#define WALK(maze, function, ...) function(walk_of(maze), __VA_ARGS__)
#else
#define WALK(maze, function, ...)                                                            \
    ((maze)->header.board.grid->is_plain && !(maze)->watcher                                 \
         ? function(square_walk_of(maze, (struct exits[]){square_exits(maze)}), __VA_ARGS__) \
         : function(walk_of(maze), __VA_ARGS__))
#endif

static ALWAYS_INLINE const struct exits *exits_at(struct walk walk, cell_id cell)
{
    if (walk.irregular) {
        struct spot spot = maze_spot(walk.maze, cell);
        /* With a branch here, the usual result does not wait for the slow division in maze_spot. */
        if ((uint32_t)(spot.x - 1) >= walk.maze->rows.items[spot.y].usual_cells)
            return unusual_exits(walk.maze, spot);
    }
    return &walk.exits[walk.uniform ? 0 : cell % 2];
}

/* Returns the place behind a side, which may hold NO_CELL. */
static ALWAYS_INLINE cell_id cell_behind(struct walk walk, cell_id cell, int side)
{
    return cell + exits_at(walk, cell)->step[side];
}

static ALWAYS_INLINE bool is_open(struct walk walk, cell_id cell, const struct exits *exits,
                                  int side)
{
    return ~walk.cells[cell + exits->owner[side]] & exits->bit[side];
}

/* A simpler and slower form of is_open. The spot must be a cell. */
static inline bool has_passage(const struct maze *maze, struct spot spot, int side)
{
    cell_id cell = maze_id(maze, spot);
    return is_open(walk_of(maze), cell, exits_at(walk_of(maze), cell), side);
}

/*
 * Returns the side that a move in this direction takes: the side itself, or on a weave the tunnel
 * that runs the same way. Returns NO_SIDE if a wall blocks the move.
 */
static inline int way_on(const struct maze *maze, struct spot spot, int side)
{
    if (maze->header.board.grid->has_tunnels && side < TUNNEL &&
        has_passage(maze, spot, TUNNEL + side))
        return TUNNEL + side;
    return has_passage(maze, spot, side) ? side : NO_SIDE;
}

static ALWAYS_INLINE void tell_watcher(struct walk walk, cell_id from, cell_id to)
{
    if (!walk.uniform && walk.maze->watcher)
        walk.maze->watcher->on_passage(walk.maze->watcher, from, to);
}

static ALWAYS_INLINE void open_wall(struct walk walk, cell_id cell, const struct exits *exits,
                                    int side)
{
    walk.cells[cell + exits->owner[side]] &= (uint8_t)~exits->bit[side];
    tell_watcher(walk, cell, cell + exits->step[side]);
}

static ALWAYS_INLINE int count_passages(struct walk walk, cell_id cell)
{
    const struct exits *exits = exits_at(walk, cell);
    int count = 0;
    for (int side = 0; side < walk.sides; side++)
        count += is_open(walk, cell, exits, side);
    return count;
}

/* Tells whether a tunnel runs under a cell. Such a cell must stay a straight corridor. */
static inline bool is_crossing(const struct maze *maze, cell_id cell)
{
    const uint8_t *cells = maze->cells.items;
    return maze->header.board.grid->has_tunnels &&
           !(cells[cell - 1] & WALL_EAST_TUNNEL && cells[cell - maze->stride] & WALL_SOUTH_TUNNEL);
}

/*
 * Marks 1 to EXIT_SLOTS point at a side: see mark_toward. The byte NO_CELL reads as MARK_NO_CELL,
 * so a missing cell never looks unmarked.
 */
enum { MARK_END = EXIT_SLOTS + 1, FIRST_FREE_MARK, MARK_NO_CELL = NO_CELL >> MARK_SHIFT };

static ALWAYS_INLINE int mark_toward(int side)
{
    return side + 1;
}

static ALWAYS_INLINE int marked_side(int mark)
{
    return mark - 1;
}

static ALWAYS_INLINE int mark_of(uint8_t byte)
{
    return byte >> MARK_SHIFT;
}

static ALWAYS_INLINE int get_mark(struct walk walk, cell_id cell)
{
    return mark_of(walk.cells[cell]);
}

static ALWAYS_INLINE void set_mark(struct walk walk, cell_id cell, int mark)
{
    walk.cells[cell] = (uint8_t)((walk.cells[cell] & WALL_BITS) | mark << MARK_SHIFT);
}

/*
 * Returns the sides whose neighbours have `mark`, as one bit for each side. The cell itself must
 * have a different mark, because a side that it lacks leads back to itself.
 */
static ALWAYS_INLINE unsigned sides_marked(struct walk walk, cell_id cell,
                                           const struct exits *exits, int mark)
{
    unsigned sides = 0;
    for (int side = 0; side < walk.sides; side++)
        sides |= (unsigned)(get_mark(walk, cell + exits->step[side]) == mark) << side;
    return sides;
}

/* Returns sides_marked(..., UNMARKED), in fewer instructions. */
static ALWAYS_INLINE unsigned unmarked_sides(struct walk walk, cell_id cell,
                                             const struct exits *exits)
{
    unsigned sides = 0;
    for (int side = walk.sides; side-- > 0;)
        sides += sides + (walk.cells[cell + exits->step[side]] <= WALL_BITS);
    return sides;
}

/* A list of cell ids. Every id fits in 32 bits, which halves the memory. */
typedef ARRAY(uint32_t) cell_list;

#endif
