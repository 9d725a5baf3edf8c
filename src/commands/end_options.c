#include "end_options.h"

#include "format/base/characters.h"

#include <limits.h>

bool end_options_add(struct end_options *options, enum role role, const struct given *given)
{
    const char *rest = given->value;
    uint64_t x = 0;
    uint64_t y = 0;
    if (!scan_pair(&rest, "", &x, &y) || MAX(x, y) > INT_MAX ||
        (*rest && !(*rest == ',' && options->takes_sides)))
        return fail(given->err, "--%s must be %s, not '%.40s'", given->option->name,
                    given->option->value, given->value);
    struct maze_end end = {(int)x, (int)y, *rest ? rest + 1 : NULL};
    if (role == GOAL)
        return ARRAY_PUSH(options->goals, end, given->err);
    if (options->has_start)
        return fail(given->err, "--start is given twice");
    options->start = end;
    options->has_start = true;
    return true;
}

struct given_ends end_options_result(const struct end_options *options)
{
    return (struct given_ends){options->has_start ? &options->start : NULL, options->goals.items,
                               options->goals.count};
}
