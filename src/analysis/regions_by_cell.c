/*
 * Finds regions with one union-find (see sets.h) over all the cells of a maze, so a passage may
 * lead to any row. The working memory holds the sets, indexed by cell_id, and after them a list as
 * long as one row. regions.h says why this method is needed beside the one that goes row by row.
 */
#include "regions_by_cell.h"

#include "src/maze/sets.h"

/*
 * Makes a set of each run of cells in a row that no wall divides. If the row wraps round, the
 * passage from its last cell to its first is left for join_side.
 */
static void join_runs(struct regions *regions, const struct maze *maze, int32_t y)
{
    const uint8_t *cells = maze->cells.items;
    uint32_t *restrict sets = regions->space.items;
    uint32_t first = (uint32_t)maze_id(maze, (struct spot){0, y});
    uint32_t end = first + maze->header.board.width;
    for (uint32_t cell = first, run = first; cell < end; cell++) {
        sets[cell] = run;
        run = cells[cell] & WALL_NEXT ? cell + 1 : run;
    }
    uint32_t present = 0;
    uint32_t open = 0;
    for (size_t cell = first; cell < end; cell++) {
        present += cells[cell] != NO_CELL;
        open += ~cells[cell] & WALL_NEXT;
    }
    regions->cells += present;
    regions->passages += open - (~cells[end - 1] & WALL_NEXT);
}

/*
 * Follows the passages through one side of the cells from `from` to the end of its row. The open
 * ones are listed first, in a loop with no branch, since the processor could not predict random
 * walls.
 */
static void join_side(struct regions *regions, const struct maze *maze, struct spot from, int side)
{
    const struct board *board = &maze->header.board;
    const uint8_t *cells = maze->cells.items;
    unsigned bit = board_side(board, from, side)->bit;
    uint32_t first = (uint32_t)maze_id(maze, from);
    uint32_t step = (uint32_t)maze_id(maze, board_across(board, from, side)) - first;
    uint32_t *sets = regions->space.items;
    uint32_t *restrict open = sets + maze->cells.count;
    uint32_t count = 0;
    for (uint32_t cell = first, end = first + board->width - (uint32_t)from.x; cell < end; cell++) {
        open[count] = cell;
        count += !(cells[cell] & bit);
    }
    regions->passages += count;
    for (uint32_t i = 0; i < count; i++)
        if (!join_sets(sets, open[i], open[i] + step))
            regions_note_loop(regions, maze_spot(maze, open[i]), maze_spot(maze, open[i] + step));
}

static void find_first_and_cut_off(struct regions *regions, const struct maze *maze)
{
    cell_id first = maze_next_cell(maze, 0);
    regions->first_cell = maze_spot(maze, first);
    /* A set is named by its lowest cell, so the first cell names its own set. */
    cell_id cell = first;
    while (regions_count(regions) > 1 && find_set(regions->space.items, (uint32_t)cell) == first)
        cell = maze_next_cell(maze, cell);
    regions->cut_off = maze_spot(maze, cell);
}

static bool start_reaches_goal(uint32_t *sets, const struct maze *maze)
{
    const struct end *start = header_end(&maze->header, START);
    if (!start)
        return false;
    uint32_t start_set = find_set(sets, (uint32_t)maze_id(maze, start->spot));
    for (size_t i = 0; i < maze->header.ends.count; i++) {
        const struct end *end = &maze->header.ends.items[i];
        if (end->role == GOAL && find_set(sets, (uint32_t)maze_id(maze, end->spot)) == start_set)
            return true;
    }
    return false;
}

bool regions_by_cell(struct regions *regions, const struct maze *maze, struct error *err)
{
    const struct board *board = &maze->header.board;
    regions_reset(regions);
    if (!ARRAY_RESERVE(regions->space, maze->cells.count + board->width, err))
        return false;
    for (int32_t y = 0; y < (int32_t)board->height; y++)
        join_runs(regions, maze, y);
    for (int32_t y = 0; y < (int32_t)board->height; y++) {
        for (int side = 0; side < board->grid->sides; side++) {
            const struct side *rule = board_side(board, (struct spot){0, y}, side);
            /* Along a row, join_runs has followed every passage except that of the last cell. */
            int32_t first_x = rule->bit == WALL_NEXT ? (int32_t)board->width - 1 : 0;
            if (rule->owned)
                join_side(regions, maze, (struct spot){first_x, y}, side);
        }
    }
    find_first_and_cut_off(regions, maze);
    regions->solvable = start_reaches_goal(regions->space.items, maze);
    return true;
}
