/* The state of the search for a tag's place, which scene_tag_search.c describes. */
#ifndef DRAW_TAG_SEARCH_H
#define DRAW_TAG_SEARCH_H

#include "parts.h"

/* A row of the lattice is the bits of one word, and the mark is at its middle point. */
enum { MIDDLE = 31, POINTS = 2 * MIDDLE + 1 };

struct tag_search {
    const struct scene *scene;
    const struct end *end;
    const struct tag_limits *limits;
    const struct tag *other; /* the other end's tag, which may not have been placed yet */
    struct point extent;     /* of the board */
    struct point mark;       /* the middle of the end's mark */
    double radius;           /* of the mark */
    struct point ideal;      /* where the tag's middle would be if nothing were in the way */
    struct point reach;      /* half the size of the tag */
    double font_size, spacing, rim;
    double own_cell;    /* A mark without an opening lies in a cell, which any leader must cross. */
    double longest_gap; /* A tag that is farther than this from the mark needs a leader. */
    struct point step;  /* from one point of the lattice to the next */
    uint64_t taken[POINTS];   /* The tag's middle cannot be here. */
    uint64_t covered[POINTS]; /* Something is drawn here, which a leader should not cross. */
};

/* Fills in `taken` and `covered` for the search's present step. */
void find_obstacles(struct tag_search *search);

#endif
