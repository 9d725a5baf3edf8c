/* Takes the Markdown, LaTeX, JSON and tags out of a language model's reply, and leaves its words.
 */
#ifndef GRADE_MARKUP_H
#define GRADE_MARKUP_H

/* U+2026 in UTF-8, which also stands for three full stops. */
#define ELLIPSIS "\xe2\x80\xa6"

/* These control characters stand for the markup that matters. The reply's own become '?'. */
enum {
    LABEL = '\1',     /* stands for "Answer:", or a JSON key that names the answer */
    BOX_START = '\2', /* stands for a tag such as <answer>, or for \boxed{ */
    BOX_END = '\3',   /* stands for what closes either of those */
    DIVIDER = '\4',   /* stands for any other JSON key, or a bar in a table */
};

/*
 * Rewrites a reply in place, in linear time. It drops any reasoning in tags, and puts JOINER for
 * words such as "then".
 */
void markup_remove(char *reply);

#endif
