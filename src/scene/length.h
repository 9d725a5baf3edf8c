/*
 * Reads lengths on paper as people write them, in in, mm, cm or pt, and gives them in points. Each
 * function returns false if the text is not of the form that it reads.
 */
#ifndef SCENE_LENGTH_H
#define SCENE_LENGTH_H

#include "src/maze/plane.h"

#define POINTS_AN_INCH 72.0
#define POINTS_A_MM (POINTS_AN_INCH / 25.4)

/* Reads a number and a unit, such as 0.5in. The number 0 needs no unit. */
bool parse_length(const char *text, double *points);

/* Either a length in points, or a plain number in the format's own unit, such as pixels. */
struct measure {
    double amount;
    bool in_points;
};

/* Reads a length such as 8mm, or a plain number such as 20. */
bool parse_measure(const char *text, struct measure *measure);

/* Reads a width, a height and a unit, such as 6x9in. */
bool parse_size(const char *text, struct point *points);

#endif
