/* The library's calls that open or close a side of a cell, and say where cells and sides lie. */
#include "results.h"

#include "src/maze/geometry.h"
#include "src/maze/walk.h"

/* Returns the description of a side, or fails and returns null if the cell lacks it. */
static const struct side *require_side(const struct maze *maze, struct spot spot, int side,
                                       struct error *err)
{
    if (!require_cell(maze, spot.x, spot.y, err))
        return NULL;
    const struct board *board = &maze->header.board;
    if (side >= 0 && side < board->grid->sides && board_side(board, spot, side)->name)
        return board_side(board, spot, side);
    fail(err, "cell %d,%d has no side %d", (int)spot.x, (int)spot.y, side);
    return NULL;
}

/* Whether any tunnel under a place of a weave has a straight corridor over it, and nothing else. */
static bool is_sound_crossing(const struct maze *maze, struct spot spot)
{
    cell_id cell = maze_id(maze, spot);
    if (!is_crossing(maze, cell))
        return true;
    bool runs_east = !(maze->cells.items[cell - 1] & WALL_EAST_TUNNEL);
    bool runs_south = !(maze->cells.items[cell - maze->stride] & WALL_SOUTH_TUNNEL);
    for (int side = 0; side < maze->header.board.grid->sides; side++) {
        bool is_corridor = side < TUNNEL && side % 2 == (runs_east ? NORTH : EAST);
        if (maze_at(maze, spot) == NO_CELL || has_passage(maze, spot, side) != is_corridor)
            return false;
    }
    return !(runs_east && runs_south);
}

static void flip_wall(struct maze *maze, struct spot spot, int side)
{
    cell_id cell = maze_id(maze, spot);
    const struct exits *exits = exits_at(walk_of(maze), cell);
    maze->cells.items[cell + exits->owner[side]] ^= exits->bit[side];
}

static bool flip_inner_side(struct maze *maze, struct spot spot, int side, struct error *err)
{
    struct spot behind = board_across(&maze->header.board, spot, side);
    struct spot between = {(spot.x + behind.x) / 2, (spot.y + behind.y) / 2};
    flip_wall(maze, spot, side);
    if (!maze->header.board.grid->has_tunnels ||
        (is_sound_crossing(maze, spot) && is_sound_crossing(maze, between) &&
         is_sound_crossing(maze, behind)))
        return true;
    flip_wall(maze, spot, side);
    return fail(err,
                "a tunnel must run under a straight corridor, and from one plain cell to another");
}

/* Removes an opening from the ends. A door is nothing but its opening, so it goes altogether. */
static void close_opening(end_list *ends, struct spot spot, int side)
{
    size_t kept = 0;
    for (size_t i = 0; i < ends->count; i++) {
        struct end end = ends->items[i];
        bool is_here = same_spot(end.spot, spot) && end.side == side;
        end.side = is_here ? NO_SIDE : end.side;
        if (!is_here || end.role != DOOR)
            ends->items[kept++] = end;
    }
    ends->count = kept;
}

static bool flip_opening(struct header *header, struct spot spot, int side, struct error *err)
{
    /* With more ends than this, the header might be too long to write. */
    enum { MOST_ENDS = MAX_LINE / 64 };
    if (header_has_opening(header, spot, side))
        close_opening(&header->ends, spot, side);
    else if (board_side(&header->board, spot, side)->hidden)
        return fail(err, "a tunnel or stairs must lead to a cell");
    else if (header->ends.count >= MOST_ENDS)
        return fail(err, "a maze with %d ends and doors has no room for another", MOST_ENDS);
    else
        header_add_end(header, (struct end){DOOR, spot, side}, err);
    return header_place_ends(header, err);
}

/* Takes all the memory that a change may need, so that none can fail half done. */
static bool reserve_for_change(struct header *header, struct error *err)
{
    return ARRAY_RESERVE(header->keys, header->keys.count + sizeof "edited=1", err) &&
           ARRAY_RESERVE(header->ends, header->ends.count + 1, err) &&
           ARRAY_RESERVE(header->placed, header->ends.count + 1, err);
}

bool maze_set_side(struct maze *maze, int x, int y, int side, bool open, struct maze_error *error)
{
    struct error err;
    error_start(&err);
    struct spot spot = {x, y};
    if (require_side(maze, spot, side, &err) && open == (maze_walls(maze, x, y) >> side & 1) &&
        reserve_for_change(&maze->header, &err)) {
        bool is_inner = maze_at(maze, board_across(&maze->header.board, spot, side)) != NO_CELL;
        if (is_inner ? flip_inner_side(maze, spot, side, &err)
                     : flip_opening(&maze->header, spot, side, &err))
            header_set_key(&maze->header, "edited", "1", &err);
    }
    return report(&err, NULL, error);
}

static struct maze_point public_point(struct point point)
{
    return (struct maze_point){point.x, point.y};
}

struct maze_point maze_extent(const struct maze *maze)
{
    const struct board *board = maze ? &maze->header.board : NULL;
    return public_point(board ? geometry_of(board->grid)->extent(board) : (struct point){0, 0});
}

bool maze_center(const struct maze *maze, int x, int y, struct maze_point *center,
                 struct maze_error *error)
{
    struct error err;
    error_start(&err);
    if (require_cell(maze, x, y, &err) && require(center, "pointer to the center", &err)) {
        const struct board *board = &maze->header.board;
        *center = public_point(geometry_of(board->grid)->centre(board, (struct spot){x, y}));
    }
    return report(&err, NULL, error);
}

/* The engine measures whole turns from straight up. */
static double radians_of(double turns)
{
    const double whole_turn = 6.283185307179586;
    return (turns - 0.25) * whole_turn;
}

bool maze_side_line(const struct maze *maze, int x, int y, int side, struct maze_line *line,
                    struct maze_error *error)
{
    struct error err;
    error_start(&err);
    const struct side *rule = require_side(maze, (struct spot){x, y}, side, &err);
    if (rule && rule->hidden) {
        fail(&err, "side %s is a tunnel or stairs, which has no line", rule->name);
    } else if (rule && require(line, "pointer to the line", &err)) {
        const struct board *board = &maze->header.board;
        struct segment edge = geometry_of(board->grid)->edge(board, (struct spot){x, y}, side);
        *line = (struct maze_line){public_point(edge.from), .to = public_point(edge.to)};
        if (edge.kind == ARC)
            *line = (struct maze_line){line->from,
                                       line->to,
                                       public_point(edge.centre),
                                       edge.radius,
                                       radians_of(edge.from_turns),
                                       radians_of(edge.to_turns)};
    }
    return report(&err, NULL, error);
}
