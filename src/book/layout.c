/* Reads sizes of paper. */
#include "layout.h"

#include <string.h>

enum { LARGEST_PAPER = 14400 }; /* in points, which is 200 inches */

struct named_paper {
    struct named id;
    const char *size;
};

static const void *paper_table(size_t index)
{
    static const struct named_paper papers[] = {{{.name = "a4"}, "210x297mm"},
                                                {{.name = "letter"}, "8.5x11in"}};
    return index < COUNT_OF(papers) ? &papers[index] : NULL;
}

bool paper_parse(const char *text, struct point *paper, struct error *err)
{
    const struct named_paper *named = names_look_up(paper_table, text);
    if (!parse_size(named ? named->size : text, paper)) {
        struct name_list known = names_join(paper_table, NULL, NULL);
        struct suggestion near = names_suggest(paper_table, text, strlen(text));
        return fail(
            err, SETTING("paper") " must be %s or a size such as 6x9in or 148x210mm, not '%.40s'%s",
            known.text, text, near.text);
    }
    return fmax(paper->x, paper->y) <= LARGEST_PAPER ||
           fail(err, SETTING("paper") " can be at most 200in a side");
}
