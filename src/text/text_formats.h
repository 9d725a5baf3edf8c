/*
 * The text formats ascii, unicode and blocks. Their functions fill the members of a struct
 * file_format (see job.h), so the writers report failure through job->out->err.
 */
#ifndef TEXT_TEXT_FORMATS_H
#define TEXT_TEXT_FORMATS_H

#include "src/job/job.h"

/* For these formats, job->settings points to this struct. */
struct text_settings {
    int most_columns; /* a wider drawing gets narrower cells; 0 for no limit */
};

/* These say whether the format can draw a maze on this grid. */
bool ascii_shows(const struct grid *grid);
bool unicode_shows(const struct grid *grid);
/* Whether the ascii and unicode formats can draw this maze row by row, as it is read. */
bool lines_stream(const struct header *header);
void write_ascii(struct job *job);
void write_unicode(struct job *job);
/* Whether the blocks format can draw this maze row by row, as it is read. */
bool blocks_streams(const struct header *header);
void write_blocks(struct job *job);
/* Frees job->state at the end of a file in any of the three formats. */
void finish_text(struct job *job);

#endif
