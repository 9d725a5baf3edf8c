#include "passages.h"

void put_passages(struct sink *out, const struct maze *maze, struct pair_style style)
{
    struct walk walk = walk_of(maze);
    const char *separator = "";
    for (cell_id cell = 0; !out->err->failed && (cell = maze_next_cell(maze, cell));) {
        struct exits scratch;
        for (int which = 0; 1U << which <= maze->header.board.grid->walls; which++) {
            if (walk.cells[cell] >> which & 1)
                continue;
            put_text(out, separator);
            put_text(out, style.before);
            put_spot(out, maze_spot(maze, cell));
            put_text(out, style.between);
            put_spot(out,
                     maze_spot(maze, cell + exits_of(walk, cell, &scratch)->owned_step[which]));
            put_text(out, style.after);
            separator = style.separator;
        }
    }
}
