/*
 * What the code that draws mazes as text shares. A function that draws reports failure through
 * job->out->err.
 */
#ifndef TEXT_LAYOUTS_H
#define TEXT_LAYOUTS_H

#include "arms.h"

#include "src/job/job.h"

/* What a cell shows, as bits. A letter hides the dot that marks the route. */
enum { SHOWS_DOT = 1, SHOWS_START = 2, SHOWS_GOAL = 4, SHOWS_LETTERS = 6 };
enum { SHOWS_UPSTAIRS = 8, SHOWS_DOWNSTAIRS = 16, SHOWS_ANY = 31 };

/*
 * Returns SHOWS bits for the ends that need a letter. An end needs none if a reader can tell it
 * from the gaps in the outer wall.
 */
unsigned lettered_ends(const struct header *header);

/* Returns the SHOWS bit for an end, or 0 for a door, which has no letter. */
static inline unsigned letter_of(const struct end *end)
{
    if (end->role == DOOR)
        return 0;
    return end->role == START ? SHOWS_START : SHOWS_GOAL;
}

/* The solver marks the cells of a route in the bits above the walls. */
static inline bool on_route(uint8_t cell)
{
    return cell > WALL_BITS && cell != NO_CELL;
}

/*
 * Returns how many columns to give the inside of each cell: the most, up to `widest`, with which
 * the drawing fits `most_columns`, but always enough for the cell's letters. A line of the drawing
 * has `stretching` parts of that width, and `fixed` other columns. A limit of 0 means none.
 */
int fit_inside(const struct header *header, int widest, int64_t stretching, int64_t fixed,
               int most_columns);

/* Finishes a line that was built in memory from sink_room(), dropping its trailing spaces. */
void keep_line(struct sink *out, const char *line, char *end);

/*
 * What lies between two squares. A rail is the side of a crossing in a weave. A seam is a passage
 * that leaves one edge of a cylinder or torus and continues at the opposite edge. GAP_ROUTE is a
 * passage that the route takes.
 */
enum gap { GAP_OPEN, GAP_WALL, GAP_RAIL, GAP_SEAM, GAP_ROUTE, GAPS };

/*
 * The characters from which a maze of squares is drawn. A post stands at each corner of a cell, a
 * side is at its left and a top is above it.
 */
struct alphabet {
    const char *post;
    const char *const *posts;           /* if set, replaces `post`; indexed by the ARM bits */
    const char *side[GAPS], *top[GAPS]; /* a null one is a space */
    const char *wide_top[GAPS]; /* if set, a whole top of three columns, in place of three alike */
    const char *dot, *fill;     /* mark a route, and fill one in to show a hidden picture */
    bool is_solid; /* walls are as wide as cells, and the rooms of a dungeon have no posts */
    bool closed;   /* draws no openings, so every end gets its letter */
};

extern const struct alphabet ascii_alphabet, unicode_alphabet, blocks_alphabet;

/* A short string with room to spare, so that a copy of it has a fixed size and is quick. */
struct snippet {
    char text[15];
    uint8_t length;
};

/* Appends a snippet, and returns the new end of the text. There must be room for all 16 bytes. */
static inline char *add_snippet(char *text, const struct snippet *snippet)
{
    memcpy(text, snippet, sizeof *snippet);
    return text + snippet->length;
}

enum { NO_POST = ALL_ARMS + 1 };

/* A "look" holds the parts of a drawing in one alphabet, for cells of one width. */
struct square_look {
    const struct alphabet *alphabet;
    int inside_columns, cell_columns; /* the second is from one cell to the next */
    bool fills_route;
    struct snippet side[GAPS], top[GAPS];
    struct snippet posts[NO_POST + 1];    /* indexed by the ARM bits; the last is blank */
    struct snippet inside[SHOWS_ANY + 1]; /* indexed by the SHOWS bits */
};

/* `inside_columns` is 1 to 3. With `fills_route`, the route is drawn in the alphabet's `fill`. */
struct square_look look_of(const struct alphabet *alphabet, int inside_columns, bool fills_route);

/* Does what fit_inside does, for a maze that has walls between its cells. */
int fit_cells(const struct alphabet *alphabet, const struct header *header, int most_columns);

/* The rows of one floor. A maze without floors counts as a single floor. */
struct floor {
    const struct maze *maze;
    int32_t top, height; /* in rows */
};

/* Returns the floor that holds row `y`. */
static inline struct floor floor_at(const struct maze *maze, int32_t y)
{
    int32_t height = floor_height(&maze->header.board);
    return (struct floor){maze, y - y % height, height};
}

/* Whether there is a cell at this spot and it belongs to this floor. */
bool floor_has_cell(const struct floor *floor, struct spot spot);

/* Returns what lies on the NORTH or WEST side of a spot, which may be just outside the floor. */
enum gap gap_before(const struct floor *floor, struct spot spot, int side);

/* Draws a maze of squares. Only the plain square grid can do without job->maze. */
void draw_squares(struct job *job, const struct square_look *look);

/* Draws a maze of hexagons or triangles, row by row. */
void draw_stamped(struct job *job, int most_columns);

/*
 * Draws a map of tiles, which is a maze with no wall between any two cells. Each place that has no
 * cell is drawn as a post.
 */
void draw_tiles(struct job *job, struct square_look look);

#endif
