/* Records how a square maze was carved and then searched, and plays that back as frames. */
#ifndef PLAY_FILM_H
#define PLAY_FILM_H

#include "view.h"

#include "src/analysis/route.h"

/*
 * Make a film with film_new(), give its `watcher` to the generator so that it hears of each
 * passage, and release it with film_free(). A failed allocation is recorded in `err`.
 */
struct film {
    struct watcher watcher;
    struct error *err;
    cell_list passages; /* two cells for each passage, in the order of carving */
    /* The cells that the search visited, and the cells of the route, each in order. */
    cell_list searched, route;
    size_t passages_shown, searched_shown, route_shown;
    /* The maze as the current frame shows it. It starts with all its walls standing. */
    struct maze stage;
    struct view view;
};

struct film film_new(struct error *err);

/*
 * Call this after the maze is carved and before film_draw(). With `solves`, it records a search
 * too. The maze must have no search marks, and is left with none. Returns false on failure.
 */
bool film_prepare(struct film *film, struct maze *maze, bool solves);

/* Draws the frame at `share` (0 to 1) of the film. `share` must not decrease between calls. */
void film_draw(struct film *film, struct screen *screen, double share);

/* Forgets the recording, ready for the next maze. */
void film_rewind(struct film *film);
void film_free(struct film *film);

#endif
