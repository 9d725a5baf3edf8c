/*
 * The two tables that maze-stat prints. Each function reads a source to its end, and records any
 * failure in source->err.
 */
#ifndef ANALYSIS_STAT_H
#define ANALYSIS_STAT_H

#include "format/source.h"

/* Writes a row of headings, and then a row for each maze. */
void stat_table(struct source *source, struct sink *out);

/* Writes a row for each figure, with its count, minimum, mean and maximum over all the mazes. */
void stat_summary(struct source *source, struct sink *out);

#endif
