/*
 * The table of rules for the ends, those rules that need only the maze's outline, and the checks of
 * ends that the user gives in place of a rule.
 *
 * The order of random draws, which use a state of their own: a random cell is x = below(width),
 * then y = below(height), drawn again until they name a cell that will do. The rule "random"
 * follows each pair with a side, below(sides), and starts over unless that side faces the outside.
 * The start is drawn before the goal. With floors, y is below(the height of one floor), on the
 * first floor for the start and on the last for the goal.
 */
#include "ends.h"

#include <stdio.h>

struct spot middle_cell(const struct outline *outline, const struct spot *except)
{
    const struct board *board = &outline->board;
    struct spot middle = {(int32_t)board->width / 2, (int32_t)board->height / 2};
    if (board->grid->middle)
        middle = board->grid->middle(board);
    middle.y -= (int32_t)outline->empty_floors[GOAL] * floor_height(board);
    return outline_nearest(outline, middle, false, except);
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

/*
 * How well a side suits an opening; more is better. A goal's opening is best straight down, and
 * failing that as far to the lower right as it can be. A start's is best the opposite way.
 */
static int suitability(const struct side *side, enum role role)
{
    static const int for_goal[3][3] = {
        {2, 1, 4}, /* up, and to the left, straight or to the right */
        {3, 0, 5}, /* along the row */
        {4, 7, 6}, /* down */
    };
    int turn = role == GOAL ? 1 : -1;
    return for_goal[1 + turn * sign_of(side->dy)][1 + turn * sign_of(side->dx)];
}

struct end open_outward(const struct outline *outline, enum role role, struct spot spot)
{
    unsigned outer = outline_outer_sides(outline, spot);
    struct end end = {role, spot, NO_SIDE};
    int best = 0;
    for (int side = 0; outer >> side; side++) {
        int score =
            outer >> side & 1 ? suitability(board_side(&outline->board, spot, side), role) : 0;
        if (score > best) {
            end.side = side;
            best = score;
        }
    }
    return end;
}

static void enter_at_top_left(struct ends_choice *choice)
{
    struct spot corner = {0, outline_end_floor(choice->outline, START)};
    corner = outline_nearest(choice->outline, corner, true, NULL);
    choice->start = open_outward(choice->outline, START, corner);
}

static bool choose_corners(struct ends_choice *choice)
{
    const struct board *board = &choice->outline->board;
    enter_at_top_left(choice);
    struct spot corner = {(int32_t)board->width - 1,
                          outline_end_floor(choice->outline, GOAL) + floor_height(board) - 1};
    corner = outline_nearest(choice->outline, corner, true, &choice->start.spot);
    choice->goal = open_outward(choice->outline, GOAL, corner);
    return true;
}

static bool choose_center(struct ends_choice *choice)
{
    enter_at_top_left(choice);
    choice->goal = (struct end){GOAL, middle_cell(choice->outline, &choice->start.spot), NO_SIDE};
    return true;
}

static struct end draw_end(struct ends_choice *choice, enum role role, bool on_edge)
{
    const struct outline *outline = choice->outline;
    int32_t rows = floor_height(&outline->board);
    int32_t top = outline_end_floor(outline, role);
    for (struct end end = {role, .side = NO_SIDE};;) {
        end.spot.x = (int32_t)rng_below(&choice->rng, outline->board.width);
        end.spot.y = top + (int32_t)rng_below(&choice->rng, (uint32_t)rows);
        if (on_edge)
            end.side = (int)rng_below(&choice->rng, (uint32_t)outline->board.grid->sides);
        if (role == GOAL && same_spot(end.spot, choice->start.spot))
            continue;
        if (on_edge ? outline_outer_sides(outline, end.spot) >> end.side & 1
                    : outline_has_cell(outline, end.spot))
            return end;
    }
}

static bool choose_random(struct ends_choice *choice)
{
    choice->start = draw_end(choice, START, true);
    choice->goal = draw_end(choice, GOAL, true);
    return true;
}

static bool choose_anywhere(struct ends_choice *choice)
{
    choice->start = draw_end(choice, START, false);
    choice->goal = draw_end(choice, GOAL, false);
    return true;
}

enum { CORNERS, LONGEST, FARTHEST, RANDOM, ANYWHERE, CENTER };

static const struct ends_rule rules[] = {
    [CORNERS] = {.id = {"corners", "top left to bottom right"},
                 .choose = choose_corners,
                 .needs_corners = true},
    [LONGEST] = {.id = {"longest", "the edge cells farthest apart by route"},
                 .choose = choose_longest,
                 .needs_maze = true},
    [FARTHEST] = {.id = {"farthest", "any cells farthest apart, with no openings"},
                  .choose = choose_farthest,
                  .needs_maze = true},
    [RANDOM] = {.id = {"random", "two openings in the outer edge"},
                .choose = choose_random,
                .is_random = true,
                .needs_edge = true},
    [ANYWHERE] = {.id = {"anywhere", "any two cells, with no openings"},
                  .choose = choose_anywhere,
                  .is_random = true},
    [CENTER] = {.id = {"center", "from the edge to the middle"}, .choose = choose_center},
};

const struct ends_rule *const ends_anywhere = &rules[ANYWHERE];
const struct ends_rule *const ends_farthest = &rules[FARTHEST];

const void *ends_table(size_t index)
{
    return index < COUNT_OF(rules) ? &rules[index] : NULL;
}

bool ends_check(const struct ends_rule *rule, const struct grid *grid, struct error *err)
{
    if (rule->needs_corners && grid->lacks_corners)
        return fail(err, "a %s maze has no corners to end at", grid->id.name);
    if (rule->needs_edge && grid->lacks_edge)
        return fail(err, "a %s has no edge to open: give " SETTING("ends") " anywhere",
                    grid->id.name);
    return true;
}

const struct ends_rule *ends_default(const struct grid *grid)
{
    return &rules[grid->lacks_corners ? CENTER : CORNERS];
}

bool given_ends_check(struct given_ends given, const char *rule, struct error *err)
{
    if (given.goal_count > 0 && !given.goals)
        return fail(err, SETTING("goal-count") " needs " SETTING("goals"));
    if (given.goal_count == 0 && given.goals)
        return fail(err, SETTING("goals") " needs " SETTING("goal-count"));
    if (rule && has_given_ends(given))
        return fail(err, "give %s, or %s and %s, not both", SETTING("ends"), SETTING("start"),
                    SETTING("goal"));
    return true;
}

/* The end is spelled as a header has it, so that the same code checks both. */
static bool append_end(const struct maze_end *given, enum role role, const struct board *board,
                       end_list *ends, struct error *err)
{
    char text[72];
    snprintf(text, sizeof text, "%d,%d%s%.40s", given->x, given->y, given->side ? "," : "",
             given->side ? given->side : "");
    for (char *letter = text; *letter; letter++)
        if (*letter >= 'a' && *letter <= 'z')
            *letter += 'A' - 'a';
    struct end end;
    return end_parse(board, role, text, &end, err) && ARRAY_PUSH(*ends, end, err);
}

bool given_ends_append(struct given_ends given, const struct board *board, end_list *ends,
                       struct error *err)
{
    bool ok = !given.start || append_end(given.start, START, board, ends, err);
    for (size_t i = 0; ok && i < given.goal_count; i++)
        ok = append_end(&given.goals[i], GOAL, board, ends, err);
    return ok;
}

bool given_ends_apply(struct given_ends given, struct maze *maze, struct error *err)
{
    if (!has_given_ends(given))
        return true;
    const bool is_replaced[ROLES] = {[START] = given.start, [GOAL] = given.goal_count > 0};
    end_list *ends = &maze->header.ends;
    size_t kept = 0;
    for (size_t i = 0; i < ends->count; i++)
        if (!is_replaced[ends->items[i].role])
            ends->items[kept++] = ends->items[i];
    ends->count = kept;
    if (!given_ends_append(given, &maze->header.board, ends, err))
        return false;
    for (size_t i = kept; i < ends->count; i++)
        if (maze_at(maze, ends->items[i].spot) == NO_CELL)
            return end_not_a_cell(&ends->items[i], err);
    return header_place_ends(&maze->header, err);
}

/* The first end with this role, at this spot unless that is null. Null if there is none. */
static const struct end *find_end(const end_list *ends, enum role role, const struct spot *spot)
{
    for (size_t i = 0; i < ends->count; i++)
        if (ends->items[i].role == role && (!spot || same_spot(ends->items[i].spot, *spot)))
            return &ends->items[i];
    return NULL;
}

static bool check_end(const struct end *end, const struct outline *outline, struct error *err)
{
    if (!outline_has_cell(outline, end->spot))
        return end_not_a_cell(end, err);
    if (end->side != NO_SIDE &&
        outline_has_cell(outline, board_across(&outline->board, end->spot, end->side)))
        return end_opens_inward(&outline->board, end, err);
    return true;
}

bool ends_complete(end_list *ends, const struct outline *outline, struct error *err)
{
    for (size_t i = 0; i < ends->count; i++)
        if (!check_end(&ends->items[i], outline, err))
            return false;
    if (ends->count == 0)
        return true;
    if (!find_end(ends, START, NULL) || !find_end(ends, GOAL, NULL)) {
        enum role given = ends->items[0].role;
        struct ends_choice usual = {.outline = outline, .err = err};
        ends_default(outline->board.grid)->choose(&usual);
        /* The missing end takes its usual place, or the other usual place if its own is taken. */
        bool takes_start = given == GOAL ? !find_end(ends, GOAL, &usual.start.spot)
                                         : find_end(ends, START, &usual.goal.spot) != NULL;
        struct end other = takes_start ? usual.start : usual.goal;
        other.role = given == GOAL ? START : GOAL;
        if (!ARRAY_PUSH(*ends, other, err))
            return false;
    }
    if (find_end(ends, GOAL, &find_end(ends, START, NULL)->spot))
        return fail(err, "the start and a goal are the same cell: give "
                         "another " SETTING("start") " or " SETTING("goal"));
    return true;
}

void close_openings(end_list *ends)
{
    for (size_t i = 0; i < ends->count; i++)
        ends->items[i].side = NO_SIDE;
}
