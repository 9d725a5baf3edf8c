#include "looks.h"

#include "src/maze/tile_map.h"

static const struct square_look narrowest_ascii = {
    .post = "+",
    .no_post = " ",
    .side = {" ", "|", " "},
    .top = {" ", "-", " "},
    .empty = " ",
    .dot = ".",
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
 * A post without walls still shows, or a reader could not count the cells of an open room. Rails
 * are not box-drawing characters, which a reader would take for walls.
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
    .rail_side = "‖",
    .rail_top = "≡≡",
    .seam_side = "~",
    .seam_top = "~~",
    .start = "S ",
    .goal = "G ",
    .start_and_goal = "SG",
    .narrower = &narrowest_unicode,
};

static const struct square_look unicode = {
    .posts = box_joints,
    .no_post = " ",
    .side = {" ", "│", " "},
    .top = {"   ", "───", "   "},
    .empty = "   ",
    .dot = " • ",
    .rail_side = "‖",
    .rail_top = "≡≡≡",
    .seam_side = "~",
    .seam_top = " ~ ",
    .start = " S ",
    .goal = " G ",
    .start_and_goal = "S G",
    .narrower = &narrow_unicode,
};

/* Walls and floors narrow together, or a reader would take the drawing for a larger map. */
static const struct square_look narrow_blocks = {
    .post = "█",
    .no_post = " ",
    .side = {" ", "█", "·"},
    .top = {" ", "█", "·"},
    .empty = " ",
    .dot = "·",
    .start = "S",
    .goal = "G",
    .clears_rooms = true,
};

static const struct square_look blocks = {
    .post = "██",
    .no_post = "  ",
    .side = {"  ", "██", "··"},
    .top = {"  ", "██", "··"},
    .empty = "  ",
    .dot = "··",
    .start = "S ",
    .goal = "G ",
    .start_and_goal = "SG",
    .clears_rooms = true,
    .narrower = &narrow_blocks,
};

const char *inside_of(const struct square_look *look, unsigned shows)
{
    if (shows & SHOWS_START)
        return shows & SHOWS_GOAL ? look->start_and_goal : look->start;
    if (shows & SHOWS_GOAL)
        return look->goal;
    return shows & SHOWS_DOT ? look->dot : look->empty;
}

/* Where an opening comes in a drawing, read like a page. */
static int64_t gap_place(const struct board *board, const struct end *end)
{
    const struct side *side = board_side(board, end->spot, end->side);
    return (2 * (int64_t)end->spot.y + side->dy) * 4 * MAX_SIDE_LENGTH + 2 * (int64_t)end->spot.x +
           side->dx;
}

/*
 * A reader takes the first of two gaps for the start and the second for the goal, and a lone gap
 * for the end that has no letter. Anything else must be spelled out.
 */
unsigned lettered_ends(const struct header *header)
{
    const unsigned both = SHOWS_START | SHOWS_GOAL;
    const struct end *start = header_end(header, START);
    const struct end *goal = header_end(header, GOAL);
    if (!start || !goal || header_end(header, DOOR))
        return both;
    size_t gaps = 0;
    bool goal_at_start = false;
    for (size_t i = 0; i < header->ends.count; i++) {
        const struct end *end = &header->ends.items[i];
        gaps += end->side != NO_SIDE;
        goal_at_start |= end->role == GOAL && same_spot(end->spot, start->spot);
    }
    bool one_goal = header->ends.count == 2;
    if (gaps == 2 && one_goal)
        return gap_place(&header->board, start) < gap_place(&header->board, goal) ? 0 : both;
    if (gaps != 1 || goal_at_start)
        return both;
    if (start->side != NO_SIDE)
        return SHOWS_GOAL;
    return one_goal ? SHOWS_START : both;
}

static void part_from_last(struct job *job)
{
    if (!job->first_in_file)
        put_char(job->out, '\n');
}

bool ascii_shows(const struct grid *grid)
{
    return grid->has_squares || (has_geometry(grid) && geometry_of(grid)->stamps);
}

bool unicode_shows(const struct grid *grid)
{
    return grid->has_squares;
}

bool lines_stream(const struct header *header)
{
    return is_flat(header->board.grid);
}

static int most_columns(const struct job *job)
{
    const struct text_settings *settings = job->settings;
    return settings->most_columns;
}

static void draw_lines(struct job *job, const struct square_look *widest)
{
    const struct square_look *look = fit_squares(widest, job->header, most_columns(job));
    if (lines_stream(job->header))
        draw_squares(job, look);
    else
        draw_fitted_squares(job->out, job->maze, look);
}

void write_ascii(struct job *job)
{
    const struct stamps *stamps = geometry_of(job->header->board.grid)->stamps;
    part_from_last(job);
    if (stamps)
        draw_stamped(job, fit_stamps(stamps, job->header, most_columns(job)));
    else
        draw_lines(job, &ascii_look);
}

void write_unicode(struct job *job)
{
    part_from_last(job);
    draw_lines(job, &unicode);
}

/* Only the whole maze can show whether its walls bear out the claim. */
bool blocks_streams(const struct header *header)
{
    return !claims_tiles(header);
}

void write_blocks(struct job *job)
{
    part_from_last(job);
    if (job->maze && !tile_map_of(job->maze).lattice)
        draw_tiles(job->out, job->maze, *fit_tiles(&blocks, job->header, most_columns(job)));
    else
        draw_squares(job, fit_squares(&blocks, job->header, most_columns(job)));
}

void finish_text(struct job *job)
{
    free(job->state);
}
