/*
 * Finds regions by keeping the cells in sets (see sets.h), and joining two sets at each passage. A
 * passage between two cells of one set closes a loop.
 *
 * Where every passage leads to the same row or the next, only two rows are needed at a time, so a
 * maze that is too large to hold can still be checked. Tunnels, stairs and the passages that wrap
 * round a torus reach further. Those grids need the whole maze, and four more bytes for each cell.
 */
#include "regions.h"

#include "src/maze/sets.h"

static void clear_results(struct regions *regions)
{
    *regions = (struct regions){.sets = regions->sets, .bytes = regions->bytes};
}

/* Follows a passage between the cells `from` and `to`, whose items in the sets are `a` and `b`. */
static inline void add_passage(struct regions *regions, uint32_t a, uint32_t b, struct spot from,
                               struct spot to)
{
    regions->passages++;
    if (!join_sets(regions->sets.items, a, b) && regions->loops++ == 0) {
        regions->loop[0] = from;
        regions->loop[1] = to;
    }
}

/*
 * Begins a row, whose items are numbered from `first`, by making a set of each run of cells that no
 * wall divides. If the row wraps round, the passage from its last cell is left to the caller.
 */
static void add_runs(struct regions *regions, const uint8_t *cells, uint32_t length, uint32_t first)
{
    uint32_t *sets = regions->sets.items + first;
    uint32_t present = 0;
    uint32_t passages = 0;
    for (uint32_t x = 0, run = first; x < length; x++) {
        sets[x] = run;
        present += cells[x] != NO_CELL;
        passages += run != first + x;
        run = cells[x] & WALL_NEXT ? first + x + 1 : run;
    }
    regions->cells += present;
    regions->passages += passages;
}

/* The special cells that a set may hold, as bits. */
enum { HOLDS_FIRST_CELL = 1, HOLDS_START = 2, HOLDS_GOAL = 4 };

/*
 * A pass from the top of a maze to its bottom. Cell x of the newest row is item x of the sets, and
 * cell x of the row above is item width + x. A set is named by its lowest item, so one that is
 * still named by a cell above has no passage down, and is a finished region.
 */
struct scan {
    struct regions *regions;
    const struct header *header;
    uint32_t width;
    int32_t y;         /* of the newest row */
    size_t end_cursor; /* for header_next_end */
    bool found_cut_off;
    uint8_t *above; /* a copy of the row above */
    uint8_t *holds; /* for each item that names a set, the special cells in that set */
};

static bool start_scan(struct scan *scan, struct regions *regions, const struct header *header,
                       struct error *err)
{
    size_t width = header->board.width;
    clear_results(regions);
    if (!ARRAY_RESERVE(regions->sets, 2 * width, err) ||
        !ARRAY_RESERVE(regions->bytes, 3 * width, err))
        return false;
    *scan = (struct scan){regions, header, header->board.width, .above = regions->bytes.items,
                          .holds = regions->bytes.items + width};
    return true;
}

/* Notes that the set of an item holds some special cells. */
static void add_special(struct scan *scan, uint32_t item, uint8_t special)
{
    uint8_t *holds = &scan->holds[find_set(scan->regions->sets.items, item)];
    *holds |= special;
    scan->regions->solvable |= *holds & HOLDS_START && *holds & HOLDS_GOAL;
}

/* Follows the passages from the row above into the newest row. */
static void join_to_row_above(struct scan *scan)
{
    const struct board *board = &scan->header->board;
    struct grid_row row = board_row(board, scan->y - 1);
    struct owned_walls owned = {0};
    owned_walls_update(&owned, board->grid, &row);
    for (int i = 0; i < owned.down_count; i++) {
        struct side side = *owned.down[i];
        for (int32_t x = 0; x < (int32_t)row.length; x++) {
            int32_t below = (x >> side.narrow) + side.dx;
            if (!(scan->above[x] & side.bit))
                add_passage(scan->regions, scan->width + (uint32_t)x, (uint32_t)below,
                            (struct spot){x, scan->y - 1}, (struct spot){below, scan->y});
        }
    }
}

/*
 * Hands what each set of the row above holds on to the set that it has joined, and looks for a
 * finished region that lacks the first cell.
 */
static void finish_row_above(struct scan *scan)
{
    uint32_t length = board_row(&scan->header->board, scan->y - 1).length;
    for (uint32_t x = 0; x < length; x++) {
        uint32_t item = scan->width + x;
        if (scan->holds[item])
            add_special(scan, item, scan->holds[item]);
        bool is_finished = scan->regions->sets.items[item] == item && scan->above[x] != NO_CELL;
        if (is_finished && !scan->found_cut_off && !(scan->holds[item] & HOLDS_FIRST_CELL)) {
            scan->regions->cut_off = (struct spot){(int32_t)x, scan->y - 1};
            scan->found_cut_off = true;
        }
    }
}

/* Makes the newest row the one above. */
static void retire_row(struct scan *scan, const uint8_t *cells, uint32_t length)
{
    const uint32_t *sets = scan->regions->sets.items;
    uint32_t *above_sets = scan->regions->sets.items + scan->width;
    /* Each item points at itself or to its left, where the set's new name is known already. */
    for (uint32_t x = 0, width = scan->width; x < length; x++) {
        above_sets[x] = width + x;
        above_sets[x] = above_sets[sets[x]];
    }
    memcpy(scan->holds + scan->width, scan->holds, length);
    memcpy(scan->above, cells, length);
    scan->y++;
}

static void scan_row(struct scan *scan, const uint8_t *cells)
{
    struct regions *regions = scan->regions;
    int32_t y = scan->y;
    uint32_t length = board_row(&scan->header->board, y).length;
    bool had_cells = regions->cells > 0;
    memset(scan->holds, 0, length);
    add_runs(regions, cells, length, 0);
    if (!(cells[length - 1] & WALL_NEXT))
        add_passage(regions, length - 1, 0, (struct spot){(int32_t)length - 1, y},
                    (struct spot){0, y});
    if (y > 0) {
        join_to_row_above(scan);
        finish_row_above(scan);
    }
    if (!had_cells && regions->cells > 0) {
        regions->first_cell.y = y;
        while (cells[regions->first_cell.x] == NO_CELL)
            regions->first_cell.x++;
        add_special(scan, (uint32_t)regions->first_cell.x, HOLDS_FIRST_CELL);
    }
    for (const struct end *end; (end = header_next_end(scan->header, y, &scan->end_cursor));)
        if (end->role != DOOR)
            add_special(scan, (uint32_t)end->spot.x, end->role == START ? HOLDS_START : HOLDS_GOAL);
    retire_row(scan, cells, length);
    if ((uint32_t)scan->y == scan->header->board.height)
        finish_row_above(scan);
}

/*
 * Follows the passages that add_runs has left in one row of a whole maze. On the grids that need
 * the whole maze, all cells of a row have the same sides.
 */
static void join_far_row(struct regions *regions, const struct maze *maze, int32_t y)
{
    const struct board *board = &maze->header.board;
    const uint8_t *cells = maze_row(maze, y);
    for (int side = 0; side < board->grid->sides; side++) {
        const struct side *rule = board_side(board, (struct spot){0, y}, side);
        struct spot from = {rule->bit == WALL_NEXT ? (int32_t)board->width - 1 : 0, y};
        struct spot to = board_across(board, from, side);
        for (; rule->owned && from.x < (int32_t)board->width; from.x++, to.x++)
            if (!(cells[from.x] & rule->bit))
                add_passage(regions, (uint32_t)maze_id(maze, from), (uint32_t)maze_id(maze, to),
                            from, to);
    }
}

/* The items of the sets are the ids of the cells. */
static bool regions_of_whole(struct regions *regions, const struct maze *maze, struct error *err)
{
    const struct header *header = &maze->header;
    clear_results(regions);
    if (!ARRAY_RESERVE(regions->sets, maze->cells.count, err))
        return false;
    for (struct spot row = {0, 0}; row.y < (int32_t)header->board.height; row.y++)
        add_runs(regions, maze_row(maze, row.y), header->board.width, (uint32_t)maze_id(maze, row));
    for (int32_t y = 0; y < (int32_t)header->board.height; y++)
        join_far_row(regions, maze, y);

    uint32_t *sets = regions->sets.items;
    cell_id first = maze_next_cell(maze, 0); /* As the lowest item, it names its own set. */
    cell_id cell = first;
    while (regions_count(regions) > 1 && find_set(sets, (uint32_t)cell) == first)
        cell = maze_next_cell(maze, cell);
    regions->first_cell = maze_spot(maze, first);
    regions->cut_off = maze_spot(maze, cell);

    const struct end *start = header_end(header, START);
    for (size_t i = 0; start && i < header->ends.count; i++)
        if (header->ends.items[i].role == GOAL)
            regions->solvable |=
                find_set(sets, (uint32_t)maze_id(maze, start->spot)) ==
                find_set(sets, (uint32_t)maze_id(maze, header->ends.items[i].spot));
    return true;
}

bool regions_of_maze(struct regions *regions, const struct maze *maze, struct error *err)
{
    if (maze->header.board.grid->far_reaching)
        return regions_of_whole(regions, maze, err);
    struct scan scan;
    if (!start_scan(&scan, regions, &maze->header, err))
        return false;
    for (int32_t y = 0; y < (int32_t)maze->header.board.height; y++)
        scan_row(&scan, maze_row(maze, y));
    return true;
}

bool regions_of_source(struct regions *regions, struct source *source, struct maze *scratch)
{
    if (source->header->board.grid->far_reaching)
        return maze_load(scratch, source) && regions_of_whole(regions, scratch, source->err);
    struct scan scan;
    if (!start_scan(&scan, regions, source->header, source->err))
        return false;
    for (uint32_t y = 0; y < source->header->board.height; y++) {
        const uint8_t *row = source->next_row(source);
        if (!row)
            return false;
        scan_row(&scan, row);
    }
    return true;
}

void regions_free(struct regions *regions)
{
    free(regions->sets.items);
    free(regions->bytes.items);
    *regions = (struct regions){0};
}
