/* Joins a maze of squares to its reflection on the right. */
#include "passes.h"
#include "to_tiles.h"

#include "src/analysis/regions.h"
#include "src/analysis/search.h"

/* In the reflection, a cell's east wall is the one that its west neighbour stored. */
static void copy_halves(struct maze *to, const struct maze *from)
{
    const struct board *half = &from->header.board;
    ptrdiff_t last = (ptrdiff_t)to->header.board.width - 1;
    for (int32_t y = 0; y < (int32_t)half->height; y++) {
        const uint8_t *cells = maze_row(from, y);
        uint8_t *row = maze_row(to, y);
        row[half->width] = NO_CELL; /* the column between the halves, if there is one */
        memcpy(row, cells, half->width);
        for (ptrdiff_t x = 0; x < (ptrdiff_t)half->width; x++)
            row[last - x] =
                cells[x] == NO_CELL ? NO_CELL : (cells[x] & WALL_DOWN) | (cells[x - 1] & WALL_NEXT);
    }
}

/*
 * Finds the cell from which a passage will lead to the other half. Among the cells that the start
 * can reach, it takes those farthest to the right, and of those the nearest to the goal's row.
 * The x of the result is -1 if the maze has no cells.
 */
static struct spot find_junction(struct maze *maze, struct error *err)
{
    const struct end *start = header_end(&maze->header, START);
    const struct end *goal = header_end(&maze->header, GOAL);
    if (start)
        search_region(maze, maze_id(maze, start->spot), NULL, NULL, err);

    int32_t row = goal ? goal->spot.y : (int32_t)maze->header.board.height / 2;
    struct spot best = {-1, 0};
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));) {
        if (start && get_mark(walk_of(maze), cell) == UNMARKED)
            continue;
        struct spot spot = maze_spot(maze, cell);
        if (spot.x > best.x || (spot.x == best.x && abs(spot.y - row) < abs(best.y - row)))
            best = spot;
    }
    maze_clear_marks(maze);
    return best;
}

static bool is_perfect(const struct maze *maze, struct error *err)
{
    struct regions regions = {0};
    bool perfect =
        regions_of_maze(&regions, maze, err) && regions.loops == 0 && regions_count(&regions) == 1;
    regions_free(&regions);
    return perfect;
}

/*
 * The halves stand one column apart where touching would spoil the maze: where it would close a
 * door, or make loops in a perfect map of tiles, whose floor tiles are joined wherever they touch.
 */
static bool needs_gap(const struct maze *maze, struct spot junction, bool is_map, struct error *err)
{
    int32_t last = (int32_t)maze->header.board.width - 1;
    for (size_t i = 0; i < maze->header.ends.count; i++) {
        const struct end *end = &maze->header.ends.items[i];
        if (end->role == DOOR && end->side == EAST && end->spot.x == last &&
            end->spot.y != junction.y)
            return true;
    }
    uint32_t touching = 0;
    for (int32_t y = 0; is_map && y < (int32_t)maze->header.board.height; y++)
        touching += maze_row(maze, y)[last] != NO_CELL;
    return touching > 1 && is_perfect(maze, err);
}

/* An opening cannot face a cell. There a start or a goal loses it, and a door becomes a passage. */
static void add_end(struct maze *to, struct end end, struct error *err)
{
    bool faces_cell = end.side != NO_SIDE &&
                      maze_at(to, board_across(&to->header.board, end.spot, end.side)) != NO_CELL;
    if (faces_cell && end.role == DOOR) {
        open_wall(walk_of(to), maze_id(to, end.spot), to->exits, end.side);
        return;
    }
    end.side = faces_cell ? NO_SIDE : end.side;
    header_add_end(&to->header, end, err);
}

static void add_mirrored_ends(struct maze *to, const struct header *half, struct error *err)
{
    bool has_start = header_end(half, START);
    for (size_t i = 0; i < half->ends.count; i++) {
        struct end end = half->ends.items[i];
        if (end.role == GOAL && has_start)
            continue;
        int side = end.side == EAST ? WEST : end.side == WEST ? EAST : end.side;
        add_end(to, end, err);
        add_end(to,
                (struct end){end.role == DOOR ? DOOR : GOAL, reflected(&to->header.board, end.spot),
                             side},
                err);
    }
}

bool mirror_maze(struct maze *to, struct maze *from, struct error *err)
{
    const struct board *half = &from->header.board;
    bool is_map = !tile_map_of(from).lattice;
    struct spot junction = find_junction(from, err);
    uint32_t width = 2 * half->width + needs_gap(from, junction, is_map, err);
    if (width > MAX_SIDE_LENGTH)
        return fail(err, "twice as wide is too large: the limit is %d a side", MAX_SIDE_LENGTH);
    if (err->failed || !maze_create(to, board_of(&grid_square, width, half->height), err))
        return false;
    copy_halves(to, from);

    /* This opens each cell to the east, and makes a cell where there was none. */
    uint8_t *row = maze_row(to, junction.y);
    int32_t end = reflected(&to->header.board, junction).x;
    for (int32_t x = junction.x; junction.x >= 0 && x < end; x++)
        row[x] &= WALL_DOWN;
    if (is_map)
        open_all_walls(to);
    add_mirrored_ends(to, &from->header, err);
    return !err->failed;
}
