/* The options that several programs have: those for the seed, and --start and --goal. */
#ifndef COMMANDS_SHARED_OPTIONS_H
#define COMMANDS_SHARED_OPTIONS_H

#include "src/cli/cli.h"
#include "src/edit/ends.h"

struct seed_options {
    uint64_t seed;
    bool was_given, quiet;
};

extern const struct setting seed_option_table[];

/* Unless a seed was given, takes one of up to ten digits from the operating system. */
bool draw_seed(struct seed_options *options, struct error *err);

/* Unless told to be quiet, prints the seed, so that the user can make the same mazes again. */
void tell_seed(const struct seed_options *options, struct cli *cli);

/* Starts as {0}, and is released with free(goals.items). */
struct end_options {
    bool has_start;
    struct maze_end start;
    ARRAY(struct maze_end) goals;
};

/* The ends in the first table may have sides, and those in the second are only cells. */
extern const struct setting end_option_table[], cell_option_table[];

/* The ends as the engine takes them. They point into `options`. */
struct given_ends end_options_result(const struct end_options *options);

#endif
