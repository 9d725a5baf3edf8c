/* --start and --goal. They are kept as text, since their meaning depends on the maze's grid. */
#ifndef COMMANDS_END_OPTIONS_H
#define COMMANDS_END_OPTIONS_H

#include "src/cli/options.h"
#include "src/maze/cells.h"

struct end_option {
    enum role role;
    char text[48]; /* in capitals, as sides are named */
};

/* Starts as {0}, and is released with free(given.items). */
struct end_options {
    bool takes_sides; /* X,Y,SIDE as well as X,Y */
    ARRAY(struct end_option) given;
};

bool end_options_add(struct end_options *options, enum role role, const struct given *given);

/* Appends the ends to a list. */
bool end_options_parse(const struct end_options *options, const struct board *board, end_list *ends,
                       struct error *err);

/* Puts the given start, and the given goals, in place of the maze's own. */
bool end_options_apply(const struct end_options *options, struct maze *maze, struct error *err);

#endif
