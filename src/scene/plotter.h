/*
 * A plotter scales segments from cells to the units of a canvas, and gathers them into paths. It
 * knows no part of a maze.
 */
#ifndef SCENE_PLOTTER_H
#define SCENE_PLOTTER_H

#include "scene.h"

struct plotter {
    const struct scene *scene;
    struct canvas *canvas;
    struct pen pen;
    int count; /* of segments in the open path */
    struct point last;
};

/* Chooses the pen, whose width is in cells. Strokes with the same pen share one path. */
void plot_with(struct plotter *plotter, struct pen pen);
/* Adds a segment to the open path, starting a path if none is open. */
void plot(struct plotter *plotter, struct segment segment);
/* Ends the open path, if there is one. */
void plot_end(struct plotter *plotter);

void plot_polygon(struct plotter *plotter, enum ink ink, const struct point *corners, size_t count);
void plot_disc(struct plotter *plotter, enum ink ink, struct point centre, double radius);

/* Like spell_number, but spells 1, 2 and so on as A to Z and then AA, without I and O. */
const char *spell_in_letters(uint64_t number, char *end);

/* Draws digits, or letters from spell_in_letters, as large as fits in the middle of a box. */
void plot_letters(struct plotter *plotter, const char *text, struct bounds box);

/* A trail plots segments with one pen, and merges those that lie on one line or circle. */
struct trail {
    struct plotter *plotter;
    struct pen pen;
    struct segment held; /* the last segment, which is not plotted until it can grow no more */
    bool is_holding;
};

/* Adds a segment, unless it has no length. Call trail_end after the last one. */
void trail_add(struct trail *trail, struct segment segment);
void trail_end(struct trail *trail);

#endif
