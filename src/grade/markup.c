/* Rewrites a reply as plain text. No replacement is longer than what it replaces. */
#include "reply.h"

struct rewriter {
    const char *from;
    char *start, *to;
    size_t open_braces;   /* since the last \boxed, or 0 outside a box */
    size_t words;         /* in the current line */
    uint64_t item_number; /* of the last item of a list in the current line, or 0 */
};

/* Each row is up to three spellings of some markup, and what takes their place. */
static const struct replacement {
    const char *markup[4];
    char text[4];
} replacements[] = {
    {{"<answer>", "<solution>", "<path_start>"}, {BOX_START}},
    {{"</answer>", "</solution>", "<path_end>"}, {BOX_END}},
    {{"<|", "|>", "$"}, " "},
    {{"|"}, {DIVIDER}},
    {{"\\rightarrow", "\\longrightarrow", "\\to"}, RIGHT_ARROW},
    {{"\\leftarrow"}, LEFT_ARROW},
    {{"\\uparrow"}, UP_ARROW},
    {{"\\downarrow"}, DOWN_ARROW},
    {{"\\times"}, " x "},
    {{"..."}, ELLIPSIS},
    {{"\xe2\x9c\x85", "\xe2\x9c\x93", "\xe2\x80\xa2"}, " "}, /* two ticks and a bullet */
    {{"```text", "```json"}, " "},
    {{"_", "\r", "\t"}, " "},
};

/* Moves past "2.", "2)" or "Step 2:". Inside a line, the number must carry on a list. */
static bool skip_item_number(struct rewriter *text)
{
    const char *rest = text->from;
    uint64_t number = 0;
    bool has_name = skip_any(&rest, (const char *const[]){"step ", "move ", NULL});
    bool may_begin =
        has_name || (text->to > text->start && text->to[-1] == '\n') || text->to == text->start;
    if (!scan_number(&rest, &number) || !*rest || !strchr(".):", *rest) || !rest[1] ||
        !strchr(" *", rest[1]))
        return false;
    if (!may_begin && (*rest == ')' || number != text->item_number + 1))
        return false;
    text->item_number = number;
    text->from = rest + 1;
    return true;
}

/* A line that ends in a comma, an arrow or an opening bracket goes on in the next. */
static void rewrite_line_end(struct rewriter *text)
{
    while (text->to > text->start && text->to[-1] == ' ')
        text->to--;
    bool goes_on = text->to > text->start && strchr(",[(>", text->to[-1]);
    *text->to++ = goes_on ? ' ' : '\n';
    text->words = 0;
    text->item_number = 0;
    /* A heading, a quote, a bullet or a rule may begin the next line. */
    text->from += strspn(text->from, " \t\r#>*");
    if (*text->from == '-' && text->from[1] && strchr("- ", text->from[1]))
        text->from += strspn(text->from, "- *");
}

/* Drops a LaTeX command for spacing or for a style of text. Any other stays, and is unreadable. */
static bool skip_latex(const char **text)
{
    static const char *const styles[] = {"text",   "textbf", "texttt",       "textrm", "mathrm",
                                         "mathbf", "mathtt", "mathsf",       "left",   "right",
                                         "quad",   "qquad",  "displaystyle", NULL};
    const char *name = *text + 1;
    if (**text != '\\' ||
        !((*name && strchr("()[]{},;:! \\", *name) && name++) || skip_any(&name, styles)))
        return false;
    *text = name;
    return true;
}

/* Drops a count such as "(3 moves)", which only adorns an answer. */
static bool skip_length(const char **text)
{
    const char *rest = *text + 1;
    if (**text != '(' || !scan_number(&rest, &(uint64_t){0}) ||
        !skip_any(&rest, (const char *const[]){" moves)", " steps)", NULL}))
        return false;
    *text = rest;
    return true;
}

/* Drops reasoning. A closing tag alone ends reasoning that began with the reply. */
static bool skip_reasoning(struct rewriter *text)
{
    static const char *const closing[] = {"</think>", "</thinking>", NULL};
    if (skip_any(&text->from, closing)) {
        text->to = text->start;
        return true;
    }
    if (!skip_any(&text->from, (const char *const[]){"<think>", "<thinking>", NULL}))
        return false;
    for (; *text->from; text->from++)
        if (skip_any(&text->from, closing))
            return true;
    text->to = text->start; /* the reply was cut off before its answer */
    return true;
}

/* Returns the control character for a JSON key or an "Answer:" here, and moves past it, or 0. */
static char skip_key(struct rewriter *text)
{
    static const char *const names[] = {"answer",   "final_answer", "path",       "route",
                                        "solution", "moves",        "directions", NULL};
    const char *rest = text->from;
    char kind = LABEL;
    if (*rest == '"' || *rest == '\'') {
        rest++;
        kind = skip_any(&rest, names) && *rest == *text->from ? LABEL : DIVIDER;
        while (is_letter(*rest) || *rest == '_')
            rest++;
        if (*rest != *text->from || rest[1] != ':')
            return 0;
    } else if (!skip_phrase(&rest, "answer")) {
        return 0;
    }
    rest += strspn(rest, "*\"'} \r");
    bool is_heading = *rest == '\n' && text->words < 2;
    if (*rest != ':' && !is_heading)
        return 0;
    text->from = rest + !is_heading;
    return kind;
}

static bool replace_markup(struct rewriter *text)
{
    for (const struct replacement *row = replacements;
         !is_letter(*text->from) && row < replacements + COUNT_OF(replacements); row++) {
        if (skip_any(&text->from, row->markup)) {
            for (const char *next = row->text; *next;)
                *text->to++ = *next++;
            return true;
        }
    }
    return false;
}

static void rewrite_next(struct rewriter *text)
{
    static const char *const joining_words[] = {"then", "and", "finally", "go", "move", NULL};
    char symbol = *text->from;
    char key = skip_key(text);
    if (key) {
        *text->to++ = key;
    } else if (skip_phrase(&text->from, "\\boxed{")) {
        text->open_braces = 1;
        *text->to++ = BOX_START;
    } else if (skip_item_number(text) || replace_markup(text) || skip_reasoning(text)) {
        return;
    } else if (skip_any(&text->from, joining_words)) {
        *text->to++ = JOINER;
    } else if (skip_latex(&text->from) || skip_length(&text->from)) {
        *text->to++ = ' ';
    } else if (is_letter(symbol) || is_digit(symbol)) {
        while (is_letter(*text->from) || is_digit(*text->from))
            *text->to++ = *text->from++;
        text->words++;
    } else if (*text->from++ == '\n') {
        rewrite_line_end(text);
    } else if (symbol == '}' && text->open_braces > 0) {
        *text->to++ = --text->open_braces == 0 ? BOX_END : '}';
    } else {
        text->open_braces += symbol == '{' && text->open_braces > 0;
        *text->to++ = (char)((unsigned char)symbol < ' ' ? '?' : symbol);
    }
}

void markup_remove(char *reply)
{
    struct rewriter text = {reply + strspn(reply, " #>*"), reply, .to = reply};
    skip_phrase(&text.from, "- ");
    while (*text.from) {
        if (*text.from == ' ' || *text.from == ',')
            *text.to++ = *text.from++;
        else
            rewrite_next(&text);
    }
    *text.to = '\0';
}
