/* For each text format, chooses the characters and the function that lays them out. */
#include "text_formats.h"

#include "layouts.h"

#include "src/maze/geometry.h"
#include "src/maze/hidden_picture.h"
#include "src/maze/tile_map.h"

bool ascii_shows(const struct grid *grid)
{
    return grid->has_squares || grid == &grid_hex || grid == &grid_triangle;
}

bool unicode_shows(const struct grid *grid)
{
    return grid->has_squares;
}

bool lines_stream(const struct header *header)
{
    return is_flat(header->board.grid);
}

/* A header may claim that the maze is a map of tiles. Checking that needs the whole maze. */
bool blocks_streams(const struct header *header)
{
    return !claims_tiles(header);
}

/* Keeps the last look in job->state, since making one takes longer than drawing a small maze. */
static const struct square_look *look_for(struct job *job, const struct alphabet *alphabet,
                                          int inside)
{
    bool fills_route = job->route && hides_picture(job->header);
    struct square_look *look = job->state;
    if (look->inside_columns != inside || look->fills_route != fills_route)
        *look = look_of(alphabet, inside, fills_route);
    return look;
}

static void write_drawing(struct job *job, const struct alphabet *alphabet)
{
    const struct header *header = job->header;
    int most_columns = ((const struct text_settings *)job->settings)->most_columns;
    if (!job->state && !(job->state = allocate(1, sizeof(struct square_look), job->out->err)))
        return;
    if (job->written > 0)
        put_char(job->out, '\n');
    if (!header->board.grid->has_squares) {
        draw_stamped(job, most_columns);
    } else if (alphabet->is_solid && job->maze && !tile_map_of(job->maze).lattice) {
        int inside = fit_inside(header, 2, header->board.width, 0, most_columns);
        draw_tiles(job, *look_for(job, alphabet, inside));
    } else {
        draw_squares(job, look_for(job, alphabet, fit_cells(alphabet, header, most_columns)));
    }
}

void write_ascii(struct job *job)
{
    write_drawing(job, &ascii_alphabet);
}

void write_unicode(struct job *job)
{
    write_drawing(job, &unicode_alphabet);
}

void write_blocks(struct job *job)
{
    write_drawing(job, &blocks_alphabet);
}

void finish_text(struct job *job)
{
    free(job->state);
}
