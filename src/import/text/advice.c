/*
 * Adds advice to the refusal of a drawing. The code that refuses names the settings that may help.
 * This file reads the drawing again with each of them, and suggests only those that work.
 */
#include "src/import/readers.h"

#include <stdio.h>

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
