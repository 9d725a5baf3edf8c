/* A job's list of problems that do not stop the work. It keeps the first of each kind. */
#ifndef JOB_WARNINGS_H
#define JOB_WARNINGS_H

#include "format/base/hints.h"

enum warning {
    THIN_WALLS,
    COARSE_START_PICTURE,
    COARSE_GOAL_PICTURE,
    NARROW_GUTTER,
    WARNING_KINDS
};

/* Starts as {0}. A text is empty until there is a warning of its kind. */
struct warnings {
    char texts[WARNING_KINDS][200];
};

void warn_once(struct warnings *warnings, enum warning kind, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
