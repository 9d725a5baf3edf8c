/* The export formats that write a maze's tiles as lines of text: text, CSV and Moving AI. */
#include "tile_code.h"

#include "format/base/characters.h"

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

const struct tile_code text_code = {
    {" ", "#", "S", "G", "*"}, true, is_printable, "a character that prints"};
static const struct tile_code csv_code = {
    {"0", "1", "2", "3", "4"}, false, is_csv_value, "a number or a plain word"};
/* The format has terrains and no marks: its S is a swamp, and its G is plain ground. */
static const struct tile_code movingai_code = {
    {".", "@"}, false, is_one_byte, "one ASCII character"};

static void put_lines(struct job *job, const struct tile_code *code, char separator)
{
    struct tile_symbols symbols = symbols_for(code, job->settings);
    for (struct tile_rows rows = tile_rows_of(job); tile_rows_next(&rows);) {
        put_tile_row(job->out, &rows, &symbols, separator);
        put_char(job->out, '\n');
    }
}

bool text_accepts(const struct source *source, const void *settings)
{
    return symbols_check(&text_code, settings, source->err);
}

void write_text(struct job *job)
{
    if (job->written > 0)
        put_char(job->out, '\n');
    put_lines(job, &text_code, '\0');
}

bool csv_accepts(const struct source *source, const void *settings)
{
    return symbols_check(&csv_code, settings, source->err);
}

void write_csv(struct job *job)
{
    put_lines(job, &csv_code, ',');
}

bool movingai_accepts(const struct source *source, const void *settings)
{
    const struct export_settings *export = settings;
    if (export->solves && !legend_symbol(&export->legend, ROLE_ROUTE))
        return fail(source->err,
                    "a Moving AI map has no symbol for a route: leave out " SETTING(
                        "solve") ", or give " SETTING("legend") " 'route=G' to write it as ground");
    return symbols_check(&movingai_code, settings, source->err);
}

void write_movingai(struct job *job)
{
    struct tile_map map = tile_map_of(job->maze);
    put_format(job->out, "type octile\nheight %" PRId32 "\nwidth %" PRId32 "\nmap\n", map.height,
               map.width);
    put_lines(job, &movingai_code, '\0');
}
