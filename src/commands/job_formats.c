/* Chooses a program's format, from -f or from the extension of -o. */
#include "jobs.h"

#include <strings.h>

/* Words to put at the end of a refusal. */
struct advice {
    char text[80];
};

static struct advice name_other_program(const struct job_command *command,
                                        const struct file_format *format)
{
    struct advice advice;
    snprintf(advice.text, sizeof advice.text, "; %s is written by %s", format->id.name,
             command->other_program);
    return advice;
}

bool parse_format(const struct setting *setting, void *values, const char *word, struct error *err)
{
    struct job_command *command = values;
    const struct file_format *other = names_look_up(command->other_formats, word);
    if (other && !names_look_up(setting->choices, word)) {
        struct advice advice = name_other_program(command, other);
        names_refuse(setting->choices, "--format", word, advice.text, err);
    } else {
        command->job.format = word_to_choice(setting->name, word, setting->choices, err);
    }
    return !err->failed;
}

bool parse_output(const struct setting *setting, void *values, const char *word, struct error *err)
{
    struct job_command *command = values;
    command->path = strcmp(word, "-") == 0 || strcmp(word, "/dev/stdout") == 0 ? NULL : word;
    return *word || fail(err, "--%s needs a file name", setting->name);
}

/* Returns what follows the last dot of the file's name, or null. ".png" alone has no extension. */
static const char *extension_of(const char *path)
{
    if (!path)
        return NULL;
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot + 1 : NULL;
}

const struct file_format *format_for_path(name_table *table, const char *path)
{
    const char *extension = extension_of(path);
    if (!table || !extension)
        return NULL;
    const struct file_format *format = NULL;
    for (size_t i = 0; (format = table(i)); i++)
        if (format->extension && strcasecmp(format->extension, extension) == 0)
            return format;
    return NULL;
}

static struct advice advise_on_extension(const struct job_command *command, const char *extension)
{
    const struct file_format *format = format_for_path(command->other_formats, command->path);
    if (format)
        return name_other_program(command, format);
    struct suggestion near = suggestion_start(extension, strlen(extension), ".");
    for (size_t i = 0; (format = command->job.formats(i)); i++)
        if (format->extension)
            suggestion_offer(&near, format->extension);
    struct advice advice;
    snprintf(advice.text, sizeof advice.text, "%s", near.text);
    return advice;
}

bool job_choose_format(struct job_command *command, struct error *err)
{
    struct job *job = &command->job;
    const char *extension = extension_of(command->path);
    if (!job->format)
        job->format =
            extension ? format_for_path(job->formats, command->path) : command->default_format;
    if (job->format)
        return true;
    struct name_list known = names_join(job->formats, NULL, NULL);
    if (!extension)
        return fail(err, "give -f with one of %s", known.text);
    struct advice advice = advise_on_extension(command, extension);
    return fail(err, "no format is known by .%.40s: give -f with one of %s%s", extension,
                known.text, advice.text);
}
