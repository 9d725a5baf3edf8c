/* Which cells a maze has before it is carved, and which of them touch the outside. */
#ifndef MAZE_OUTLINE_H
#define MAZE_OUTLINE_H

#include "cells.h"

/* Starts as {0}. A full board takes no memory, so that mazes of any size can stream. */
struct outline {
    struct board board;
    uint64_t cell_count;
    bool shaped; /* some cell is missing */
    /* Cells of the pieces at the two ends of a bridged row or column of pieces; otherwise 0. */
    cell_id end_pieces[2];
    uint32_t empty_floors[2]; /* before the first floor that has a cell, and after the last */
    struct maze map;          /* if shaped: its marks tell cells, holes and the outside apart */
};

void outline_full(struct outline *outline, struct board board);

/* What to do with an outline in several pieces. Crumbs are pieces of one or two cells. */
enum pieces_rule { REFUSE_PIECES, DROP_CRUMBS, KEEP_LARGEST, BRIDGE_PIECES };

/* For any other outline: begin, add its cells, and finish, which leaves one piece or refuses. */
bool outline_begin(struct outline *outline, struct board board, struct error *err);
void outline_add_cell(struct outline *outline, struct spot spot);
bool outline_finish(struct outline *outline, enum pieces_rule rule, struct error *err);

/* The outline of a finished maze, in however many pieces. Its memory serves again. */
bool outline_of_maze(struct outline *outline, const struct maze *maze, struct error *err);

bool outline_has_cell(const struct outline *outline, struct spot spot);

/* The top row of the floor that a start or a goal belongs on. Without floors it is 0. */
int32_t outline_end_floor(const struct outline *outline, enum role role);

/* 0 or 1 for a cell of one of the end pieces, or of the first or last floor, and otherwise -1. */
int outline_end_piece(const struct outline *outline, struct spot spot);

/* The sides of a spot, one bit each, that face the outside and not a hole. 0 if it is no cell. */
unsigned outline_outer_sides(const struct outline *outline, struct spot spot);

/* Where the grid has no edge, every cell counts as on it. */
bool outline_on_edge(const struct outline *outline, struct spot spot);

/*
 * The cell nearest to a spot on its floor, and among equals the first in reading order. `except`
 * may be null.
 */
struct spot outline_nearest(const struct outline *outline, struct spot target, bool on_edge,
                            const struct spot *except);

/* Makes a maze of these cells, walled in. */
bool outline_stamp(const struct outline *outline, struct maze *maze, struct error *err);

void outline_free(struct outline *outline);

#endif
