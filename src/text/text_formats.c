/* For each text format, chooses the characters and the function that lays them out. */
#include "text_formats.h"

#include "src/maze/geometry.h"
#include "src/maze/hidden_picture.h"
#include "src/maze/tile_map.h"

static void separate_from_previous(struct job *job)
{
    if (job->written > 0)
        put_char(job->out, '\n');
}

bool ascii_shows(const struct grid *grid)
{
    return grid->has_squares || stamps_of(grid);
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

static struct square_look look_for_route(const struct job *job, const struct square_look *look)
{
    return job->route && hides_picture(job->header) ? with_filled_route(look) : *look;
}

static void draw_lines(struct job *job, const struct square_look *widest)
{
    struct square_look look =
        look_for_route(job, fit_squares(widest, job->header, most_columns(job)));
    if (lines_stream(job->header))
        draw_squares(job, &look);
    else
        draw_squares_by_floor(job->out, job->maze, &look);
}

void write_ascii(struct job *job)
{
    const struct stamps *stamps = stamps_of(job->header->board.grid);
    separate_from_previous(job);
    if (stamps)
        draw_stamped(job, fit_stamps(stamps, job->header, most_columns(job)));
    else
        draw_lines(job, &ascii_look);
}

void write_unicode(struct job *job)
{
    separate_from_previous(job);
    draw_lines(job, &unicode_look);
}

/* A header may claim that the maze is a map of tiles. Checking that needs the whole maze. */
bool blocks_streams(const struct header *header)
{
    return !claims_tiles(header);
}

void write_blocks(struct job *job)
{
    separate_from_previous(job);
    if (job->maze && !tile_map_of(job->maze).lattice)
        draw_tiles(job->out, job->maze,
                   look_for_route(job, fit_tiles(&blocks_look, job->header, most_columns(job))));
    else
        draw_lines(job, &blocks_look);
}

void finish_text(struct job *job)
{
    free(job->state);
}
