/* The strings of the ascii, unicode and blocks looks, each in several widths. */
#include "square_look.h"

static const struct square_look narrowest_ascii = {
    .post = "+",
    .no_post = " ",
    .side = {" ", "|", " "},
    .top = {" ", "-", " "},
    .empty = " ",
    .dot = ".",
    .filled_side = "#",
    .filled = "#",
    .rail_side = "H",
    .rail_top = "=",
    .seam_side = "~",
    .seam_top = "~",
    .start = "S",
    .goal = "G",
};

static const struct square_look narrow_ascii = {
    .post = "+",
    .no_post = " ",
    .side = {" ", "|", " "},
    .top = {"  ", "--", "  "},
    .empty = "  ",
    .dot = ". ",
    .filled_side = "#",
    .filled = "##",
    .rail_side = "H",
    .rail_top = "==",
    .seam_side = "~",
    .seam_top = "~~",
    .start = "S ",
    .goal = "G ",
    .start_and_goal = "SG",
    .narrower = &narrowest_ascii,
};

const struct square_look ascii_look = {
    .post = "+",
    .no_post = " ",
    .side = {" ", "|", " "},
    .top = {"   ", "---", "   "},
    .empty = "   ",
    .dot = " . ",
    .filled_side = "#",
    .filled = "###",
    .rail_side = "H",
    .rail_top = "=-=",
    .seam_side = "~",
    .seam_top = " ~ ",
    .start = " S ",
    .goal = " G ",
    .start_and_goal = "S G",
    .narrower = &narrow_ascii,
};

/*
 * A post without walls is still drawn, so that the importer can count the cells of an open room.
 * Rails are not box-drawing characters, because the importer would take those for walls.
 */
static const char *const box_joints[ALL_ARMS + 1] = {"·", "╵", "╶", "└", "╷", "│", "┌", "├",
                                                     "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};

static const struct square_look narrowest_unicode = {
    .posts = box_joints,
    .no_post = " ",
    .side = {" ", "│", " "},
    .top = {" ", "─", " "},
    .empty = " ",
    .dot = "•",
    .filled_side = "▓",
    .filled = "▓",
    .rail_side = "‖",
    .rail_top = "≡",
    .seam_side = "~",
    .seam_top = "~",
    .start = "S",
    .goal = "G",
};

static const struct square_look narrow_unicode = {
    .posts = box_joints,
    .no_post = " ",
    .side = {" ", "│", " "},
    .top = {"  ", "──", "  "},
    .empty = "  ",
    .dot = "• ",
    .filled_side = "▓",
    .filled = "▓▓",
    .rail_side = "‖",
    .rail_top = "≡≡",
    .seam_side = "~",
    .seam_top = "~~",
    .start = "S ",
    .goal = "G ",
    .start_and_goal = "SG",
    .narrower = &narrowest_unicode,
};

const struct square_look unicode_look = {
    .posts = box_joints,
    .no_post = " ",
    .side = {" ", "│", " "},
    .top = {"   ", "───", "   "},
    .empty = "   ",
    .dot = " • ",
    .filled_side = "▓",
    .filled = "▓▓▓",
    .rail_side = "‖",
    .rail_top = "≡≡≡",
    .seam_side = "~",
    .seam_top = " ~ ",
    .start = " S ",
    .goal = " G ",
    .start_and_goal = "S G",
    .narrower = &narrow_unicode,
};

/* Walls and cells get narrower together, or the importer would see a larger map. */
static const struct square_look narrow_blocks = {
    .post = "█",
    .no_post = " ",
    .side = {" ", "█", "·"},
    .top = {" ", "█", "·"},
    .empty = " ",
    .dot = "·",
    .filled_side = "▒",
    .filled = "▒",
    .start = "S",
    .goal = "G",
    .clears_rooms = true,
};

const struct square_look blocks_look = {
    .post = "██",
    .no_post = "  ",
    .side = {"  ", "██", "··"},
    .top = {"  ", "██", "··"},
    .empty = "  ",
    .dot = "··",
    .filled_side = "▒▒",
    .filled = "▒▒",
    .start = "S ",
    .goal = "G ",
    .start_and_goal = "SG",
    .clears_rooms = true,
    .narrower = &narrow_blocks,
};

struct square_look with_filled_route(const struct square_look *look)
{
    struct square_look filled = *look;
    filled.side[LOOK_ROUTE] = look->filled_side;
    filled.top[LOOK_ROUTE] = look->filled;
    filled.dot = look->filled;
    return filled;
}

const char *inside_of(const struct square_look *look, unsigned shows)
{
    if (shows & SHOWS_START)
        return shows & SHOWS_GOAL ? look->start_and_goal : look->start;
    if (shows & SHOWS_GOAL)
        return look->goal;
    return shows & SHOWS_DOT ? look->dot : look->empty;
}
