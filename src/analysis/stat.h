/* The two tables that maze-stat prints. Each reads a source to its end. */
#ifndef ANALYSIS_STAT_H
#define ANALYSIS_STAT_H

#include "format/source.h"

void stat_table(struct source *source, struct sink *out);
void stat_summary(struct source *source, struct sink *out);

#endif
