#include "shared_options.h"

#include "format/base/characters.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>

static bool parse_seed(const struct setting *setting, void *values, const char *word,
                       struct error *err)
{
    struct seed_options *options = values;
    options->was_given = true;
    return word_to_number(setting->name, word, 0, UINT64_MAX, &options->seed, err);
}

const struct setting seed_option_table[] = {
    {"seed", "N", "the same seed gives the same result (default random)", SETTING_OTHER,
     .parse = parse_seed, .letter = 's'},
    {"quiet", NULL, "do not print the seed or progress", SETTING_FLAG,
     offsetof(struct seed_options, quiet), .letter = 'q'},
    {0},
};

bool draw_seed(struct seed_options *options, struct error *err)
{
    static const char device[] = "/dev/urandom";
    if (options->was_given)
        return true;
    FILE *random = fopen(device, "rb");
    if (!random)
        return fail_system(err, device, errno);
    if (fread(&options->seed, sizeof options->seed, 1, random) != 1)
        fail_system(err, device, EIO);
    fclose(random);
    options->seed %= UINT64_C(10000000000); /* short enough to retype */
    return !err->failed;
}

void tell_seed(const struct seed_options *options, struct cli *cli)
{
    char message[32];
    snprintf(message, sizeof message, "seed %" PRIu64, options->seed);
    if (!options->quiet)
        cli_say(cli, message);
}

static bool add_end(const struct setting *setting, struct end_options *options, const char *word,
                    bool takes_side, struct error *err)
{
    const char *rest = word;
    uint64_t x = 0;
    uint64_t y = 0;
    if (!scan_pair(&rest, "", &x, &y) || MAX(x, y) > INT_MAX ||
        (*rest && !(*rest == ',' && takes_side)))
        return fail(err, "--%s must be %s, not '%.40s'", setting->name, setting->value, word);
    struct maze_end end = {(int)x, (int)y, *rest ? rest + 1 : NULL};
    if (strcmp(setting->name, role_names[GOAL]) == 0)
        return ARRAY_PUSH(options->goals, end, err);
    if (options->has_start)
        return fail(err, "--start is given twice");
    options->start = end;
    options->has_start = true;
    return true;
}

static bool parse_end(const struct setting *setting, void *values, const char *word,
                      struct error *err)
{
    return add_end(setting, values, word, true, err);
}

static bool parse_cell(const struct setting *setting, void *values, const char *word,
                       struct error *err)
{
    return add_end(setting, values, word, false, err);
}

const struct setting end_option_table[] = {
    {"start", "X,Y[,SIDE]", "start here", SETTING_OTHER, .parse = parse_end,
     .heading = "in place of --ends"},
    {"goal", "X,Y[,SIDE]", "finish here; may repeat", SETTING_OTHER, .parse = parse_end},
    {0},
};

const struct setting cell_option_table[] = {
    {"start", "X,Y", "start here, whatever the header says", SETTING_OTHER, .parse = parse_cell},
    {"goal", "X,Y", "finish here instead; may repeat", SETTING_OTHER, .parse = parse_cell},
    {0},
};

struct given_ends end_options_result(const struct end_options *options)
{
    return (struct given_ends){options->has_start ? &options->start : NULL, options->goals.items,
                               options->goals.count};
}
