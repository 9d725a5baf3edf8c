/* The export formats that have one pixel for each tile: PBM and PNG. */
#include "tile_code.h"

#include "src/draw/style.h"

#include <inttypes.h>

static bool is_bit(const char *symbol)
{
    return strcmp(symbol, "0") == 0 || strcmp(symbol, "1") == 0;
}

static bool is_color(const char *symbol)
{
    struct color color;
    return color_parse(symbol, "legend", true, &color, &(struct error){0});
}

static const struct tile_code pbm_code = {{"0", "1"}, false, is_bit, "0 or 1"};
static const struct tile_code png_code = {
    {"white", "black", "#00ff00", "red", "blue"}, true, is_color, "#rrggbb or a color's name"};

bool pbm_accepts(const struct source *source, const void *settings)
{
    const struct export_settings *export = settings;
    if (export->solves && !legend_symbol(&export->legend, ROLE_ROUTE))
        return fail(source->err, "a pbm has no third color for a route: "
                                 "give " SETTING("legend") " 'wall=0,floor=0,route=1'");
    return symbols_check(&pbm_code, settings, source->err);
}

void write_pbm(struct job *job)
{
    struct tile_symbols symbols = symbols_for(&pbm_code, job->settings);
    struct tile_rows rows = tile_rows_of(job);
    put_format(job->out, "P4\n%" PRId32 " %" PRId32 "\n", rows.map.width, rows.map.height);
    while (tile_rows_next(&rows)) {
        for (int32_t first = 0; first < rows.map.width; first += 8) {
            int byte = 0;
            for (int32_t x = first; x < first + 8; x++)
                byte = byte << 1 | (x < rows.map.width && *symbols.of[rows.roles[x]] == '1');
            put_char(job->out, byte);
        }
    }
}

bool tile_png_accepts(const struct source *source, const void *settings)
{
    return symbols_check(&png_code, settings, source->err);
}

void write_tile_png(struct job *job)
{
    struct tile_symbols symbols = symbols_for(&png_code, job->settings);
    struct color palette[TILE_ROLES];
    for (int role = 0; role < TILE_ROLES; role++)
        color_parse(symbols.of[role], "legend", true, &palette[role], job->out->err);
    struct tile_rows rows = tile_rows_of(job);
    /* The route is the last role. The four before it fit in two bits a pixel. */
    const struct export_settings *settings = job->settings;
    size_t colors = settings->solves ? TILE_ROLES : ROLE_ROUTE;
    struct png_file png;
    png_begin(&png, job->out, (uint32_t)rows.map.width, (uint32_t)rows.map.height, palette, colors);
    while (tile_rows_next(&rows))
        png_add_row(&png, rows.roles);
    png_end(&png);
}
