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

/* No row begins with an m, so the first test spares nearly every line a call. */
static bool looks_like_header(const struct lines *lines)
{
    return lines->text[0] == 'm' && strncmp(lines->text, "maze", 4) == 0;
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

/*
 * Decodes a row quickly, in a loop without branches, on a grid whose cells are all decimal digits.
 * Returns false if the row holds anything else, and decode_row then takes it cell by cell.
 */
static bool decode_low_digits(uint8_t *restrict cells, const char *restrict text, size_t length,
                              unsigned walls)
{
    uint8_t seen = 0;
    for (size_t x = 0; x < length; x++) {
        cells[x] = (uint8_t)(text[x] - '0');
        seen |= cells[x];
    }
    return seen <= walls;
}

/* Does the same as decode_low_digits for a grid whose cells also use the letters a to f. */
static bool decode_digits(uint8_t *restrict cells, const char *restrict text, size_t length,
                          unsigned walls)
{
    uint8_t seen = 0;
    for (size_t x = 0; x < length; x++) {
        uint8_t digit = (uint8_t)(text[x] - '0');
        uint8_t letter = (uint8_t)(text[x] - 'a');
        cells[x] = digit < 10 ? digit : letter < 6 ? letter + 10 : NO_CELL;
        seen |= cells[x];
    }
    return seen <= walls;
}

static bool decode_row(struct reader *reader, struct read_row *row)
{
    struct lines *lines = &reader->lines;
    unsigned walls = reader->header.board.grid->walls;
    row->solid = true;
    bool is_decoded = walls == WALL_BITS
                          ? decode_digits(row->cells.items, lines->text, lines->length, walls)
                          : decode_low_digits(row->cells.items, lines->text, lines->length, walls);
    if (is_decoded)
        return true;
    for (size_t x = 0; x < lines->length; x++) {
        const char *at = lines->text + x;
        int value = *at == '.' ? NO_CELL : hex_value(*at);
        if (value != NO_CELL && (unsigned)value > walls) {
            const char *end = at;
            utf8_next(&end);
            return LINES_FAIL(lines, "unknown character '%.*s' for cell %zu,%" PRId32,
                              (int)(end - at), at, x, reader->y);
        }
        row->cells.items[x] = (uint8_t)value;
        row->solid &= value != NO_CELL;
    }
    return true;
}

static bool read_row(struct reader *reader, struct read_row *row)
{
    struct lines *lines = &reader->lines;
    const struct board *board = &reader->header.board;
    if (!next_line(lines) || looks_like_header(lines))
        return LINES_FAIL(lines, "too few rows: found %" PRId32 ", expected %" PRIu32, reader->y,
                          board->height);
    row->shape = board_row(board, reader->y);
    owned_walls_update(&row->owned, board->grid, &row->shape);
    row->line = lines->number;
    if (!ARRAY_RESERVE(row->cells, lines->length, lines->err) || !decode_row(reader, row))
        return false;
    if (lines->length != row->shape.length)
        return LINES_FAIL(lines, "row has %zu cell%s, expected %" PRIu32, lines->length,
                          plural(lines->length), row->shape.length);
    return true;
}

/* Tells whether a row has a cell at `x`. A null `row` stands for one outside the maze. */
static bool has_cell(const struct read_row *row, int32_t x)
{
    return row && (uint32_t)x < row->shape.length && row->cells.items[x] != NO_CELL;
}

static bool fail_open_wall(struct reader *reader, const struct read_row *row, int32_t x, int32_t y,
                           unsigned bit)
{
    struct error *err = reader->source.err;
    wall_leads_nowhere((struct spot){x, y}, bit, err);
    return error_locate(err, reader->source.file, row->line);
}

/*
 * Some cells lack a side that their grid has a bit for: a triangle that points down has no south
 * side, for example. This checks that such bits are set.
 */
static bool check_missing_sides(struct reader *reader, const struct read_row *row)
{
    for (uint32_t parity = 0; parity < 2; parity++) {
        unsigned missing = row->owned.missing[parity];
        for (uint32_t x = parity; missing && x < row->shape.length; x += 2) {
            unsigned open = missing & ~(unsigned)row->cells.items[x];
            if (open)
                return fail_open_wall(reader, row, (int32_t)x, reader->y, open & -open);
        }
    }
    return true;
}

/* Checks that wherever an owned side is open in row `y`, it leads to a cell of `target`. */
static inline bool check_passages(struct reader *reader, int32_t y, const struct side *side,
                                  const struct read_row *target)
{
    const struct read_row *row = &reader->rows[y % 2];
    int32_t last = (int32_t)row->shape.length - 1;
    /* If the target row has no missing cells, only the first and last cells can lead nowhere. */
    int32_t step = target && target->solid ? MAX(last, 1) : 1;
    for (int32_t x = 0; x <= last; x += step)
        if (!has_cell(target, row_across(&row->shape, x, side)) &&
            !(row->cells.items[x] & side->bit))
            return fail_open_wall(reader, row, x, y, side->bit);
    return true;
}

/* Fails if an end's opening leads onto a cell of `row`, which is row number `y`. */
static bool check_opening(struct reader *reader, const struct end *end, int32_t y,
                          const struct read_row *row)
{
    if (end->side == NO_SIDE)
        return true;
    const struct board *board = &reader->header.board;
    struct spot behind = board_across(board, end->spot, end->side);
    if (behind.y != y || !has_cell(row, behind.x))
        return true;
    return end_opens_inward(board, end, reader->source.err) || source_locate(&reader->source);
}

/* Checks the walls and openings of row `y` that lead down, now that the row below is known. */
static bool check_downward(struct reader *reader, int32_t y, const struct read_row *below)
{
    const struct owned_walls *owned = &reader->rows[y % 2].owned;
    for (int i = 0; i < owned->down_count; i++)
        if (!check_passages(reader, y, owned->down[i], below))
            return false;
    for (const struct end *end;
         (end = header_next_end(&reader->header, y, &reader->above_end_cursor));)
        if (!check_opening(reader, end, y + 1, below))
            return false;
    return true;
}

static bool check_ends(struct reader *reader, const struct read_row *row)
{
    int32_t y = reader->y;
    const struct read_row *above = y > 0 ? &reader->rows[(y - 1) % 2] : NULL;
    for (const struct end *end; (end = header_next_end(&reader->header, y, &reader->end_cursor));) {
        if (!has_cell(row, end->spot.x))
            return end_not_a_cell(end, reader->source.err) || source_locate(&reader->source);
        if (!check_opening(reader, end, y, row) || !check_opening(reader, end, y - 1, above))
            return false;
    }
    return true;
}

static bool read_whole(struct reader *reader)
{
    const struct board *board = &reader->header.board;
    struct error *err = reader->source.err;
    struct read_row *row = &reader->rows[0];
    if (!board_check_size(board, err))
        return source_locate(&reader->source);
    for (size_t size = 0; (uint32_t)reader->y < board->height; reader->y++, size += board->width) {
        if (!read_row(reader, row) || !check_missing_sides(reader, row) ||
            !ARRAY_RESERVE(reader->whole, size + board->width, err))
            return false;
        memcpy(reader->whole.items + size, row->cells.items, board->width);
    }
    reader->y = 0;
    return check_whole_maze(&reader->header, reader->whole.items, err) ||
           source_locate(&reader->source);
}

static const uint8_t *next_row_of_whole(struct reader *reader)
{
    if (reader->source.err->failed || (reader->y == 0 && !read_whole(reader)))
        return NULL;
    return reader->whole.items + (size_t)reader->y++ * reader->header.board.width;
}

static const uint8_t *next_row(struct source *source)
{
    struct reader *reader = HOLDER_OF(source, struct reader, source);
    if (reader->header.board.grid->far_reaching)
        return next_row_of_whole(reader);
    int32_t y = reader->y;
    struct read_row *row = &reader->rows[y % 2];
    bool last = (uint32_t)y + 1 == reader->header.board.height;
    if (!read_row(reader, row))
        return NULL;
    if (y > 0 && !check_downward(reader, y - 1, row))
        return NULL;
    if (!check_missing_sides(reader, row))
        return NULL;
    if (row->owned.next && !check_passages(reader, y, row->owned.next, row))
        return NULL;
    if (!check_ends(reader, row))
        return NULL;
    if (last && !check_downward(reader, y, NULL))
        return NULL;
    reader->y++;
    return row->cells.items;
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
    free(reader->whole.items);
    free(reader->rows[0].cells.items);
    free(reader->rows[1].cells.items);
    *reader = (struct reader){0};
}
