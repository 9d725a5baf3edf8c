#include "gen_command.h"

#include "src/cli/progress.h"

#include <ctype.h>

const struct setting batch_option_table[] = {
    {"count", "N", "make N mazes (default 1)", SETTING_WIDE_NUMBER, offsetof(struct recipe, count),
     1, .letter = 'n'},
    {0},
};

/* The operands are RINGS, WIDTH HEIGHT, WIDTHxHEIGHT or nothing. */
static bool read_size(struct maze_options *size, struct cli *cli)
{
    struct error *err = &cli->err;
    char **words = cli->operands;
    int count = cli->operand_count;
    if (count == 0)
        return true;
    if (options_take_rings(size))
        return count == 1 ? side_length_parse(words[0], "RINGS", &size->height, err)
                          : fail(err, "a polar maze takes one number, its rings");
    const char *height = count == 2 ? words[1] : NULL;
    char *times = strpbrk(words[0], "xX");
    if (count == 1 && times && isdigit((unsigned char)*words[0])) {
        *times = '\0';
        height = times + 1;
    }
    if (!side_length_parse(words[0], "WIDTH", &size->width, err))
        return false;
    if (!height)
        return fail(err, "give WIDTH and HEIGHT, not %d number%s", count, plural((uint64_t)count));
    return side_length_parse(height, "HEIGHT", &size->height, err);
}

struct source *gen_start(struct gen_command *command, struct cli *cli)
{
    struct maze_options *settings = &command->options;
    struct error *err = &cli->err;
    struct given_ends ends = end_options_result(&command->ends);
    settings->start = ends.start;
    settings->goals = ends.goals;
    settings->goal_count = ends.goal_count;
    if (!read_size(settings, cli) || !recipe_settle(&command->recipe, settings, err))
        return NULL;

    cli_begin_work(cli, !command->seeding.quiet);
    const char *picture = settings->mask ? settings->mask : settings->reveal;
    if (picture && !read_set_add(&cli->inputs, picture, err))
        return NULL;
    if (!draw_seed(&command->seeding, err))
        return NULL;
    settings->seed = command->seeding.seed;
    if (!recipe_make_outline(&command->recipe, err) ||
        !generator_start(&command->generator, &command->recipe, err))
        return NULL;
    command->generator.on_maze = progress_next_maze;
    if (!command->seeding.was_given || command->always_tells_seed)
        tell_seed(&command->seeding, cli);
    return &command->generator.source;
}

void gen_free(struct gen_command *command)
{
    generator_free(&command->generator);
    recipe_free(&command->recipe);
    free(command->ends.goals.items);
}
