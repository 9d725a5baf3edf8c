#include "exercise.h"

#include "format/reader.h"
#include "src/analysis/columns.h"
#include "src/analysis/contest_rules.h"
#include "src/commands/render_command.h"
#include "src/edit/editor.h"
#include "src/edit/turn.h"
#include "src/export/export.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* Larger mazes would only slow the search down. */
enum { MOST_CELLS_DRAWN = 300, MOST_MAZES_DRAWN = 2 };

int open_bytes(const void *bytes, size_t size)
{
    static FILE *scratch;
    scratch = scratch ? scratch : tmpfile();
    REQUIRE(scratch);
    int fd = fileno(scratch);
    REQUIRE(pwrite(fd, bytes, size, 0) == (ssize_t)size && ftruncate(fd, (off_t)size) == 0);
    REQUIRE(lseek(fd, 0, SEEK_SET) == 0);
    return fd;
}

/* The row-by-row proof and the search are separate code, and must agree. */
static void check_solvable(struct survey *survey)
{
    struct regions regions = {0};
    REQUIRE(regions_of_maze(&regions, survey->maze, survey->err));
    REQUIRE(regions.solvable == survey->route.found);
    check_contest_rules(survey->maze, &regions, &(struct error){0});
    regions_free(&regions);
}

static void write_format(const struct file_format *format, const void *settings,
                         struct survey *survey)
{
    struct error err = {0};
    struct source source = {.err = &err, .header = &survey->maze->header};
    static int nowhere;
    nowhere = nowhere ? nowhere : open("/dev/null", O_WRONLY);
    struct sink out = {.err = &err, .name = "nowhere", .fd = nowhere};
    struct job job = {.source = &source,
                      .header = &survey->maze->header,
                      .maze = survey->maze,
                      .route = survey->route.found ? &survey->route : NULL,
                      .number = 1,
                      .first_in_file = true,
                      .out = &out,
                      .warning = &(struct error){0},
                      .settings = settings};
    if ((!format->shows || format->shows(job.header->board.grid)) &&
        (!format->accepts || format->accepts(&source, settings))) {
        format->write(&job);
        if (job.state)
            format->finish(&job);
        REQUIRE(!err.failed || strstr(err.text, "full rectangle"));
    }
    sink_free(&out);
}

static void draw_and_export(struct survey *survey)
{
    const struct export_settings export = {.solves = true,
                                           .adds_tiles = is_square(survey->maze->header.board.grid),
                                           .tile_size = DEFAULT_TILE_SIZE};
    struct render_command render;
    render_options(&render);
    render.layout.style.cell.amount = 4;
    render.layout.style.manner = manner_table(survey->maze->header.board.width % 2);
    render.layout.style.labels[START] = render.layout.style.labels[GOAL] = "END";
    render.layout.solves = true;
    render.layout.caption = "{name} {effort} {page}";
    for (size_t i = 0; (render.plan.format = render_table(i)); i++) {
        route_mark(&survey->route, survey->maze);
        REQUIRE(render_check(&render, survey->err));
        write_format(render.plan.format, render.plan.settings, survey);
    }
    route_mark(&survey->route, survey->maze);
    for (size_t i = 0; export_table(i); i++)
        write_format(export_table(i), &export, survey);
}

/* Whatever is done to a maze, the result is a record that a reader takes. */
static void edit(struct maze *maze, struct sink *edited)
{
    const struct board *board = &maze->header.board;
    unsigned choice = board->width + 3 * board->height + maze_row(maze, 0)[0];
    struct edits edits = {.turn = board_can_turn(board, choice % TURNS) ? choice % TURNS : 0,
                          .braid = choice % 3 * 50,
                          .sparse = choice % 7 * 15,
                          .ends = ends_table(choice % 6),
                          .mirror = is_square(board->grid) && choice % 5 < 2,
                          .to_tiles = is_square(board->grid) && choice % 2,
                          .widths = {1, 1}};
    struct editor editor = {0};
    maze_clear_marks(maze);
    if (editor_run(&editor, &edits, maze, rng_for_maze(choice, 0), &(struct error){0}))
        put_record(&editor.maze, edited);
    editor_free(&editor);
}

static void require_valid(const struct sink *records)
{
    struct maze maze = {0};
    struct reader reader;
    reader_start(&reader, open_bytes(records->bytes.items, records->bytes.count), "fuzz",
                 records->err);
    while (reader.source.next_maze(&reader.source))
        maze_load(&maze, &reader.source);
    REQUIRE(!records->err->failed);
    reader_free(&reader);
    maze_release(&maze);
}

void exercise(const struct sink *records)
{
    if (records->bytes.count == 0)
        return;
    struct error err = {0};
    struct sink again = memory_sink(&err);
    struct sink edited = memory_sink(&err);
    struct survey survey = {0};
    struct reader reader;
    reader_start(&reader, open_bytes(records->bytes.items, records->bytes.count), "fuzz", &err);
    while (survey_next(&survey, &reader.source)) {
        const struct board *board = &survey.maze->header.board;
        for (int i = 0; i < COLUMNS; i++)
            survey_value(&survey, &columns[i]);
        check_solvable(&survey);
        put_record(survey.maze, &again);
        if (board->width * board->height <= MOST_CELLS_DRAWN && survey.number <= MOST_MAZES_DRAWN) {
            draw_and_export(&survey);
            edit(survey.maze, &edited);
        }
    }
    REQUIRE(!err.failed && again.bytes.count == records->bytes.count);
    REQUIRE(memcmp(again.bytes.items, records->bytes.items, again.bytes.count) == 0);
    reader_free(&reader);
    survey_free(&survey);
    sink_free(&again);
    if (edited.bytes.count > 0)
        require_valid(&edited);
    sink_free(&edited);
}
