/*
 * The importer's settings, and the loop that hands each maze of a file to the reader of its kind.
 */
#include "guessed_ends.h"
#include "readers.h"

#include "format/base/characters.h"
#include "src/codec/foreign.h"

#include <inttypes.h>
#include <stdio.h>

static bool parse_kind(const struct setting *setting, void *values, const char *word,
                       struct error *err)
{
    struct import_settings *settings = values;
    settings->kind = word_to_choice(setting->name, word, import_table, err);
    return settings->kind;
}

static bool parse_legend(const struct setting *setting, void *values, const char *word,
                         struct error *err)
{
    struct import_settings *settings = values;
    return word_is_text(setting->name, word, err) && legend_parse(&settings->legend, word, err) &&
           legend_check_distinct(&settings->legend, err);
}

const struct setting import_setting_table[] = {
    {"from", SETTING_OTHER, .parse = parse_kind},
    {"legend", SETTING_OTHER, .parse = parse_legend},
    {"tiles", SETTING_FLAG, .offset = offsetof(struct import_settings, tiles)},
    {"invert", SETTING_FLAG, .offset = offsetof(struct import_settings, invert)},
    {0},
};

static bool check_settings(const struct import_settings *settings, const struct import_kind *kind,
                           struct error *err)
{
    if (kind && !kind->walls && kind->read != read_picture && settings->legend.count > 0)
        return fail(err, SETTING("legend") " does not apply to %s, which has no symbols to name",
                    kind->id.name);
    /* Line art may show the outlines of a map, which only its reader can tell. */
    if (!kind || kind->has_tiles || !(settings->invert || (settings->tiles && !kind->walls)))
        return true;
    return fail(err, SETTING("%s") " does not apply to a %s drawing, which has no tiles",
                settings->invert ? "invert" : "tiles", kind->id.name);
}

bool import_check(const struct import_settings *settings, struct error *err)
{
    return legend_check_distinct(&settings->legend, err) &&
           check_settings(settings, settings->kind, err);
}

/*
 * Names the maze after its file. A file's name can be any bytes, but a maze's must be UTF-8, so
 * each invalid byte becomes a question mark.
 */
static bool add_name(struct header *header, const char *name, struct error *err)
{
    struct sink clean = memory_sink(err);
    while (*name) {
        const char *first = name;
        if (utf8_next(&name) == NOT_UTF8)
            put_char(&clean, '?');
        else
            put_bytes(&clean, first, (size_t)(name - first));
    }
    put_char(&clean, '\0');
    bool ok = !err->failed && header_add_key(header, "name", clean.bytes.items, err);
    sink_free(&clean);
    return ok;
}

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

/*
 * Refuses a map next to a line of spaces that is as wide as the map. That line would be taken for
 * the end of the map, but it may be a row of floor.
 */
static bool check_no_row_of_spaces(struct importer *importer, const struct import_kind *kind)
{
    if (kind != &import_kinds[KIND_BLOCKS] || !claims_tiles(&importer->maze.header) ||
        !paragraph_touches_row_of_spaces(&importer->paragraph))
        return true;
    return fail_in_text(importer, 0, 0,
                        "a line of spaces next to this map may be a row of it: give " SETTING(
                            "legend") " 'floor= ' if it is, or else remove the spaces");
}

/* Names the maze and writes it, and then passes on any warning about it. */
static bool write_maze(struct importer *importer, struct sink *out)
{
    const struct import_input *input = importer->input;
    if ((input->name && !add_name(&importer->maze.header, input->name, importer->err)) ||
        !put_record(&importer->maze, out))
        return false;
    if (importer->warning.failed && input->warn)
        input->warn(input->context, importer->warning.text);
    importer->warning.failed = false;
    return true;
}

static bool import_maze(struct importer *importer, const struct import_kind *kind, struct sink *out)
{
    if (!check_settings(importer->settings, kind, importer->err))
        return error_locate(importer->err, importer->lines.name, importer->paragraph.line_number);
    if (!kind->has_tiles)
        importer->earlier.width = 0;
    return read_guessing_ends(importer, kind) && check_no_row_of_spaces(importer, kind) &&
           check_stated_size(importer) && write_maze(importer, out);
}

/* Imports each paragraph that holds a maze, and fails if none does. */
static void import_text(struct importer *importer, struct sink *out)
{
    uint64_t first_line = 0;
    bool found = false;
    while (paragraph_read(&importer->paragraph, &importer->lines)) {
        importer->reading = (struct reading){.in_text = true};
        first_line = first_line ? first_line : importer->paragraph.line_number;
        const struct import_kind *kind = kind_of_paragraph(importer);
        if (kind)
            found |= import_maze(importer, kind, out);
        else
            importer->earlier.width = 0;
    }
    if (!found && first_line == 0)
        fail_at(importer->err, importer->lines.name, 0, "no maze in the input");
    else if (!found)
        fail_no_kind(importer, first_line);
}

bool import_file(const struct import_settings *settings, const struct import_input *input,
                 struct sink *out)
{
    struct importer importer = {.settings = settings,
                                .input = input,
                                .err = out->err,
                                .lines = {.fd = input->fd,
                                          .name = input->path,
                                          .limit = MAX_DRAWING_LINE,
                                          .err = out->err,
                                          .output = out},
                                .paragraph.keeps_spaces = legend_find(&settings->legend, " ", 1),
                                .meanings.legend = &settings->legend};
    const struct import_kind *kind = kind_of_file(&importer);
    while (kind && import_maze(&importer, kind, out) && kind->is_next(&importer.lines))
        continue;
    if (!kind && check_not_foreign(&importer.lines))
        import_text(&importer, out);
    lines_free(&importer.lines);
    paragraph_free(&importer.paragraph);
    free(importer.row_traits.items);
    bitmap_free(&importer.tiles);
    maze_release(&importer.maze);
    header_free(&importer.gaps);
    return !out->err->failed;
}
