/* Takes the Markdown, LaTeX and tags out of a language model's reply, and leaves its words. */
#ifndef GRADE_MARKUP_H
#define GRADE_MARKUP_H

#include <stdbool.h>
#include <stddef.h>

/* These control characters stand for the markup that matters. The reply's own become '?'. */
enum {
    BOX_START = '\1', /* stands for <answer> or \boxed{ */
    BOX_END = '\2',   /* stands for what closes either of those */
    NEXT_ITEM = '\v', /* begins each item of a list but the first */
};

/* Rewrites a reply in place, in linear time. It also drops the reasoning in <think> tags. */
void markup_remove(char *reply);

/* Whether the `size` bytes at `word` are, in any case, one of a list that ends with null. */
bool word_is_among(const char *word, size_t size, const char *const *list);

/* Returns how many ASCII letters and digits a text begins with. */
size_t word_size(const char *text);

#endif
