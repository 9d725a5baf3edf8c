/* The export formats that have one pixel for each tile: PBM and PNG. */
#include "tile_code.h"

#include "src/codec/packed_row.h"
#include "src/scene/style.h"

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

/* Replaces each role with its bit. Compilers do many comparisons at once, but not look-ups. */
static void roles_to_bits(uint8_t *restrict row, size_t width, const uint8_t *restrict bit_of_role)
{
    for (size_t x = 0; x < width; x++) {
        uint8_t bit = 0;
        for (int role = 0; role < TILE_ROLES; role++)
            bit |= (row[x] == role) & bit_of_role[role];
        row[x] = bit;
    }
}

void write_pbm(struct job *job)
{
    struct tile_symbols symbols = symbols_for(&pbm_code, job->settings);
    uint8_t bit_of_role[TILE_ROLES];
    for (int role = 0; role < TILE_ROLES; role++)
        bit_of_role[role] = *symbols.of[role] == '1';
    struct tile_rows rows = tile_rows_of(job);
    size_t width = (size_t)rows.map.width;
    uint8_t *room = allocate(packing_room(width), 1, job->out->err);
    put_format(job->out, "P4\n%" PRId32 " %" PRId32 "\n", rows.map.width, rows.map.height);
    while (tile_rows_next(&rows)) {
        roles_to_bits(rows.roles, width, bit_of_role);
        put_bytes(job->out, pack_row(room, rows.roles, width, 1), (width + 7) / 8);
    }
    free(room);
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
