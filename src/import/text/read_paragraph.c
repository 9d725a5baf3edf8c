/* Reads the maze of one paragraph, and checks it against the text round the drawing. */
#include "drawings.h"

#include "src/import/readers.h"

#include <inttypes.h>

/*
 * Compares the maze with the size written above its drawing, if there is one. People give the width
 * or the height first, and count tiles, cells or characters, so any of those may match.
 */
static bool check_stated_size(struct importer *importer)
{
    const uint64_t *stated = importer->reading.stated_size;
    const struct board *board = &importer->maze.header.board;
    const uint32_t sizes[][2] = {
        {importer->tiles.width, importer->tiles.height},
        {board->width, board->height},
        {importer->reading.width, (uint32_t)(importer->paragraph.end - importer->paragraph.first)}};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++)
        if (stated[0] == sizes[i / 2][i % 2] && stated[1] == sizes[i / 2][1 - i % 2])
            return true;
    if (stated[0] == 0)
        return true;
    return fail_in_text(importer, 0, 0,
                        "the line above says %" PRIu64 " by %" PRIu64 ", but this is %" PRIu32
                        " by %" PRIu32,
                        stated[0], stated[1], board->width, board->height);
}

static bool all_lines_are(const struct paragraph *paragraph, size_t length)
{
    for (size_t i = 0; i < paragraph->lines.count; i++)
        if (paragraph->lines.items[i].length + paragraph->lines.items[i].spaces_after != length)
            return false;
    return length > 0;
}

/*
 * Refuses a map next to a line of spaces that is as wide as the map. That line would be taken for
 * the end of the map, but it may be a row of floor.
 */
static bool check_no_row_of_spaces(struct importer *importer)
{
    const struct paragraph *paragraph = &importer->paragraph;
    if (importer->reading.text_kind != &import_kinds[KIND_BLOCKS] ||
        !claims_tiles(&importer->maze.header) ||
        !(all_lines_are(paragraph, paragraph->spaces_above) ||
          all_lines_are(paragraph, paragraph->spaces_below)))
        return true;
    return fail_and_try(
        importer, 0, 0, TRY_SPACES,
        "a line of spaces next to this map may be a row of it: remove the spaces if it is not");
}

bool read_paragraph(struct importer *importer)
{
    struct paragraph *paragraph = &importer->paragraph;
    paragraph->first = 0;
    paragraph->end = paragraph->lines.count;
    importer->reading = (struct reading){.in_text = true};
    const struct import_kind *kind = importer->reading.text_kind = kind_of_paragraph(importer);
    if (!kind)
        return false;
    if (!check_settings(importer->settings, kind, importer->err))
        return error_locate(importer->err, importer->lines.name, paragraph->line_number);
    if (!kind->read(importer) || !check_no_row_of_spaces(importer) || !check_stated_size(importer))
        return false;
    if (importer->reading.skipped_numbers)
        fail_at(&importer->warning, importer->lines.name, importer->reading.skipped_numbers,
                "the numbers under the size were left out, although they may give the ends");
    return true;
}
