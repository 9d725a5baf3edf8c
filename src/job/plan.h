/*
 * A plan says which format to write and with which settings. The programs and the library both fill
 * one in from the user's words, so they accept and refuse the same things.
 */
#ifndef JOB_PLAN_H
#define JOB_PLAN_H

#include "job.h"

#include "src/maze/setting.h"

enum { MAX_FEATURES = 16 };

/* render_plan() and export_plan() each make one. The caller then chooses `format`. */
struct job_plan {
    name_table *formats;         /* the formats to choose from */
    const struct setting *table; /* the settings that a user may give */
    void *values;                /* the struct in which those settings are stored */
    const struct file_format *format;

    /* For each feature bit, the first setting that was given and needs that feature. */
    const struct setting *needed_by[MAX_FEATURES];

    /* render_prepare() or export_prepare() sets these. */
    const void *settings; /* what the format's functions are given */
    bool finds_route;
    /* Optional: changes the settings to suit a whole maze, before that is written. It may fail. */
    bool (*suit_maze)(void *values, const struct job *job);
};

/*
 * Stores the word for one row of the plan's table, or fails if the word is not valid for it. A flag
 * takes a null word. The word is not copied, so it must last as long as the plan.
 */
bool job_plan_set(struct job_plan *plan, const struct setting *setting, const char *word,
                  struct error *err);

/* Does the same for a text such as "solve" or "cell=8mm", and also fails for an unknown name. */
bool job_plan_set_text(struct job_plan *plan, const char *text, struct error *err);

/* Fails if a setting was given that does not apply to the plan's format. */
bool job_plan_check(const struct job_plan *plan, struct error *err);

/* Fails, in source->err, if the header of the current maze shows that the format cannot take it. */
bool job_plan_accepts(const struct job_plan *plan, const struct source *source);

#endif
