#include "src/analysis/route.h"
#include "src/cli/input.h"
#include "src/commands/shared_options.h"
#include "src/grade/moves.h"

static const struct program program = {
    .name = "maze-solve",
    .operands = "[FILE...]",
    .summary = "Print a shortest route for each maze. Exit 1 if any has none, 2 on an error.",
    .example = "maze-gen 5 5 --seed 42 | maze-solve",
    .trouble = EXIT_TROUBLE};

struct solver {
    bool prints_cells, prints_words;
    struct end_options ends;
    struct maze maze;
    struct route route;
};

#define FLAG(name) SETTING_FLAG, .offset = offsetof(struct solver, name)

static const struct setting options[] = {
    {"cells", NULL, "print the route's cells instead of its moves", FLAG(prints_cells)},
    {"words", NULL, "print up, down, left and right, on squares", FLAG(prints_words)},
    {0},
};

static bool check_options(const struct solver *solver, struct error *err)
{
    return !(solver->prints_cells && solver->prints_words) ||
           fail(err, "give --cells or --words, not both");
}

static void put_words(struct sink *out, const struct route *route)
{
    for (size_t i = 0; i < route->moves.count; i++) {
        put_text(out, i > 0 ? " " : "");
        put_text(out, word_for_side(route->moves.items[i]));
    }
}

static bool solve(struct solver *solver, struct source *source, struct cli *cli)
{
    const struct header *header = &solver->maze.header;
    if (!maze_load(&solver->maze, source))
        return false;
    const struct grid *grid = header->board.grid;
    if (solver->prints_words && (!grid->has_squares || grid->has_floors))
        return SOURCE_FAIL(source, "--words needs a square maze on one floor, not %s",
                           grid->id.name);
    if (!given_ends_apply(end_options_result(&solver->ends), &solver->maze, source->err))
        return source_locate(source);
    if (missing_end(header))
        return SOURCE_FAIL(source, "the maze has %s: give --start X,Y and --goal X,Y",
                           missing_end(header));
    if (!route_find(&solver->route, &solver->maze, source->err))
        return false;
    if (!solver->route.found)
        put_char(&cli->out, '-');
    else if (solver->prints_cells)
        put_route_cells(&cli->out, &solver->route, &header->board, " ");
    else if (solver->prints_words)
        put_words(&cli->out, &solver->route);
    else
        put_route_moves(&cli->out, &solver->route, &header->board);
    put_char(&cli->out, '\n');
    cli->answered_no |= !solver->route.found;
    return true;
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    struct solver solver = {0};
    const struct option_group groups[] = {
        {options, .values = &solver}, {cell_option_table, .values = &solver.ends}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && check_options(&solver, &cli.err) &&
        input_from_operands(&input, &cli))
        while (input.source.next_maze(&input.source))
            solve(&solver, &input.source, &cli);
    free(solver.ends.goals.items);
    maze_release(&solver.maze);
    route_free(&solver.route);
    input_free(&input);
    return cli_finish(&cli);
}
