/* Lays a maze out in memory, loads it from a source, and writes it. */
#include "cells.h"

#include "format/writer.h"

#include <string.h>

static void exits_fill(struct exits *exits, const struct maze *maze, struct spot spot)
{
    const struct board *board = &maze->header.board;
    struct grid_row row = board_row(board, spot.y);
    int32_t x = spot.x;
    *exits = (struct exits){0};
    for (int side = 0; side < board->grid->sides; side++) {
        const struct side *rule = row_side(&row, x, side);
        if (!rule->name)
            continue;
        struct spot behind = {row_across(&row, x, rule), row_behind(board, spot.y, rule)};
        if (rule->hidden) /* A tunnel that would leave the board stops at the border. */
            behind = (struct spot){MIN(MAX(behind.x, -1), (int32_t)board->width),
                                   MIN(MAX(behind.y, -1), (int32_t)board->height)};
        cell_id step = maze_id(maze, behind) - maze_id(maze, spot);
        exits->step[side] = step;
        exits->owner[side] = rule->owned ? 0 : step;
        exits->bit[side] = (uint8_t)rule->bit;
        exits->back[side] = (uint8_t)side_back(x, rule);
        for (int which = 0; rule->owned && which < MAX_OWNED_WALLS; which++)
            if (rule->bit == 1U << which)
                exits->owned_step[which] = step;
    }
}

const struct exits *unusual_exits(const struct maze *maze, struct spot spot)
{
    struct row_exits row = maze->rows.items[spot.y];
    int32_t place = MAX(spot.x - (int32_t)row.skipped, spot.x > 0);
    return &maze->row_tables.items[row.first_table + (uint32_t)place];
}

static bool add_border(struct maze *maze, size_t size, struct error *err)
{
    if (!ARRAY_RESERVE(maze->cells, maze->cells.count + size, err))
        return false;
    memset(maze->cells.items + maze->cells.count, NO_CELL, size);
    maze->cells.count += size;
    return true;
}

/* Fills the two usual tables, for even and odd cell ids, from two neighbouring cells. */
static void fill_usual_exits(struct maze *maze, struct spot spot)
{
    for (int32_t end = spot.x + 2; spot.x < end; spot.x++)
        exits_fill(&maze->exits[maze_id(maze, spot) % 2], maze, spot);
}

/* Makes the tables for row `y`, of which `skipped` cells need none, and says where they are. */
static bool add_row_tables(struct maze *maze, int32_t y, struct row_exits *row, struct error *err)
{
    uint32_t count = board_row(&maze->header.board, y).length - row->skipped;
    if (!ARRAY_RESERVE(maze->row_tables, maze->row_tables.count + count, err))
        return false;
    row->first_table = (uint32_t)maze->row_tables.count;
    for (uint32_t place = 0; place < count; place++) {
        struct spot spot = {(int32_t)(place < 2 ? place : place + row->skipped), y};
        exits_fill(&maze->row_tables.items[maze->row_tables.count++], maze, spot);
    }
    return true;
}

/*
 * Finds the exits of every row. The inner cells of a row are all alike, unless it lies next to a
 * row of another length. A run of rows of one length shares its
 * tables, except for the first and last row of a floor on a grid whose passages skip rows.
 */
static bool lay_out_rows(struct maze *maze, struct error *err)
{
    const struct board *board = &maze->header.board;
    int32_t height = floor_height(board);
    struct row_exits exits = {0};
    bool is_in_run = false;
    for (int32_t y = 0; y < (int32_t)board->height; y++) {
        struct grid_row row = board_row(board, y);
        bool same_lengths = board_row(board, y - 1).length == row.length &&
                            board_row(board, y + 1).length == row.length;
        bool ends_floor = y % height == 0 || y % height == height - 1;
        bool can_share = same_lengths && !(board->grid->far_reaching && ends_floor);
        if (!can_share || !is_in_run) {
            exits =
                (struct row_exits){.skipped = same_lengths && row.length > 3 ? row.length - 3 : 0};
            if (can_share && y < height && row.length > 3) {
                exits.usual_cells = row.length - 2;
                fill_usual_exits(maze, (struct spot){1, y});
            }
            if (!add_row_tables(maze, y, &exits, err))
                return false;
        }
        is_in_run = can_share;
        if (!ARRAY_PUSH(maze->rows, exits, err))
            return false;
    }
    return true;
}

static bool same_board(const struct board *a, const struct board *b)
{
    return a->grid == b->grid && a->width == b->width && a->height == b->height &&
           a->floors == b->floors;
}

/*
 * Many grids have two kinds of cell. An odd stride on a checkered grid, and an even one on the
 * others, makes every even cell id one kind and every odd id the other.
 */
static uint32_t stride_for(const struct board *board)
{
    uint32_t least = board->width + 1;
    return least + (least % 2 != board->grid->checkered);
}

/* Makes the tables of exits, unless they are for this board already. */
static bool lay_out(struct maze *maze, struct error *err)
{
    const struct board *board = &maze->header.board;
    if (same_board(board, &maze->laid_out))
        return true;
    maze->laid_out.grid = NULL;
    maze->rows.count = maze->row_tables.count = 0;
    if (!board->grid->far_reaching && !board_row(board, 0).wraps)
        fill_usual_exits(maze, (struct spot){0, 0});
    else if (!lay_out_rows(maze, err))
        return false;
    maze->laid_out = *board;
    return true;
}

bool maze_create(struct maze *maze, struct board board, struct error *err)
{
    maze->header.board = board;
    maze->cells.count = 0;
    maze->stride = stride_for(&board);
    if (!board_check_size(&board, err) || !lay_out(maze, err) ||
        !add_border(maze, (size_t)maze->stride * (board.height + 2) + 1, err))
        return false;
    for (int32_t y = 0; y < (int32_t)board.height; y++)
        memset(maze_row(maze, y), (int)board.grid->walls, board_row(&board, y).length);
    return true;
}

bool maze_load(struct maze *maze, struct source *source)
{
    struct error *err = source->err;
    const struct board *board = &source->header->board;
    if (!board_check_size(board, err))
        return source_locate(source);
    maze->cells.count = 0;
    maze->stride = stride_for(board);
    if (!header_copy(&maze->header, source->header, err) ||
        !add_border(maze, maze->stride + 1, err))
        return false;
    for (int32_t y = 0; y < (int32_t)board->height; y++) {
        const uint8_t *row = source->next_row(source);
        if (!row || !add_border(maze, maze->stride, err))
            return false;
        memcpy(maze_row(maze, y), row, board_row(board, y).length);
    }
    return add_border(maze, maze->stride, err) && lay_out(maze, err);
}

bool put_record(const struct maze *maze, struct sink *out)
{
    const struct board *board = &maze->header.board;
    bool ok = header_write(&maze->header, out);
    for (int32_t y = 0; ok && y < (int32_t)board->height; y++)
        ok = row_write(board, y, maze_row(maze, y), out);
    return ok;
}

void maze_clear_marks(struct maze *maze)
{
    uint8_t *cells = maze->cells.items;
    size_t count = maze->cells.count;
    for (size_t i = 0; i < count; i++)
        cells[i] = cells[i] == NO_CELL ? NO_CELL : cells[i] & WALL_BITS;
}

void maze_release(struct maze *maze)
{
    header_free(&maze->header);
    free(maze->cells.items);
    free(maze->rows.items);
    free(maze->row_tables.items);
    *maze = (struct maze){0};
}
