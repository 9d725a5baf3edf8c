/* Finds or creates the second file that an output refers to. */
#include "companion.h"

#include "src/cli/read_set.h"

#include <sys/stat.h>

/* The user may have edited a file that already exists, so it is never replaced. */
static bool write_if_missing(const struct companion *companion, const void *settings,
                             struct error *err)
{
    struct stat there;
    struct output output;
    if (!companion->write || lstat(companion->path, &there) == 0)
        return true;
    if (!output_open(&output, companion->path, err))
        return false;
    companion->write(&output.sink, settings);
    return output_close(&output);
}

static bool check_different_files(const char *path, const char *output_path, struct error *err)
{
    struct read_set read = {0};
    bool different =
        read_set_add(&read, path, err) && (!output_path || read_set_check(&read, output_path, err));
    free(read.files.items);
    return different;
}

bool companion_place(struct companion *companion, char path[MAX_PATH], const char *output_path,
                     const void *settings, struct error *err)
{
    bool has_folder = output_path && output_is_file(output_path);
    if (!has_folder && companion->write) {
        companion->path = NULL;
        return true;
    }
    companion->path = path;
    return path_beside(path, has_folder ? output_path : "", companion->name, err) &&
           write_if_missing(companion, settings, err) &&
           check_different_files(path, output_path, err);
}
