/*
 * The settings for drawing, as the user gave them. Each is the option of maze-render(1) with the
 * same name. A field that is zero was not given, so a zeroed struct means the defaults.
 */
#ifndef RENDER_RENDER_SETTINGS_H
#define RENDER_RENDER_SETTINGS_H

#include "src/book/layout.h"
#include "src/maze/setting.h"

/* These need a flag, because a user may ask for a clear color or for a length of 0. */
struct optional_color {
    bool given;
    struct color color;
};

struct optional_length {
    bool given;
    double points;
};

struct optional_size {
    bool given;
    struct point points;
};

struct render_settings {
    bool solve;

    /* For a picture, on its own or on a page. */
    const char *style, *outline;
    struct measure cell, line;
    int dpi;
    const char *labels[DOOR];
    const char *pictures[DOOR]; /* the names of the files for the start and the goal */
    struct optional_color background, inks[INKS];

    /* For pages. */
    struct optional_size paper;
    struct optional_length margin, bleed, gutter;
    uint32_t per_page, answers_per_page;
    bool landscape, sections, single_sided, answers, answers_only;
    int first_page, first_maze;
    const char *title, *caption, *footer, *answers_title;
    const char *headers[MAX_HEADERS];
    size_t header_count;
    const char *font; /* the name of a file */

    /*
     * Only a program sets these. The function is told of each file before it is read, and may
     * refuse it. With it, a file named "-" is standard input.
     */
    bool (*note_input)(void *inputs, const char *path, struct error *err);
    void *inputs;
};

/* The rows that store a user's words in a struct render_settings. */
extern const struct setting render_setting_table[];

#endif
