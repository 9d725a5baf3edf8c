/*
 * Kruskal's algorithm takes the walls in random order, and opens each one whose two cells are not
 * yet connected.
 *
 * Jumping about a large maze would miss the cache at every wall. So this code works on one band of
 * rows at a time, and reaches the same result. A "seam" is the first row of a band, where it meets
 * the band above. Other bands can connect two sets of cells only through seams, so a wall is
 * decided at once unless both of its sets hold a seam cell. Those few walls are put off, as "links"
 * between two seam cells, and are decided together at the end.
 *
 * Random draws: a band is LEAST_BAND_ROWS rows, or BAND_CELLS / width if that is more. Its walls
 * are listed in reading order, each at the cell that owns it, lowest bit first. For the wall at
 * place i, counted from 0, one draw j = below(i + 1) swaps it with the wall at place j. The lists
 * of all bands are then interleaved evenly: place i of n has the turn floor(i * 2^32 / n), and ties
 * go to the upper band.
 */
#include "src/gen/algorithm.h"

#include "src/maze/sets.h"

enum { LEAST_BAND_ROWS = 64, BAND_CELLS = 1 << 16 };

/* A wall is stored as its owner's id times MAX_OWNED_WALLS, plus which of its walls it is. */
struct link {
    uint32_t turn, wall;
    uint32_t seam_cells[2];
};

struct band {
    uint32_t number;
    cell_id first, size; /* the id of the band's first byte, and how many ids it spans */
};

typedef ARRAY(struct link) link_list;

static ALWAYS_INLINE cell_id behind_wall(struct walk walk, uint32_t wall)
{
    cell_id cell = wall / MAX_OWNED_WALLS;
    return cell + exits_at(walk, cell)->owned_step[wall % MAX_OWNED_WALLS];
}

/*
 * Returns the cell behind a wall. On a torus, where the last row leads back to the first, it
 * returns an id in one more row below the last, so that the first row acts as a seam there too.
 */
static ALWAYS_INLINE cell_id unwrapped(struct walk walk, uint32_t wall)
{
    cell_id behind = behind_wall(walk, wall);
    cell_id stride = walk.maze->stride;
    bool wraps = !walk.uniform && behind + stride < wall / MAX_OWNED_WALLS;
    return behind + (wraps ? stride * walk.maze->header.board.height : 0);
}

static ALWAYS_INLINE void open_if(struct walk walk, uint32_t wall, bool opens)
{
    walk.cells[wall / MAX_OWNED_WALLS] ^= (uint8_t)((unsigned)opens << wall % MAX_OWNED_WALLS);
    if (!walk.uniform && walk.maze->watcher && opens)
        tell_watcher(walk, wall / MAX_OWNED_WALLS, behind_wall(walk, wall));
}

/* Lists the walls of a band in random order, and returns how many there are. */
static ALWAYS_INLINE uint32_t shuffle_walls(struct walk walk, struct band band, uint32_t *walls,
                                            struct rng *rng)
{
    uint32_t count = 0;
    for (cell_id cell = band.first; cell < band.first + band.size; cell++) {
        if (walk.cells[cell] == NO_CELL)
            continue;
        for (uint32_t which = 0; which < (walk.uniform ? 2 : MAX_OWNED_WALLS); which++) {
            uint32_t wall = (uint32_t)cell * MAX_OWNED_WALLS + which;
            cell_id behind = behind_wall(walk, wall);
            if (behind != cell && walk.cells[behind] != NO_CELL)
                shuffle_in(walls, count++, wall, rng);
        }
    }
    return count;
}

/*
 * Returns a cell's item in the sets of a band. The seam below the band is numbered first, and then
 * the band's own rows. Seam cells thus have the lowest numbers, and since a set is named by its
 * lowest item, its name shows whether it holds one.
 */
static ALWAYS_INLINE uint32_t item_of(struct band band, uint32_t stride, cell_id cell)
{
    cell_id offset = cell - band.first;
    return (uint32_t)(offset < band.size ? offset + stride : offset - band.size);
}

/* Turns the item of a seam cell into a number that counts the cells of all seams, from the top. */
static uint32_t seam_cell(struct band band, uint32_t stride, uint32_t item)
{
    bool is_below = item < stride;
    return band.number * stride + (is_below ? item + stride : item - stride);
}

static ALWAYS_INLINE bool carve_band(struct walk walk, struct carving *carving, struct band band,
                                     link_list *links)
{
    uint32_t stride = walk.maze->stride;
    uint32_t *walls = carving->list.items;
    uint32_t *sets = carving->spare.items;
    struct rng rng = carving->rng;
    uint32_t count = shuffle_walls(walk, band, walls, &rng);
    carving->rng = rng;
    separate_sets(sets, band.size + stride);
    bool has_band_above = band.number > 0 || walk.maze->header.board.grid->wraps_down;
    uint32_t seam_items = has_band_above ? 2 * stride : stride;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t wall = walls[i];
        uint32_t here = (uint32_t)(wall / MAX_OWNED_WALLS - band.first) + stride;
        uint32_t there = item_of(band, stride, unwrapped(walk, wall));
        uint32_t a = find_set(sets, here);
        uint32_t b = find_set(sets, there);
        bool opens = a != b;
        /* This uses & and not &&, since a branch on `opens` alone would be hard to predict. */
        if ((MAX(a, b) < seam_items) & opens) {
            struct link link = {(uint32_t)(((uint64_t)i << 32) / count),
                                wall,
                                {seam_cell(band, stride, a), seam_cell(band, stride, b)}};
            if (!ARRAY_PUSH(*links, link, carving->err))
                return false;
            opens = false;
        }
        open_if(walk, wall, opens);
        join_named_sets(sets, a, b);
        sets[here] = sets[there] = MIN(a, b); /* Short paths make later searches faster. */
    }
    return true;
}

static int compare_turns(const void *first, const void *second)
{
    const struct link *a = first;
    const struct link *b = second;
    if (a->turn != b->turn)
        return a->turn < b->turn ? -1 : 1;
    return (a->wall > b->wall) - (a->wall < b->wall);
}

/* Decides the walls that were put off, in the order of their turns. */
static void take_links(struct carving *carving, link_list *links, size_t seam_cells)
{
    if (links->count == 0 || !ARRAY_RESERVE(carving->spare, seam_cells, carving->err))
        return;
    uint32_t *sets = carving->spare.items;
    separate_sets(sets, seam_cells);
    qsort(links->items, links->count, sizeof *links->items, compare_turns);
    for (size_t i = 0; i < links->count; i++) {
        /* On a torus, the seam below the last band is the first seam again. */
        uint32_t a = (uint32_t)(links->items[i].seam_cells[0] % seam_cells);
        uint32_t b = (uint32_t)(links->items[i].seam_cells[1] % seam_cells);
        open_if(walk_of(carving->maze), links->items[i].wall, join_sets(sets, a, b));
    }
}

bool carve_kruskal(struct carving *carving)
{
    const struct maze *maze = carving->maze;
    const struct board *board = &maze->header.board;
    uint32_t rows = MIN(MAX(LEAST_BAND_ROWS, BAND_CELLS / board->width), board->height);
    size_t most_cells = (size_t)(rows + 1) * maze->stride;
    if (!ARRAY_RESERVE(carving->list, most_cells * (size_t)board->grid->sides / 2, carving->err) ||
        !ARRAY_RESERVE(carving->spare, most_cells, carving->err))
        return false;
    link_list links = {0};
    struct band band = {0};
    for (uint32_t y = 0; y < board->height && !carving->err->failed; y += rows, band.number++) {
        band.first = maze_id(maze, (struct spot){-1, (int32_t)y});
        band.size = (cell_id)MIN(rows, board->height - y) * maze->stride;
        WALK(maze, carve_band, carving, band, &links);
    }
    take_links(carving, &links, (size_t)band.number * maze->stride);
    free(links.items);
    return !carving->err->failed;
}
