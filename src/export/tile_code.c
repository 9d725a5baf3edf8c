/* Chooses the symbol for each role of a tile, and writes rows of tiles. */
#include "export.h"

/* Returns the format's default symbol for a role, or null if the role is not shown. */
static const char *usual_symbol(const struct export_settings *settings, enum tile_role role)
{
    bool always_shown = role == ROLE_FLOOR || role == ROLE_WALL;
    bool shown =
        always_shown || settings->solves || (settings->code->marks_ends && role != ROLE_ROUTE);
    return shown ? settings->code->usual[role] : NULL;
}

void choose_symbols(struct export_settings *settings)
{
    for (enum tile_role role = ROLE_FLOOR; role < TILE_ROLES; role++) {
        const char *symbol = legend_symbol(&settings->legend, role);
        symbol = symbol ? symbol : usual_symbol(settings, role);
        settings->symbols[role] = symbol ? symbol : settings->symbols[ROLE_FLOOR];
    }
}

/*
 * Fails if the format cannot write a symbol of the legend, or if the legend takes the default
 * symbol of a role that it does not name, so that two roles would look alike by accident.
 */
bool tiles_accept(const struct source *source, const void *settings)
{
    const struct export_settings *export = settings;
    const struct legend *legend = &export->legend;
    const struct tile_code *code = export->code;
    if (export->solves && code->lacks_route && !legend_symbol(legend, ROLE_ROUTE))
        return fail(source->err, "%s", code->lacks_route);
    for (enum tile_role role = ROLE_FLOOR; role < TILE_ROLES && legend->count > 0; role++) {
        const char *symbol = legend_symbol(legend, role);
        if (symbol && !code->allows(symbol))
            return fail(source->err, SETTING("legend") " must give %s %s here, not '%s'",
                        tile_role_name(role), code->allowed, symbol);
        const char *usual = symbol ? NULL : usual_symbol(export, role);
        if (usual && legend_find(legend, usual, strlen(usual)))
            return fail(source->err,
                        SETTING("legend") " uses '%s', which stands for %s: name that role too",
                        usual, tile_role_name(role));
    }
    return true;
}

struct tile_rows tile_rows_of(const struct job *job)
{
    struct tile_map map = tile_map_of(job->maze);
    return (struct tile_rows){map, allocate((size_t)map.width, 1, job->out->err), -1,
                              job->out->err};
}

bool tile_rows_next(struct tile_rows *rows)
{
    if (rows->err->failed || ++rows->y == rows->map.height) {
        free(rows->roles);
        return false;
    }
    tile_map_row(&rows->map, rows->y, rows->roles);
    return true;
}

void put_tile_row(struct sink *out, const struct tile_rows *rows, const char *const *symbols,
                  char separator)
{
    size_t longest = 0;
    for (int role = 0; role < TILE_ROLES; role++)
        longest = MAX(longest, strlen(symbols[role]));
    char *text = sink_room(out, (size_t)rows->map.width * (longest + 1));
    for (int32_t x = 0; text && x < rows->map.width; x++) {
        if (x > 0 && separator)
            *text++ = separator;
        for (const char *byte = symbols[rows->roles[x]]; *byte; byte++)
            *text++ = *byte;
    }
    if (text)
        sink_keep(out, text);
}
