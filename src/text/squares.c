/*
 * Draws a maze on the plain square grid as text, holding only two rows at a time. Each row makes
 * two lines: the posts (corners) with the tops of the cells, then the cells with their left sides.
 * For speed, each cell first gets a small code, in loops that the compiler can vectorise, and a
 * table then turns each code into a snippet of text. The other grids of squares need the more
 * general and much slower squares_by_floor.c.
 */
#include "layouts.h"

#include "src/maze/rooms.h"

#include <stdio.h>

/* In a line of posts, a code holds the post's ARM bits and these bits. */
enum { POST_STANDS = 16, ROUTE_AT_TOP = 32, POST_CODES = 64 };
/* In a line of cells, a code holds the cell's SHOWS bits and these bits. */
enum { WALL_AT_LEFT = 8, ROUTE_AT_LEFT = 16, CELL_CODES = 32 };

/*
 * The text for one code. All 16 bytes are copied, because a copy of fixed size is one instruction.
 * The next snippet overwrites the bytes that were not needed.
 */
struct snippet {
    char text[15];
    uint8_t length;
};

enum { SHORT_SNIPPET = 4 };

struct snippets {
    /* These two tell which look the tables were made for. They are 0 and null at first. */
    int cell_columns;
    const char *dot;
    /* Every snippet has SHORT_SNIPPET bytes, as in ASCII, which allows a faster loop. */
    bool all_short;
    struct snippet posts[POST_CODES], cells[CELL_CODES];
};

struct square_drawing {
    struct job *job;
    const struct square_look *look;
    const struct snippets *snippets;
    size_t width;
    uint8_t *above, *below; /* rows, with NO_CELL at both ends */
    uint8_t *codes;
    unsigned letters;
    bool drops_bare_posts;
    size_t above_ends, below_ends; /* cursors for header_next_end */
};

static struct snippet join(const char *left, const char *right)
{
    struct snippet snippet = {0};
    snippet.length = (uint8_t)snprintf(snippet.text, sizeof snippet.text, "%s%s", left, right);
    return snippet;
}

static enum gap_look gap_look(bool wall, bool route)
{
    if (wall)
        return LOOK_WALL;
    return route ? LOOK_ROUTE : LOOK_OPEN;
}

static void make_snippets(struct snippets *snippets, const struct square_look *look)
{
    for (unsigned code = 0; code < POST_CODES; code++) {
        const char *post = look->posts ? look->posts[code & ALL_ARMS] : look->post;
        snippets->posts[code] = join(code & POST_STANDS ? post : look->no_post,
                                     look->top[gap_look(code & ARM_RIGHT, code & ROUTE_AT_TOP)]);
    }
    for (unsigned code = 0; code < CELL_CODES; code++)
        snippets->cells[code] = join(
            look->side[gap_look(code & WALL_AT_LEFT, code & ROUTE_AT_LEFT)], inside_of(look, code));
    snippets->cell_columns = cell_columns(look);
    snippets->dot = look->dot;
    snippets->all_short = snippets->posts[POST_STANDS | ARM_RIGHT].length == SHORT_SNIPPET;
}

/* A wall shows if its owner has the bit and there is a cell on at least one side of it. */
static inline uint8_t arm(uint8_t owner, uint8_t other, uint8_t bit, uint8_t code)
{
    uint8_t walled = owner & bit ? code : 0;
    uint8_t beside_cell = (uint8_t)(owner & other) != NO_CELL ? UINT8_MAX : 0;
    return walled & beside_cell;
}

static void code_posts(uint8_t *restrict codes, const uint8_t *restrict above,
                       const uint8_t *restrict below, size_t count)
{
    for (size_t x = 0; x < count; x++) {
        uint8_t stands = (above[x] & above[x + 1] & below[x] & below[x + 1]) != NO_CELL;
        codes[x] = (uint8_t)(arm(above[x], above[x + 1], WALL_NEXT, ARM_UP) |
                             arm(above[x + 1], below[x + 1], WALL_DOWN, ARM_RIGHT) |
                             arm(below[x], below[x + 1], WALL_NEXT, ARM_DOWN) |
                             arm(above[x], below[x], WALL_DOWN, ARM_LEFT) | stands * POST_STANDS);
    }
}

/*
 * Removes the arms that would block the openings of row `y`. The current line of posts lies on the
 * `near` side of that row, which is NORTH or SOUTH.
 */
static void cut_openings(const struct square_drawing *drawing, int32_t y, size_t *cursor, int near)
{
    for (const struct end *end; (end = header_next_end(drawing->job->header, y, cursor));) {
        uint8_t *codes = drawing->codes + end->spot.x;
        if (drawing->look->closed)
            continue;
        if (end->side == near) {
            codes[0] &= (uint8_t)~ARM_RIGHT;
            codes[1] &= (uint8_t)~ARM_LEFT;
        } else if (end->side == WEST || end->side == EAST) {
            codes[end->side == EAST] &= (uint8_t) ~(near == NORTH ? ARM_DOWN : ARM_UP);
        }
    }
}

static void put_snippets(const struct square_drawing *drawing, const struct snippet *snippets)
{
    const uint8_t *codes = drawing->codes;
    size_t count = drawing->width + 1;
    char *line = sink_room(drawing->job->out, count * sizeof *snippets + 1);
    if (!line)
        return;
    char *end = line;
    if (drawing->snippets->all_short) {
        for (size_t x = 0; x < count; x++, end += SHORT_SNIPPET)
            memcpy(end, snippets[codes[x]].text, SHORT_SNIPPET);
    } else {
        for (size_t x = 0; x < count; x++) {
            const struct snippet *snippet = &snippets[codes[x]];
            memcpy(end, snippet, sizeof *snippet);
            end += snippet->length;
        }
    }
    keep_line(drawing->job->out, line, end);
}

/*
 * Draws the line of posts above row `y`. If two neighbours are both on a shortest route and no wall
 * is between them, the route must pass from one to the other.
 */
static void draw_posts(struct square_drawing *drawing, int32_t y)
{
    code_posts(drawing->codes, drawing->above, drawing->below, drawing->width + 1);
    for (size_t x = 0; drawing->drops_bare_posts && x < drawing->width; x++)
        drawing->codes[x] = drawing->codes[x] & ALL_ARMS ? drawing->codes[x] : 0;
    cut_openings(drawing, y - 1, &drawing->above_ends, SOUTH);
    size_t cursor = drawing->below_ends;
    cut_openings(drawing, y, &cursor, NORTH);
    for (size_t x = 0; drawing->job->route && x < drawing->width; x++)
        if (on_route(drawing->above[x + 1]) && on_route(drawing->below[x + 1]))
            drawing->codes[x] |= ROUTE_AT_TOP;
    put_snippets(drawing, drawing->snippets->posts);
}

/* Draws the cells of row `y`. It must follow draw_posts(), whose codes say where walls are. */
static void draw_cells(struct square_drawing *drawing, int32_t y)
{
    uint8_t *codes = drawing->codes;
    uint8_t any_wall = 0;
    for (size_t x = 0, count = drawing->width + 1; x < count; x++) {
        codes[x] = codes[x] & ARM_DOWN ? WALL_AT_LEFT : 0;
        any_wall |= codes[x];
    }
    for (size_t x = 0; drawing->job->route && x < drawing->width; x++)
        if (on_route(drawing->below[x + 1]))
            codes[x] |= on_route(drawing->below[x]) ? SHOWS_DOT | ROUTE_AT_LEFT : SHOWS_DOT;
    /* A row with no walls gets its letters, since a blank line would separate two mazes. */
    unsigned letters = any_wall ? drawing->letters : SHOWS_ANY;
    for (const struct end *end;
         (end = header_next_end(drawing->job->header, y, &drawing->below_ends));)
        codes[end->spot.x] |= (uint8_t)(letter_of(end) & letters);
    put_snippets(drawing, drawing->snippets->cells);
}

static void draw_rows(struct square_drawing *drawing)
{
    int32_t height = (int32_t)drawing->job->header->board.height;
    for (int32_t y = 0; y < height; y++) {
        const uint8_t *row = job_row(drawing->job, y);
        if (!row || drawing->job->out->err->failed)
            return;
        memcpy(drawing->below + 1, row, drawing->width);
        draw_posts(drawing, y);
        draw_cells(drawing, y);
        uint8_t *spare = drawing->above;
        drawing->above = drawing->below;
        drawing->below = spare;
    }
    memset(drawing->below + 1, NO_CELL, drawing->width);
    draw_posts(drawing, height);
}

void draw_squares(struct job *job, const struct square_look *look)
{
    struct error *err = job->out->err;
    if (!job->state)
        job->state = allocate(1, sizeof(struct snippets), err);
    struct snippets *snippets = job->state;
    /* The mazes of one file may be drawn with cells of different widths, or filled routes. */
    if (snippets && (snippets->cell_columns != cell_columns(look) || snippets->dot != look->dot))
        make_snippets(snippets, look);
    size_t length = job->header->board.width + 2;
    uint8_t *rows = snippets ? allocate(3, length, err) : NULL;
    if (!rows)
        return;
    memset(rows, NO_CELL, 2 * length);
    draw_rows(
        &(struct square_drawing){.job = job,
                                 .look = look,
                                 .snippets = snippets,
                                 .width = length - 2,
                                 .above = rows,
                                 .below = rows + length,
                                 .codes = rows + 2 * length,
                                 .drops_bare_posts = look->clears_rooms && has_rooms(job->header),
                                 .letters = look->closed ? SHOWS_ANY : lettered_ends(job->header)});
    free(rows);
}
