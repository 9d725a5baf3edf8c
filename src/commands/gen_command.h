/* The options of maze-gen, which maze shares, and the generator that they describe. */
#ifndef COMMANDS_GEN_COMMAND_H
#define COMMANDS_GEN_COMMAND_H

#include "shared_options.h"

#include "src/gen/generator.h"

#define GEN_OPERANDS "[WIDTH HEIGHT | RINGS]"

/* Starts as {0}, and is released with gen_free. */
struct gen_command {
    struct maze_options options;
    struct end_options ends;
    struct seed_options seeding;
    bool always_tells_seed; /* even one that was given */
    struct recipe recipe;
    struct generator generator;
};

extern const struct setting batch_option_table[];

/* The groups of options that fill in a struct gen_command. */
#define GEN_GROUPS(gen)                                                                           \
    {seed_option_table, .values = &(gen).seeding}, {batch_option_table, .values = &(gen).recipe}, \
        {generator_settings, .values = &(gen).options},                                           \
    {                                                                                             \
        end_option_table, .values = &(gen).ends                                                   \
    }

/* Takes the size from the operands and begins the program's work. Null on failure. */
struct source *gen_start(struct gen_command *command, struct cli *cli);

void gen_free(struct gen_command *command);

#endif
