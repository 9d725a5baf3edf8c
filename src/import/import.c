/*
 * The importer's settings, and the loop that hands each maze of a file to the reader of its kind.
 */
#include "importer.h"

#include "format/base/characters.h"
#include "src/codec/foreign.h"

static bool parse_legend(const struct setting *setting, void *values, const char *word,
                         struct error *err)
{
    struct import_settings *settings = values;
    return word_is_text(setting->name, word, err) && legend_parse(&settings->legend, word, err) &&
           legend_check_distinct(&settings->legend, err);
}

const struct setting import_setting_table[] = {
    {"from", "KIND", "what the files hold (default by their content)", SETTING_ROW,
     offsetof(struct import_settings, kind), .choices = import_table},
    {"legend", "LIST", "what symbols mean, as in wall=%,start=P,goal=.", SETTING_OTHER,
     .parse = parse_legend},
    {"tiles", NULL, "make a cell of each floor tile, even in a lattice", SETTING_FLAG,
     .offset = offsetof(struct import_settings, tiles)},
    {"invert", NULL, "swap wall and floor tiles", SETTING_FLAG,
     .offset = offsetof(struct import_settings, invert)},
    {0},
};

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

/* Returns the kind of a binary file, or null if the file is to be read as text. */
static const struct import_kind *kind_of_file(struct importer *importer)
{
    const struct import_kind *chosen = importer->settings->kind;
    for (const struct import_kind *kind = import_kinds; kind < import_kinds + KINDS; kind++)
        if (kind->is_next && (!chosen || chosen == kind) &&
            (kind->is_next(&importer->lines) || chosen))
            return kind;
    return NULL;
}

static void import_binary(struct importer *importer, const struct import_kind *kind,
                          struct sink *out)
{
    if (!check_settings(importer->settings, kind, importer->err)) {
        error_locate(importer->err, importer->lines.name, 0);
        return;
    }
    while (kind->read(importer) && write_maze(importer, out) && kind->is_next(&importer->lines))
        continue;
}

/* Imports each paragraph that holds a maze, and fails if none does. */
static void import_text(struct importer *importer, struct sink *out)
{
    uint64_t first_line = 0;
    bool found = false;
    while (paragraph_read(&importer->paragraph, &importer->lines)) {
        first_line = first_line ? first_line : importer->paragraph.line_number;
        if (read_paragraph(importer))
            found |= write_maze(importer, out);
        else
            add_advice(importer);
        importer->earlier = importer->reading.summary;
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
                                .lines = input->lines,
                                .paragraph.keeps_spaces = legend_find(&settings->legend, " ", 1)};
    importer.lines.limit = MAX_DRAWING_LINE;
    const struct import_kind *kind = kind_of_file(&importer);
    if (kind)
        import_binary(&importer, kind, out);
    else if (check_not_foreign(&importer.lines))
        import_text(&importer, out);
    lines_free(&importer.lines);
    paragraph_free(&importer.paragraph);
    bitmap_free(&importer.tiles);
    maze_release(&importer.maze);
    header_free(&importer.gaps);
    return !out->err->failed;
}
