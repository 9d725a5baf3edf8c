/*
 * Turns the staircase round a shape into a smooth line. A "loop" is the list of the corners that
 * one meets on a walk round the shape, or round a hole in it.
 */
#ifndef SCENE_SMOOTH_LOOP_H
#define SCENE_SMOOTH_LOOP_H

#include "src/maze/plane.h"

struct loop_corner {
    struct point home;  /* where the grid has it */
    struct point place; /* where it is drawn */
    bool is_sharp;      /* The line has a corner here, and the smoothing does not move it. */
    struct point start, blurred; /* used only while smooth_loop works */
};

enum { MOST_TIPS = 12 };

/* The tips and notches of a shape. Those of a built-in shape are known, and others are guessed. */
struct tips {
    bool are_known;
    size_t count;
    struct point points[MOST_TIPS];
};

/*
 * Sets the place of each corner, and marks the tips and notches as sharp. The caller sets each
 * `home`, and may mark some corners as sharp beforehand.
 */
void smooth_loop(struct loop_corner *loop, size_t count, const struct tips *tips);

#endif
