/* The formats that hold one picture. Their settings are a struct style. */
#ifndef DRAW_PICTURES_H
#define DRAW_PICTURES_H

#include "src/job/job.h"

void write_svg(struct job *job);

bool png_accepts(const struct source *source, const void *settings);
void write_png(struct job *job);

#endif
