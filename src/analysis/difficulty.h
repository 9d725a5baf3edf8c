/* A model of how hard a person finds a maze. maze-stat(1) defines both figures. */
#ifndef ANALYSIS_DIFFICULTY_H
#define ANALYSIS_DIFFICULTY_H

#include "route.h"

struct difficulty {
    uint64_t traps;  /* wrong turnings off the route that are not obviously dead ends */
    uint64_t effort; /* cells entered by a solver who always heads toward the goal */
};

/*
 * `route` must be a route that was found in this maze. This overwrites the marks in the maze's
 * cells. It allocates nothing, and cannot fail.
 */
struct difficulty difficulty_of(struct maze *maze, const struct route *route);

#endif
