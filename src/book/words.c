/* Chooses the lines of text for a maze in a book, and checks early that they can be printed. */
#include "words.h"

#include "src/maze/hidden_picture.h"

const char *phrase_for(enum line line, const struct layout *layout, const struct header *header)
{
    if (line == FOOTER)
        return layout->footer;
    if (line == HEADING)
        return layout->sections ? "{name}" : "";
    if (layout->caption)
        return layout->caption;
    const char *name = header_value(header, "name");
    /* The name of a hidden picture would give the puzzle away. */
    bool is_secret = line == CAPTION && hides_picture(header) && !layout->solves;
    return name && *name && !layout->sections && !is_secret ? "Maze {maze}: {name}" : "Maze {maze}";
}

const char *const *line_names(const struct layout *layout)
{
    static const char *const with_caption[LINES] = {"the caption", "the footer", "the name",
                                                    "the caption"};
    static const char *const without[LINES] = {"the name", "the footer", "the name", "the name"};
    return layout->caption ? with_caption : without;
}

/*
 * Writes a line with 0 for its figures, and fails if the font lacks one of its characters. `what`
 * names the line for that message.
 */
static void draft_line(struct sink *draft, enum line line, const struct layout *layout,
                       const struct header *header, const char *what)
{
    struct maze without_cells = {.header = *header};
    struct survey survey = {0};
    struct sink text = memory_sink(draft->err);
    survey_begin(&survey, &without_cells, layout->first_maze, draft->err);
    put_phrase(draft, phrase_for(line, layout, header), &survey, true);
    put_with_page_number(&text, draft->bytes.items, draft->bytes.count, layout->first_page);
    if (!draft->err->failed)
        font_check(layout->font, text.bytes.items, what, draft->err);
    sink_free(&text);
}

bool layout_check(const struct layout *layout, struct error *err)
{
    static const char *const what[LINES] = {SETTING("caption"), SETTING("footer"), "the name"};
    if (!bleed_check(layout, err) ||
        !font_check(layout->font, layout->style.labels[START], SETTING("start-label"), err) ||
        !font_check(layout->font, layout->style.labels[GOAL], SETTING("goal-label"), err))
        return false;
    const struct header bare = {.board.grid = &grid_square};
    struct sink caption = memory_sink(err);
    struct sink footer = memory_sink(err);
    draft_line(&caption, CAPTION, layout, &bare, what[CAPTION]);
    draft_line(&footer, FOOTER, layout, &bare, what[FOOTER]);
    for (enum part part = PUZZLES; part < PARTS && !err->failed; part++) {
        struct page page = page_of(layout, part, "", footer.bytes.items);
        struct slot slot = page_slot(&page, 0, caption.bytes.items);
        if (layout->has_part[part] && slot_check(&page, &slot, what, err))
            titles_check(&page, part, err);
    }
    sink_free(&caption);
    sink_free(&footer);
    return !err->failed;
}

bool words_check(const struct layout *layout, const struct header *header, struct error *err)
{
    if (!phrase_check_names(phrase_for(CAPTION, layout, header), "caption", header, err) ||
        !phrase_check_names(layout->footer, "footer", header, err))
        return false;
    for (enum line line = CAPTION; line < LINES; line++) {
        struct sink draft = memory_sink(err);
        draft_line(&draft, line, layout, header, line_names(layout)[line]);
        sink_free(&draft);
    }
    return !err->failed;
}
