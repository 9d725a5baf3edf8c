/*
 * The functions that lay a maze out as lines of text. They report failure through the error of the
 * sink that they write to.
 */
#ifndef TEXT_LAYOUTS_H
#define TEXT_LAYOUTS_H

#include "square_look.h"

#include "src/job/job.h"

/* Some characters of an ASCII drawing. The line and column count from the cell's top left. */
struct stroke {
    int line, column;
    const char *text;
};

enum { MAX_STROKES = 3 };

/* How a grid is drawn in ASCII: the characters of each wall, and the dot for the route. */
struct stamps {
    int lines, columns; /* from one cell to the next */
    struct cell_stamp {
        struct stroke sides[MAX_SIDES][MAX_STROKES];
        struct stroke dot;
    } cells[2];                    /* the grid's two kinds of cell */
    const struct stamps *narrower; /* the same stamps with narrower cells, or null */
};

/* Returns null for a grid that is not drawn with stamps. */
const struct stamps *stamps_of(const struct grid *grid);

/*
 * Each of these returns the widest form of a look in which the maze fits `most_columns`. If none
 * fits, it returns the narrowest form whose cells still have room for their letters.
 */
const struct square_look *fit_squares(const struct square_look *look, const struct header *header,
                                      int most_columns);
const struct square_look *fit_tiles(const struct square_look *look, const struct header *header,
                                    int most_columns);
const struct stamps *fit_stamps(const struct stamps *stamps, const struct header *header,
                                int most_columns);

/* Draws a maze on the plain square grid, row by row. The caller must free job->state. */
void draw_squares(struct job *job, const struct square_look *look);
/* Draws a maze of hexagons or triangles, row by row. */
void draw_stamped(struct job *job, const struct stamps *stamps);

/* Draws a maze of squares that has tunnels, wraps round or has several floors. */
void draw_squares_by_floor(struct sink *out, const struct maze *maze,
                           const struct square_look *look);

/*
 * Draws a map of tiles, which is a maze with no wall between any two cells. Each place that has no
 * cell is drawn as `look.post`.
 */
void draw_tiles(struct sink *out, const struct maze *maze, struct square_look look);

/* Finishes a line that was built in memory from sink_room(), dropping its trailing spaces. */
static inline void keep_line(struct sink *out, const char *line, char *end)
{
    while (end > line && end[-1] == ' ')
        end--;
    *end = '\n';
    sink_keep(out, end + 1);
}

#endif
