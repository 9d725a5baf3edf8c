/* Rewrites a reply as plain text. No replacement is longer than what it replaces. */
#include "markup.h"

#include "answer.h"

#include "format/base/characters.h"
#include "format/base/macros.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

struct rewriter {
    const char *from;
    char *to;
    size_t open_braces;  /* since the last \boxed, or 0 outside a box */
    bool follows_bullet; /* the last line that had any text began with a bullet */
    bool line_has_word, line_has_token;
};

bool word_is_among(const char *word, size_t size, const char *const *list)
{
    for (; *list; list++)
        if (tolower((unsigned char)*word) == **list && strncasecmp(*list, word, size) == 0 &&
            !(*list)[size])
            return true;
    return false;
}

size_t word_size(const char *text)
{
    size_t size = 0;
    while (isalnum((unsigned char)text[size]))
        size++;
    return size;
}

/* Moves past `prefix`, in any case, if the text begins with it. */
static bool skip(const char **text, const char *prefix)
{
    bool matches = strncasecmp(*text, prefix, strlen(prefix)) == 0;
    if (matches)
        *text += strlen(prefix);
    return matches;
}

/* Moves past "2.", "2)" or "Step 2:", and returns the number. Returns 0 if there is none. */
static uint64_t skip_item_number(const char **text)
{
    const char *rest = *text + strspn(*text, "*");
    uint64_t number = 0;
    if (!skip(&rest, "step "))
        skip(&rest, "move ");
    if (!scan_number(&rest, &number) || number == 0)
        return 0;
    rest += strspn(rest, "*");
    if (!*rest || !strchr(".):", *rest) || isdigit((unsigned char)rest[1]))
        return 0;
    *text = rest + 1;
    return number;
}

/* Removes what may begin a line: a code fence, a rule, or the mark of a heading, quote or item. */
static void rewrite_line_start(struct rewriter *text)
{
    text->line_has_word = text->line_has_token = false;
    text->from += strspn(text->from, " \t\r#>");
    if (skip(&text->from, "```")) {
        const char *after = text->from + word_size(text->from);
        /* The name of a language is in lower case, and has the rest of the line to itself. */
        if (islower((unsigned char)*text->from) && (*after == '\n' || *after == '\r'))
            text->from = after;
    } else if (skip(&text->from, "---")) {
        text->from += strspn(text->from, "-");
    }
    if (*text->from == '\n')
        return;
    bool has_bullet =
        skip(&text->from, "- ") || skip(&text->from, "* ") || skip(&text->from, "\xe2\x80\xa2 ");
    uint64_t number = skip_item_number(&text->from);
    if (number > 1 || (number == 0 && has_bullet && text->follows_bullet))
        *text->to++ = NEXT_ITEM;
    text->follows_bullet = has_bullet;
    if (has_bullet || number > 0) {
        text->from += strspn(text->from, " *");
        if (!skip(&text->from, "move "))
            skip(&text->from, "go ");
    }
}

/* Rewrites what follows a backslash. A command that is not known stays, and so is unreadable. */
static void rewrite_latex(struct rewriter *text)
{
    static const char *const styles[] = {"text",   "textbf", "texttt",       "textrm", "mathrm",
                                         "mathbf", "mathtt", "mathsf",       "left",   "right",
                                         "quad",   "qquad",  "displaystyle", NULL};
    static const struct {
        const char *names[4], *arrow;
    } arrows[] = {{{"rightarrow", "longrightarrow", "to"}, RIGHT_ARROW},
                  {{"leftarrow"}, LEFT_ARROW},
                  {{"uparrow"}, UP_ARROW},
                  {{"downarrow"}, DOWN_ARROW}};
    const char *name = text->from;
    size_t size = word_size(name);
    if (skip(&text->from, "boxed{")) {
        text->open_braces = 1;
        *text->to++ = BOX_START;
        return;
    }
    for (size_t i = 0; i < COUNT_OF(arrows); i++) {
        if (word_is_among(name, size, arrows[i].names)) {
            text->from += size;
            memcpy(text->to, arrows[i].arrow, ARROW_SIZE);
            text->to += ARROW_SIZE;
            return;
        }
    }
    if (*name && strchr("()[]{},;:! \\", *name))
        text->from++;
    else if (word_is_among(name, size, styles))
        text->from += size;
    *text->to++ = text->from == name ? '\\' : ' ';
}

/* Rewrites what follows a '<'. A line's first token, such as <|down|>, begins a new line. */
static void rewrite_tag(struct rewriter *text)
{
    if (skip(&text->from, "answer>") || skip(&text->from, "solution>")) {
        *text->to++ = BOX_START;
    } else if (skip(&text->from, "/answer>") || skip(&text->from, "/solution>")) {
        *text->to++ = BOX_END;
    } else if (skip(&text->from, "|")) {
        *text->to++ = text->line_has_word && !text->line_has_token ? '\n' : ' ';
        text->line_has_token = true;
    } else {
        *text->to++ = '<';
    }
}

/* Copies a word, unless it only joins two moves. At the start of a line it joins nothing. */
static void rewrite_word(struct rewriter *text)
{
    static const char *const joining_words[] = {"then", "and", "finally", NULL};
    size_t size = word_size(text->from);
    if (!text->line_has_word || !word_is_among(text->from, size, joining_words)) {
        memmove(text->to, text->from, size);
        text->to += size;
    }
    text->from += size;
    text->line_has_word = true;
}

/* Moves past what only adorns an answer: a tick, or a count such as "(3 moves)". */
static bool skip_adornment(const char **text)
{
    const char *rest = *text;
    uint64_t count = 0;
    if (skip(&rest, "(") && scan_number(&rest, &count) &&
        (skip(&rest, " moves)") || skip(&rest, " steps)"))) {
        *text = rest;
        return true;
    }
    return skip(text, "\xe2\x9c\x85") || skip(text, "\xe2\x9c\x93");
}

static void rewrite_symbol(struct rewriter *text)
{
    if ((*text->from == '(' || *text->from == '\xe2') && skip_adornment(&text->from))
        return;
    char symbol = *text->from++;
    if (symbol == '\\') {
        rewrite_latex(text);
    } else if (symbol == '<') {
        rewrite_tag(text);
    } else if (symbol == '\n') {
        *text->to++ = '\n';
        rewrite_line_start(text);
    } else if (symbol == '}' && text->open_braces > 0) {
        *text->to++ = --text->open_braces == 0 ? BOX_END : '}';
    } else if (strchr("$_\r\t", symbol) || (symbol == '|' && skip(&text->from, ">"))) {
        *text->to++ = ' ';
    } else {
        text->open_braces += symbol == '{' && text->open_braces > 0;
        *text->to++ = (char)((unsigned char)symbol < ' ' ? '?' : symbol);
    }
}

void markup_remove(char *reply)
{
    struct rewriter text = {.from = reply, .to = reply};
    for (const char *tag = reply; (tag = strchr(tag, '<'));) {
        tag++;
        if (skip(&tag, "/think>"))
            text.from = tag;
        else if (skip(&tag, "think>"))
            text.from = ""; /* unless the tag is closed, the reply was cut off before its answer */
    }
    rewrite_line_start(&text);
    while (*text.from) {
        if (isalnum((unsigned char)*text.from))
            rewrite_word(&text);
        else
            rewrite_symbol(&text);
    }
    *text.to = '\0';
}
