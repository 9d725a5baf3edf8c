/*
 * same_mazes WRITTEN READ WALLS ENDS STATUS: checks that maze-import read the mazes that were
 * written. STATUS is its exit status. If that is not 0, READ may lack the last mazes.
 *
 * WALLS says what the format keeps:
 *   walls   the same cells and walls
 *   map     the same tiles, where a cell, a wall and a post are one tile each
 *   tiles   as walls for a full rectangle with no rooms, and otherwise as map
 *   blocks  as map for a map of tiles or an empty hall, and otherwise as walls
 * ENDS is `ends` for the start, the goals and their openings, `cells` for those without their
 * openings, or `openings` for the gaps in the outer wall alone.
 */
#include "plain_maze.h"

enum { MOST_MAZES = 4, MOST_TILES = 512 };
enum { FLOOR = 1, START = 2, GOAL = 4 };

/* A rectangle of tiles. Each has the bits above, and a wall has none. */
struct tiles {
    int width, height;
    unsigned char at[MOST_TILES][MOST_TILES];
};

struct stored_maze {
    bool is_map, is_full, has_rooms, has_door, is_flat_square;
    bool has_plain_ends;  /* It has a start, a goal and no door, so no end has to be guessed. */
    struct tiles lattice; /* Cell x, y is tile 2x + 1, 2y + 1. */
};

static struct stored_maze written[MOST_MAZES], read_back[MOST_MAZES];

static void add_cell(struct stored_maze *stored, const struct plain_cell *cell, int x, int y)
{
    static const int steps[][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    stored->lattice.at[2 * y + 1][2 * x + 1] = FLOOR | (has_end("start", x, y, NULL) ? START : 0) |
                                               (has_end("goal", x, y, NULL) ? GOAL : 0);
    for (int i = 0; i < cell->side_count; i++) {
        const struct plain_side *side = &cell->sides[i];
        bool is_usual = i < 4 && side->x == x + steps[i][0] && side->y == y + steps[i][1];
        stored->is_flat_square &= is_usual || !side->open;
        if (i < 4 && (side->open || has_end(NULL, x, y, side->name)))
            stored->lattice.at[2 * y + 1 + steps[i][1]][2 * x + 1 + steps[i][0]] = FLOOR;
    }
}

static bool has_role(const char *role)
{
    for (int i = 0; i < maze.end_count; i++)
        if (strcmp(maze.ends[i].role, role) == 0)
            return true;
    return false;
}

/* Reads every maze of a file, and returns how many there were. */
static int store_mazes(const char *path, struct stored_maze *stored)
{
    int count = 0;
    insist(freopen(path, "r", stdin), "cannot open a file");
    for (; read_maze(); count++, stored++) {
        insist(count < MOST_MAZES, "too many mazes");
        stored->lattice.width = 2 * maze.width + 1;
        stored->lattice.height = 2 * maze.height + 1;
        insist(stored->lattice.width < MOST_TILES && stored->lattice.height < MOST_TILES,
               "too large a maze");
        stored->is_map = maze.claims_tiles;
        stored->has_rooms = has_role("room");
        stored->has_door = has_role("door");
        stored->has_plain_ends = has_role("start") && has_role("goal") && !stored->has_door;
        stored->is_flat_square = has_squares() && maze.floors == 1;
        int cells = 0;
        EACH_CELL () {
            add_cell(stored, cell, x, y);
            cells++;
            for (int i = 0; i < 4 && stored->is_map; i++)
                stored->is_map =
                    cell->sides[i].open || !cell_at(cell->sides[i].x, cell->sides[i].y);
        }
        stored->is_full = cells == maze.width * maze.height;
    }
    return count;
}

static int floors_next_to(const struct tiles *tiles, int x, int y)
{
    return !!tiles->at[y - 1][x] + !!tiles->at[y + 1][x] + !!tiles->at[y][x - 1] +
           !!tiles->at[y][x + 1];
}

/* Turns a maze's lattice into the tiles that maze-export(1) describes. */
static void make_tiles(struct stored_maze *stored)
{
    struct tiles *tiles = &stored->lattice;
    if (stored->is_map) {
        tiles->width /= 2;
        tiles->height /= 2;
        for (int y = 0; y < tiles->height; y++)
            for (int x = 0; x < tiles->width; x++)
                tiles->at[y][x] = tiles->at[2 * y + 1][2 * x + 1];
        return;
    }
    for (int y = 2; stored->has_rooms && y < tiles->height - 1; y += 2)
        for (int x = 2; x < tiles->width - 1; x += 2)
            tiles->at[y][x] = floors_next_to(tiles, x, y) == 4 ? FLOOR : 0;
}

/*
 * Tiles may be read as walls round cells. A post that no wall touches may then have been floor, and
 * a cell that is walled off may have been solid, so this takes those tiles of `got` from `want`.
 */
static void allow_for_lattice(const struct tiles *want, struct tiles *got)
{
    for (int y = 1; y < got->height - 1; y++)
        for (int x = 2 - y % 2; x < got->width - 1; x += 2)
            if (floors_next_to(got, x, y) == (y % 2 ? 0 : 4) && got->at[y][x] <= FLOOR)
                got->at[y][x] = want->at[y][x] & FLOOR;
}

/* Drops the rows and columns round a lattice that have no cells, since a drawing cannot show them.
 */
static void crop(struct tiles *tiles)
{
    int left = tiles->width;
    int top = tiles->height;
    int right = 0;
    int bottom = 0;
    for (int y = 1; y < tiles->height; y += 2) {
        for (int x = 1; x < tiles->width; x += 2) {
            if (!tiles->at[y][x])
                continue;
            left = x - 1 < left ? x - 1 : left;
            top = y - 1 < top ? y - 1 : top;
            right = x + 1 > right ? x + 1 : right;
            bottom = y + 1;
        }
    }
    tiles->width = right - left + 1;
    tiles->height = bottom - top + 1;
    for (int y = 0; y < tiles->height; y++)
        memmove(tiles->at[y], tiles->at[top + y] + left, (size_t)tiles->width);
}

/*
 * A small hole in a shape is drawn just like cells that are walled off. This closes the tiles of
 * `got` that touch no cell of `want`, so that only the real cells and their walls are compared.
 */
static void ignore_holes(const struct tiles *want, struct tiles *got)
{
    for (int y = 0; y < want->height; y++) {
        for (int x = 0; x < want->width; x++) {
            int left = x > 0 ? (x - 1) | 1 : 1;
            int top = y > 0 ? (y - 1) | 1 : 1;
            bool has_cell_after =
                (x | 1) < want->width && (y | 1) < want->height && want->at[y | 1][x | 1];
            if (!want->at[top][left] && !has_cell_after)
                got->at[y][x] &= START | GOAL;
        }
    }
}

/* Compares these bits of the tiles that are at least `margin` from the edge. */
static void compare(const struct tiles *want, const struct tiles *got, unsigned bits, int margin)
{
    insist(want->width == got->width && want->height == got->height, "the size differs");
    for (int y = margin; y < want->height - margin; y++) {
        for (int x = margin; x < want->width - margin; x++) {
            unsigned differences = (want->at[y][x] ^ got->at[y][x]) & bits;
            insist(!(differences & FLOOR), "the cells or the walls differ");
            insist(!differences, "the ends differ");
        }
    }
}

static bool has_inner_wall(const struct tiles *lattice)
{
    for (int y = 1; y < lattice->height - 1; y++)
        for (int x = 1 + y % 2; x < lattice->width - 1; x += 2)
            if (!lattice->at[y][x])
                return true;
    return false;
}

/* A picture whose tiles all come in equal squares is read with one tile for each square. */
static void enlarge_to(const struct tiles *want, struct tiles *got)
{
    int scale = want->width / got->width;
    if (scale < 2 || want->width != scale * got->width || want->height != scale * got->height)
        return;
    got->width = want->width;
    got->height = want->height;
    for (int y = got->height - 1; y >= 0; y--)
        for (int x = got->width - 1; x >= 0; x--)
            got->at[y][x] = got->at[y / scale][x / scale];
}

static bool has_mark_on_border(const struct tiles *tiles)
{
    for (int y = 0; y < tiles->height; y++)
        for (int x = 0; x < tiles->width; x++)
            if (tiles->at[y][x] > FLOOR &&
                (x == 0 || y == 0 || x == tiles->width - 1 || y == tiles->height - 1))
                return true;
    return false;
}

static bool is_kept_as_tiles(struct stored_maze *want, const char *walls)
{
    if (strcmp(walls, "tiles") == 0)
        return want->is_map || !want->is_full || want->has_rooms;
    if (strcmp(walls, "blocks") != 0)
        return strcmp(walls, "map") == 0;
    if (want->is_map)
        return true;
    crop(&want->lattice);
    return want->has_rooms && !has_inner_wall(&want->lattice);
}

static void judge(struct stored_maze *want, struct stored_maze *got, const char *walls,
                  const char *ends)
{
    insist(want->is_flat_square, "a maze on another grid was read as plain squares");
    bool keeps_ends = want->has_plain_ends && strcmp(ends, "openings") != 0;
    if (is_kept_as_tiles(want, walls)) {
        make_tiles(want);
        make_tiles(got);
        if (got->is_map)
            enlarge_to(&want->lattice, &got->lattice);
        else
            allow_for_lattice(&want->lattice, &got->lattice);
        /* Blocks leave the ends of an empty hall unmarked, so a map has them in the gaps. */
        keeps_ends &= want->is_map || strcmp(walls, "blocks") != 0;
        /* In a lattice, a mark in a gap of the outer wall belongs to the cell behind it. */
        keeps_ends &= got->is_map || !has_mark_on_border(&want->lattice);
    } else {
        insist(want->is_map || !got->is_map, "a maze of walls was read as a map of tiles");
        crop(&want->lattice);
        crop(&got->lattice);
        if (!want->is_map)
            ignore_holes(&want->lattice, &got->lattice);
        /* A narrow notch in a shape looks like a door, and then the gaps no longer show the ends.
         */
        keeps_ends &= want->is_full || !got->has_door;
    }
    compare(&want->lattice, &got->lattice, keeps_ends ? FLOOR | START | GOAL : FLOOR,
            strcmp(ends, "cells") == 0);
}

int main(int argc, char **argv)
{
    insist(argc == 6, "usage: same_mazes WRITTEN READ WALLS ENDS STATUS");
    int wanted = store_mazes(argv[1], written);
    int count = store_mazes(argv[2], read_back);
    insist(count == wanted || (count < wanted && number_at(argv[5]) != 0),
           "the number of mazes differs");
    for (int i = 0; i < count; i++)
        judge(&written[i], &read_back[i], argv[3], argv[4]);
    return EXIT_SUCCESS;
}
