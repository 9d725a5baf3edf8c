/* A floor of a maze of squares on the screen, above a line of status. */
#ifndef PLAY_VIEW_H
#define PLAY_VIEW_H

#include "screen.h"

#include "src/text/gaps_of_floor.h"
#include "src/text/looks.h"

/* What a cell shows, as bits. Only what borders a lit cell is drawn. */
enum { LIT = 1, TRODDEN = 2, ON_ROUTE = 4, AT_START = 8, AT_GOAL = 16, AT_PLAYER = 32 };

struct view {
    const struct maze *maze;
    const struct square_look *look; /* ascii_look, or without stairs a narrower form of it */
    uint8_t *shows;                 /* by cell id */
    struct spot corner; /* the cell at the top left of the screen, counted within its floor */
};

/* How many cells of the usual width a screen of this size has room for. */
struct spot cells_in_window(int width, int height);

/* Marks the ends. Release it with free(shows). */
bool view_start(struct view *view, const struct maze *maze, uint8_t shows, struct error *err);

/* Draws the floor of `focus`, and scrolls if that cell is near the edge of the screen. */
void view_draw(struct view *view, struct screen *screen, struct spot focus);

#endif
