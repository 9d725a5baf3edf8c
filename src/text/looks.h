/* Mazes drawn in characters, a row at a time. */
#ifndef TEXT_LOOKS_H
#define TEXT_LOOKS_H

#include "arms.h"

#include "src/job/job.h"
#include "src/maze/geometry.h"

/* What a cell shows, as bits. A letter covers the dot. */
enum { SHOWS_DOT = 1, SHOWS_START = 2, SHOWS_GOAL = 4, SHOWS_ANY = 7 };

enum gap_look { LOOK_OPEN, LOOK_WALL, LOOK_ROUTE, LOOKS };

/*
 * How a square maze looks. A post, `no_post` and a side must be equally wide, as must the rest.
 */
struct square_look {
    const char *post;
    const char *const *posts; /* by their arms; overrides `post` */
    const char *no_post;
    const char *side[LOOKS], *top[LOOKS];
    const char *empty, *dot, *start, *goal, *start_and_goal;
    /* For grids that are not flat: the sides of a bridge, and a passage through a seam. */
    const char *rail_side, *rail_top, *seam_side, *seam_top;
    bool clears_rooms;                  /* of their posts */
    bool closed;                        /* draw no openings, and so every letter */
    const struct square_look *narrower; /* the same look with narrower cells, if there is one */
};

extern const struct square_look ascii_look;

/* `empty` and `no_post` are all spaces, so their lengths are widths in columns. */
static inline int inside_columns(const struct square_look *look)
{
    return (int)strlen(look->empty);
}

static inline int post_columns(const struct square_look *look)
{
    return (int)strlen(look->no_post);
}

/* The distance from one cell to the next. */
static inline int cell_columns(const struct square_look *look)
{
    return post_columns(look) + inside_columns(look);
}

/* What job->settings points to. */
struct text_settings {
    int most_columns; /* a wider drawing gets narrower cells; 0 for no limit */
};

/*
 * Each returns the widest form of a look in which the maze fits the columns, or else the narrowest
 * form whose cells still have room for their letters.
 */
const struct square_look *fit_squares(const struct square_look *look, const struct header *header,
                                      int most_columns);
const struct square_look *fit_tiles(const struct square_look *look, const struct header *header,
                                    int most_columns);
const struct stamps *fit_stamps(const struct stamps *stamps, const struct header *header,
                                int most_columns);

/* The formats. */
bool ascii_shows(const struct grid *grid);
bool unicode_shows(const struct grid *grid);
bool lines_stream(const struct header *header);
void write_ascii(struct job *job);
void write_unicode(struct job *job);
bool blocks_streams(const struct header *header);
void write_blocks(struct job *job);
void finish_text(struct job *job);

/* These leave job->state for finish_text to free. */
void draw_squares(struct job *job, const struct square_look *look);
void draw_stamped(struct job *job, const struct stamps *stamps);

/* Draws a whole maze of squares that crosses, wraps or climbs. */
void draw_fitted_squares(struct sink *out, const struct maze *maze, const struct square_look *look);

/* Draws a maze whose walls all face places with no cell, with `look.post` at each such place. */
void draw_tiles(struct sink *out, const struct maze *maze, struct square_look look);

/* The text inside a cell, given its SHOWS bits. */
const char *inside_of(const struct square_look *look, unsigned shows);

/* Which ends need a letter, as SHOWS bits: all but those that their gaps make plain. */
unsigned lettered_ends(const struct header *header);

static inline unsigned letter_of(const struct end *end)
{
    if (end->role == DOOR)
        return 0;
    return end->role == START ? SHOWS_START : SHOWS_GOAL;
}

static inline bool on_route(uint8_t cell)
{
    return cell > WALL_BITS && cell != NO_CELL;
}

/* Ends a line that was built in the sink's room, without its trailing spaces. */
static inline void keep_line(struct sink *out, const char *line, char *end)
{
    while (end > line && end[-1] == ' ')
        end--;
    *end = '\n';
    sink_keep(out, end + 1);
}

#endif
