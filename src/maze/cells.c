/* Lays a maze out in memory, loads it from a source, and writes it. */
#include "cells.h"

#include "format/writer.h"

#include <string.h>

void exits_fill(struct exits *exits, const struct maze *maze, struct spot spot)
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

const struct exits *exits_of_variant(const struct maze *maze, struct usual_row row, cell_id cell)
{
    return &maze->exits[row.first_exits + cell % 2];
}

static bool add_border(struct maze *maze, size_t size, struct error *err)
{
    if (!ARRAY_RESERVE(maze->cells, maze->cells.count + size, err))
        return false;
    memset(maze->cells.items + maze->cells.count, NO_CELL, size);
    maze->cells.count += size;
    return true;
}

/* Fills the two tables of exits, for even and odd cell ids, from two neighbouring cells. */
static void fill_usual_exits(struct maze *maze, struct spot spot, uint32_t first_exits)
{
    for (int32_t end = spot.x + 2; spot.x < end; spot.x++)
        exits_fill(&maze->exits[first_exits + maze_id(maze, spot) % 2], maze, spot);
}

/*
 * Finds the cells of each row that can use a shared table of exits. The first and last cells of a
 * row cannot. Nor can a row next to one of another length, or the first or last row of a floor on a
 * grid whose passages skip rows.
 */
static bool count_usual_cells(struct maze *maze, struct error *err)
{
    const struct board *board = &maze->header.board;
    int32_t height = floor_height(board);
    for (int32_t y = 0; y < (int32_t)board->height; y++) {
        struct grid_row row = board_row(board, y);
        bool same_lengths = board_row(board, y - 1).length == row.length &&
                            board_row(board, y + 1).length == row.length;
        bool ends_floor = y % height == 0 || y % height == height - 1;
        bool is_usual = same_lengths && !(board->grid->far_reaching && ends_floor);
        struct usual_row usual = {is_usual && row.length > 3 ? row.length - 2 : 0,
                                  2 * (uint32_t)row.variant};
        if (!ARRAY_PUSH(maze->usual_rows, usual, err))
            return false;
        if (usual.cells > 0)
            fill_usual_exits(maze, (struct spot){1, y}, usual.first_exits);
    }
    return true;
}

static bool lay_out(struct maze *maze, struct error *err)
{
    const struct board *board = &maze->header.board;
    /*
     * Many grids have two kinds of cell. An odd stride on a checkered grid, and an even one on the
     * others, makes every even cell id one kind and every odd id the other.
     */
    maze->stride = board->width + 1;
    maze->stride += maze->stride % 2 != board->grid->checkered;

    maze->usual_rows.count = 0;
    if (board->grid->far_reaching || board_row(board, 0).wraps)
        return count_usual_cells(maze, err);
    fill_usual_exits(maze, (struct spot){0, 0}, 0);
    return true;
}

static size_t size_with_border(const struct maze *maze)
{
    return (size_t)maze->stride * (maze->header.board.height + 2) + 1;
}

bool maze_create(struct maze *maze, struct board board, struct error *err)
{
    maze->header.board = board;
    maze->cells.count = 0;
    if (!board_check_size(&board, err) || !lay_out(maze, err) ||
        !add_border(maze, size_with_border(maze), err))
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
    if (!header_copy(&maze->header, source->header, err) || !lay_out(maze, err) ||
        !add_border(maze, maze->stride + 1, err))
        return false;
    for (int32_t y = 0; y < (int32_t)board->height; y++) {
        const uint8_t *row = source->next_row(source);
        if (!row || !add_border(maze, maze->stride, err))
            return false;
        memcpy(maze_row(maze, y), row, board_row(board, y).length);
    }
    return add_border(maze, maze->stride, err);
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
    free(maze->usual_rows.items);
    *maze = (struct maze){0};
}
