/*
 * Draws a maze of squares as text. Each row makes two lines: the posts (corners) with the tops of
 * the cells, then the cells with their left sides. On the plain square grid this needs only two
 * rows at a time. The other grids need the whole maze, because a tunnel, a seam or a staircase is
 * stored in a distant row.
 */
#include "layouts.h"

#include "src/maze/rooms.h"

/* One row of the drawing. Its arrays have a place for each x from -1 to the width. */
struct drawn_row {
    uint8_t *cells;        /* NO_CELL is at -1 and at the width */
    uint8_t *sides, *tops; /* the enum gap to the left of each cell, and above it */
    size_t first_end;      /* the cursor at which header_next_end finds the ends of this row */
};

struct square_drawing {
    struct job *job;
    const struct square_look *look;
    int32_t width;
    struct floor floor;
    struct drawn_row above, row;
    uint8_t *codes; /* for each x, the ARM bits of a post or the SHOWS bits of a cell */
    size_t end_cursor;
    unsigned letters; /* the SHOWS bits of the ends that need a letter */
    bool clears_rooms;
};

bool floor_has_cell(const struct floor *floor, struct spot spot)
{
    return spot.y >= floor->top && spot.y < floor->top + floor->height &&
           maze_at(floor->maze, spot) != NO_CELL;
}

enum gap gap_before(const struct floor *floor, struct spot spot, int side)
{
    const struct maze *maze = floor->maze;
    struct spot before = {spot.x - (side == WEST), spot.y - (side == NORTH)};
    bool between_cells = floor_has_cell(floor, spot) && floor_has_cell(floor, before);
    if (!floor_has_cell(floor, spot)) {
        spot = before;
        side = side == WEST ? EAST : SOUTH;
    }
    if (!floor_has_cell(floor, spot) || header_has_opening(&maze->header, spot, side))
        return GAP_OPEN;
    if (has_passage(maze, spot, side))
        return between_cells ? GAP_OPEN : GAP_SEAM;
    if (!between_cells)
        return GAP_WALL;
    bool beside_crossing =
        is_crossing(maze, maze_id(maze, spot)) || is_crossing(maze, maze_id(maze, before));
    return beside_crossing ? GAP_RAIL : GAP_WALL;
}

/*
 * Does the work of gap_before for a row of the plain square grid. Each of `owners` stores, in
 * `bit`, its wall toward one of `others`. If two neighbours are both on a shortest route and no
 * wall is between them, the route must pass from one to the other.
 */
static void find_plain_gaps(uint8_t *restrict gaps, const uint8_t *owners, const uint8_t *others,
                            int32_t count, uint8_t bit)
{
    for (int32_t x = 0; x < count; x++) {
        bool owner_is_on_route = on_route(owners[x]);
        bool other_is_on_route = on_route(others[x]);
        uint8_t passage = owner_is_on_route && other_is_on_route ? GAP_ROUTE : GAP_OPEN;
        uint8_t wall = (owners[x] & others[x]) != NO_CELL ? GAP_WALL : GAP_OPEN;
        gaps[x] = owners[x] & bit ? wall : passage;
    }
}

/* Fills in the sides and tops of row `y`, which may be the empty row just below the floor. */
static void find_gaps(const struct square_drawing *drawing, int32_t y)
{
    const struct header *header = drawing->job->header;
    const struct drawn_row *row = &drawing->row;
    if (!header->board.grid->is_plain) {
        for (struct spot spot = {0, y}; spot.x <= drawing->width; spot.x++) {
            row->sides[spot.x] = (uint8_t)gap_before(&drawing->floor, spot, WEST);
            row->tops[spot.x] = (uint8_t)gap_before(&drawing->floor, spot, NORTH);
        }
        return;
    }
    find_plain_gaps(row->sides, row->cells - 1, row->cells, drawing->width + 1, WALL_NEXT);
    find_plain_gaps(row->tops, drawing->above.cells, row->cells, drawing->width + 1, WALL_DOWN);
    if (drawing->look->alphabet->closed)
        return;
    size_t cursor = drawing->above.first_end;
    for (const struct end *end; (end = header_next_end(header, y - 1, &cursor));)
        if (end->side == SOUTH)
            row->tops[end->spot.x] = GAP_OPEN;
    for (const struct end *end; (end = header_next_end(header, y, &cursor));)
        if (end->side == NORTH)
            row->tops[end->spot.x] = GAP_OPEN;
        else if (end->side == WEST || end->side == EAST)
            row->sides[end->spot.x + (end->side == EAST)] = GAP_OPEN;
}

static uint8_t arm_of(uint8_t gap, uint8_t arm)
{
    return gap == GAP_WALL || gap == GAP_RAIL ? arm : 0;
}

/* Finds the post at the top left corner of each cell. There is none where no cell touches it. */
static void find_posts(uint8_t *restrict posts, struct drawn_row above, struct drawn_row row,
                       int32_t width)
{
    for (int32_t x = 0; x <= width; x++) {
        uint8_t cells = above.cells[x - 1] & above.cells[x] & row.cells[x - 1] & row.cells[x];
        uint8_t arms = arm_of(above.sides[x], ARM_UP) | arm_of(row.tops[x], ARM_RIGHT) |
                       arm_of(row.sides[x], ARM_DOWN) | arm_of(row.tops[x - 1], ARM_LEFT);
        posts[x] = cells == NO_CELL ? NO_POST : arms;
    }
}

/* Leaves out the posts that no wall touches. One on the outer wall stays, even between openings. */
static void clear_rooms(const struct square_drawing *drawing)
{
    const uint8_t *above = drawing->above.cells;
    const uint8_t *row = drawing->row.cells;
    for (int32_t x = 0; x < drawing->width; x++)
        if (drawing->codes[x] == 0 && above[x - 1] != NO_CELL && above[x] != NO_CELL &&
            row[x - 1] != NO_CELL && row[x] != NO_CELL)
            drawing->codes[x] = NO_POST;
}

/* Writes a line that has two snippets for each x. Each list of codes chooses from its table. */
static void put_snippets(const struct square_drawing *drawing, const struct snippet *firsts,
                         const uint8_t *first_codes, const struct snippet *seconds,
                         const uint8_t *second_codes)
{
    size_t count = (size_t)drawing->width + 1;
    char *line = sink_room(drawing->job->out, count * 2 * sizeof(struct snippet));
    if (!line)
        return;
    char *text = line;
    for (size_t x = 0; x < count; x++) {
        text = add_snippet(text, &firsts[first_codes[x]]);
        text = add_snippet(text, &seconds[second_codes[x]]);
    }
    keep_line(drawing->job->out, line, text);
}

static uint8_t stairs_at(const struct maze *maze, struct spot spot)
{
    if (maze_at(maze, spot) == NO_CELL)
        return 0;
    return (has_passage(maze, spot, UPSTAIRS) ? SHOWS_UPSTAIRS : 0) |
           (has_passage(maze, spot, DOWNSTAIRS) ? SHOWS_DOWNSTAIRS : 0);
}

static void draw_cells(struct square_drawing *drawing, int32_t y)
{
    const struct header *header = drawing->job->header;
    struct drawn_row row = drawing->row;
    uint8_t *shows = drawing->codes;
    size_t count = (size_t)drawing->width + 1;
    for (size_t x = 0; x < count; x++)
        shows[x] = on_route(row.cells[x]) ? SHOWS_DOT : 0;
    for (int32_t x = 0; header->board.grid->has_floors && x < drawing->width; x++)
        shows[x] |= stairs_at(drawing->job->maze, (struct spot){x, y});
    /* A row with no walls gets its letters, since a blank line would separate two mazes. */
    unsigned letters = memchr(row.sides, GAP_WALL, count) ? drawing->letters : SHOWS_LETTERS;
    for (const struct end *end; (end = header_next_end(header, y, &drawing->end_cursor));)
        shows[end->spot.x] |= (uint8_t)(letter_of(end) & letters);
    put_snippets(drawing, drawing->look->side, row.sides, drawing->look->inside, shows);
}

/* Moves down to row `y`, and draws the posts above it. `cells` is null just below a floor. */
static void begin_row(struct square_drawing *drawing, int32_t y, const uint8_t *cells)
{
    struct drawn_row spare = drawing->above;
    drawing->above = drawing->row;
    drawing->row = spare;
    drawing->row.first_end = drawing->end_cursor;
    if (cells)
        memcpy(drawing->row.cells, cells, (size_t)drawing->width);
    else
        memset(drawing->row.cells, NO_CELL, (size_t)drawing->width);
    find_gaps(drawing, y);
    find_posts(drawing->codes, drawing->above, drawing->row, drawing->width);
    if (drawing->clears_rooms)
        clear_rooms(drawing);
    put_snippets(drawing, drawing->look->posts, drawing->codes, drawing->look->top,
                 drawing->row.tops);
}

static void draw_floor(struct square_drawing *drawing)
{
    struct job *job = drawing->job;
    struct floor floor = drawing->floor;
    if (job->header->board.grid->has_floors)
        put_format(job->out, "[%d]\n", (int)(floor.top / floor.height + 1));
    for (int32_t y = floor.top; y < floor.top + floor.height; y++) {
        const uint8_t *cells = job_row(job, y);
        if (!cells || job->out->err->failed)
            return;
        begin_row(drawing, y, cells);
        draw_cells(drawing, y);
    }
    begin_row(drawing, floor.top + floor.height, NULL);
}

/* Makes a row with no cells from three zeroed arrays of `length` bytes. Each starts at x = -1. */
static struct drawn_row empty_row(uint8_t *memory, size_t length)
{
    memset(memory, NO_CELL, length);
    memory++;
    return (struct drawn_row){memory, memory + length, memory + 2 * length, 0};
}

void draw_squares(struct job *job, const struct square_look *look)
{
    const struct board *board = &job->header->board;
    size_t length = board->width + 2;
    uint8_t *memory = allocate(7, length, job->out->err);
    if (!memory)
        return;
    bool shows_all_letters = look->alphabet->closed || !board->grid->is_plain;
    struct square_drawing drawing = {
        .job = job,
        .look = look,
        .width = (int32_t)board->width,
        .floor = {job->maze, 0, floor_height(board)},
        .above = empty_row(memory, length),
        .row = empty_row(memory + 3 * length, length),
        .codes = memory + 6 * length,
        .letters = shows_all_letters ? SHOWS_LETTERS : lettered_ends(job->header),
        .clears_rooms = look->alphabet->is_solid && has_rooms(job->header)};
    for (; drawing.floor.top < (int32_t)board->height && !job->out->err->failed;
         drawing.floor.top += drawing.floor.height)
        draw_floor(&drawing);
    free(memory);
}
