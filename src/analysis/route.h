/* The shortest route through a maze: the one that every program prints, draws and measures. */
#ifndef ANALYSIS_ROUTE_H
#define ANALYSIS_ROUTE_H

#include "search.h"

/* Starts as {0}, may be found again and again, and is released with route_free. */
struct route {
    bool found;
    struct spot start;
    ARRAY(uint8_t) moves; /* the side by which each cell is left */
    struct search search;
};

/* "no start" or "no goal", or null if the header has both. */
const char *missing_end(const struct header *header);

/* Fails unless the header has both a start and a goal. */
bool require_ends(const struct header *header, struct error *err);

/* Leaves marks in the maze. False only when memory runs out. */
bool route_find(struct route *route, struct maze *maze, struct error *err);

/* Leaves marks on the route alone: each points the way on, and the goal has MARK_END. */
void route_mark(const struct route *route, struct maze *maze);

void route_free(struct route *route);

/* Writes the moves with spaces between, or the cells, both ends included, with `separator`. */
void put_route_moves(struct sink *out, const struct route *route, const struct board *board);
void put_route_cells(struct sink *out, const struct route *route, const struct board *board,
                     const char *separator);

#endif
