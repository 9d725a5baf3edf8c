/* Draws a map of tiles as text. A place with no cell is a solid block, and a cell is floor. */
#include "layouts.h"

/* Whether there are only cells from a spot to the edge of the map, going by `step`. */
static bool is_all_floor(const struct maze *maze, struct spot spot, struct spot step)
{
    for (; board_holds(&maze->header.board, spot); spot.x += step.x, spot.y += step.y)
        if (maze_at(maze, spot) == NO_CELL)
            return false;
    return true;
}

static bool has_letter(const struct header *header, int32_t x)
{
    for (size_t i = 0; i < header->ends.count; i++)
        if (header->ends.items[i].spot.x == x && letter_of(&header->ends.items[i]))
            return true;
    return false;
}

static bool is_blank_column(const struct maze *maze, int32_t x)
{
    return is_all_floor(maze, (struct spot){x, 0}, (struct spot){0, 1}) &&
           !has_letter(&maze->header, x);
}

/*
 * Whether the floor must be drawn as dots for the map to be read back. A blank line would split the
 * map in two, a blank column at either side would be lost, and a map without a wall would look like
 * a caption.
 */
static bool needs_dots(const struct maze *maze)
{
    const struct board *board = &maze->header.board;
    size_t cursor = 0;
    bool has_wall = false;
    for (int32_t y = 0; y < (int32_t)board->height; y++) {
        bool all_floor = is_all_floor(maze, (struct spot){0, y}, (struct spot){1, 0});
        unsigned letters = 0;
        for (const struct end *end; (end = header_next_end(&maze->header, y, &cursor));)
            letters |= letter_of(end);
        if (!letters && all_floor)
            return true;
        has_wall |= !all_floor;
    }
    return !has_wall || is_blank_column(maze, 0) ||
           is_blank_column(maze, (int32_t)board->width - 1);
}

void draw_tiles(struct job *job, struct square_look look)
{
    const struct board *board = &job->header->board;
    if (needs_dots(job->maze))
        look.inside[0].text[0] = '.';
    size_t cursor = 0;
    for (int32_t y = 0; y < (int32_t)board->height; y++) {
        char *line = sink_room(job->out, ((size_t)board->width + 1) * sizeof(struct snippet));
        if (!line)
            return;
        char *text = line;
        const struct end *end = header_next_end(job->header, y, &cursor);
        for (int32_t x = 0; x < (int32_t)board->width; x++) {
            uint8_t cell = maze_row(job->maze, y)[x];
            unsigned shows = on_route(cell) ? SHOWS_DOT : 0;
            for (; end && end->spot.x == x; end = header_next_end(job->header, y, &cursor))
                shows |= letter_of(end);
            text = add_snippet(text, cell == NO_CELL ? &look.posts[0] : &look.inside[shows]);
        }
        keep_line(job->out, line, text);
    }
}
