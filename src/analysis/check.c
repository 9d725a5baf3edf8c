/* Checks mazes for the properties of maze-check(1), and puts their faults into words. */
#include "check.h"

#include "contest_rules.h"
#include "route.h"

#include "src/codec/escape.h"

#include <inttypes.h>

const void *property_table(size_t index)
{
    static const struct property properties[] = {
        {{"perfect", "exactly one route between any two cells"}, .allows_loops = false},
        {{"connected", "every cell reachable; loops allowed"}, .allows_loops = true},
        {{"solvable", "a route from the start to a goal"}, .about_ends = true},
        {{"micromouse", "the mms simulator's rules for a contest"}, .is_contest = true},
    };
    return index < COUNT_OF(properties) ? &properties[index] : NULL;
}

static const struct property *property_of(const struct checker *checker)
{
    return checker->property ? checker->property : property_table(0);
}

/* The regions must have been found. Only the contest's rules look at the maze itself. */
static bool passes(const struct checker *checker, const struct maze *maze,
                   struct error *broken_rule)
{
    const struct property *property = property_of(checker);
    const struct regions *regions = &checker->regions;
    error_start(broken_rule);
    if (property->is_contest)
        return check_contest_rules(maze, regions, broken_rule);
    if (property->about_ends)
        return regions->solvable;
    return regions_count(regions) == 1 && (property->allows_loops || regions->loops == 0);
}

static void explain_ends(struct sink *out, const struct header *header)
{
    if (missing_end(header)) {
        put_text(out, missing_end(header));
        return;
    }
    put_text(out, "no goal can be reached from the start, cell ");
    put_spot(out, header_end(header, START)->spot);
}

static void explain_walls(struct sink *out, const struct property *property,
                          const struct regions *regions)
{
    uint64_t count = regions_count(regions);
    if (count == 0)
        put_text(out, "it has no cells");
    if (count > 1) {
        put_text(out, "cell ");
        put_spot(out, regions->cut_off);
        put_text(out, " is cut off from ");
        put_spot(out, regions->first_cell);
        put_format(out, " (%" PRIu64 " regions)", count);
    }
    if (regions->loops > 0 && !property->allows_loops) {
        put_text(out, count > 1 ? "; the passage from " : "the passage from ");
        put_spot(out, regions->loop[0]);
        put_text(out, " to ");
        put_spot(out, regions->loop[1]);
        put_format(out, " closes a loop (%" PRIu64 " loop%s)", regions->loops,
                   plural(regions->loops));
    }
}

static void put_fault(const struct checker *checker, const struct header *header,
                      const struct error *broken_rule)
{
    struct sink *out = checker->verdicts;
    const struct property *property = property_of(checker);
    put_format(out, "not %s: ", property->id.name);
    if (property->is_contest)
        put_text(out, broken_rule->text);
    else if (property->about_ends)
        explain_ends(out, header);
    else
        explain_walls(out, property, &checker->regions);
}

static void put_verdict(const struct checker *checker, const struct source *source,
                        const struct error *broken_rule)
{
    struct sink *out = checker->verdicts;
    const char *name = header_value(source->header, "name");
    put_for_terminal(out, source->file);
    put_format(out, ":%" PRIu64 ": ", source->line);
    if (name) {
        put_for_terminal(out, name);
        put_text(out, ": ");
    }
    put_fault(checker, source->header, broken_rule);
    put_char(out, '\n');
}

static bool find_regions(struct checker *checker, struct source *source)
{
    if (!property_of(checker)->is_contest)
        return regions_of_source(&checker->regions, source, &checker->maze);
    /* The contest's rules look at the walls as well as the regions, so they need the whole maze. */
    return maze_load(&checker->maze, source) &&
           regions_of_maze(&checker->regions, &checker->maze, source->err);
}

bool check_maze(struct checker *checker, struct source *source)
{
    if (!find_regions(checker, source))
        return false;
    checker->mazes++;
    struct error broken_rule;
    if (!passes(checker, &checker->maze, &broken_rule)) {
        checker->failures++;
        if (checker->verdicts)
            put_verdict(checker, source, &broken_rule);
    }
    return !source->err->failed;
}

bool check_held_maze(struct checker *checker, const struct maze *maze, struct error *err)
{
    if (!regions_of_maze(&checker->regions, maze, err))
        return false;
    struct error broken_rule;
    bool has_property = passes(checker, maze, &broken_rule);
    if (!has_property && checker->verdicts)
        put_fault(checker, &maze->header, &broken_rule);
    return has_property;
}

void check_summarise(const struct checker *checker)
{
    if (checker->verdicts)
        put_format(checker->verdicts, "%" PRIu64 " of %" PRIu64 " maze%s %s\n",
                   checker->mazes - checker->failures, checker->mazes, plural(checker->mazes),
                   property_of(checker)->id.name);
}

void checker_free(struct checker *checker)
{
    regions_free(&checker->regions);
    maze_release(&checker->maze);
}
