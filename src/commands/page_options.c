/* The options of a book. */
#include "render_command.h"

#include "src/book/words.h"

enum { MOST_FIRST_NUMBER = 1000000000 };

enum {
    OPT_PAPER,
    OPT_MARGIN,
    OPT_PER_PAGE,
    OPT_SECTIONS,
    OPT_FONT,
    OPT_TITLE,
    OPT_HEADER,
    OPT_CAPTION,
    OPT_FOOTER,
    OPT_ANSWERS,
    OPT_ANSWERS_ONLY,
    OPT_ANSWERS_TITLE,
    OPT_ANSWERS_PER_PAGE,
    OPT_GUTTER,
    OPT_SINGLE_SIDED,
    OPT_FIRST_PAGE,
    OPT_FIRST_MAZE,
};

#define PAGE_OPTION(name, value, ...)                           \
    {                                                           \
        name, 0, value, .needs = HAS_PAGES, .help = __VA_ARGS__ \
    }

static const struct cli_option options[] = {
    [OPT_PAPER] = PAGE_OPTION("paper", "SIZE", "a4 (default), letter, or as 6x9in or 148x210mm",
                              .heading = "pages"),
    [OPT_MARGIN] = PAGE_OPTION("margin", "LENGTH", "such as 0.5in or 20mm (default 15mm)"),
    [OPT_PER_PAGE] = PAGE_OPTION("per-page", "N", "1, 2, 4, 6 or 9 mazes to a page (default 1)"),
    [OPT_SECTIONS] =
        PAGE_OPTION("sections", NULL, "a new page and a heading for each run of one name"),
    [OPT_FONT] = PAGE_OPTION("font", "FILE", "set all text in this TrueType font, and embed it",
                             .heading = "words on a page"),
    [OPT_TITLE] = PAGE_OPTION("title", "TEXT", "a title on every page"),
    [OPT_HEADER] = PAGE_OPTION("header", "TEXT", "a line above the mazes; may repeat"),
    [OPT_CAPTION] =
        PAGE_OPTION("caption", "TEXT", "under each maze, as 'No. {maze}, {steps} steps'"),
    [OPT_FOOTER] = PAGE_OPTION("footer", "TEXT", "at the foot of each page (default '{page}')"),
    [OPT_ANSWERS] =
        PAGE_OPTION("answers", NULL, "add an answer key at the back", .heading = "answers"),
    [OPT_ANSWERS_ONLY] = PAGE_OPTION("answers-only", NULL, "print the key alone"),
    [OPT_ANSWERS_TITLE] = PAGE_OPTION("answers-title", "TEXT", "its name (default 'Answers')"),
    [OPT_ANSWERS_PER_PAGE] = PAGE_OPTION("answers-per-page", "N", "1, 2, 4, 6, 9 or 12"),
    [OPT_GUTTER] =
        PAGE_OPTION("gutter", "LENGTH", "widen the inner margin, and end on an even page",
                    .heading = "binding"),
    [OPT_SINGLE_SIDED] = PAGE_OPTION("single-sided", NULL, "leave the backs blank"),
    [OPT_FIRST_PAGE] = PAGE_OPTION("first-page", "N", "the number of the first page (default 1)"),
    [OPT_FIRST_MAZE] = PAGE_OPTION("first-maze", "N", "the number of the first maze (default 1)"),
    {0},
};

static bool given_length(const struct given *given, double *length)
{
    return parse_length(given->value, length) ||
           fail(given->err, "--%s must be a length in in, mm, cm or pt, such as 0.5in, not '%.40s'",
                given->option->name, given->value);
}

static void set_words(struct render_command *command, const struct given *given)
{
    struct layout *layout = &command->layout;
    switch (given->index) {
    case OPT_FONT:
        command->font_path = given->value;
        break;
    case OPT_TITLE:
        given_text(given, &layout->title);
        break;
    case OPT_HEADER:
        if (layout->header_count == MAX_HEADERS)
            fail(given->err, "--header can be given at most %d times", MAX_HEADERS);
        else
            given_text(given, &layout->headers[layout->header_count++]);
        break;
    case OPT_CAPTION:
    case OPT_FOOTER:
        given_text(given, given->index == OPT_CAPTION ? &layout->caption : &layout->footer);
        phrase_check(given->value, given->option->name, given->err);
        break;
    }
}

static void set_answers(struct render_command *command, const struct given *given)
{
    struct layout *layout = &command->layout;
    switch (given->index) {
    case OPT_ANSWERS:
    case OPT_ANSWERS_ONLY:
        layout->has_part[PUZZLES] &= given->index == OPT_ANSWERS;
        layout->has_part[ANSWERS] = command->plan.finds_route = true;
        break;
    case OPT_ANSWERS_TITLE:
        given_text(given, &layout->answers_title);
        command->needs_answers = given->option;
        break;
    case OPT_ANSWERS_PER_PAGE:
        per_page_parse(given->value, ANSWERS, &layout->per_page[ANSWERS], given->err);
        command->needs_answers = given->option;
        break;
    }
}

static void set_option(void *settings, const struct given *given)
{
    struct render_command *command = settings;
    struct layout *layout = &command->layout;
    job_plan_note(&command->plan, given->option);
    set_words(command, given);
    set_answers(command, given);
    switch (given->index) {
    case OPT_PAPER:
        paper_parse(given->value, &layout->paper, given->err);
        break;
    case OPT_MARGIN:
        given_length(given, &layout->margin);
        break;
    case OPT_PER_PAGE:
        per_page_parse(given->value, PUZZLES, &layout->per_page[PUZZLES], given->err);
        break;
    case OPT_SECTIONS:
        layout->sections = true;
        break;
    case OPT_GUTTER:
        layout->bound = given_length(given, &layout->gutter);
        break;
    case OPT_SINGLE_SIDED:
        layout->single_sided = true;
        break;
    case OPT_FIRST_PAGE:
        given_small_number(given, 1, MOST_FIRST_NUMBER, &layout->first_page);
        break;
    case OPT_FIRST_MAZE:
        given_small_number(given, 1, MOST_FIRST_NUMBER, &layout->first_maze);
        break;
    }
}

struct option_group page_options(struct render_command *command)
{
    return (struct option_group){options, set_option, .settings = command};
}
