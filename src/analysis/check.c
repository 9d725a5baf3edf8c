/* Checks mazes for the properties of maze-check(1), and puts their faults into words. */
#include "check.h"

#include "contest_rules.h"
#include "route.h"

#include "src/codec/escape.h"

#include <stdio.h>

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

static bool check_solvable(const struct header *header, const struct regions *regions,
                           struct error *fault)
{
    if (missing_end(header))
        return fail(fault, "%s", missing_end(header));
    struct spot start = header_end(header, START)->spot;
    return regions->solvable ||
           fail(fault, "no goal can be reached from the start, cell " SPOT, start.x, start.y);
}

static bool check_walls(const struct regions *regions, bool allows_loops, struct error *fault)
{
    uint64_t count = regions_count(regions);
    char cut_off[128] = "";
    if (count == 0)
        return fail(fault, "it has no cells");
    if (count > 1)
        snprintf(cut_off, sizeof cut_off,
                 "cell " SPOT " is cut off from " SPOT " (%" PRIu64 " regions)", regions->cut_off.x,
                 regions->cut_off.y, regions->first_cell.x, regions->first_cell.y, count);
    if (regions->loops == 0 || allows_loops)
        return count == 1 || fail(fault, "%s", cut_off);
    const struct spot *loop = regions->loop;
    return fail(fault,
                "%s%sthe passage from " SPOT " to " SPOT " closes a loop (%" PRIu64 " loop%s)",
                cut_off, count > 1 ? "; " : "", loop[0].x, loop[0].y, loop[1].x, loop[1].y,
                regions->loops, plural(regions->loops));
}

/*
 * Returns whether a maze has the property, and otherwise puts the reason in `fault`. The regions
 * must have been found. Only the contest's rules look at the maze itself.
 */
static bool has_property(const struct checker *checker, const struct header *header,
                         const struct maze *maze, struct error *fault)
{
    const struct property *property = property_of(checker);
    error_start(fault);
    if (property->is_contest)
        return check_contest_rules(maze, &checker->regions, fault);
    if (property->about_ends)
        return check_solvable(header, &checker->regions, fault);
    return check_walls(&checker->regions, property->allows_loops, fault);
}

static void put_verdict(const struct checker *checker, const struct source *source,
                        const struct error *fault)
{
    struct sink *out = checker->verdicts;
    const char *name = header_value(source->header, "name");
    put_for_terminal(out, source->file);
    put_format(out, ":%" PRIu64 ": ", source->line);
    if (name) {
        put_for_terminal(out, name);
        put_text(out, ": ");
    }
    put_format(out, "not %s: %s\n", property_of(checker)->id.name, fault->text);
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
    struct error fault;
    if (!has_property(checker, source->header, &checker->maze, &fault)) {
        checker->failures++;
        if (checker->verdicts)
            put_verdict(checker, source, &fault);
    }
    return !source->err->failed;
}

bool check_held_maze(struct checker *checker, const struct maze *maze, struct error *err)
{
    if (!regions_of_maze(&checker->regions, maze, err))
        return false;
    struct error fault;
    bool passes = has_property(checker, &maze->header, maze, &fault);
    if (!passes && checker->verdicts)
        put_format(checker->verdicts, "not %s: %s", property_of(checker)->id.name, fault.text);
    return passes;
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
