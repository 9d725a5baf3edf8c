/* Sizes of paper, and what print shops ask of the edges of a page. */
#include "layout.h"

#include <inttypes.h>
#include <string.h>

enum { LARGEST_PAPER = 14400 }; /* in points, which is 200 inches */

struct named_paper {
    struct named id;
    const char *size;
};

static const void *paper_table(size_t index)
{
    static const struct named_paper papers[] = {
        {{.name = "a3"}, "297x420mm"},   {{.name = "a4"}, "210x297mm"},
        {{.name = "a5"}, "148x210mm"},   {{.name = "letter"}, "8.5x11in"},
        {{.name = "legal"}, "8.5x14in"},
    };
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

struct point sheet_size(const struct layout *layout)
{
    return point_add(layout->paper, (struct point){layout->bound ? 1 : 2, 2}, layout->bleed);
}

struct point trim_corner(const struct layout *layout, uint64_t page)
{
    bool bound_on_left = layout->bound && page % 2 == 1;
    return (struct point){bound_on_left ? 0 : layout->bleed, layout->bleed};
}

bool bleed_check(const struct layout *layout, struct error *err)
{
    struct point sheet = sheet_size(layout);
    if (layout->bleed > POINTS_AN_INCH)
        return fail(err, SETTING("bleed") " can be at most 1in, and is usually 0.125in or 3mm");
    return fmax(sheet.x, sheet.y) <= LARGEST_PAPER ||
           fail(err, SETTING("paper") " can be at most 200in a side, with its " SETTING("bleed"));
}

/* From Amazon KDP's "Set Trim Size, Bleed, and Margins". Its books begin at 24 pages. */
static double least_inner_inches(uint64_t pages)
{
    static const struct {
        uint64_t from_pages;
        double inches;
    } margins[] = {{701, 0.875}, {501, 0.75}, {301, 0.625}, {151, 0.5}, {24, 0.375}};
    for (size_t i = 0; i < COUNT_OF(margins); i++)
        if (pages >= margins[i].from_pages)
            return margins[i].inches;
    return 0;
}

void warn_of_narrow_gutter(const struct layout *layout, uint64_t pages, struct job *job)
{
    const double rounding = 1e-6;
    double inner = least_inner_inches(pages);
    double gutter = inner - layout->margin / POINTS_AN_INCH;
    if (!layout->bound || layout->gutter / POINTS_AN_INCH >= gutter - rounding)
        return;
    warn_once(job, NARROW_GUTTER,
              "Amazon KDP asks for an inner margin of %gin in a book of %" PRIu64
              " pages: give a " SETTING("gutter") " of at least %gin",
              inner, pages, ceil((gutter - rounding) * 1000) / 1000);
}
