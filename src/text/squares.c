/*
 * A square maze is two lines for each row: the posts with the tops of the cells, then the cells
 * with their left sides. Each cell gets a small code for each line, and a table turns codes into
 * text.
 */
#include "looks.h"

#include "src/maze/rooms.h"

#include <stdio.h>

/* The code for a line of posts is the post's arms and these. */
enum { POST_STANDS = 16, ROUTE_AT_TOP = 32, POST_CODES = 64 };
/* The code for a line of cells is what the cell shows and these. */
enum { WALL_AT_LEFT = 8, ROUTE_AT_LEFT = 16, CELL_CODES = 32 };

/* Copied whole, since a copy of fixed size is one instruction. The next piece covers the excess. */
struct piece {
    char text[15];
    uint8_t length;
};

enum { SHORT_PIECE = 4 };

struct pieces {
    int cell_columns; /* of the look that they were made for; 0 until then */
    bool all_short;   /* as in ASCII, where no piece need wait for the length of the last */
    struct piece posts[POST_CODES], cells[CELL_CODES];
};

struct square_drawing {
    struct job *job;
    const struct square_look *look;
    const struct pieces *pieces;
    size_t width;
    uint8_t *above, *below; /* rows, with NO_CELL at both ends */
    uint8_t *codes;
    unsigned letters;
    bool drops_bare_posts;
    size_t above_ends, below_ends; /* cursors for header_next_end */
};

static struct piece join(const char *left, const char *right)
{
    struct piece piece = {0};
    piece.length = (uint8_t)snprintf(piece.text, sizeof piece.text, "%s%s", left, right);
    return piece;
}

static enum gap_look gap_look(bool wall, bool route)
{
    if (wall)
        return LOOK_WALL;
    return route ? LOOK_ROUTE : LOOK_OPEN;
}

static void make_pieces(struct pieces *pieces, const struct square_look *look)
{
    for (unsigned code = 0; code < POST_CODES; code++) {
        const char *post = look->posts ? look->posts[code & ALL_ARMS] : look->post;
        pieces->posts[code] = join(code & POST_STANDS ? post : look->no_post,
                                   look->top[gap_look(code & ARM_RIGHT, code & ROUTE_AT_TOP)]);
    }
    for (unsigned code = 0; code < CELL_CODES; code++)
        pieces->cells[code] = join(look->side[gap_look(code & WALL_AT_LEFT, code & ROUTE_AT_LEFT)],
                                   inside_of(look, code));
    pieces->cell_columns = cell_columns(look);
    pieces->all_short = pieces->posts[POST_STANDS | ARM_RIGHT].length == SHORT_PIECE;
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

/* Cuts the openings of row `y` out of the posts on its `near` side, north or south. */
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

static void put_pieces(const struct square_drawing *drawing, const struct piece *pieces)
{
    const uint8_t *codes = drawing->codes;
    size_t count = drawing->width + 1;
    char *line = sink_room(drawing->job->out, count * sizeof *pieces + 1);
    if (!line)
        return;
    char *end = line;
    if (drawing->pieces->all_short) {
        for (size_t x = 0; x < count; x++, end += SHORT_PIECE)
            memcpy(end, pieces[codes[x]].text, SHORT_PIECE);
    } else {
        for (size_t x = 0; x < count; x++) {
            const struct piece *piece = &pieces[codes[x]];
            memcpy(end, piece, sizeof *piece);
            end += piece->length;
        }
    }
    keep_line(drawing->job->out, line, end);
}

/* Two neighbours on a shortest route, with no wall between, always follow each other on it. */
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
    put_pieces(drawing, drawing->pieces->posts);
}

/* Follows draw_posts, whose codes tell where the sides are. */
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
    /* A row that is open from end to end would be a blank line, which parts two mazes. */
    unsigned letters = any_wall ? drawing->letters : SHOWS_ANY;
    for (const struct end *end;
         (end = header_next_end(drawing->job->header, y, &drawing->below_ends));)
        codes[end->spot.x] |= (uint8_t)(letter_of(end) & letters);
    put_pieces(drawing, drawing->pieces->cells);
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
        job->state = allocate(1, sizeof(struct pieces), err);
    struct pieces *pieces = job->state;
    /* The mazes of one file may be drawn with cells of different widths. */
    if (pieces && pieces->cell_columns != cell_columns(look))
        make_pieces(pieces, look);
    size_t length = job->header->board.width + 2;
    uint8_t *rows = pieces ? allocate(3, length, err) : NULL;
    if (!rows)
        return;
    memset(rows, NO_CELL, 2 * length);
    draw_rows(
        &(struct square_drawing){.job = job,
                                 .look = look,
                                 .pieces = pieces,
                                 .width = length - 2,
                                 .above = rows,
                                 .below = rows + length,
                                 .codes = rows + 2 * length,
                                 .drops_bare_posts = look->clears_rooms && has_rooms(job->header),
                                 .letters = look->closed ? SHOWS_ANY : lettered_ends(job->header)});
    free(rows);
}
