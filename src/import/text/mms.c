/*
 * Reads the format of the mms micromouse simulator, which has a line for each cell. Y counts up
 * from the bottom, and the file marks no start or goal.
 */
#include "format/base/characters.h"
#include "src/import/importer.h"

#include <inttypes.h>

/* Stands for the walls of a cell that no line has listed yet. */
enum { UNLISTED = 0xff };

struct listed_cell {
    uint64_t x, y;
    uint8_t walls;
};

/*
 * Reads a line of the form X Y N E S W, in which each of the last four is 1 for a wall or 0 for
 * none.
 */
static bool scan_cell(const char *text, struct listed_cell *cell)
{
    uint64_t numbers[6];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        text += strspn(text, " \t");
        if (!scan_number(&text, &numbers[i]) || numbers[i] > (i < 2 ? MAX_SIDE_LENGTH : 1))
            return false;
    }
    *cell = (struct listed_cell){numbers[0], numbers[1], 0};
    for (int side = NORTH; side <= WEST; side++)
        cell->walls |= (uint8_t)(numbers[2 + side] << side);
    return *text == '\0';
}

/*
 * A table that is six tiles wide has the same form. Its first two columns hold only 0 and 1 and
 * soon repeat, whereas this format lists each cell once, starting from 0 0.
 */
bool mms_claims(struct paragraph *paragraph)
{
    enum { LINES_TO_BE_SURE = 3 };
    struct listed_cell cell;
    unsigned small_places = 0;
    size_t count = 0;
    bool has_larger_place = false;
    for (size_t line = 0, end = paragraph_sample_end(paragraph); line < end; line++) {
        if (!scan_cell(paragraph_line(paragraph, line), &cell))
            continue;
        bool small = MAX(cell.x, cell.y) <= 1;
        unsigned place = small ? 1U << (2 * cell.x + cell.y) : 0;
        if (small_places & place)
            return false;
        small_places |= place;
        has_larger_place |= !small;
        count++;
    }
    return count >= LINES_TO_BE_SURE && small_places & 1 &&
           (has_larger_place || (count == 4 && paragraph->end == 4));
}

bool read_mms(struct importer *importer)
{
    const struct paragraph *paragraph = &importer->paragraph;
    struct bitmap *cells = &importer->tiles;
    struct listed_cell cell = {0};
    uint64_t width = 0;
    uint64_t height = 0;
    for (size_t line = 0; line < paragraph->end; line++) {
        if (!scan_cell(paragraph_line(paragraph, line), &cell))
            return fail_in_text(importer, line, 0,
                                "expected X Y N E S W, with 0 or 1 for each wall");
        width = MAX(width, cell.x + 1);
        height = MAX(height, cell.y + 1);
    }
    if (width * height != paragraph->end)
        return fail_in_text(importer, paragraph->end - 1, 0,
                            "%" PRIu64 " by %" PRIu64 " cells need a line each, and there are %zu",
                            width, height, paragraph->end);
    if (!tiles_make(importer, width, height))
        return false;
    memset(cells->pixels.items, UNLISTED, cells->pixels.count);
    for (size_t line = 0; line < paragraph->end; line++) {
        scan_cell(paragraph_line(paragraph, line), &cell);
        uint8_t *walls = &bitmap_row(cells, (uint32_t)(height - 1 - cell.y))[cell.x];
        if (*walls != UNLISTED)
            return fail_in_text(importer, line, 0, "this cell is listed twice");
        *walls = cell.walls;
    }
    return maze_from_wall_bits(importer) && settle_ends(importer);
}
