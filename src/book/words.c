/* Chooses the lines of text for a maze in a book, and checks early that they can be printed. */
#include "words.h"

const char *phrase_for(enum line line, const struct layout *layout, const struct header *header)
{
    if (line == FOOTER)
        return layout->footer;
    if (line == HEADING)
        return layout->sections ? "{name}" : "";
    if (layout->caption)
        return layout->caption;
    const char *name = header_value(header, "name");
    return name && *name && !layout->sections ? "Maze {maze}: {name}" : "Maze {maze}";
}

struct label label_for(enum line line, const struct page *page, size_t place)
{
    if (line == CAPTION)
        return page_caption(page, place);
    return line == FOOTER ? page->footer : page->heading;
}

static void check_line(const struct layout *layout, enum line line, struct survey *survey,
                       const char *what)
{
    struct sink unnumbered = memory_sink(survey->err);
    struct sink text = memory_sink(survey->err);
    put_phrase(&unnumbered, phrase_for(line, layout, &survey->maze->header), survey, true);
    if (!survey->err->failed)
        put_with_page_number(&text, unnumbered.bytes.items, layout->first_page);
    for (enum part part = PUZZLES; part < PARTS && !survey->err->failed; part++) {
        struct page page = page_of(layout, part);
        struct label label = label_for(line, &page, 0);
        label.text = layout->has_part[part] ? text.bytes.items : NULL;
        label_check(&label, layout->font, what, survey->err);
    }
    sink_free(&unnumbered);
    sink_free(&text);
}

/* Checks each line with 0 for its figures. `what` gives the name of each line for a message. */
static bool check_lines(const struct layout *layout, const struct header *header,
                        const char *const what[LINES], struct error *err)
{
    struct maze without_cells = {.header = *header};
    struct survey survey = {0};
    survey_begin(&survey, &without_cells, layout->first_maze, err);
    for (enum line line = CAPTION; line < LINES; line++)
        check_line(layout, line, &survey, what[line]);
    return !err->failed;
}

bool layout_check(const struct layout *layout, struct error *err)
{
    if (!bleed_check(layout, err))
        return false;
    for (enum part part = PUZZLES; part < PARTS; part++)
        if (layout->has_part[part] && !page_check(layout, part, err))
            return false;
    if (!font_check(layout->font, layout->style.labels[START], SETTING("start-label"), err) ||
        !font_check(layout->font, layout->style.labels[GOAL], SETTING("goal-label"), err))
        return false;
    const struct header bare = {.board.grid = &grid_square};
    return check_lines(layout, &bare, (const char *[LINES]){SETTING("caption"), SETTING("footer")},
                       err);
}

bool words_check(const struct layout *layout, const struct header *header, struct error *err)
{
    const char *caption = layout->caption ? "the caption" : "the name";
    return check_lines(layout, header, (const char *[LINES]){caption, "the footer", "the name"},
                       err);
}
