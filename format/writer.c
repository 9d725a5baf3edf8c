/* Writes the rows of a maze1 record. */
#include "writer.h"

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
