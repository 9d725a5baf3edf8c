/* Measures each column. The table near the end says which function measures which. */
#include "columns.h"

static void set_value(struct survey *survey, enum column_id column, struct value value)
{
    survey->values[column] = value;
    survey->measured[column] = true;
}

static void set_number(struct survey *survey, enum column_id column, uint64_t number)
{
    set_value(survey, column, (struct value){true, number, NULL});
}

/* Sets a column from the key of the same name in the header. */
static void copy_key(struct survey *survey, enum column_id column)
{
    const struct header *header = &survey->maze->header;
    struct value value = {0};
    const char *key = columns[column].id.name;
    if (columns[column].type == TEXT_LABEL) {
        value.text = header_value(header, key);
        value.exists = value.text && *value.text;
    } else {
        value.exists = header_number(header, key, &value.number);
    }
    set_value(survey, column, value);
}

static void copy_header(struct survey *survey)
{
    const struct header *header = &survey->maze->header;
    set_number(survey, COLUMN_MAZE, survey->number);
    survey->grid = board_word(&header->board);
    set_value(survey, COLUMN_GRID, (struct value){true, 0, survey->grid.text});
    set_number(survey, COLUMN_WIDTH, header->board.width);
    set_number(survey, COLUMN_HEIGHT, header->board.height);
    set_number(survey, COLUMN_DOORS, header_count_openings(header));
    copy_key(survey, COLUMN_NAME);
    copy_key(survey, COLUMN_ALGORITHM);
    copy_key(survey, COLUMN_SEED);
    copy_key(survey, COLUMN_INDEX);
}

static void count_regions(struct survey *survey)
{
    struct regions *regions = &survey->regions;
    if (!regions_of_maze(regions, survey->maze, survey->err))
        return;
    set_number(survey, COLUMN_CELLS, regions->cells);
    set_number(survey, COLUMN_PASSAGES, regions->passages);
    set_number(survey, COLUMN_REGIONS, regions_count(regions));
    set_number(survey, COLUMN_LOOPS, regions->loops);
}

/* Counts the dead ends and the junctions. */
static ALWAYS_INLINE void classify_cells_on(struct walk walk, struct survey *survey)
{
    const struct board *board = &walk.maze->header.board;
    uint32_t dead_ends = 0;
    uint32_t junctions = 0;
    /* A place with no cell has no passages, so it counts as neither and needs no test. */
    for (int32_t y = 0; y < (int32_t)board->height; y++) {
        cell_id cell = maze_id(walk.maze, (struct spot){0, y});
        for (cell_id end = cell + board_row(board, y).length; cell < end; cell++) {
            int passages = count_passages(walk, cell);
            dead_ends += passages == 1;
            junctions += passages >= 3;
        }
    }
    set_number(survey, COLUMN_DEAD_ENDS, dead_ends);
    set_number(survey, COLUMN_JUNCTIONS, junctions);
}

static void classify_cells(struct survey *survey)
{
    WALK(survey->maze, classify_cells_on, survey);
}

static void follow_route(struct survey *survey)
{
    if (!route_find(&survey->route, survey->maze, survey->err))
        return;
    struct walk walk = walk_of(survey->maze);
    const struct board *board = &walk.maze->header.board;
    const struct route *route = &survey->route;
    uint64_t turns = 0;
    uint64_t decisions = 0;
    const char *last = NULL;
    struct spot spot = route->start;
    for (size_t i = 0; i < route->moves.count; i++) {
        /* Except at the start, one passage is the one by which the route came in. */
        int ways_on = count_passages(walk, maze_id(walk.maze, spot)) - (i > 0);
        const char *heading = side_heading(board_side(board, spot, route->moves.items[i]));
        decisions += ways_on > 1;
        turns += last && strcmp(last, heading) != 0;
        last = heading;
        spot = board_across(board, spot, route->moves.items[i]);
    }
    set_value(survey, COLUMN_STEPS, (struct value){route->found, route->moves.count, NULL});
    set_value(survey, COLUMN_TURNS, (struct value){route->found, turns, NULL});
    set_value(survey, COLUMN_DECISIONS, (struct value){route->found, decisions, NULL});
}

static void judge_difficulty(struct survey *survey)
{
    bool has_route = survey_value(survey, &columns[COLUMN_STEPS]).exists;
    struct difficulty difficulty = {0};
    if (has_route)
        difficulty = difficulty_of(survey->maze, &survey->route);
    set_value(survey, COLUMN_TRAPS, (struct value){has_route, difficulty.traps, NULL});
    set_value(survey, COLUMN_EFFORT, (struct value){has_route, difficulty.effort, NULL});
}

const struct column columns[COLUMNS] = {
    [COLUMN_MAZE] = {{"maze", "place in the stream, from 1"}, NUMBER_LABEL, copy_header},
    [COLUMN_NAME] = {{"name", "from the header"}, TEXT_LABEL, copy_header},
    [COLUMN_GRID] = {{"grid", "from the header"}, TEXT_LABEL, copy_header},
    [COLUMN_WIDTH] = {{"width", "from the header"}, FIGURE, copy_header},
    [COLUMN_HEIGHT] = {{"height", "from the header"}, FIGURE, copy_header},
    [COLUMN_ALGORITHM] = {{"algorithm", "from the header"}, TEXT_LABEL, copy_header},
    [COLUMN_SEED] = {{"seed", "from the header"}, NUMBER_LABEL, copy_header},
    [COLUMN_INDEX] = {{"index", "place in its seed's batch, from 0"}, NUMBER_LABEL, copy_header},
    [COLUMN_CELLS] = {{"cells", "cells in the maze"}, FIGURE, count_regions},
    [COLUMN_PASSAGES] = {{"passages", "pairs of joined cells"}, FIGURE, count_regions},
    [COLUMN_REGIONS] = {{"regions", "connected groups of cells"}, FIGURE, count_regions},
    [COLUMN_LOOPS] = {{"loops", "passages - cells + regions"}, FIGURE, count_regions},
    [COLUMN_DOORS] = {{"doors", "openings to the outside"}, FIGURE, copy_header},
    [COLUMN_DEAD_ENDS] = {{"dead_ends", "cells with one passage"}, FIGURE, classify_cells},
    [COLUMN_JUNCTIONS] = {{"junctions", "cells with three or more"}, FIGURE, classify_cells},
    [COLUMN_STEPS] = {{"steps", "moves in the shortest route"}, FIGURE, follow_route},
    [COLUMN_TURNS] = {{"turns", "its changes of direction"}, FIGURE, follow_route},
    [COLUMN_DECISIONS] = {{"decisions", "its cells with several ways on"}, FIGURE, follow_route},
    [COLUMN_TRAPS] = {{"traps", "wrong turnings, except obvious dead ends"},
                      FIGURE,
                      judge_difficulty},
    [COLUMN_EFFORT] = {{"effort", "cells that a model solver enters"}, FIGURE, judge_difficulty},
};

const void *column_table(size_t index)
{
    return index < COLUMNS ? &columns[index] : NULL;
}

void survey_begin(struct survey *survey, struct maze *maze, uint64_t number, struct error *err)
{
    survey->maze = maze;
    survey->number = number;
    survey->err = err;
    memset(survey->measured, 0, sizeof survey->measured);
}

bool survey_next(struct survey *survey, struct source *source)
{
    survey_begin(survey, &survey->loaded, survey->number + 1, source->err);
    return source->next_maze(source) && maze_load(survey->maze, source);
}

struct value survey_value(struct survey *survey, const struct column *column)
{
    ptrdiff_t id = column - columns;
    if (!survey->measured[id])
        column->measure(survey);
    return survey->measured[id] ? survey->values[id] : (struct value){0};
}

void survey_free(struct survey *survey)
{
    maze_release(&survey->loaded);
    regions_free(&survey->regions);
    route_free(&survey->route);
}
