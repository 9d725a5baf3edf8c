/* Draws one floor of a maze of squares on a screen, leaving the bottom line for a status. */
#ifndef PLAY_VIEW_H
#define PLAY_VIEW_H

#include "screen.h"

#include "src/text/layouts.h"

/* What a cell shows, as bits. Only LIT cells and the walls round them are drawn. */
enum { LIT = 1, TRODDEN = 2, ON_ROUTE = 4, AT_START = 8, AT_GOAL = 16, AT_PLAYER = 32 };

struct view {
    const struct maze *maze;
    struct square_look look; /* in ASCII; a maze without stairs may have narrower cells */
    uint8_t *shows;          /* the bits of each cell, indexed by its id */
    struct spot corner;      /* the cell at the top left of the screen, counted within its floor */
};

/* Returns how many cells of the usual width fit across and down a screen of this size. */
struct spot cells_in_window(int width, int height);

/*
 * Gives every cell the bits `shows`, and marks the start and the goals. Returns false if memory
 * runs out. The view borrows the maze; release it with free(view->shows).
 */
bool view_start(struct view *view, const struct maze *maze, uint8_t shows, struct error *err);

/* Draws the floor of `focus`, and scrolls if that cell is near the edge of the screen. */
void view_draw(struct view *view, struct screen *screen, struct spot focus);

#endif
