/* The marks in a picture that may stand for the ends of its maze. */
#ifndef IMPORT_MARKS_H
#define IMPORT_MARKS_H

#include "picture_reader.h"

/* More marks than this are a pattern or a dotted route. */
enum { MOST_MARKS = 16 };

struct end_mark {
    struct spot tile;
    struct area pixels;
    enum hue hue;
    enum tile_role role; /* ROLE_START or ROLE_GOAL if its shape says so, or else ROLE_FLOOR */
};

/* A floor tile on the border of the grid. */
struct gap {
    struct spot tile;
    int side;
    bool is_marked;
    int64_t label; /* the amount of any gray ink outside it that is no arrow */
};

/* Start from {0}. Either count stops at MOST_MARKS. */
struct end_marks {
    struct end_mark items[MOST_MARKS];
    struct gap gaps[MOST_MARKS];
    int count, gap_count;
    bool has_stray_paint; /* there is paint on the maze or near it that gave no mark */
};

/* Finds the marks on the floor, at the ends of a drawn route, and outside the gaps. */
bool find_marks(const struct picture_reader *reader, struct end_marks *marks);

/* What is drawn at a gap, in line with it. */
struct sign {
    int64_t amount; /* its contrast, added up; 0 if nothing is there */
    struct area pixels;
    /* ROLE_START for an arrow that points in, and ROLE_GOAL for one that points out. */
    enum tile_role role;
};

/* Looks outward from the gap, or from the cell behind it. It fails only if memory runs out. */
bool read_sign(const struct picture_reader *reader, struct gap gap, bool from_cell,
               struct sign *sign);

/* Whether an upright star with five points stands in the middle of a tile. */
bool is_star(const struct picture_reader *reader, struct spot tile);

#endif
