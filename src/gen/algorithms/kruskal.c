/*
 * Kruskal's algorithm: take the walls in random order, and open each that parts two sets of cells.
 *
 * Leaping about a large maze would miss the cache at every wall, so it works on a band of rows at a
 * time and reaches the same result. Other bands can touch a set only through the seams, the rows
 * where bands meet. So a wall is settled at once unless both of its sets hold a seam cell. Those
 * few are put off, as links between the two seam cells, and taken together at the end.
 *
 * Draws: a band is BAND_ROWS rows, or BAND_CELLS / width if that is more. Its walls are listed in
 * reading order, each at the cell that owns it, lowest bit first. For the wall at place i, from 0,
 * one draw j = below(i + 1) swaps it with the wall at place j. The bands' lists are riffled
 * together evenly: place i of n has the turn floor(i * 2^32 / n), and ties go to the upper band.
 */
#include "src/gen/algorithm.h"

enum { BAND_ROWS = 64, BAND_CELLS = 1 << 16 };

/* A cell's entry in `sets` is its parent. A root's is ROOT, perhaps ON_SEAM, and its set's size. */
#define ROOT UINT32_C(0x80000000)
#define ON_SEAM UINT32_C(0x40000000)
#define SIZE_BITS (ON_SEAM - 1)

/* A wall is stored as its owner's id times MAX_OWNED_WALLS, plus which of its walls it is. */
struct link {
    uint32_t turn, wall;
    uint32_t seam_cells[2];
};

struct band {
    uint32_t number;
    cell_id first, size; /* in cell ids; its sets count from `first`, and take in one more row */
};

typedef ARRAY(struct link) link_list;

static ALWAYS_INLINE cell_id behind_wall(struct walk walk, uint32_t wall)
{
    struct exits scratch;
    cell_id cell = wall / MAX_OWNED_WALLS;
    return cell + exits_of(walk, cell, &scratch)->owned_step[wall % MAX_OWNED_WALLS];
}

/* Where the last row leads back to the first, that is taken as one more row, and so as a seam. */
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

static ALWAYS_INLINE uint32_t parent_of(const uint32_t *sets, uint32_t cell)
{
    uint32_t stays = 0 - sets[cell] / ROOT;
    return (cell & stays) | (sets[cell] & ~stays);
}

/* Most paths are short, and steps that are always taken cannot be mispredicted. */
static ALWAYS_INLINE uint32_t find_root(const uint32_t *sets, uint32_t cell)
{
    uint32_t root = parent_of(sets, parent_of(sets, parent_of(sets, cell)));
    while (sets[root] < ROOT)
        root = sets[root];
    return root;
}

/*
 * Joins two cells, whose roots may be one already. A seam cell stays root; then the larger set's.
 */
static ALWAYS_INLINE void join(uint32_t *sets, const uint32_t cells[2], const uint32_t roots[2])
{
    uint32_t a = sets[roots[0]];
    uint32_t b = sets[roots[1]];
    uint32_t root = a < b ? roots[1] : roots[0];
    uint32_t added = MIN(a, b) & SIZE_BITS & (0 - (uint32_t)(roots[0] != roots[1]));
    sets[parent_of(sets, cells[0])] = sets[parent_of(sets, cells[1])] = root;
    sets[cells[0]] = sets[cells[1]] = sets[roots[0]] = sets[roots[1]] = root;
    sets[root] = MAX(a, b) + added;
}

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
            if (behind == cell || walk.cells[behind] == NO_CELL)
                continue;
            uint32_t place = rng_below(rng, count + 1);
            walls[count] = wall;
            walls[count++] = walls[place];
            walls[place] = wall;
        }
    }
    return count;
}

static void reset_sets(uint32_t *sets, size_t first, size_t end, uint32_t flags)
{
    for (size_t i = first; i < end; i++)
        sets[i] = ROOT | flags | 1;
}

/* Numbers the cells of all seams one after another. */
static uint32_t seam_cell(struct band band, uint32_t stride, uint32_t cell)
{
    return band.number * stride + (cell < stride ? cell : cell - (uint32_t)band.size + stride);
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
    reset_sets(sets, 0, stride,
               band.number > 0 || walk.maze->header.board.grid->wraps_down ? ON_SEAM : 0);
    reset_sets(sets, stride, band.size, 0);
    reset_sets(sets, band.size, band.size + stride, ON_SEAM);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t wall = walls[i];
        const uint32_t cells[2] = {(uint32_t)(wall / MAX_OWNED_WALLS - band.first),
                                   (uint32_t)(unwrapped(walk, wall) - band.first)};
        const uint32_t roots[2] = {find_root(sets, cells[0]), find_root(sets, cells[1])};
        bool apart = roots[0] != roots[1];
        if (sets[roots[0]] & sets[roots[1]] & apart * ON_SEAM) {
            struct link link = {
                (uint32_t)(((uint64_t)i << 32) / count),
                wall,
                {seam_cell(band, stride, roots[0]), seam_cell(band, stride, roots[1])}};
            if (!ARRAY_PUSH(*links, link, carving->err))
                return false;
            apart = false;
        }
        open_if(walk, wall, apart);
        join(sets, cells, roots);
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

static void take_links(struct carving *carving, link_list *links, size_t seam_cells)
{
    if (links->count == 0 || !ARRAY_RESERVE(carving->spare, seam_cells, carving->err))
        return;
    uint32_t *sets = carving->spare.items;
    reset_sets(sets, 0, seam_cells, 0);
    qsort(links->items, links->count, sizeof *links->items, compare_turns);
    for (size_t i = 0; i < links->count; i++) {
        const uint32_t cells[2] = {(uint32_t)(links->items[i].seam_cells[0] % seam_cells),
                                   (uint32_t)(links->items[i].seam_cells[1] % seam_cells)};
        const uint32_t roots[2] = {find_root(sets, cells[0]), find_root(sets, cells[1])};
        open_if(walk_of(carving->maze), links->items[i].wall, roots[0] != roots[1]);
        join(sets, cells, roots);
    }
}

bool carve_kruskal(struct carving *carving)
{
    const struct maze *maze = carving->maze;
    const struct board *board = &maze->header.board;
    uint32_t rows = MIN(MAX(BAND_ROWS, BAND_CELLS / board->width), board->height);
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
