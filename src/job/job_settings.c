/* Stores a job's settings, and refuses the settings and the mazes that its format cannot take. */
#include "job.h"

void job_note_setting(struct job *job, const struct setting *setting)
{
    if (!job->first_given)
        job->first_given = setting;
    for (int bit = 0; bit < MAX_FEATURES; bit++)
        if ((setting->needs & 1U << bit) && !job->needed_by[bit])
            job->needed_by[bit] = setting;
}

static bool refuse_unknown_setting(const struct setting *table, const char *name, struct error *err)
{
    struct suggestion near = suggestion_start(name, strlen(name), "");
    for (const struct setting *setting = table; setting->name; setting++)
        suggestion_offer(&near, setting->name);
    return fail(err, "unknown setting '%s'%s", name, near.text);
}

bool job_set_text(struct job *job, const char *text, struct error *err)
{
    size_t length = strcspn(text, "=");
    const char *word = text[length] == '=' ? text + length + 1 : NULL;
    char name[41]; /* No setting has a name this long, so one that is cut short stays unknown. */
    snprintf(name, sizeof name, "%.*s", (int)MIN(length, sizeof name - 1), text);

    const struct setting *setting = setting_find(job->table, name);
    if (!setting)
        return refuse_unknown_setting(job->table, name, err);
    if (setting->type == SETTING_FLAG && word)
        return fail(err, SETTING("%s") " takes no value", setting->name);
    if (setting->type != SETTING_FLAG && !word)
        return fail(err, SETTING("%s") " needs a value", setting->name);
    job_note_setting(job, setting);
    return setting_parse(setting, job->values, word, err);
}

static bool takes_setting(const void *row, const void *context)
{
    const struct file_format *format = row;
    const struct setting *setting = context;
    return (format->features & setting->needs) == setting->needs;
}

bool job_check(const struct job *job, struct error *err)
{
    for (int bit = 0; bit < MAX_FEATURES; bit++) {
        const struct setting *setting = job->needed_by[bit];
        if (setting && !takes_setting(job->format, setting)) {
            struct name_list suitable = names_join(job->formats, takes_setting, setting);
            return fail(err, SETTING("%s") " does not apply to %s, only to %s", setting->name,
                        job->format->id.name, suitable.text);
        }
    }
    return true;
}

static bool shows_grid(const void *row, const void *grid)
{
    const struct file_format *format = row;
    return !format->shows || format->shows(grid);
}

bool job_accepts(const struct job *job, const struct source *source)
{
    const struct file_format *format = job->format;
    const struct grid *grid = source->header->board.grid;
    if (shows_grid(format, grid))
        return !format->accepts || format->accepts(source, job->settings);
    struct name_list suitable = names_join(job->formats, shows_grid, grid);
    const char *advice = *suitable.text ? ": give " SHORT_SETTING("format") " with one of " : "";
    return SOURCE_FAIL(source, "%s cannot show %s %s maze%s%s", format->id.name, article_for(grid),
                       grid->id.name, advice, suitable.text);
}
