/*
 * Gets ready to draw mazes as text, as pictures or as a book. Make a plan with render_plan, give it
 * a format and settings, and call render_prepare. A runner (src/job/runner.h) then does the
 * drawing.
 */
#ifndef RENDER_RENDER_H
#define RENDER_RENDER_H

#include "end_tags.h"

#include "src/job/plan.h"
#include "src/text/text_formats.h"

/* Starts as {0}, and is released with renderer_free. */
struct renderer {
    struct render_settings settings;
    /* A format reads one of these, or the layout's style. A caller may limit the text's width. */
    struct text_settings text;
    struct layout layout;
    struct truetype font;
    struct end_tags tags;
};

/* The formats, as rows of struct file_format. The first is the default. */
name_table render_table;

/* Returns a plan that stores its settings in the renderer, which must outlast the plan. */
struct job_plan render_plan(struct renderer *renderer);

/*
 * Completes a plan that came from render_plan and now has a format. It fills in the defaults and
 * reads the font. It fails if the settings do not suit the format or each other, or if the font
 * cannot be used. The pictures are read later, since each maze may have its own.
 */
bool render_prepare(struct renderer *renderer, struct job_plan *plan, struct error *err);

void renderer_free(struct renderer *renderer);

#endif
