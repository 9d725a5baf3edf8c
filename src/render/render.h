/*
 * Gets ready to draw mazes as text, as pictures or as a book. Make a job with render_job, give it a
 * format and settings, and call render_prepare and then job_run.
 */
#ifndef RENDER_RENDER_H
#define RENDER_RENDER_H

#include "src/analysis/columns.h"
#include "src/book/layout.h"
#include "src/text/text_formats.h"

/* render_job fills this with the defaults, the settings change it, and renderer_free releases it.
 */
struct renderer {
    /* A format reads one of these, or the layout's style. A caller may limit the text's width. */
    struct text_settings text;
    struct layout layout;

    /* The settings that the layout has no place for. Labels and pictures are phrases (phrase.h). */
    bool landscape, answers_only;
    const char *font_path, *labels[DOOR], *pictures[DOOR];

    /*
     * Only a program sets these. The function is told of each file before it is read, and may
     * refuse it. With it, a file named "-" is standard input.
     */
    bool (*note_input)(void *inputs, const char *path, struct error *err);
    void *inputs;

    struct truetype font;
    /* What the labels and pictures come to for the current maze. */
    struct sink label_texts[DOOR], picture_paths[DOOR];
    struct image images[DOOR];
    struct survey survey;
};

/* The formats, as rows of struct file_format. The first is the default. */
name_table render_table;

/* The rows that store a user's words in a struct renderer. */
extern const struct setting render_setting_table[];

/* Returns a job that stores its settings in the renderer, which must outlast the job. */
struct job render_job(struct renderer *renderer);

/*
 * Completes a job that came from render_job and now has a format. It fills in the defaults that
 * depend on other settings, and reads the font. It fails if the settings do not suit the format or
 * each other, or if the font cannot be used. Pictures are read later, since each maze has its own.
 */
bool render_prepare(struct job *job, struct error *err);

void renderer_free(struct renderer *renderer);

/* Opens a file that a setting names. Release `file` with lines_free, even after a failure. */
bool open_named(struct lines *file, const char *path, const struct renderer *renderer,
                struct error *err);

/* Sets the style's labels and images for the job's maze. They last until the next call. */
bool choose_end_tags(struct job *job);

/* The SVG and PNG formats, whose settings are a struct style. */
job_writer write_svg, write_png;

/* Refuses a maze whose picture would have too many pixels, and suggests a cell size. */
job_test png_accepts;

#endif
