/* Writes maze1 records: the header line, and then the rows. */
#include "writer.h"

#include "base/characters.h"

/*
 * Writes text with %XX for each byte that a header cannot hold. Readers do not decode the name of a
 * key, so a % in a name stays as it is.
 */
static void put_escaped_key(struct sink *out, const char *text, bool is_name)
{
    while (*text) {
        const char *first = text;
        uint32_t character = utf8_next(&text);
        bool plain = !disturbs_text(character) && character != ' ' && (character != '%' || is_name);
        for (; first < text; first++) {
            if (plain)
                put_char(out, *first);
            else
                put_format(out, "%%%02X", (unsigned char)*first);
        }
    }
}

void put_spot(struct sink *out, struct spot spot)
{
    put_number(out, (uint64_t)spot.x);
    put_char(out, ',');
    put_number(out, (uint64_t)spot.y);
}

static void put_end(struct sink *out, const struct board *board, const struct end *end)
{
    put_char(out, ' ');
    put_text(out, role_names[end->role]);
    put_char(out, '=');
    put_spot(out, end->spot);
    if (end->side != NO_SIDE) {
        put_char(out, ',');
        put_text(out, board_side(board, end->spot, end->side)->name);
    }
}

static void put_header(struct sink *out, const struct header *header)
{
    put_text(out, "maze1 ");
    put_text(out, board_word(&header->board).text);
    put_char(out, ' ');
    put_number(out, header->board.width);
    put_char(out, ' ');
    put_number(out, header->board.height);
    for (enum role role = START; role < ROLES; role++)
        for (size_t i = 0; i < header->ends.count; i++)
            if (header->ends.items[i].role == role)
                put_end(out, &header->board, &header->ends.items[i]);
    for (struct key key = {0}; header_next_key(header, &key);) {
        put_char(out, ' ');
        put_escaped_key(out, key.name, true);
        put_char(out, '=');
        put_escaped_key(out, key.value, false);
    }
}

/*
 * If the line might be too long, this writes it to memory first, so that a refusal leaves no
 * half-written line in the output.
 */
static bool fits_on_a_line(const struct header *header, struct error *err)
{
    enum { LONGEST_WORD = 40, LONGEST_ESCAPE = 3 };
    if (LONGEST_WORD * (header->ends.count + 1) + LONGEST_ESCAPE * header->keys.count <= MAX_LINE)
        return true;
    struct sink trial = memory_sink(err);
    put_header(&trial, header);
    if (trial.bytes.count > MAX_LINE)
        fail(err, "the header would be longer than 1 MiB: too many ends, or too much text");
    sink_free(&trial);
    return !err->failed;
}

bool header_write(const struct header *header, struct sink *out)
{
    if (!fits_on_a_line(header, out->err))
        return false;
    put_header(out, header);
    put_char(out, '\n');
    return !out->err->failed;
}

/* This uses arithmetic and not a table of digits, so that compilers can vectorize the loop. */
static void spell_cells(char *restrict text, const uint8_t *restrict cells, size_t length)
{
    for (size_t x = 0; x < length; x++) {
        uint8_t walls = cells[x] & WALL_BITS;
        uint8_t digit = (uint8_t)(walls + (walls < 10 ? '0' : 'a' - 10));
        text[x] = (char)(cells[x] == NO_CELL ? '.' : digit);
    }
}

bool row_write(const struct board *board, int32_t y, const uint8_t *cells, struct sink *out)
{
    size_t length = board_row(board, y).length;
    char *text = cells ? sink_room(out, length + 1) : NULL;
    if (!text)
        return false;
    spell_cells(text, cells, length);
    text[length] = '\n';
    sink_keep(out, text + length + 1);
    return true;
}

bool source_write(struct source *source, struct sink *out)
{
    const struct board *board = &source->header->board;
    bool ok = header_write(source->header, out);
    for (int32_t y = 0; ok && y < (int32_t)board->height; y++)
        ok = row_write(board, y, source->next_row(source), out);
    return ok;
}
