/* Chooses how wide the cells of a drawing are, so that it fits a number of columns. */
#include "layouts.h"

static bool is_too_wide(const struct header *header, int cell, int last_wall, int most_columns)
{
    return most_columns > 0 && (int64_t)header->board.width * cell + last_wall > most_columns;
}

static bool starts_on_goal(const struct header *header)
{
    const struct end *start = header_end(header, START);
    for (size_t i = 0; start && i < header->ends.count; i++)
        if (header->ends.items[i].role == GOAL &&
            same_spot(header->ends.items[i].spot, start->spot))
            return true;
    return false;
}

/* A cell needs a column for a letter or a dot, one for a second letter, and one for stairs. */
static bool has_room_for_letters(const struct header *header, int inside)
{
    return inside >= 1 + starts_on_goal(header) + header->board.grid->has_floors;
}

static bool can_narrow(const struct square_look *look, const struct header *header)
{
    return look->narrower && has_room_for_letters(header, inside_columns(look->narrower));
}

const struct square_look *fit_squares(const struct square_look *look, const struct header *header,
                                      int most_columns)
{
    while (is_too_wide(header, cell_columns(look), post_columns(look), most_columns) &&
           can_narrow(look, header))
        look = look->narrower;
    return look;
}

const struct square_look *fit_tiles(const struct square_look *look, const struct header *header,
                                    int most_columns)
{
    while (is_too_wide(header, inside_columns(look), 0, most_columns) && can_narrow(look, header))
        look = look->narrower;
    return look;
}

/* The 1 is the width of a side wall, in all stamps that have a narrower form. */
const struct stamps *fit_stamps(const struct stamps *stamps, const struct header *header,
                                int most_columns)
{
    while (is_too_wide(header, stamps->columns, 1, most_columns) && stamps->narrower &&
           has_room_for_letters(header, stamps->narrower->columns - 1))
        stamps = stamps->narrower;
    return stamps;
}
