/* Reads the values of --start and --goal. */
#ifndef COMMANDS_END_OPTIONS_H
#define COMMANDS_END_OPTIONS_H

#include "src/cli/options.h"
#include "src/edit/ends.h"

/* Starts as {0}, and is released with free(goals.items). */
struct end_options {
    bool takes_sides; /* X,Y,SIDE as well as X,Y */
    bool has_start;
    struct maze_end start;
    ARRAY(struct maze_end) goals;
};

bool end_options_add(struct end_options *options, enum role role, const struct given *given);

/* The ends as the engine takes them. They point into `options`. */
struct given_ends end_options_result(const struct end_options *options);

#endif
