/*
 * Draws hexagons and triangles as text. Each side of a cell has a "stamp": the characters that show
 * a wall there. They are copied into a buffer of a few lines.
 */
#include "layouts.h"

/* Some characters of a drawing. The line and column count from the cell's top left. */
struct stroke {
    int line, column;
    const char *text;
};

enum { MAX_STROKES = 3 };

/* How a grid is drawn: the characters of each wall, and the dot for the route. */
struct stamps {
    int lines, columns; /* from one cell to the next */
    struct cell_stamp {
        struct stroke sides[MAX_SIDES][MAX_STROKES];
        struct stroke dot;
    } cells[2]; /* the grid's two kinds of cell */
};

static const struct stamps triangle_stamps = {
    .lines = 3,
    .columns = 3,
    .cells[0] = {{[TRIANGLE_BASE] = {{3, 1, "____"}},
                  [TRIANGLE_RIGHT] = {{1, 3, "\\"}, {2, 4, "\\"}, {3, 5, "\\"}},
                  [TRIANGLE_LEFT] = {{1, 2, "/"}, {2, 1, "/"}, {3, 0, "/"}}},
                 {2, 2, "."}},
    .cells[1] = {{[TRIANGLE_BASE] = {{0, 1, "____"}},
                  [TRIANGLE_RIGHT] = {{1, 5, "/"}, {2, 4, "/"}, {3, 3, "/"}},
                  [TRIANGLE_LEFT] = {{1, 0, "\\"}, {2, 1, "\\"}, {3, 2, "\\"}}},
                 {1, 2, "."}},
};

/* Returns the stamp of a hexagon whose top is on `line`. The sides go clockwise from the top. */
static struct cell_stamp hexagon_stamp(int line, int inside)
{
    static const char *const tops[] = {"_", "__", "___"};
    const char *top = tops[inside - 1];
    int right = inside + 1;
    return (struct cell_stamp){{{{line, 1, top}},
                                {{line + 1, right, "\\"}},
                                {{line + 2, right, "/"}},
                                {{line + 2, 1, top}},
                                {{line + 2, 0, "\\"}},
                                {{line + 1, 0, "/"}}},
                               {line + 1, right / 2, "."}};
}

/* A cell in an odd column has the same stamp, one line further down. */
static struct stamps hex_stamps(int inside)
{
    return (struct stamps){2, inside + 1, {hexagon_stamp(0, inside), hexagon_stamp(1, inside)}};
}

enum { LINES_HELD = 4 }; /* the most lines that one row of cells can touch */

struct stamped_drawing {
    struct job *job;
    const struct stamps *stamps;
    size_t columns;
    char *lines;
    uint8_t *above;
    unsigned letters;
    const struct end *start;
    size_t end_cursor;
};

static void stamp(const struct stamped_drawing *drawing, int32_t x, struct stroke stroke)
{
    char *place = drawing->lines + (size_t)stroke.line * drawing->columns +
                  (size_t)(x * drawing->stamps->columns + stroke.column);
    for (const char *text = stroke.text; *text; text++)
        *place++ = *text;
}

static const struct cell_stamp *stamp_of(const struct stamped_drawing *drawing, struct spot spot)
{
    bool checkered = drawing->job->header->board.grid->checkered;
    int32_t kind = (checkered ? spot.x + spot.y : spot.x) % 2;
    return &drawing->stamps->cells[kind];
}

static bool is_closed(const struct stamped_drawing *drawing, const uint8_t *row, struct spot spot,
                      int side)
{
    const struct header *header = drawing->job->header;
    const struct side *rule = board_side(&header->board, spot, side);
    struct spot owner = rule->owned ? spot : board_across(&header->board, spot, side);
    if (board_holds(&header->board, owner) &&
        !((owner.y == spot.y ? row : drawing->above)[owner.x] & rule->bit))
        return false;
    return !header_has_opening(header, spot, side);
}

static void stamp_cell(const struct stamped_drawing *drawing, const uint8_t *row, struct spot spot)
{
    const struct cell_stamp *cell = stamp_of(drawing, spot);
    for (int side = 0; side < drawing->job->header->board.grid->sides; side++)
        for (int i = is_closed(drawing, row, spot, side) ? MAX_STROKES : 0; i-- > 0;)
            if (cell->sides[side][i].text)
                stamp(drawing, spot.x, cell->sides[side][i]);
    if (on_route(row[spot.x]))
        stamp(drawing, spot.x, cell->dot);
}

static void stamp_letters(struct stamped_drawing *drawing, int32_t y)
{
    const struct header *header = drawing->job->header;
    for (const struct end *end; (end = header_next_end(header, y, &drawing->end_cursor));) {
        struct stroke letter = stamp_of(drawing, end->spot)->dot;
        letter.text = end->role == START ? "S" : "G";
        if (end->role == GOAL && drawing->start && same_spot(drawing->start->spot, end->spot))
            letter.column++;
        if (letter_of(end) & drawing->letters)
            stamp(drawing, end->spot.x, letter);
    }
}

/* Writes out the first `count` lines of the buffer, and moves the rest up. */
static void scroll(const struct stamped_drawing *drawing, size_t count, bool keeps_blank)
{
    struct sink *out = drawing->job->out;
    for (size_t i = 0; i < count; i++) {
        char *line = sink_room(out, drawing->columns + 1);
        if (!line)
            return;
        memcpy(line, drawing->lines + i * drawing->columns, drawing->columns);
        line[drawing->columns] = '\0';
        if (keeps_blank || line[strspn(line, " ")])
            keep_line(out, line, line + drawing->columns);
    }
    size_t kept = (LINES_HELD - count) * drawing->columns;
    memmove(drawing->lines, drawing->lines + count * drawing->columns, kept);
    memset(drawing->lines + kept, ' ', count * drawing->columns);
}

static void draw_stamped_rows(struct stamped_drawing *drawing)
{
    const struct board *board = &drawing->job->header->board;
    memset(drawing->lines, ' ', LINES_HELD * drawing->columns);
    for (struct spot spot = {0, 0}; spot.y < (int32_t)board->height; spot.y++) {
        const uint8_t *row = job_row(drawing->job, spot.y);
        if (!row || drawing->job->out->err->failed)
            return;
        for (spot.x = 0; spot.x < (int32_t)board->width; spot.x++)
            if (row[spot.x] != NO_CELL)
                stamp_cell(drawing, row, spot);
        stamp_letters(drawing, spot.y);
        scroll(drawing, (size_t)drawing->stamps->lines, spot.y > 0);
        memcpy(drawing->above, row, board->width);
    }
    scroll(drawing, LINES_HELD, false);
}

void draw_stamped(struct job *job, int most_columns)
{
    struct stamps stamps = job->header->board.grid == &grid_hex
                               ? hex_stamps(fit_cells(&ascii_alphabet, job->header, most_columns))
                               : triangle_stamps;
    size_t width = job->header->board.width;
    struct stamped_drawing drawing = {.job = job,
                                      .stamps = &stamps,
                                      .columns = (width + 1) * (size_t)stamps.columns,
                                      .letters = lettered_ends(job->header),
                                      .start = header_end(job->header, START)};
    drawing.lines = allocate(LINES_HELD, drawing.columns, job->out->err);
    drawing.above = allocate(width, 1, job->out->err);
    if (drawing.lines && drawing.above)
        draw_stamped_rows(&drawing);
    free(drawing.lines);
    free(drawing.above);
}
