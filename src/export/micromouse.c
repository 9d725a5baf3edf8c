/*
 * Exports the text form that collections of micromouse contest mazes use. Simulators expect a full
 * rectangle with no openings in its outer wall.
 */
#include "export.h"

#include "src/text/text_formats.h"

static const struct square_look contest = {
    .post = "o",
    .no_post = " ",
    .side = {" ", "|", " "},
    .top = {"   ", "---", "   "},
    .empty = "   ",
    .dot = "   ",
    .start = " S ",
    .goal = " G ",
    .start_and_goal = "S G",
    .closed = true,
};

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
    draw_squares(job, &contest);
}
