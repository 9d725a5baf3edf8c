/*
 * Draws a weave, a cylinder, a torus or a maze with floors as text, one floor at a time. It needs
 * the whole maze, because a tunnel, a seam or a staircase is stored in a distant row. The plain
 * square grid uses squares.c instead, which holds only two rows and is many times faster.
 */
#include "gaps_of_floor.h"
#include "layouts.h"

#include "format/base/characters.h"

static unsigned arm_of(const struct floor *floor, struct spot spot, int side, unsigned arm)
{
    enum gap gap = gap_before(floor, spot, side);
    return gap == GAP_WALL || gap == GAP_RAIL ? arm : 0;
}

/* Returns the string for the post at the top left corner of a spot. */
static const char *post_at(const struct floor *floor, const struct square_look *look,
                           struct spot spot)
{
    struct spot above = {spot.x, spot.y - 1};
    struct spot left = {spot.x - 1, spot.y};
    if (!floor_has_cell(floor, spot) && !floor_has_cell(floor, above) &&
        !floor_has_cell(floor, left) && !floor_has_cell(floor, (struct spot){left.x, above.y}))
        return look->no_post;
    if (!look->posts)
        return look->post;
    return look->posts[arm_of(floor, above, WEST, ARM_UP) | arm_of(floor, spot, NORTH, ARM_RIGHT) |
                       arm_of(floor, spot, WEST, ARM_DOWN) | arm_of(floor, left, NORTH, ARM_LEFT)];
}

/*
 * Appends the inside of a cell and returns the new end of the text. In a cell of three characters,
 * U takes the first and D the last, or the middle one if a letter is in the way. A narrower cell
 * has only its last character for stairs, so X stands for stairs that go both ways.
 */
static char *add_inside(char *text, const struct floor *floor, const struct square_look *look,
                        struct spot spot, unsigned shows)
{
    const struct maze *maze = floor->maze;
    bool climbs = floor_has_cell(floor, spot) && maze->header.board.grid->has_floors;
    char *end =
        append_text(text, inside_of(look, shows | (on_route(maze_at(maze, spot)) ? SHOWS_DOT : 0)));
    bool up = climbs && has_passage(maze, spot, UPSTAIRS);
    bool down = climbs && has_passage(maze, spot, DOWNSTAIRS);
    if ((up || down) && inside_columns(look) < 3) {
        end[-1] = (char)(up && down ? 'X' : up ? 'U' : 'D');
        return end;
    }
    if (up)
        text[*text != ' '] = 'U';
    if (down)
        end[end[-1] == ' ' ? -1 : -2] = 'D';
    return end;
}

/*
 * Draws the cells of row `y`, or the posts above them if `cursor` is null. The cursor is the one
 * that header_next_end() uses.
 */
static void draw_line(struct sink *out, const struct floor *floor, const struct square_look *look,
                      int32_t y, size_t *cursor)
{
    enum { LONGEST_PAIR = 16 };
    const struct header *header = &floor->maze->header;
    const char *const tops[] = {look->top[LOOK_OPEN], look->top[LOOK_WALL], look->rail_top,
                                look->seam_top};
    const char *const sides[] = {look->side[LOOK_OPEN], look->side[LOOK_WALL], look->rail_side,
                                 look->seam_side};
    char *line = sink_room(out, ((size_t)header->board.width + 2) * LONGEST_PAIR);
    char *text = line;
    const struct end *end = cursor ? header_next_end(header, y, cursor) : NULL;
    for (struct spot spot = {0, y}; line && spot.x <= (int32_t)header->board.width; spot.x++) {
        unsigned shows = 0;
        for (; end && end->spot.x == spot.x; end = header_next_end(header, y, cursor))
            shows |= letter_of(end);
        if (cursor)
            text = add_inside(append_text(text, sides[gap_before(floor, spot, WEST)]), floor, look,
                              spot, shows);
        else
            text = append_text(append_text(text, post_at(floor, look, spot)),
                               tops[gap_before(floor, spot, NORTH)]);
    }
    if (line)
        keep_line(out, line, text);
}

void draw_squares_by_floor(struct sink *out, const struct maze *maze,
                           const struct square_look *look)
{
    const struct board *board = &maze->header.board;
    size_t cursor = 0;
    for (struct floor floor = floor_at(maze, 0); floor.top < (int32_t)board->height;
         floor.top += floor.height) {
        if (board->grid->has_floors)
            put_format(out, "[%d]\n", (int)(floor.top / floor.height + 1));
        for (int32_t y = floor.top; y < floor.top + floor.height; y++) {
            draw_line(out, &floor, look, y, NULL);
            draw_line(out, &floor, look, y, &cursor);
        }
        draw_line(out, &floor, look, floor.top + floor.height, NULL);
    }
}
