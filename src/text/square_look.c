/* The characters of the ascii, unicode and blocks formats, and how they make up a cell. */
#include "layouts.h"

const struct alphabet ascii_alphabet = {
    .post = "+",
    .side = {[GAP_WALL] = "|", [GAP_RAIL] = "H", [GAP_SEAM] = "~"},
    .top = {[GAP_WALL] = "-", [GAP_RAIL] = "=", [GAP_SEAM] = "~"},
    .wide_top = {[GAP_RAIL] = "=-=", [GAP_SEAM] = " ~ "},
    .dot = ".",
    .fill = "#",
};

/*
 * A post without walls is still drawn, so that the importer can count the cells of an open room.
 * Rails are not box-drawing characters, because the importer would take those for walls.
 */
static const char *const box_joints[ALL_ARMS + 1] = {"·", "╵", "╶", "└", "╷", "│", "┌", "├",
                                                     "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};

const struct alphabet unicode_alphabet = {
    .posts = box_joints,
    .side = {[GAP_WALL] = "│", [GAP_RAIL] = "‖", [GAP_SEAM] = "~"},
    .top = {[GAP_WALL] = "─", [GAP_RAIL] = "≡", [GAP_SEAM] = "~"},
    .wide_top = {[GAP_SEAM] = " ~ "},
    .dot = "•",
    .fill = "▓",
};

const struct alphabet blocks_alphabet = {
    .post = "█",
    .side = {[GAP_WALL] = "█", [GAP_ROUTE] = "·"},
    .top = {[GAP_WALL] = "█", [GAP_ROUTE] = "·"},
    .fill = "▒",
    .is_solid = true,
};

/* Appends a character, or a space if it is null, several times. */
static void repeat(struct snippet *snippet, const char *character, int times)
{
    while (times-- > 0)
        for (const char *byte = character ? character : " "; *byte; byte++)
            snippet->text[snippet->length++] = *byte;
}

static void put_in_middle(struct snippet *snippet, const char *character, int columns)
{
    repeat(snippet, " ", (columns - 1) / 2);
    repeat(snippet, character, 1);
    repeat(snippet, " ", columns / 2);
}

/*
 * In a cell of three columns, U takes the first and D the last, or the middle one if a letter is in
 * the way. A narrower cell has only its last column for stairs, so X stands for both ways.
 */
static void mark_stairs(struct snippet *inside, bool up, bool down, int columns)
{
    char *last = &inside->text[inside->length - 1];
    if ((up || down) && columns < 3) {
        *last = (char)(up && down ? 'X' : up ? 'U' : 'D');
        return;
    }
    if (up)
        inside->text[inside->text[0] != ' '] = 'U';
    if (down)
        last[*last == ' ' ? 0 : -1] = 'D';
}

static void spell_inside(struct square_look *look, unsigned shows)
{
    struct snippet *inside = &look->inside[shows];
    int columns = look->inside_columns;
    if ((shows & SHOWS_LETTERS) == SHOWS_LETTERS) {
        repeat(inside, "S", 1);
        repeat(inside, " ", columns - 2);
        repeat(inside, "G", 1);
    } else if (shows & SHOWS_LETTERS) {
        put_in_middle(inside, shows & SHOWS_START ? "S" : "G", columns);
    } else if (!(shows & SHOWS_DOT)) {
        repeat(inside, " ", columns);
    } else if (look->fills_route || look->alphabet->is_solid) {
        *inside = look->top[GAP_ROUTE];
    } else {
        put_in_middle(inside, look->alphabet->dot, columns);
    }
    mark_stairs(inside, shows & SHOWS_UPSTAIRS, shows & SHOWS_DOWNSTAIRS, columns);
}

struct square_look look_of(const struct alphabet *alphabet, int inside_columns, bool fills_route)
{
    int post_columns = alphabet->is_solid ? inside_columns : 1;
    struct square_look look = {alphabet, inside_columns, post_columns + inside_columns,
                               .fills_route = fills_route};
    repeat(&look.posts[NO_POST], " ", post_columns);
    for (unsigned arms = 0; arms <= ALL_ARMS; arms++)
        repeat(&look.posts[arms], alphabet->posts ? alphabet->posts[arms] : alphabet->post,
               post_columns);
    for (int gap = 0; gap < GAPS; gap++) {
        bool is_filled = fills_route && gap == GAP_ROUTE;
        repeat(&look.side[gap], is_filled ? alphabet->fill : alphabet->side[gap], post_columns);
        if (inside_columns == 3 && alphabet->wide_top[gap])
            repeat(&look.top[gap], alphabet->wide_top[gap], 1);
        else
            repeat(&look.top[gap], is_filled ? alphabet->fill : alphabet->top[gap], inside_columns);
    }
    for (unsigned shows = 0; shows <= SHOWS_ANY; shows++)
        spell_inside(&look, shows);
    return look;
}
