/*
 * Reads a table of tiles, as a spreadsheet, NumPy, a programming language or a person writes one. A
 * row ends at its closing bracket, or else at the end of its line. A row may also be "packed":
 * written as one word or string, with a character for each tile.
 */
#include "drawings.h"

#include "format/base/characters.h"

#include <ctype.h>
#include <inttypes.h>

/* Brackets nest at most this deep: a list of rows. */
enum { MAX_DEPTH = 2 };

struct table {
    struct importer *importer;
    struct guesses guesses;
    size_t line;
    const char *start, *at; /* the line, and how far it has been read */
    int depth, deepest;     /* brackets open now, and the most that have been */
    size_t closed_line;     /* the line (from 1) where the outermost bracket closed, or 0 */
    bool has_points;        /* numbers have decimal points, as in "1." */
    bool in_call;           /* the table is inside a call, as in array([...]) */
    bool broke_in_list;     /* a row inside brackets was ended by the end of a line */
    bool packed;            /* the rows are packed */
    size_t count;           /* the tiles in the current row so far */
    bool awaits_value;      /* a separator has come since the last value */
    char separator;         /* what separates values; a space if there are only spaces */
    size_t gap;             /* the number of spaces between values of one character */
    size_t last_size;       /* the length of the previous value */
    size_t first_row_line;
};

static bool fail_here(struct table *table, const char *cause)
{
    return fail_in_text(table->importer, table->line, (size_t)(table->at - table->start), "%s",
                        cause);
}

/*
 * Whether the text begins with one of these punctuation marks. A mark that the legend names is a
 * tile instead.
 */
static bool is_one_of(const struct table *table, const char *text, const char *characters)
{
    return *text && strchr(characters, *text) &&
           (*text == ' ' || !legend_find(&table->importer->settings->legend, text, 1));
}

static bool add_tile(struct table *table, uint8_t tile)
{
    uint8_t *row =
        bitmap_begin_row(&table->importer->tiles, table->count + 1, table->importer->err);
    if (row)
        row[table->count++] = tile;
    return row;
}

static bool add_character(struct table *table, const char *text)
{
    uint8_t *tile = &table->guesses.tiles[(uint8_t)*text];
    if (*tile == TILE_UNREAD)
        *tile = note_unknown(&table->guesses, table->line, (size_t)(text - table->start), 1);
    return add_tile(table, *tile);
}

static bool end_row(struct table *table)
{
    struct importer *importer = table->importer;
    struct bitmap *tiles = &importer->tiles;
    size_t count = table->count;
    table->count = 0;
    table->awaits_value = false;
    if (count == 0)
        return true;
    if (tiles->height > 0 && count != tiles->width)
        return fail_in_text(importer, table->line, (size_t)(table->at - table->start),
                            "row has %zu tile%s, expected %" PRIu32, count, plural(count),
                            tiles->width);
    if (tiles->height == 0)
        table->first_row_line = table->line;
    /* A message can point at a tile only if each row has a line of its own. */
    importer->reading.pitch_y = table->line == table->first_row_line + tiles->height ? 2 : 0;
    importer->reading.pitch_x =
        (uint32_t)((size_t)(table->at - table->start + 1) / count * importer->reading.pitch_y);
    return bitmap_end_row(tiles, count, &importer->lines, MAX_TILES_A_SIDE);
}

/*
 * NumPy writes 1 as 1. or as 1.000000000000000000e+00. For such a whole number, this returns the
 * size of the part before the point. For any other text it returns `size`.
 */
static size_t without_zero_fraction(const char *text, size_t size)
{
    size_t whole = *text == '-';
    while (whole < size && isdigit((unsigned char)text[whole]))
        whole++;
    if (whole == 0 || !isdigit((unsigned char)text[whole - 1]))
        return size;
    const char *rest = text + whole;
    if (*rest == '.')
        rest += 1 + strspn(rest + 1, "0");
    if ((rest[0] == 'e' || rest[0] == 'E') && rest[1] == '+' && rest[2] == '0')
        rest += 2 + strspn(rest + 2, "0");
    return rest == text + size ? whole : size;
}

/*
 * Whether the value that ends at `end` can be a packed row: it is alone on its line, or is a string
 * in a list.
 */
static bool is_packed_row(const struct table *table, const char *end, bool quoted)
{
    if (table->count > 0 || (table->importer->tiles.height > 0 && !table->packed) ||
        table->depth == MAX_DEPTH)
        return false;
    return (quoted && table->depth == 1) || end[strspn(end, " \t,;\"')]}")] == '\0';
}

static bool add_value(struct table *table, const char *text, size_t size, bool quoted)
{
    const char *end = text + size;
    size = table->packed ? size : without_zero_fraction(text, size);
    const struct legend *legend = &table->importer->settings->legend;
    table->has_points |= text + size < end;
    if (table->has_points && *text == '.' && !legend_find(legend, text, size))
        return fail_here(table, "this point has lost its number");
    if (size == 1 && !table->packed)
        return add_character(table, text);
    struct spelling value = paragraph_spell(&table->importer->paragraph, text, size);
    const struct legend_entry *named = legend_find(legend, value.text, strlen(value.text));
    size_t column = (size_t)(text - table->start);
    if (named && !table->packed)
        return add_tile(table, tile_of_glyph(glyph_of_role(named->role)));
    if (!is_packed_row(table, end, quoted))
        return !table->packed && may_be_end(table->importer, value.text)
                   ? add_tile(table, note_unknown(&table->guesses, table->line, column, size))
                   : fail_symbol(table->importer, table->line, column, value.text);
    table->packed = true;
    for (; text < end; text++)
        if (!add_character(table, text))
            return false;
    return end_row(table);
}

/*
 * Refuses a change of separator. It is a sign of two tables side by side, or of rows on one line
 * that end in semicolons.
 */
static bool check_separator(struct table *table, char separator)
{
    if (!table->separator)
        table->separator = separator;
    return table->separator == separator ||
           fail_here(table, "the values are not all parted in one way");
}

/* Refuses uneven spaces between values of one character, which may mean that a value is missing. */
static bool check_spacing(struct table *table, size_t size)
{
    size_t gap = 0;
    while (table->at - gap > table->start && *(table->at - gap - 1) == ' ')
        gap++;
    bool comparable = size == 1 && table->last_size == 1;
    if (comparable && !table->gap)
        table->gap = gap;
    return check_separator(table, ' ') && (!comparable || gap == table->gap ||
                                           fail_here(table, "the values are not evenly spaced"));
}

/* Reads an empty value as a space. Refuses it unless the legend gives the space a role. */
static bool add_empty(struct table *table)
{
    if (table->importer->paragraph.keeps_spaces)
        return add_tile(table, table->guesses.tiles[' ']);
    table->importer->reading.remedies = TRY_SPACES;
    return fail_here(table, "a value is empty");
}

static bool read_value(struct table *table)
{
    const char *text = table->at;
    bool quoted = is_one_of(table, text, "\"'");
    const char *end = quoted ? strchr(text + 1, *text) : text;
    if (!end)
        return fail_here(table, "this quote is not closed");
    while (!quoted && *end && !is_one_of(table, end, " \t,;[]{}()"))
        end++;
    text += quoted;
    size_t size = (size_t)(end - text);
    if (table->count > 0 && !table->awaits_value && !check_spacing(table, size))
        return false;
    table->awaits_value = false;
    table->last_size = size;
    if (size == 0 && end[strspn(end, " ,;\"")] && !add_empty(table))
        return false;
    table->at = end + quoted;
    return size == 0 || add_value(table, text, size, quoted);
}

/*
 * Reads a comma, semicolon or tab. It may stand between rows, trail a row, or follow an empty
 * value.
 */
static bool read_separator(struct table *table)
{
    const char *rest = table->at + strspn(table->at, " \t,;\"");
    bool trails = (!*rest || strchr(")]}", *rest)) && !strstr(table->at, "\" \"");
    bool takes_empty = table->importer->paragraph.keeps_spaces;
    bool between_rows =
        table->count == 0 && (table->packed || *table->at == '\t' ||
                              (*rest && strchr("([{", *rest)) || (trails && !takes_empty));
    if (!between_rows && (takes_empty || !trails)) {
        if (!check_separator(table, *table->at) ||
            ((table->count == 0 || table->awaits_value) && !add_empty(table)))
            return false;
        table->awaits_value = true;
    }
    table->at++;
    return true;
}

/*
 * Whether an opening bracket starts another table. It does after a complete list of rows. Rows
 * without an enclosing list must be all on one line, or each on a line of its own.
 */
static bool begins_second_table(const struct table *table)
{
    const struct paragraph *paragraph = &table->importer->paragraph;
    bool shares_line =
        table->closed_line == table->line + 1 && paragraph->end - paragraph->first > 1;
    return table->closed_line && (table->deepest == MAX_DEPTH || shares_line);
}

static bool read_bracket(struct table *table, bool opens)
{
    if (opens && (table->count > 0 || table->broke_in_list || table->depth == MAX_DEPTH))
        return fail_here(table, "brackets must hold a row, or a list of rows");
    if (!opens && table->depth == 0)
        return fail_here(table, "this closes no bracket");
    if (opens && begins_second_table(table))
        return fail_here(table,
                         "a second table begins here: put it under the first, after a blank line");
    table->depth += opens ? 1 : -1;
    table->deepest = MAX(table->deepest, table->depth);
    table->closed_line = table->depth == 0 ? table->line + 1 : 0;
    if (!opens && !end_row(table))
        return false;
    table->at++;
    /* The remaining arguments of a call, such as dtype, say nothing about the tiles. */
    const char *closing = table->in_call && table->depth == 0 ? strrchr(table->at, ')') : NULL;
    table->at = closing ? closing + 1 : table->at;
    return true;
}

/* Skips an assignment such as `maze =` and a call such as `np.array(`, if a bracket follows. */
static void skip_program_text(struct table *table)
{
    const char *equals = strrchr(table->at, '=');
    const char *text = equals && !strstr(table->at, "dtype=") ? equals : strchr(table->at, '=');
    for (int tries = 0; tries < 2; tries++, text = NULL) {
        text = text ? text + 1 + strspn(text + 1, " ") : table->at + strspn(table->at, " \t");
        const char *name = text;
        while (isalpha((unsigned char)*text) || (text > name && (*text == '.' || *text == '_')))
            text++;
        table->in_call = text > name && *text == '(';
        text = table->in_call ? text + 1 : name;
        if (is_one_of(table, text, "[{(")) {
            table->at = text;
            return;
        }
    }
    table->in_call = false;
}

static bool read_line(struct table *table)
{
    const struct paragraph *paragraph = &table->importer->paragraph;
    table->start = table->at = paragraph_line(paragraph, paragraph->first + table->line);
    table->last_size = 0;
    if (table->line == 0)
        skip_program_text(table);
    for (bool ok = true; *(table->at += strspn(table->at, " "));) {
        if (is_one_of(table, table->at, ",;\t"))
            ok = read_separator(table);
        else if (is_one_of(table, table->at, "[]{}()"))
            ok = read_bracket(table, strchr("[{(", *table->at));
        else
            ok = read_value(table);
        if (!ok)
            return false;
    }
    if (table->depth == MAX_DEPTH)
        return true;
    table->broke_in_list |= table->depth > 0 && table->count > 0;
    bool lacks_last = table->awaits_value && paragraph->keeps_spaces &&
                      table->count + 1 == table->importer->tiles.width;
    return (!lacks_last || add_empty(table)) && end_row(table);
}

/* Makes 1 wall and 0 floor, unless the legend names them or the table has some other usual wall. */
static void make_bits_tiles(struct importer *importer)
{
    if (importer->reading.guessed_wall || paragraph_sample_has(&importer->paragraph, '#') ||
        paragraph_sample_has(&importer->paragraph, U'█'))
        return;
    if (importer->glyphs['1'] == GLYPH_BIT)
        importer->glyphs['1'] = GLYPH_SOLID;
    if (importer->glyphs['0'] == GLYPH_BIT)
        importer->glyphs['0'] = GLYPH_FLOOR;
}

bool read_table(struct importer *importer)
{
    struct paragraph *paragraph = &importer->paragraph;
    struct table table = {.importer = importer};
    make_bits_tiles(importer);
    guesses_begin(&table.guesses, importer);
    bitmap_clear(&importer->tiles);
    for (; table.line < paragraph->end - paragraph->first; table.line++)
        if (!read_line(&table))
            return false;
    table.line--;
    if (table.depth > 0 || importer->tiles.height == 0)
        return fail_here(&table,
                         table.depth > 0 ? "a bracket is still open here" : "the table is empty");
    paragraph->first += table.first_row_line;
    return apply_guesses(&table.guesses) && maze_from_tiles(&table.guesses, (struct spaces){0});
}
