/* Questions about a grid and its sides that reading and writing records do not need. */
#ifndef BASE_GRID_TOOLS_H
#define BASE_GRID_TOOLS_H

#include "format/grids/grid.h"

/* Returns "a" or "an", whichever goes before the grid's name. */
static inline const char *article_for(const struct grid *grid)
{
    return *grid->id.name == 'o' ? "an" : "a";
}

/* Returns the name of the way that a side faces. Two moves with one heading go the same way. */
static inline const char *side_heading(const struct side *side)
{
    return side->heading ? side->heading : side->name;
}

/* Tells whether the cell has this side as a part of its edge, and not as a tunnel or stairs. */
static inline bool is_visible(const struct side *side)
{
    return side->name && !side->hidden;
}

/*
 * Returns the number of the same side as the cell behind sees it. Where several cells share one
 * neighbour, as on a polar grid, each meets a different side of that neighbour.
 */
static inline int side_back(int32_t x, const struct side *side)
{
    return side->back + (int)((uint32_t)x & ((1U << side->narrow) - 1));
}

/* Returns the side that leads from one spot to another, or NO_SIDE if they are not neighbours. */
static inline int board_side_toward(const struct board *board, struct spot from, struct spot to)
{
    for (int side = 0; side < board->grid->sides; side++)
        if (board_side(board, from, side)->name && same_spot(board_across(board, from, side), to))
            return side;
    return NO_SIDE;
}

#endif
