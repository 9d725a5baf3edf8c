/* Chooses the lines of text for a maze in a book, and checks early that they can be printed. */
#include "page.h"

#include "src/maze/hidden_picture.h"

const char *phrase_for(enum line line, const struct layout *layout, const struct header *header)
{
    if (line >= FIRST_HEADER)
        return (size_t)(line - FIRST_HEADER) < layout->header_count
                   ? layout->headers[line - FIRST_HEADER]
                   : "";
    if (line == TITLE)
        return layout->title;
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

/*
 * Writes a line with 0 for its figures, and fails if the font lacks one of its characters.
 */
static void draft_line(struct sink *draft, enum line line, const struct layout *layout,
                       const struct header *header)
{
    struct maze without_cells = {.header = *header};
    struct survey survey = {0};
    struct sink text = memory_sink(draft->err);
    survey_begin(&survey, &without_cells, (uint64_t)layout->first_maze, draft->err);
    put_phrase(draft, phrase_for(line, layout, header), &survey, true);
    put_with_page_number(&text, draft->bytes.items, draft->bytes.count,
                         (uint64_t)layout->first_page);
    if (!draft->err->failed)
        font_check(layout->font, text.bytes.items, line_name(line, layout), draft->err);
    sink_free(&text);
}

bool layout_check(const struct layout *layout, struct error *err)
{
    if (!bleed_check(layout, err) ||
        (layout->has_part[ANSWERS] &&
         !font_check(layout->font, layout->answers_title, SETTING("answers-title"), err)))
        return false;
    const struct header bare = {.board.grid = &grid_square};
    struct sink drafts[LINES];
    const char *lines[LINES];
    for (enum line line = CAPTION; line < LINES; line++) {
        drafts[line] = memory_sink(err);
        draft_line(&drafts[line], line, layout, &bare);
        lines[line] = drafts[line].bytes.items;
    }
    for (enum part part = PUZZLES; part < PARTS && !err->failed; part++) {
        struct page page = page_of(layout, part, lines);
        struct slot slot = page_slot(&page, 0, lines[CAPTION]);
        if (layout->has_part[part])
            slot_check(&page, &slot, err);
    }
    for (enum line line = CAPTION; line < LINES; line++)
        sink_free(&drafts[line]);
    return !err->failed;
}

bool words_check(const struct layout *layout, const struct header *header, struct error *err)
{
    for (enum line line = CAPTION; line < LINES && !err->failed; line++) {
        const char *phrase = phrase_for(line, layout, header);
        struct sink draft = memory_sink(err);
        if (*phrase && phrase_check_names(phrase, line_name(line, layout), header, err))
            draft_line(&draft, line, layout, header);
        sink_free(&draft);
    }
    return !err->failed;
}
