/* Fills in the labels and reads the pictures for the ends of each maze in turn. */
#ifndef RENDER_END_TAGS_H
#define RENDER_END_TAGS_H

#include "render_settings.h"

#include "src/analysis/columns.h"
#include "src/job/job.h"

/* Starts as {0}, and is released with end_tags_free. It holds only the current maze's pictures. */
struct end_tags {
    struct sink labels[DOOR];
    struct sink paths[DOOR]; /* of the images */
    struct image images[DOOR];
    struct survey survey;
};

/* Opens a file that a setting names. Release `file` with lines_free, even after a failure. */
bool open_named(struct lines *file, const char *path, const struct render_settings *settings,
                struct error *err);

/*
 * Sets the labels and the images of the layout's style for the job's maze, which must have no
 * marks. They last until the next call. A failure goes to the job's source.
 */
bool end_tags_choose(struct end_tags *tags, const struct render_settings *settings,
                     struct layout *layout, const struct job *job);

void end_tags_free(struct end_tags *tags);

#endif
