/* Runs a fuzzer's mazes through the rest of the toolkit. */
#include "exercise.h"

#include "format/reader.h"
#include "src/analysis/columns.h"
#include "src/analysis/contest_rules.h"
#include "src/edit/editor.h"
#include "src/edit/turn.h"
#include "src/export/export.h"
#include "src/render/render.h"

#include <stdio.h>

/* Larger mazes would only slow the search down. */
enum { MOST_CELLS_DRAWN = 300, MOST_MAZES_DRAWN = 2 };

struct lines open_bytes(const void *bytes, size_t size, struct error *err)
{
    return (struct lines){"fuzz", MIB, err, .memory = size ? bytes : "", .memory_size = size};
}

/* Counting regions and searching for a route are separate code, and must agree on solvability. */
static void check_solvable(struct survey *survey)
{
    struct regions regions = {0};
    REQUIRE(regions_of_maze(&regions, survey->maze, survey->err));
    REQUIRE(regions.solvable == survey->route.found);
    check_contest_rules(survey->maze, &regions, &(struct error){0});
    regions_free(&regions);
}

/* A format may refuse the maze by its header. After that, only micromouse may still refuse it. */
static void write_format(struct job job, struct maze *maze)
{
    struct error err = {0};
    struct source source = {.err = &err, .header = &maze->header};
    struct sink out = memory_sink(&err);
    maze_clear_marks(maze);
    if (job_accepts(&job, &source)) {
        job.source = &source;
        job.held = &maze;
        job.held_count = 1;
        job.out = &out;
        job_run(&job);
        REQUIRE(!err.failed || strstr(err.text, "full rectangle"));
    }
    sink_free(&out);
}

static void draw_and_export(struct maze *maze)
{
    const struct board *board = &maze->header.board;
    struct error err = {0};
    struct color pixels[] = {{255, 0, 0, 255}, {0, 0, 255, 100}};
    const struct image picture = {2, 1, pixels, 0};
    struct renderer renderer;
    struct job job = render_job(&renderer);
    struct style *style = &renderer.layout.style;
    renderer.layout.solves = true;
    renderer.layout.title = "{maze}";
    renderer.layout.caption = "{name} {effort} {page}";
    renderer.labels[START] = "END";
    renderer.labels[GOAL] = "{steps}";
    style->kind = drawing_style_table(board->width % 2);
    style->outline = names_look_up(outline_style_table, "smooth");
    style->ink_given[INK_FLOOR] = board->width % 3 == 0;
    style->cell.amount = 4;
    style->end_images[GOAL] = board->height % 2 ? &picture : NULL;
    for (size_t i = 0; (job.format = render_table(i)); i++) {
        REQUIRE(render_prepare(&job, &err));
        write_format(job, maze);
    }
    renderer_free(&renderer);

    struct export_settings settings = {.solves = true, .adds_tiles = board->grid->is_plain};
    job = export_job(&settings);
    for (size_t i = 0; (job.format = export_table(i)); i++) {
        REQUIRE(export_prepare(&job, &err));
        write_format(job, maze);
    }
}

/* Applies edits that depend on the maze, and writes the result, which must be valid maze1 text. */
static void edit(struct maze *maze, struct sink *edited)
{
    const struct board *board = &maze->header.board;
    unsigned choice = board->width + 3 * board->height + maze_row(maze, 0)[0];
    struct edits edits = {.turn = board_can_turn(board, choice % TURNS) ? choice % TURNS : 0,
                          .braid = choice % 3 * 50,
                          .sparse = choice % 7 * 15,
                          .ends = ends_table(choice % 6),
                          .mirror = is_plain_square(board->grid) && choice % 5 < 2,
                          .to_tiles = is_plain_square(board->grid) && choice % 2,
                          .widths = {1, 1}};
    struct maze copy = {0};
    maze_clear_marks(maze);
    if (edit_maze(&copy, &edits, maze, rng_for_maze(choice, 0), &(struct error){0}))
        put_record(&copy, edited);
    maze_release(&copy);
}

static void require_valid(const struct sink *records)
{
    struct maze maze = {0};
    struct reader reader;
    reader_start(&reader, open_bytes(records->bytes.items, records->bytes.count, records->err));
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
    reader_start(&reader, open_bytes(records->bytes.items, records->bytes.count, &err));
    while (survey_next(&survey, &reader.source)) {
        const struct board *board = &survey.maze->header.board;
        for (int i = 0; i < COLUMNS; i++)
            survey_value(&survey, &columns[i]);
        check_solvable(&survey);
        put_record(survey.maze, &again);
        if (board->width * board->height <= MOST_CELLS_DRAWN && survey.number <= MOST_MAZES_DRAWN) {
            draw_and_export(survey.maze);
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
