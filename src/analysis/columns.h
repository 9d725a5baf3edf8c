/*
 * The columns of maze-stat's table: the labels and figures that describe a maze. maze-pick,
 * captions and the library use the same ones. A survey measures the columns of one maze, each only
 * when it is first asked for.
 */
#ifndef ANALYSIS_COLUMNS_H
#define ANALYSIS_COLUMNS_H

#include "regions.h"
#include "route.h"

enum column_id {
    COLUMN_MAZE,
    COLUMN_NAME,
    COLUMN_GRID,
    COLUMN_WIDTH,
    COLUMN_HEIGHT,
    COLUMN_ALGORITHM,
    COLUMN_SEED,
    COLUMN_INDEX,
    COLUMN_CELLS,
    COLUMN_PASSAGES,
    COLUMN_REGIONS,
    COLUMN_LOOPS,
    COLUMN_DOORS,
    COLUMN_DEAD_ENDS,
    COLUMN_JUNCTIONS,
    COLUMN_STEPS,
    COLUMN_TURNS,
    COLUMN_DECISIONS,
    COLUMN_TRAPS,
    COLUMN_EFFORT,
    COLUMNS
};

struct value {
    bool exists; /* false where maze-stat prints a dash */
    uint64_t number;
    const char *text; /* null unless the column is text; it lasts as long as the maze's header */
};

/* Start from {0}. It can serve one maze after another, and is released with survey_free. */
struct survey {
    struct maze *maze;
    uint64_t number; /* of the maze in its stream, from 1 */
    struct value values[COLUMNS];
    bool measured[COLUMNS];
    struct maze loaded; /* holds the maze that survey_next read */
    struct grid_word grid;
    struct regions regions;
    struct route route;
    struct error *err;
};

/* A label tells which maze this is. A figure measures it, and so appears in a summary. */
enum column_type { TEXT_LABEL, NUMBER_LABEL, FIGURE };

struct column {
    struct named id;
    enum column_type type;
    /* Sets the value of this column, and of any other that comes from the same work. */
    void (*measure)(struct survey *survey);
};

extern const struct column columns[COLUMNS];
name_table column_table;

/*
 * Begins to survey a maze, which stays the caller's. The maze must have no marks in its cells, and
 * measuring may leave some there.
 */
void survey_begin(struct survey *survey, struct maze *maze, uint64_t number, struct error *err);

/* Loads the next maze of a source and begins to survey it. False at the end or on failure. */
bool survey_next(struct survey *survey, struct source *source);

/*
 * Returns a column's value, and measures it first if need be. If memory runs out, the failure is
 * recorded in survey->err.
 */
struct value survey_value(struct survey *survey, const struct column *column);

void survey_free(struct survey *survey);

/* How hard a person finds a maze. maze-stat(1) defines both figures. */
struct difficulty {
    uint64_t traps;  /* wrong turnings off the route that are not obviously dead ends */
    uint64_t effort; /* cells entered by a solver who always heads toward the goal */
};

/* `route` must have been found in this maze. This overwrites the maze's marks, and cannot fail. */
struct difficulty difficulty_of(struct maze *maze, const struct route *route);

#endif
