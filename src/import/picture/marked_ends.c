/*
 * Decides which marks are the start and the goals. The legend comes first, and then the shapes of
 * the marks. Whatever those do not settle goes by color and then by reading order, with a warning.
 */
#include "marks.h"

#define NAME_COLORS "; to settle it, give " SETTING("legend") " 'start=COLOR,goal=COLOR'"

/* The colors that maze-export gives to wall, floor, the route, the start and the goals. */
static const struct color black = {0, 0, 0, 255}, white = {255, 255, 255, 255},
                          blue = {0, 0, 255, 255}, green = {0, 255, 0, 255}, red = {255, 0, 0, 255};

bool has_export_colors(const struct picture_reader *reader)
{
    const size_t *counts = reader->tones.counts;
    const struct import_settings *settings = reader->importer->settings;
    size_t starts = counts[tone_of(green)];
    size_t others = counts[tone_of(black)] + counts[tone_of(white)] + counts[tone_of(red)] +
                    counts[tone_of(blue)];
    return !settings->legend.count && starts == 1 &&
           starts + others == reader->tones.pixels.pixels.count;
}

/* In such a picture the green pixel is the start, and every red one is a goal. */
static void mark_exported_ends(const struct picture_reader *reader)
{
    const struct bitmap *tiles = &reader->importer->tiles;
    struct area grid = grid_area(&reader->proposal);
    uint8_t start = tone_of(green);
    uint8_t goal = tone_of(red);
    for (uint32_t y = 0; y < tiles->height; y++) {
        const uint8_t *tones =
            bitmap_row(&reader->tones.pixels, (uint32_t)grid.top + y) + grid.left;
        uint8_t *restrict row = bitmap_row(tiles, y);
        for (size_t x = 0, width = tiles->width; x < width; x++)
            row[x] |= (uint8_t)((tones[x] == start) * TILE_START | (tones[x] == goal) * TILE_GOAL);
    }
}

/*
 * Two facing gaps of a lattice are a passage that wraps round if they have the same label, or if
 * neither is an end.
 */
static void look_for_wrapping(struct picture_reader *reader, const struct end_marks *marks)
{
    bool are_ends = marks->gap_count == USUAL_GAPS && marks->count < USUAL_GAPS;
    for (int i = 0; reader->proposal.is_lattice && i < marks->gap_count; i++) {
        for (int k = 0; k < i; k++) {
            struct gap a = marks->gaps[i];
            struct gap b = marks->gaps[k];
            bool face = a.side == b.side + 2 && (a.tile.x == b.tile.x || a.tile.y == b.tile.y);
            bool are_alike = 8 * llabs(a.label - b.label) < a.label;
            if (!face || a.is_marked || b.is_marked || (are_ends && !are_alike))
                continue;
            reader->proposal.wraps = true;
            object_at(reader, AT_RIVAL, b.tile, "a passage seems to wrap round to the far side");
        }
    }
}

static int count_role(const struct end_marks *marks, enum tile_role role)
{
    int count = 0;
    for (int i = 0; i < marks->count; i++)
        count += marks->items[i].role == role;
    return count;
}

static bool has_both_ends(const struct end_marks *marks)
{
    return count_role(marks, ROLE_START) == 1 && count_role(marks, ROLE_GOAL) > 0;
}

/* Gives a missing role to the only free mark that has this hue. Returns whether it did. */
static bool assume_by_hue(struct end_marks *marks, enum tile_role role, enum hue hue)
{
    struct end_mark *found = NULL;
    int count = 0;
    for (struct end_mark *mark = marks->items; mark < marks->items + marks->count; mark++)
        if (mark->role == ROLE_FLOOR && mark->hue == hue && count++ == 0)
            found = mark;
    if (count != 1 || count_role(marks, role) > 0)
        return false;
    found->role = role;
    return true;
}

/* Gives the missing roles to the free marks in reading order, if there are just as many. */
static void assign_in_order(struct end_marks *marks)
{
    int missing = !count_role(marks, ROLE_START) + !count_role(marks, ROLE_GOAL);
    for (; missing > 0 && count_role(marks, ROLE_FLOOR) == missing; missing--) {
        struct end_mark *first = NULL;
        for (struct end_mark *mark = marks->items; mark < marks->items + marks->count; mark++)
            if (mark->role == ROLE_FLOOR &&
                (!first || mark->tile.y < first->tile.y ||
                 (mark->tile.y == first->tile.y && mark->tile.x < first->tile.x)))
                first = mark;
        if (first)
            first->role = count_role(marks, ROLE_START) ? ROLE_GOAL : ROLE_START;
    }
}

static int count_spare_gaps(const struct end_marks *marks)
{
    int count = 0;
    for (int i = 0; i < marks->gap_count; i++)
        count += !marks->gaps[i].is_marked;
    return count;
}

/* Gives the marks their roles. Returns what had to be assumed or left out, or null. */
static const char *settle_roles(struct end_marks *marks)
{
    const struct gap *spare = NULL;
    int spares = count_spare_gaps(marks);
    bool has_labels = false;
    for (const struct gap *gap = marks->gaps; gap < marks->gaps + marks->gap_count; gap++) {
        spare = gap->is_marked ? spare : gap;

        has_labels |= gap->label > 0;
    }
    if (marks->count == 0 && spares == USUAL_GAPS && (has_labels || marks->has_stray_paint))
        return "the marks do not show which gap is the start, so it is the first in reading order";
    if (marks->count == 0 && !marks->has_stray_paint)
        return NULL;
    bool takes_gap = marks->count == 1 && spare && spares == 1;
    if (takes_gap)
        marks->items[marks->count++] =
            (struct end_mark){spare->tile, .hue = NO_HUE, .role = ROLE_FLOOR};
    bool is_one_known = marks->count == 2 && count_role(marks, ROLE_FLOOR) == 1;
    struct end_marks known = *marks;
    bool by_color = !is_one_known && assume_by_hue(marks, ROLE_START, GREEN);
    by_color |= !is_one_known && assume_by_hue(marks, ROLE_GOAL, RED);
    bool is_settled = count_role(marks, ROLE_START) + count_role(marks, ROLE_GOAL) > 0;
    assign_in_order(marks);
    if (!has_both_ends(marks))
        *marks = known;
    if (count_role(marks, ROLE_FLOOR) > 0)
        return "some marks were left out, since nothing shows which ends they are";
    if (!has_both_ends(marks))
        return "the marks do not give both a start and a goal";
    if (by_color)
        return "the ends were told apart by color, with green for the start or red for the "
               "goal" NAME_COLORS;
    if (!is_settled)
        return "the marks do not show which end is the start, so it is the first in reading order";
    return takes_gap ? "only one end is marked, so the unmarked gap was taken as the other" : NULL;
}

bool mark_ends(struct picture_reader *reader)
{
    struct end_marks marks = {0};
    if (reader->proposal.is_exact && has_export_colors(reader)) {
        mark_exported_ends(reader);
        reader->proposal.about_ends = has_tile(&reader->importer->tiles, TILE_GOAL)
                                          ? NULL
                                          : "the marks do not give both a start and a goal";
        return true;
    }
    if (!find_marks(reader, &marks))
        return false;
    look_for_wrapping(reader, &marks);
    struct end_mark *end = marks.items + marks.count;
    bool fits_legend = reader->importer->settings->legend.count == 0;
    for (struct end_mark *mark = marks.items; mark < end; mark++) {
        enum tile_role named = reader->role_of_hue[mark->hue];
        fits_legend |= named != ROLE_FLOOR;
        mark->role = named != ROLE_FLOOR ? named : mark->role;
    }
    /* Marks settle nothing if they give several starts, or are too many to list. */
    bool is_muddled = count_role(&marks, ROLE_START) > 1 || marks.count == MOST_MARKS;
    for (struct end_mark *mark = marks.items; is_muddled && mark < end; mark++)
        *mark = (struct end_mark){mark->tile, .hue = NO_HUE, .role = ROLE_FLOOR};
    const char *warning = settle_roles(&marks);
    bool has_only_two_gaps = marks.count == 0 && marks.gap_count == USUAL_GAPS && !warning;
    bool has_nothing = marks.count + marks.gap_count == 0 && !warning;
    if (reader->proposal.may_be_cut && !has_only_two_gaps && !has_nothing &&
        (!has_both_ends(&marks) || count_spare_gaps(&marks) > 0))
        return object_at(reader, AT_PROOF, first_tile,
                         "an end seems to be cut off the maze that begins");
    if (!fits_legend)
        warning = "no mark has a color that " SETTING("legend") " names";
    reader->proposal.about_ends = warning;
    for (struct end_mark *mark = marks.items; mark < marks.items + marks.count; mark++)
        if (mark->role != ROLE_FLOOR)
            *pixel_at(&reader->importer->tiles, mark->tile) = (uint8_t)ROLE_BIT(mark->role);
    return true;
}
