/* Five formats with a symbol or a pixel for each tile: text, CSV, Moving AI, PBM and PNG. */
#include "export.h"

#include "format/base/characters.h"
#include "src/scene/style.h"

#include <inttypes.h>

static bool is_printable(const char *symbol)
{
    while (*symbol)
        if (disturbs_text(utf8_next(&symbol)))
            return false;
    return true;
}

/* Refuses a symbol that a spreadsheet would read as a quotation, a formula or two values. */
static bool is_csv_value(const char *symbol)
{
    uint64_t number = 0;
    if (!is_printable(symbol) || strpbrk(symbol, ",\""))
        return false;
    bool looks_like_formula = symbol[1] && strchr("=+-@", *symbol);
    bool is_negative_number = *symbol == '-' && parse_number(symbol + 1, &number);
    return !looks_like_formula || is_negative_number;
}

static bool is_one_byte(const char *symbol)
{
    return is_printable(symbol) && !symbol[1];
}

static bool is_bit(const char *symbol)
{
    return strcmp(symbol, "0") == 0 || strcmp(symbol, "1") == 0;
}

static bool is_color(const char *symbol)
{
    struct color color;
    return color_parse(symbol, "legend", true, &color, &(struct error){0});
}

const struct tile_code text_code = {
    {" ", "#", "S", "G", "*"}, true, is_printable, .allowed = "a character that prints"};
const struct tile_code csv_code = {
    {"0", "1", "2", "3", "4"}, false, is_csv_value, .allowed = "a number or a plain word"};
/* The format has terrains and no marks: its S is a swamp, and its G is plain ground. */
const struct tile_code movingai_code = {
    .usual = {".", "@"},
    .allows = is_one_byte,
    .allowed = "one ASCII character",
    .lacks_route = "a Moving AI map has no symbol for a route: leave out " SETTING(
        "solve") ", or give " SETTING("legend") " 'route=G' to write it as ground"};
const struct tile_code pbm_code = {.usual = {"0", "1"},
                                   .allows = is_bit,
                                   .allowed = "0 or 1",
                                   .lacks_route =
                                       "a pbm has no third color for a route: give " SETTING(
                                           "legend") " 'wall=0,floor=0,route=1'"};
const struct tile_code png_code = {{"white", "black", "#00ff00", "red", "blue"},
                                   true,
                                   is_color,
                                   .allowed = "#rrggbb or a color's name"};

static void put_lines(struct job *job, char separator)
{
    const struct export_settings *settings = job->settings;
    for (struct tile_rows rows = tile_rows_of(job); tile_rows_next(&rows);) {
        put_tile_row(job->out, &rows, settings->symbols, separator);
        put_char(job->out, '\n');
    }
}

void write_text(struct job *job)
{
    if (job->written > 0)
        put_char(job->out, '\n');
    put_lines(job, '\0');
}

void write_csv(struct job *job)
{
    put_lines(job, ',');
}

void write_movingai(struct job *job)
{
    struct tile_map map = tile_map_of(job->maze);
    put_format(job->out, "type octile\nheight %" PRId32 "\nwidth %" PRId32 "\nmap\n", map.height,
               map.width);
    put_lines(job, '\0');
}

/* A PBM has eight pixels to a byte, with the first in the highest bit. */
void write_pbm(struct job *job)
{
    const struct export_settings *settings = job->settings;
    struct tile_rows rows = tile_rows_of(job);
    put_format(job->out, "P4\n%" PRId32 " %" PRId32 "\n", rows.map.width, rows.map.height);
    while (tile_rows_next(&rows)) {
        for (int32_t first = 0; first < rows.map.width; first += 8) {
            int byte = 0;
            for (int32_t x = first; x < first + 8; x++)
                byte = byte << 1 | (x < rows.map.width && *settings->symbols[rows.roles[x]] == '1');
            put_char(job->out, byte);
        }
    }
}

void write_tile_png(struct job *job)
{
    const struct export_settings *settings = job->settings;
    struct color palette[TILE_ROLES];
    for (int role = 0; role < TILE_ROLES; role++)
        color_parse(settings->symbols[role], "legend", true, &palette[role], job->out->err);
    struct tile_rows rows = tile_rows_of(job);
    /* The route is the last role. The four before it fit in two bits a pixel. */
    size_t colors = settings->solves ? TILE_ROLES : ROLE_ROUTE;
    struct png_file png;
    png_begin(&png, job->out, (uint32_t)rows.map.width, (uint32_t)rows.map.height, palette, colors);
    while (tile_rows_next(&rows))
        png_add_row(&png, rows.roles);
    png_end(&png);
}
