/* Chooses the symbol for each role of a tile, and writes rows of tiles. */
#include "tile_code.h"

/* Returns the format's default symbol for a role, or null if the role is not shown. */
static const char *usual_symbol(const struct tile_code *code,
                                const struct export_settings *settings, enum tile_role role)
{
    bool always_shown = role == ROLE_FLOOR || role == ROLE_WALL;
    bool shown = always_shown || settings->solves || (code->marks_ends && role != ROLE_ROUTE);
    return shown ? code->usual[role] : NULL;
}

struct tile_symbols symbols_for(const struct tile_code *code,
                                const struct export_settings *settings)
{
    struct tile_symbols symbols = {0};
    for (enum tile_role role = ROLE_FLOOR; role < TILE_ROLES; role++) {
        const char *symbol = legend_symbol(&settings->legend, role);
        symbol = symbol ? symbol : usual_symbol(code, settings, role);
        symbols.of[role] = symbol ? symbol : symbols.of[ROLE_FLOOR];
    }
    return symbols;
}

bool symbols_check(const struct tile_code *code, const struct export_settings *settings,
                   struct error *err)
{
    const struct legend *legend = &settings->legend;
    for (enum tile_role role = ROLE_FLOOR; role < TILE_ROLES && legend->count > 0; role++) {
        const char *symbol = legend_symbol(legend, role);
        if (symbol && !code->allows(symbol))
            return fail(err, SETTING("legend") " must give %s %s here, not '%s'",
                        tile_role_name(role), code->allowed, symbol);
        const char *usual = symbol ? NULL : usual_symbol(code, settings, role);
        if (usual && legend_find(legend, usual, strlen(usual)))
            return fail(err,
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

void put_tile_row(struct sink *out, const struct tile_rows *rows,
                  const struct tile_symbols *symbols, char separator)
{
    size_t longest = 0;
    for (int role = 0; role < TILE_ROLES; role++)
        longest = MAX(longest, strlen(symbols->of[role]));
    char *text = sink_room(out, (size_t)rows->map.width * (longest + 1));
    for (int32_t x = 0; text && x < rows->map.width; x++) {
        if (x > 0 && separator)
            *text++ = separator;
        for (const char *byte = symbols->of[rows->roles[x]]; *byte; byte++)
            *text++ = *byte;
    }
    if (text)
        sink_keep(out, text);
}
