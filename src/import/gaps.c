/*
 * Matches the marks of a drawing with the gaps in its outer wall. This is the inverse of
 * lettered_ends in src/text, which decides which ends a drawing must mark.
 */
#include "tiles.h"

/*
 * Gives a mark the first gap of its cell in reading order, unless the start already has that gap.
 */
static void claim_gap(struct end *mark, const struct header *gaps, const struct end *start)
{
    static const int reading_order[] = {NORTH, WEST, EAST, SOUTH};
    for (size_t i = 0; i < COUNT_OF(reading_order) && mark->side == NO_SIDE; i++) {
        int side = reading_order[i];
        bool taken = start && same_spot(start->spot, mark->spot) && start->side == side;
        if (!taken && header_has_opening(gaps, mark->spot, side))
            mark->side = side;
    }
}

bool settle_ends(struct importer *importer)
{
    struct header *header = &importer->maze.header;
    struct header *gaps = &importer->gaps;
    struct error *err = importer->err;
    const struct end *start = header_end(header, START);
    bool has_start = start;
    bool has_goal = header_end(header, GOAL);
    if (!header_place_ends(gaps, err))
        return false;
    for (enum role role = START; role <= GOAL; role++)
        for (size_t i = 0; i < header->ends.count; i++)
            if (header->ends.items[i].role == role)
                claim_gap(&header->ends.items[i], gaps, start);
    if (!header_place_ends(header, err))
        return false;

    size_t first_free = header->ends.count;
    for (size_t i = 0; i < gaps->ends.count; i++) {
        struct end gap = gaps->ends.items[i];
        if (!header_has_opening(header, gap.spot, gap.side) && !header_add_end(header, gap, err))
            return false;
    }
    /* The unclaimed gaps become the missing ends only if there are exactly as many of them. */
    size_t missing_ends = (size_t)!has_start + !has_goal;
    if (header->ends.count - first_free == missing_ends) {
        if (!has_start)
            header->ends.items[first_free++].role = START;
        if (!has_goal)
            header->ends.items[first_free].role = GOAL;
    }
    return header_place_ends(header, err);
}
