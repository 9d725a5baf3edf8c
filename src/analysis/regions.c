#include "regions.h"

#define NO_SET UINT32_MAX

bool regions_start(struct regions *regions, const struct header *header, bool follows_ends,
                   struct error *err)
{
    size_t width = header->board.width;
    *regions = (struct regions){.header = header,
                                .follows_ends = follows_ends,
                                .first_set = NO_SET,
                                .start_set = NO_SET,
                                .goal_set = NO_SET,
                                .above = regions->above,
                                .space = regions->space};
    if (!ARRAY_RESERVE(regions->above, width, err) ||
        !ARRAY_RESERVE(regions->space, 5 * width, err))
        return false;
    regions->sets = regions->space.items;
    regions->above_sets = regions->sets + width;
    regions->heirs = regions->above_sets + width;
    regions->columns = regions->heirs + width;
    regions->partners = regions->columns + width;
    return true;
}

static inline uint32_t find_set(uint32_t *sets, uint32_t x)
{
    /* Most paths are this short, and steps that are always taken cannot be mispredicted. */
    x = sets[sets[x]];
    while (sets[x] != x)
        x = sets[x] = sets[sets[x]];
    return x;
}

/* False if they were joined already. A set is named by its leftmost cell: see flatten. */
static inline bool join_sets(uint32_t *sets, uint32_t a, uint32_t b)
{
    a = find_set(sets, a);
    b = find_set(sets, b);
    sets[MAX(a, b)] = MIN(a, b);
    return a != b;
}

/* Every cell points to its left or at itself, so one pass makes each point at its set's name. */
static void flatten(uint32_t *sets, uint32_t length)
{
    for (uint32_t x = 0; x < length; x++)
        sets[x] = sets[sets[x]];
}

static void note_loop(struct regions *regions, struct spot a, struct spot b)
{
    if (regions->loops++ == 0) {
        regions->loop[0] = a;
        regions->loop[1] = b;
    }
}

/* Begins a row with a set for each run of cells. */
static void join_along(struct regions *regions, const uint8_t *restrict cells, uint32_t length)
{
    uint32_t *restrict sets = regions->sets;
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
    regions->cells += present;
    regions->passages += open;
    int32_t last = (int32_t)length - 1;
    bool wraps_open = !(cells[last] & WALL_NEXT);
    if (wraps_open && !join_sets(sets, (uint32_t)last, 0))
        note_loop(regions, (struct spot){last, regions->y}, (struct spot){0, regions->y});
}

/*
 * Follows the passages that come down through one kind of side, and returns how many sets above
 * got their first. A set's heir is a cell that it reaches; a second such cell joins the first.
 * Lists are built without branches, since walls are random and no predictor can learn them.
 */
static uint32_t join_down(struct regions *regions, const struct grid_row *row, struct side side)
{
    const uint8_t *above = regions->above.items;
    uint32_t *restrict columns = regions->columns;
    uint32_t *restrict partners = regions->partners;
    uint32_t *restrict heirs = regions->heirs;
    uint32_t open = 0;
    for (uint32_t x = 0, length = row->length; x < length; x++) {
        columns[open] = x;
        open += !(above[x] & side.bit);
    }
    uint32_t joins = 0;
    for (uint32_t i = 0; i < open; i++) {
        uint32_t x = columns[i];
        uint32_t *heir = &heirs[regions->above_sets[x]];
        columns[joins] = x;
        partners[joins] = *heir;
        joins += *heir != NO_SET;
        *heir = (x >> side.narrow) + (uint32_t)side.dx;
    }
    for (uint32_t i = 0; i < joins; i++) {
        uint32_t below = (columns[i] >> side.narrow) + (uint32_t)side.dx;
        if (!join_sets(regions->sets, partners[i], below))
            note_loop(regions, (struct spot){(int32_t)columns[i], regions->y - 1},
                      (struct spot){(int32_t)below, regions->y});
    }
    regions->passages += open;
    return open - joins;
}

/* Looks in row `y`, now in `above`, for a set that ends there and is not the first cell's. */
static void find_cut_off(struct regions *regions, int32_t y, uint32_t length)
{
    for (uint32_t x = 0; x < length && !regions->found_cut_off; x++) {
        regions->cut_off = (struct spot){(int32_t)x, y};
        regions->found_cut_off = regions->above.items[x] != NO_CELL &&
                                 regions->above_sets[x] == x && regions->heirs[x] == NO_SET &&
                                 x != regions->first_set;
    }
}

static void forget_heirs(struct regions *regions, uint32_t length)
{
    memset(regions->heirs, 0xff, length * sizeof *regions->heirs);
}

static void join_to_row_above(struct regions *regions, uint64_t regions_above)
{
    uint64_t continued = 0;
    const struct board *board = &regions->header->board;
    struct grid_row row = board_row(board, regions->y - 1);
    forget_heirs(regions, row.length);
    for (unsigned bit = WALL_DOWN; bit <= board->grid->walls; bit *= 2) {
        const struct side *side = row_owned_side(board->grid, &row, bit);
        if (side)
            continued += join_down(regions, &row, *side);
    }
    if (regions->finished + continued < regions_above)
        find_cut_off(regions, regions->y - 1, row.length);
    regions->finished = regions_above - continued;
    uint32_t *followed[] = {&regions->first_set, &regions->start_set, &regions->goal_set};
    for (size_t i = 0; i < COUNT_OF(followed); i++)
        if (*followed[i] != NO_SET)
            *followed[i] = regions->heirs[regions->above_sets[*followed[i]]];
}

static void follow_ends(struct regions *regions)
{
    uint32_t *sets = regions->sets;
    for (const struct end *end;
         (end = header_next_end(regions->header, regions->y, &regions->end_cursor));) {
        uint32_t x = (uint32_t)end->spot.x;
        if (end->role == START)
            regions->start_set = x;
        if (end->role == GOAL && regions->goal_set != NO_SET)
            join_sets(sets, regions->goal_set, x);
        if (end->role == GOAL)
            regions->goal_set = x;
    }
    if (regions->start_set != NO_SET && regions->goal_set != NO_SET)
        regions->solvable |=
            find_set(sets, regions->start_set) == find_set(sets, regions->goal_set);
}

static void find_first_cell(struct regions *regions, const uint8_t *cells)
{
    uint32_t x = 0;
    while (cells[x] == NO_CELL)
        x++;
    regions->first_cell = (struct spot){(int32_t)x, regions->y};
    regions->first_set = x;
}

/* Makes the newest row the one above. */
static void retire_row(struct regions *regions, const uint8_t *cells, uint32_t length)
{
    uint32_t *sets = regions->sets;
    flatten(sets, length);
    if (regions->first_set != NO_SET)
        regions->first_set = sets[regions->first_set];
    regions->sets = regions->above_sets;
    regions->above_sets = sets;
    memcpy(regions->above.items, cells, length);
}

void regions_add_row(struct regions *regions, const uint8_t *cells)
{
    const struct board *board = &regions->header->board;
    uint32_t length = board_row(board, regions->y).length;
    uint64_t cells_before = regions->cells;
    uint64_t regions_before = regions_count(regions);

    join_along(regions, cells, length);
    if (regions->y > 0)
        join_to_row_above(regions, regions_before);
    if (cells_before == 0 && regions->cells > 0)
        find_first_cell(regions, cells);
    if (regions->follows_ends)
        follow_ends(regions);
    retire_row(regions, cells, length);
    if ((uint32_t)++regions->y == board->height) {
        forget_heirs(regions, length);
        find_cut_off(regions, regions->y - 1, length);
    }
}

bool regions_of_maze(struct regions *regions, const struct maze *maze, bool follows_ends,
                     struct error *err)
{
    if (!regions_start(regions, &maze->header, follows_ends, err))
        return false;
    for (int32_t y = 0; y < (int32_t)maze->header.board.height; y++)
        regions_add_row(regions, maze_row(maze, y));
    return true;
}

void regions_free(struct regions *regions)
{
    free(regions->above.items);
    free(regions->space.items);
    *regions = (struct regions){0};
}
