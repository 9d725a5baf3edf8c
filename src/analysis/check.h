/* Checks whether mazes have a property, such as being perfect, and says where they fail. */
#ifndef ANALYSIS_CHECK_H
#define ANALYSIS_CHECK_H

#include "regions.h"

#include "format/source.h"

struct property {
    struct named id;
    bool about_ends; /* it asks only for a route from the start to a goal */
    bool allows_loops;
    bool is_contest; /* it asks for the rules in contest_rules.h */
};

/* Lists every struct property. */
name_table property_table;

/* Start from {0}, set the first two members if you wish, and release it with checker_free. */
struct checker {
    const struct property *property; /* null means "perfect" */
    struct sink *verdicts;           /* where to describe the mazes that fail, or null */
    uint64_t mazes, failures;        /* how many were checked, and how many lacked the property */
    struct regions regions;
    struct maze maze; /* holds a maze that cannot be checked a row at a time */
};

/*
 * Checks the current maze of a source, a row at a time where that is possible. If the maze lacks
 * the property, this writes a line with its file, its name and the fault. It returns false only if
 * reading, writing or allocating failed.
 */
bool check_maze(struct checker *checker, struct source *source);

/*
 * Returns whether a maze in memory has the property. If it does not, this writes the fault alone,
 * with no newline. It also returns false when memory runs out, which `err` tells apart.
 */
bool check_held_maze(struct checker *checker, const struct maze *maze, struct error *err);

/* Writes a line that says how many of the mazes given to check_maze had the property. */
void check_summarise(const struct checker *checker);

void checker_free(struct checker *checker);

#endif
