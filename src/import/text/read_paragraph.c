/*
 * Reads the maze of one paragraph, and checks it against the text round the drawing. If the drawing
 * is refused, this file finds the settings with which it would be accepted.
 */
#include "drawings.h"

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

#define SPACES_ARE_FLOOR SETTING("legend") " 'floor= '"

/* What to add to the user's settings. */
struct remedy {
    const char *legend;
    const struct import_kind *kind;
    bool tiles, invert;
};

static bool ran_out_of_memory(const struct error *err)
{
    struct error memory = {0};
    fail_memory(&memory);
    return err->failed && strcmp(err->text, memory.text) == 0;
}

static bool is_accepted_with(struct importer *importer, struct remedy remedy)
{
    const struct import_settings *given = importer->settings;
    struct import_settings settings = {remedy.kind ? remedy.kind : given->kind, given->legend,
                                       remedy.tiles || given->tiles,
                                       remedy.invert || given->invert};
    if (ran_out_of_memory(importer->err))
        return false;
    error_start(importer->err);
    importer->settings = &settings;
    bool accepted =
        (!remedy.legend || legend_parse(&settings.legend, remedy.legend, importer->err)) &&
        legend_check_distinct(&settings.legend, importer->err) && read_paragraph(importer);
    importer->settings = given;
    return accepted;
}

/* Returns the advice to count spaces as tiles, or "". The paragraph then keeps its spaces. */
static const char *try_spaces(struct importer *importer)
{
    struct paragraph *paragraph = &importer->paragraph;
    /* A line of spaces would join this paragraph to others, which are not in memory to be tried. */
    bool cannot_try = paragraph->spaces_above || paragraph->spaces_below;
    paragraph_keep_spaces(paragraph);
    if (cannot_try || is_accepted_with(importer, (struct remedy){.legend = "floor= "}))
        return "; if blanks are floor tiles, give " SPACES_ARE_FLOOR;
    if (importer->reading.remedies & TRY_INVERT &&
        is_accepted_with(importer, (struct remedy){.legend = "floor= ", .invert = true}))
        return "; if blanks are wall tiles, give " SPACES_ARE_FLOOR " " SETTING("invert");
    return "";
}

/*
 * The code that refuses a drawing names the settings that may help. This reads the drawing again
 * with each of them, and suggests only those that work.
 */
void add_advice(struct importer *importer)
{
    if (!importer->reading.remedies)
        return;
    const struct reading refused = importer->reading;
    const struct error refusal = *importer->err;
    const char *legend = refused.legend_to_try;
    char quote = strchr(legend, '\'') ? '"' : '\'';
    char advice[300] = "";
    char *end = advice;
    if (refused.remedies & TRY_LEGEND &&
        is_accepted_with(importer, (struct remedy){.legend = legend}))
        end += sprintf(end, ", as in " SETTING("legend") " %c%s%c", quote, legend, quote);
    if (refused.remedies & TRY_INVERT &&
        is_accepted_with(importer, (struct remedy){.invert = true}))
        end += sprintf(end, "; if they are, give " SETTING("invert"));
    if (refused.remedies & TRY_TILES && is_accepted_with(importer, (struct remedy){.tiles = true}))
        end += sprintf(end, "; if it is a map as it stands, give " SETTING("tiles"));
    if (refused.remedies & TRY_FROM &&
        is_accepted_with(importer, (struct remedy){.kind = refused.text_kind}))
        sprintf(end, "; if it is one whole maze as it stands, give " SETTING("from") " %s",
                refused.text_kind->id.name);
    const char *about_spaces = refused.remedies & TRY_SPACES ? try_spaces(importer) : "";
    if (ran_out_of_memory(importer->err))
        return;
    error_start(importer->err);
    fail(importer->err, "%s%s%s", refusal.text, about_spaces, advice);
}
