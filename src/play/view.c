/* Scrolls a maze to follow one cell, and draws the part of it that fits on the screen. */
#include "view.h"

enum { CELL_LINES = 2, STATUS_LINES = 1, USUAL_INSIDE = 3 };

static struct spot cells_that_fit(int cell_columns, int width, int height)
{
    return (struct spot){MAX((width - 1) / cell_columns, 1),
                         MAX((height - 1 - STATUS_LINES) / CELL_LINES, 1)};
}

struct spot cells_in_window(int width, int height)
{
    return cells_that_fit(USUAL_INSIDE + 1, width, height);
}

bool view_start(struct view *view, const struct maze *maze, uint8_t shows, struct error *err)
{
    *view = (struct view){.maze = maze,
                          .look = look_of(&ascii_alphabet, USUAL_INSIDE, false),
                          .shows = allocate(maze->cells.count, 1, err)};
    if (!view->shows)
        return false;
    memset(view->shows, shows, maze->cells.count);
    for (size_t i = 0; i < maze->header.ends.count; i++) {
        const struct end *end = &maze->header.ends.items[i];
        if (end->role != DOOR)
            view->shows[maze_id(maze, end->spot)] |= end->role == START ? AT_START : AT_GOAL;
    }
    return true;
}

/*
 * Returns the first row or column to show. When the focus nears an edge, the view jumps to centre
 * it, which redraws less often than scrolling by one cell would.
 */
static int32_t scrolled(int32_t first, int32_t focus, int32_t shown, int32_t length)
{
    int32_t margin = shown / 4;
    if (focus < first + margin || focus >= first + shown - margin)
        first = focus - shown / 2;
    return MAX(MIN(first, length - shown), 0);
}

static unsigned shown_at(const struct view *view, const struct floor *floor, int32_t x, int32_t y)
{
    struct spot spot = {x, y};
    return floor_has_cell(floor, spot) ? view->shows[maze_id(view->maze, spot)] : 0;
}

static void draw_inside(const struct view *view, struct screen *screen, struct spot spot,
                        struct spot at)
{
    static const struct {
        unsigned bit;
        const char *text;
        enum tint tint;
    } signs[] = {{TRODDEN, ".", TRAIL_TINT},
                 {ON_ROUTE, "*", GOAL_TINT},
                 {AT_START, "S", SIGN_TINT},
                 {AT_GOAL, "G", GOAL_TINT},
                 {AT_PLAYER, "@", PLAYER_TINT}};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (view->shows[maze_id(view->maze, spot)] & signs[i].bit)
            screen_put(screen, at.x + view->look.cell_columns / 2, at.y + 1, signs[i].text,
                       signs[i].tint);
    if (view->maze->header.board.grid->has_floors && has_passage(view->maze, spot, UPSTAIRS))
        screen_put(screen, at.x + 1, at.y + 1, "U", SIGN_TINT);
    if (view->maze->header.board.grid->has_floors && has_passage(view->maze, spot, DOWNSTAIRS))
        screen_put(screen, at.x + 3, at.y + 1, "D", SIGN_TINT);
}

/* Draws a cell with its top, its left side and the corner between them, as far as they fit. */
static void draw_spot(const struct view *view, struct screen *screen, const struct floor *floor,
                      struct spot spot, struct spot room)
{
    const struct square_look *look = &view->look;
    struct spot place = {spot.x - view->corner.x, spot.y - floor->top - view->corner.y};
    struct spot at = {place.x * look->cell_columns, place.y * CELL_LINES};
    unsigned here = shown_at(view, floor, spot.x, spot.y);
    unsigned above = shown_at(view, floor, spot.x, spot.y - 1);
    unsigned left = shown_at(view, floor, spot.x - 1, spot.y);
    if ((here | above | left | shown_at(view, floor, spot.x - 1, spot.y - 1)) & LIT)
        screen_put(screen, at.x, at.y, look->alphabet->post, PLAIN_TINT);
    enum gap top =
        (here | above) & LIT && place.x < room.x ? gap_before(floor, spot, NORTH) : GAP_OPEN;
    enum gap side =
        (here | left) & LIT && place.y < room.y ? gap_before(floor, spot, WEST) : GAP_OPEN;
    screen_put(screen, at.x + 1, at.y, look->top[top].text,
               top == GAP_WALL ? PLAIN_TINT : SIGN_TINT);
    screen_put(screen, at.x, at.y + 1, look->side[side].text,
               side == GAP_WALL ? PLAIN_TINT : SIGN_TINT);
    if (here & LIT && place.x < room.x && place.y < room.y)
        draw_inside(view, screen, spot, at);
}

void view_draw(struct view *view, struct screen *screen, struct spot focus)
{
    struct floor floor = floor_at(view->maze, focus.y);
    struct spot room = cells_that_fit(view->look.cell_columns, screen->width, screen->height);
    view->corner = (struct spot){
        scrolled(view->corner.x, focus.x, room.x, (int32_t)view->maze->header.board.width),
        scrolled(view->corner.y, focus.y - floor.top, room.y, floor.height)};
    for (int32_t y = 0; y <= room.y; y++)
        for (int32_t x = 0; x <= room.x; x++)
            draw_spot(view, screen, &floor,
                      (struct spot){view->corner.x + x, floor.top + view->corner.y + y}, room);
}
