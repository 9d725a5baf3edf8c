/*
 * Exports the text form that collections of micromouse contest mazes use. Simulators expect a full
 * rectangle with no openings in its outer wall.
 */
#include "export.h"

#include "src/text/layouts.h"

static const struct alphabet contest = {
    .post = "o", .side = {[GAP_WALL] = "|"}, .top = {[GAP_WALL] = "-"}, .closed = true};

void write_micromouse(struct job *job)
{
    const struct board *board = &job->header->board;
    for (int32_t y = 0; y < (int32_t)board->height; y++) {
        if (memchr(maze_row(job->maze, y), NO_CELL, board->width)) {
            SOURCE_FAIL(job->source,
                        "micromouse needs a full rectangle, and this maze has cells missing");
            return;
        }
    }
    struct square_look look = look_of(&contest, 3, false);
    draw_squares(job, &look);
}
