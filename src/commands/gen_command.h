/* The options of maze-gen, which maze shares, and the generator that they describe. */
#ifndef COMMANDS_GEN_COMMAND_H
#define COMMANDS_GEN_COMMAND_H

#include "end_options.h"

#include "src/cli/cli.h"
#include "src/gen/generator.h"

#define GEN_OPERANDS "[WIDTH HEIGHT | RINGS]"

struct gen_command {
    struct maze_options options;
    struct end_options ends;
    bool seed_given, quiet;
    bool always_tells_seed; /* even one that was given */
    struct recipe recipe;
    struct generator generator;
};

/* Zeroes the command, and returns the options that fill it in. */
struct option_group gen_options(struct gen_command *command);

/* Takes the size from the operands and begins the program's work. Null on failure. */
struct source *gen_start(struct gen_command *command, struct cli *cli);

void gen_free(struct gen_command *command);

#endif
