/*
 * An outline says which cells a maze has before it is carved, and which of them touch the outside.
 * A "piece" is a separate part of a mask or shape, and a "bridge" is a corridor that joins pieces.
 * A "hole" is a gap that cells surround, and does not count as the outside.
 */
#ifndef MAZE_OUTLINE_H
#define MAZE_OUTLINE_H

#include "cells.h"

/*
 * An outline starts as {0}, and is released by outline_free. One that fills its board takes no
 * memory, so that mazes of any size can stream.
 */
struct outline {
    struct board board;
    uint64_t cell_count;
    bool shaped; /* some cell is missing */
    /*
     * If bridges joined the pieces, these are a cell of the first piece and a cell of the last,
     * along the board's longer side. They are 0 if there are no two such pieces.
     */
    cell_id end_pieces[2];
    uint32_t empty_floors[2]; /* before the first floor that has a cell, and after the last */
    struct maze map;          /* if shaped: its marks tell cells, holes and the outside apart */
};

/* Makes an outline that has every cell of the board. */
void outline_full(struct outline *outline, struct board board);

/* What to do with an outline in several pieces. Crumbs are pieces of one or two cells. */
enum pieces_rule { REFUSE_PIECES, DROP_CRUMBS, KEEP_LARGEST, BRIDGE_PIECES };

/*
 * To make any other outline, call outline_begin, add each cell, and call outline_finish. The first
 * fails if the board is too large. The last applies the rule, and fails unless that leaves one
 * piece of at least two cells. Both can run out of memory.
 */
bool outline_begin(struct outline *outline, struct board board, struct error *err);
void outline_add_cell(struct outline *outline, struct spot spot);
bool outline_finish(struct outline *outline, enum pieces_rule rule, struct error *err);

/*
 * Makes the outline of an existing maze, which may be in several pieces. It reuses the outline's
 * memory, and fails if memory runs out.
 */
bool outline_of_maze(struct outline *outline, const struct maze *maze, struct error *err);

bool outline_has_cell(const struct outline *outline, struct spot spot);

/* Returns the top row of the floor where a start or a goal belongs, or 0 if there are no floors. */
int32_t outline_end_floor(const struct outline *outline, enum role role);

/*
 * Returns 0 for a cell of the first end piece, 1 for a cell of the last, and -1 for any other. On a
 * grid with floors, the first and last floors take the place of those pieces.
 */
int outline_end_piece(const struct outline *outline, struct spot spot);

/* Returns the sides of a cell that face the outside, one bit for each. A missing cell has none. */
unsigned outline_outer_sides(const struct outline *outline, struct spot spot);

/* Tells whether a cell touches the outside. On a grid with no edge, every cell counts. */
bool outline_on_edge(const struct outline *outline, struct spot spot);

/*
 * Returns the cell nearest to `target` on the same floor, or -1,-1 if there is none. A tie goes to
 * the first in reading order. With `on_edge`, only cells on the edge count. If `except` is not
 * null, that cell is skipped.
 */
struct spot outline_nearest(const struct outline *outline, struct spot target, bool on_edge,
                            const struct spot *except);

/* Fills a maze with the outline's cells, with all walls standing. It fails as maze_create does. */
bool outline_stamp(const struct outline *outline, struct maze *maze, struct error *err);

void outline_free(struct outline *outline);

/*
 * Used only by outline_finish. It joins the pieces that the marked cells of `map` form, and gives
 * `mark` to the cells of the bridges. Fails if they cannot all be joined, or if memory runs out.
 */
bool bridge_pieces(struct maze *map, int mark, struct error *err);

#endif
