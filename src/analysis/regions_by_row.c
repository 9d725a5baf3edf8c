/*
 * Finds a maze's regions and loops in one pass from the top, holding only two rows.
 *
 * The cells of the newest row are kept in sets (see sets.h): two cells share a set if the rows so
 * far connect them. A set is named by the x of its leftmost cell. A passage between two cells of
 * one set closes a loop. A set that has no passage down to the next row is a finished region.
 */
#include "regions_by_row.h"

#include "src/maze/sets.h"

#define NO_SET UINT32_MAX

/* The state of a pass. Each array has room for one item for every cell of the longest row. */
struct scan {
    struct regions *found;
    const struct header *header;
    int32_t y;         /* of the newest row */
    size_t end_cursor; /* for header_next_end */
    bool found_cut_off;
    uint64_t finished; /* how many regions lie wholly above the newest row */
    /* A cell of the newest row that is connected to the first cell, and one to the start. */
    uint32_t first_set, start_set; /* NO_SET if there is none */

    uint8_t *above;              /* a copy of the row above */
    uint32_t *sets, *above_sets; /* of the newest row, and of the row above */
    uint32_t *last_below; /* for each set above, the last cell below that it reached, or NO_SET */
    uint32_t *open_down;  /* lists the cells above that have a passage down */
    uint32_t *join_from, *join_with; /* see list_joins */

    uint32_t *goal_sets, goal_set_count; /* lists the sets that are connected to a goal */
    uint32_t *holds_goal; /* says for each set whether it is in that list; clear between rows */
};

/* Prepares a pass, and lays out its arrays in the working memory of `regions`. */
static bool start_scan(struct scan *scan, struct regions *regions, const struct header *header,
                       struct error *err)
{
    uint32_t **arrays[] = {&scan->sets,      &scan->above_sets, &scan->last_below,
                           &scan->open_down, &scan->join_from,  &scan->join_with,
                           &scan->goal_sets, &scan->holds_goal};
    size_t width = header->board.width;
    regions_reset(regions);
    if (!ARRAY_RESERVE(regions->row_copy, width, err) ||
        !ARRAY_RESERVE(regions->space, COUNT_OF(arrays) * width, err))
        return false;
    *scan = (struct scan){.found = regions,
                          .header = header,
                          .first_set = NO_SET,
                          .start_set = NO_SET,
                          .above = regions->row_copy.items};
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        *arrays[i] = regions->space.items + i * width;
    memset(scan->holds_goal, 0, width * sizeof *scan->holds_goal);
    return true;
}

/* Every cell points to its left or at itself, so one pass makes each point at its set's name. */
static void flatten(uint32_t *sets, uint32_t length)
{
    for (uint32_t x = 0; x < length; x++)
        sets[x] = sets[sets[x]];
}

/* Begins a row by making a set of each run of cells that no wall divides. */
static void join_along(struct scan *scan, const uint8_t *restrict cells, uint32_t length)
{
    uint32_t *restrict sets = scan->sets;
    uint32_t run = 0;
    for (uint32_t x = 0; x < length; x++) {
        sets[x] = run;
        run = cells[x] & WALL_NEXT ? x + 1 : run;
    }
    uint32_t present = 0;
    uint32_t open = 0;
    for (uint32_t x = 0; x < length; x++) {
        present += cells[x] != NO_CELL;
        open += ~cells[x] & WALL_NEXT;
    }
    scan->found->cells += present;
    scan->found->passages += open;
    int32_t last = (int32_t)length - 1;
    bool wraps_open = !(cells[last] & WALL_NEXT);
    if (wraps_open && !join_sets(sets, (uint32_t)last, 0))
        regions_note_loop(scan->found, (struct spot){last, scan->y}, (struct spot){0, scan->y});
}

/*
 * Lists in `open_down` the cells of the row above whose wall `bit` is open, and returns how many.
 *
 * This loop and the one in list_joins write every item, and advance the count only for those that
 * belong in the list. That is faster than an `if`, since walls are random and the processor could
 * not predict the branch.
 */
static uint32_t list_open_down(struct scan *scan, uint32_t length, unsigned bit)
{
    const uint8_t *above = scan->above;
    uint32_t *restrict open_down = scan->open_down;
    uint32_t count = 0;
    for (uint32_t x = 0; x < length; x++) {
        open_down[count] = x;
        count += !(above[x] & bit);
    }
    return count;
}

static inline uint32_t cell_below(uint32_t x, struct side side)
{
    return (x >> side.narrow) + (uint32_t)side.dx;
}

/*
 * Follows the passages in `open_down`, and updates `last_below`. When a set of the row above
 * reaches the newest row more than once, the cells that it reaches are connected and must be
 * joined. For each such passage, this lists its upper cell x in `join_from`, and sets join_with[x]
 * to the cell below that the set had reached before. It returns the length of the list.
 */
static uint32_t list_joins(struct scan *scan, uint32_t passages, struct side side)
{
    uint32_t *restrict last_below = scan->last_below;
    uint32_t *restrict join_from = scan->join_from;
    uint32_t *restrict join_with = scan->join_with;
    uint32_t count = 0;
    for (uint32_t i = 0; i < passages; i++) {
        uint32_t x = scan->open_down[i];
        uint32_t *last = &last_below[scan->above_sets[x]];
        uint32_t before = *last;
        *last = cell_below(x, side);
        join_with[x] = before;
        join_from[count] = x;
        count += before != NO_SET;
    }
    return count;
}

/*
 * Follows the passages down through one side of the cells above. Returns how many sets of that row
 * reached the newest row for the first time.
 */
static uint32_t join_down(struct scan *scan, const struct grid_row *row, struct side side)
{
    uint32_t passages = list_open_down(scan, row->length, side.bit);
    uint32_t joins = list_joins(scan, passages, side);
    for (uint32_t i = 0; i < joins; i++) {
        uint32_t x = scan->join_from[i];
        if (!join_sets(scan->sets, scan->join_with[x], cell_below(x, side)))
            regions_note_loop(scan->found, (struct spot){(int32_t)x, scan->y - 1},
                              (struct spot){(int32_t)cell_below(x, side), scan->y});
    }
    scan->found->passages += passages;
    return passages - joins;
}

/*
 * Looks for a cell that is cut off from the first cell, unless one is known. It searches row `y`,
 * which is in `above`, for a set that has no passage down and does not hold the first cell.
 */
static void find_cut_off(struct scan *scan, int32_t y, uint32_t length)
{
    for (uint32_t x = 0; x < length && !scan->found_cut_off; x++) {
        scan->found->cut_off = (struct spot){(int32_t)x, y};
        scan->found_cut_off = scan->above[x] != NO_CELL && scan->above_sets[x] == x &&
                              scan->last_below[x] == NO_SET && x != scan->first_set;
    }
}

static void clear_last_below(struct scan *scan, uint32_t length)
{
    memset(scan->last_below, 0xff, length * sizeof *scan->last_below);
}

/*
 * Returns a cell of the newest row that is connected to cell `x` of the row above. It returns
 * NO_SET if there is none, or if `x` is NO_SET.
 */
static uint32_t follow_down(const struct scan *scan, uint32_t x)
{
    return x == NO_SET ? NO_SET : scan->last_below[scan->above_sets[x]];
}

/* Follows all passages into the newest row. `regions_above` counts the regions before that row. */
static void join_to_row_above(struct scan *scan, uint64_t regions_above)
{
    uint64_t continued = 0;
    const struct board *board = &scan->header->board;
    struct grid_row row = board_row(board, scan->y - 1);
    clear_last_below(scan, row.length);
    struct owned_walls *owned = &scan->found->owned[scan->y % 2];
    owned_walls_update(owned, board->grid, &row);
    for (int i = 0; i < owned->down_count; i++)
        continued += join_down(scan, &row, *owned->down[i]);
    if (scan->finished + continued < regions_above)
        find_cut_off(scan, scan->y - 1, row.length);
    scan->finished = regions_above - continued;
    scan->first_set = follow_down(scan, scan->first_set);
}

/* Adds the set of cell `x` to `goal_sets`, unless it is there already or `x` is NO_SET. */
static void note_goal(struct scan *scan, uint32_t x)
{
    uint32_t set = x == NO_SET ? NO_SET : find_set(scan->sets, x);
    if (set != NO_SET && !scan->holds_goal[set]) {
        scan->holds_goal[set] = true;
        scan->goal_sets[scan->goal_set_count++] = set;
    }
}

/*
 * Follows the start and the goals down into the newest row, adds the ones that lie in that row, and
 * notes whether the start now shares a set with a goal.
 */
static void follow_ends(struct scan *scan)
{
    uint32_t above = scan->goal_set_count;
    scan->goal_set_count = 0;
    for (uint32_t i = 0; i < above; i++)
        note_goal(scan, follow_down(scan, scan->goal_sets[i]));
    scan->start_set = follow_down(scan, scan->start_set);
    for (const struct end *end;
         (end = header_next_end(scan->header, scan->y, &scan->end_cursor));) {
        if (end->role == START)
            scan->start_set = (uint32_t)end->spot.x;
        if (end->role == GOAL)
            note_goal(scan, (uint32_t)end->spot.x);
    }
    if (scan->start_set != NO_SET)
        scan->found->solvable |= scan->holds_goal[find_set(scan->sets, scan->start_set)];
    for (uint32_t i = 0; i < scan->goal_set_count; i++)
        scan->holds_goal[scan->goal_sets[i]] = false;
}

static void find_first_cell(struct scan *scan, const uint8_t *cells)
{
    uint32_t x = 0;
    while (cells[x] == NO_CELL)
        x++;
    scan->found->first_cell = (struct spot){(int32_t)x, scan->y};
    scan->first_set = x;
}

/* Makes the newest row the one above. */
static void retire_row(struct scan *scan, const uint8_t *cells, uint32_t length)
{
    uint32_t *sets = scan->sets;
    flatten(sets, length);
    if (scan->first_set != NO_SET)
        scan->first_set = sets[scan->first_set];
    scan->sets = scan->above_sets;
    scan->above_sets = sets;
    memcpy(scan->above, cells, length);
}

static void add_row(struct scan *scan, const uint8_t *cells)
{
    const struct board *board = &scan->header->board;
    uint32_t length = board_row(board, scan->y).length;
    uint64_t cells_before = scan->found->cells;
    uint64_t regions_before = regions_count(scan->found);

    join_along(scan, cells, length);
    if (scan->y > 0)
        join_to_row_above(scan, regions_before);
    if (cells_before == 0 && scan->found->cells > 0)
        find_first_cell(scan, cells);
    if (!scan->found->solvable)
        follow_ends(scan);
    retire_row(scan, cells, length);
    scan->y++;
    if ((uint32_t)scan->y == board->height) {
        /* Nothing leads down from the last row, so each of its sets is a finished region. */
        clear_last_below(scan, length);
        find_cut_off(scan, scan->y - 1, length);
    }
}

bool regions_by_row(struct regions *regions, const struct maze *maze, struct error *err)
{
    struct scan scan;
    if (!start_scan(&scan, regions, &maze->header, err))
        return false;
    for (int32_t y = 0; y < (int32_t)maze->header.board.height; y++)
        add_row(&scan, maze_row(maze, y));
    return true;
}

bool regions_by_row_of_source(struct regions *regions, struct source *source)
{
    struct scan scan;
    if (!start_scan(&scan, regions, source->header, source->err))
        return false;
    for (uint32_t y = 0; y < source->header->board.height; y++) {
        const uint8_t *row = source->next_row(source);
        if (!row)
            return false;
        add_row(&scan, row);
    }
    return true;
}
