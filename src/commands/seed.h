/* The seed of a program that uses random numbers, when the user gives none. */
#ifndef COMMANDS_SEED_H
#define COMMANDS_SEED_H

#include "src/cli/cli.h"

/* Takes a seed of up to ten digits from the operating system. */
bool draw_seed(uint64_t *seed, struct error *err);

/* Prints the seed on standard error, so that the user can make the same mazes again. */
void tell_seed(uint64_t seed, struct cli *cli);

#endif
