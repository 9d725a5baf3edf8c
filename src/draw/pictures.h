/*
 * The SVG and PNG formats, which hold one maze in a file. Their settings are a struct style, and
 * the writers report failure through job->out->err.
 */
#ifndef DRAW_PICTURES_H
#define DRAW_PICTURES_H

#include "src/job/job.h"

void write_svg(struct job *job);

/* Refuses a maze whose picture would have too many pixels, and suggests a cell size. */
bool png_accepts(const struct source *source, const void *settings);
void write_png(struct job *job);

#endif
