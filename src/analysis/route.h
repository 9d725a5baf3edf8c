/*
 * Finds the shortest route from a maze's start to a goal. Every program prints, draws and measures
 * this same route.
 */
#ifndef ANALYSIS_ROUTE_H
#define ANALYSIS_ROUTE_H

#include "search.h"

/* Start from {0}. It can serve one maze after another, and is released with route_free. */
struct route {
    bool found;
    struct spot start;
    ARRAY(uint8_t) moves; /* the side by which each cell is left */
    struct search search;
};

/* Returns "no start" or "no goal", or null if the header has both. */
const char *missing_end(const struct header *header);

/* Fails unless the header has both a start and a goal. */
bool require_ends(const struct header *header, struct error *err);

/*
 * Looks for a route and sets route->found, which is false if the maze lacks a start or a goal. The
 * maze must have its ends placed and no marks in its cells, and is left with marks. This returns
 * false only when memory runs out.
 */
bool route_find(struct route *route, struct maze *maze, struct error *err);

/* Does the same from route->start to the nearest cell that was given to search_from. */
bool route_search(struct route *route, struct maze *maze, struct error *err);

/*
 * Clears the maze's marks, and then marks each cell of the route with the side by which the route
 * leaves it. The goal gets MARK_END.
 */
void route_mark(const struct route *route, struct maze *maze);

void route_free(struct route *route);

/* Writes the names of a route's moves, with spaces between them. */
void put_route_moves(struct sink *out, const struct route *route, const struct board *board);

/* Writes a route's cells, both ends included, with `separator` between them. */
void put_route_cells(struct sink *out, const struct route *route, const struct board *board,
                     const char *separator);

#endif
