/* Reads maze1 records, and checks that every open wall and every end leads where it should. */
#include "reader.h"

#include "base/characters.h"

#include <inttypes.h>
#include <string.h>

/* Reads on to the next line that is neither blank nor a comment. */
static bool next_line(struct lines *lines)
{
    while (lines_next(lines)) {
        for (; is_blank(*lines->text); lines->length--)
            lines->text++;
        if (*lines->text && *lines->text != '#')
            return true;
    }
    return false;
}

static bool looks_like_header(const struct lines *lines)
{
    return strncmp(lines->text, "maze", 4) == 0;
}

static bool next_maze(struct source *source)
{
    struct reader *reader = HOLDER_OF(source, struct reader, source);
    struct lines *lines = &reader->lines;
    bool first = source->line == 0;
    if (!next_line(lines))
        return first && fail_at(source->err, source->file, 0, "no maze in the input");
    if (!first && !looks_like_header(lines) &&
        strspn(lines->text, ".0123456789abcdef") == lines->length)
        return LINES_FAIL(lines, "too many rows: expected %" PRIu32, reader->header.board.height);
    source->line = lines->number;
    reader->y = 0;
    reader->end_cursor = reader->above_end_cursor = 0;
    return header_parse(&reader->header, lines->text, source->err) || source_locate(source);
}

/* Returns where row `y` is kept in reader->cells. */
static size_t row_offset(const struct reader *reader, int32_t y)
{
    const struct board *board = &reader->header.board;
    return (size_t)(board->grid->far_reaching ? y : y % 2) * board->width;
}

static uint8_t *held_row(const struct reader *reader, int32_t y)
{
    return reader->cells.items + row_offset(reader, y);
}

static bool has_cell(const struct reader *reader, struct spot spot)
{
    return board_holds(&reader->header.board, spot) && held_row(reader, spot.y)[spot.x] != NO_CELL;
}

/*
 * Turns the characters of a row into cells, and returns all the wall bits that they use. A
 * character that is no cell counts as every bit. The loop uses arithmetic and has no early exit, so
 * that compilers can vectorize it.
 */
static unsigned decode_cells(uint8_t *restrict cells, const char *restrict text, size_t length)
{
    uint8_t used = 0;
    for (size_t x = 0; x < length; x++) {
        uint8_t digit = (uint8_t)(text[x] - '0');
        uint8_t letter = (uint8_t)((text[x] | ('a' - 'A')) - 'a');
        cells[x] = digit < 10 ? digit : letter < 6 ? letter + 10 : NO_CELL;
        used |= text[x] == '.' ? 0 : cells[x];
    }
    return used;
}

static bool fail_bad_character(struct reader *reader, int32_t y)
{
    const char *text = reader->lines.text;
    size_t x = 0;
    while (text[x] == '.' || held_row(reader, y)[x] <= reader->header.board.grid->walls)
        x++;
    const char *end = text + x;
    utf8_next(&end);
    return LINES_FAIL(&reader->lines, "unknown character '%.*s' for cell %zu,%" PRId32,
                      (int)(end - (text + x)), text + x, x, y);
}

static bool fail_open_wall(struct reader *reader, int32_t x, int32_t y, unsigned bit)
{
    return fail_at(reader->source.err, reader->source.file, reader->rows[y % 2].line,
                   "cell %" PRId32 ",%" PRId32 " is open toward no cell: its bit %u must be set", x,
                   y, bit);
}

/*
 * Some cells lack a side that their grid has a bit for: a triangle that points down has no south
 * side, for example. This checks that such bits are set.
 */
static bool check_missing_sides(struct reader *reader, int32_t y)
{
    const struct read_row *row = &reader->rows[y % 2];
    const uint8_t *cells = held_row(reader, y);
    for (uint32_t parity = 0; parity < 2; parity++) {
        unsigned missing = row->owned.missing[parity];
        for (uint32_t x = parity; missing && x < row->shape.length; x += 2) {
            unsigned open = missing & ~(unsigned)cells[x];
            if (open)
                return fail_open_wall(reader, (int32_t)x, y, open & -open);
        }
    }
    return true;
}

/* Prepares the checks of row `y`. Their messages will name this line of the file. */
static void describe_row(struct reader *reader, int32_t y, uint64_t line)
{
    struct read_row *row = &reader->rows[y % 2];
    row->shape = board_row(&reader->header.board, y);
    owned_walls_update(&row->owned, reader->header.board.grid, &row->shape);
    row->line = line;
}

static bool read_row(struct reader *reader, int32_t y)
{
    struct lines *lines = &reader->lines;
    const struct board *board = &reader->header.board;
    if (!next_line(lines) || looks_like_header(lines))
        return LINES_FAIL(lines, "too few rows: found %" PRId32 ", expected %" PRIu32, y,
                          board->height);
    if (!ARRAY_RESERVE(reader->cells, row_offset(reader, y) + lines->length, lines->err))
        return false;
    if (decode_cells(held_row(reader, y), lines->text, lines->length) > board->grid->walls)
        return fail_bad_character(reader, y);
    describe_row(reader, y, lines->number);
    uint32_t expected = reader->rows[y % 2].shape.length;
    if (lines->length != expected)
        return LINES_FAIL(lines, "row has %zu cell%s, expected %" PRIu32, lines->length,
                          plural(lines->length), expected);
    return check_missing_sides(reader, y);
}

/* Checks that wherever an owned side is open in row `y`, it leads to a cell. */
static bool check_passages(struct reader *reader, int32_t y, const struct side *side)
{
    const struct board *board = &reader->header.board;
    const struct grid_row *shape = &reader->rows[y % 2].shape;
    const uint8_t *cells = held_row(reader, y);
    int32_t behind = row_behind(board, y, side);
    uint32_t length = (uint32_t)behind < board->height ? board_row(board, behind).length : 0;
    const uint8_t *target = length > 0 ? held_row(reader, behind) : NULL;
    /* If the target row has no missing cells, only a step past one of its ends leads nowhere. */
    bool is_solid = target && !memchr(target, NO_CELL, length);
    int32_t first = is_solid && side->dx > 0 ? MAX((int32_t)shape->length - side->dx, 0) : 0;
    int32_t end = is_solid && side->dx <= 0 ? -side->dx : (int32_t)shape->length;
    for (int32_t x = first; x < end; x++) {
        uint32_t across = (uint32_t)row_across(shape, x, side);
        if ((across >= length || target[across] == NO_CELL) && !(cells[x] & side->bit))
            return fail_open_wall(reader, x, y, side->bit);
    }
    return true;
}

/*
 * Checks that the ends in row `y` are cells, and that none of their openings leads to a cell that
 * the reader holds. `last` is the newest row.
 */
static bool check_ends(struct reader *reader, int32_t y, int32_t last, size_t *cursor)
{
    const struct board *board = &reader->header.board;
    for (const struct end *end; (end = header_next_end(&reader->header, y, cursor));) {
        if (!has_cell(reader, end->spot))
            return end_not_a_cell(end, reader->source.err) || source_locate(&reader->source);
        if (end->side == NO_SIDE)
            continue;
        struct spot behind = board_across(board, end->spot, end->side);
        bool is_held = board->grid->far_reaching || behind.y == last || behind.y == last - 1;
        if (is_held && has_cell(reader, behind))
            return end_opens_inward(board, end, reader->source.err) ||
                   source_locate(&reader->source);
    }
    return true;
}

/* Checks the walls and openings of row `y` that lead down, now that the row below is known. */
static bool check_downward(struct reader *reader, int32_t y)
{
    const struct board *board = &reader->header.board;
    const struct owned_walls *owned = &reader->rows[y % 2].owned;
    for (int i = 0; i < owned->down_count; i++)
        if (!check_passages(reader, y, owned->down[i]))
            return false;
    if (board->grid->check_row &&
        !board->grid->check_row(board, reader->cells.items, y, reader->source.err))
        return source_locate(&reader->source);
    return check_ends(reader, y, y + 1, &reader->above_end_cursor);
}

/* Makes every check that had to wait for row `y`. */
static bool check_down_to(struct reader *reader, int32_t y)
{
    const struct side *next = reader->rows[y % 2].owned.next;
    if (y > 0 && !check_downward(reader, y - 1))
        return false;
    if (next && !check_passages(reader, y, next))
        return false;
    if (!check_ends(reader, y, y, &reader->end_cursor))
        return false;
    return (uint32_t)y + 1 < reader->header.board.height || check_downward(reader, y);
}

/* Reads all the rows before it checks any passage. A bad one is reported at the header's line. */
static bool read_whole(struct reader *reader)
{
    const struct board *board = &reader->header.board;
    if (!board_check_size(board, reader->source.err))
        return source_locate(&reader->source);
    for (int32_t y = 0; y < (int32_t)board->height; y++)
        if (!read_row(reader, y))
            return false;
    for (int32_t y = 0; y < (int32_t)board->height; y++) {
        describe_row(reader, y, reader->source.line);
        if (!check_down_to(reader, y))
            return false;
    }
    return true;
}

static const uint8_t *next_row(struct source *source)
{
    struct reader *reader = HOLDER_OF(source, struct reader, source);
    int32_t y = reader->y++;
    if (source->err->failed)
        return NULL;
    if (reader->header.board.grid->far_reaching)
        return y > 0 || read_whole(reader) ? held_row(reader, y) : NULL;
    return read_row(reader, y) && check_down_to(reader, y) ? held_row(reader, y) : NULL;
}

void reader_start(struct reader *reader, struct lines input)
{
    *reader = (struct reader){
        .source = {.next_maze = next_maze,
                   .next_row = next_row,
                   .err = input.err,
                   .header = &reader->header,
                   .file = input.name},
        .lines = input,
    };
    reader->lines.limit = MAX_LINE;
}

void reader_free(struct reader *reader)
{
    lines_free(&reader->lines);
    header_free(&reader->header);
    free(reader->cells.items);
    *reader = (struct reader){0};
}
