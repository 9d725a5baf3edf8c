/* Writes the header line of a maze1 record. */
#include "header.h"

#include "base/characters.h"

/*
 * Writes text with %XX for each byte that a header cannot hold. Readers do not decode the name of a
 * key, so a % in a name stays as it is.
 */
static void put_key_value(struct sink *out, const char *text, bool is_name)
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

static void put_key_name(struct sink *out, const char *name)
{
    put_char(out, ' ');
    const char *rest = name;
    while (*rest > 0 && *rest < 0x7f)
        rest++;
    put_bytes(out, name, (size_t)(rest - name)); /* Plain ASCII is copied at once, for speed. */
    put_key_value(out, rest, true);
    put_char(out, '=');
}

void put_spot(struct sink *out, struct spot spot)
{
    put_number(out, (uint64_t)spot.x);
    put_char(out, ',');
    put_number(out, (uint64_t)spot.y);
}

static void put_end(struct sink *out, const struct board *board, const struct end *end)
{
    put_key_name(out, role_names[end->role]);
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
        put_key_name(out, key.name);
        put_key_value(out, key.value, false);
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
