/*
 * Adds advice to the refusal of a drawing. The code that refuses names the settings that may help.
 * This file reads the drawing again with each of them, and suggests only those that work.
 */
#include "src/import/readers.h"

#include <stdio.h>

enum { ADVICE_SIZE = 120 };

/* Changes the settings as a remedy asks, and writes the advice. Returns false if it cannot. */
static bool apply_remedy(unsigned remedy, const struct reading *refused,
                         struct import_settings *settings, char *advice)
{
    if (remedy == TRY_LEGEND) {
        const char *legend = refused->legend_to_try;
        char quote = strchr(legend, '\'') ? '"' : '\'';
        struct error err = {0};
        snprintf(advice, ADVICE_SIZE, ", as in " SETTING("legend") " %c%s%c", quote, legend, quote);
        return legend_parse(&settings->legend, legend, &err) &&
               legend_check_distinct(&settings->legend, &err);
    }
    if (remedy == TRY_INVERT) {
        settings->invert = true;
        snprintf(advice, ADVICE_SIZE, "; if they are, give " SETTING("invert"));
    } else if (remedy == TRY_TILES) {
        settings->tiles = true;
        snprintf(advice, ADVICE_SIZE, "; if it is a map as it stands, give " SETTING("tiles"));
    } else {
        settings->kind = refused->text_kind;
        snprintf(advice, ADVICE_SIZE,
                 "; if it is one whole maze as it stands, give " SETTING("from") " %s",
                 settings->kind->id.name);
    }
    return true;
}

static bool ran_out_of_memory(const struct error *err)
{
    struct error memory = {0};
    fail_memory(&memory);
    return err->failed && strcmp(err->text, memory.text) == 0;
}

void add_advice(struct importer *importer)
{
    if (!importer->reading.remedies)
        return;
    const struct import_settings *given = importer->settings;
    const struct reading refused = importer->reading;
    struct error refusal = *importer->err;
    for (unsigned remedy = TRY_LEGEND; remedy <= TRY_FROM; remedy *= 2) {
        struct import_settings settings = *given;
        char advice[ADVICE_SIZE];
        if (!(refused.remedies & remedy) || !apply_remedy(remedy, &refused, &settings, advice))
            continue;
        error_start(importer->err);
        importer->settings = &settings;
        bool is_accepted = read_paragraph(importer);
        importer->settings = given;
        if (ran_out_of_memory(importer->err))
            return;
        if (is_accepted)
            strncat(refusal.text, advice, sizeof refusal.text - strlen(refusal.text) - 1);
    }
    *importer->err = refusal;
}
