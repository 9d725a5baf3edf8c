/* Compares a program's outputs with its inputs. Only regular files are recorded. */
#include "cli.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int compare_files(const void *first, const void *second)
{
    const struct read_file *a = first;
    const struct read_file *b = second;
    if (a->device != b->device)
        return a->device < b->device ? -1 : 1;
    return (a->inode > b->inode) - (a->inode < b->inode);
}

static bool refuse(const char *name, struct error *err)
{
    return fail_at(err, name, 0, "is both an input and the output");
}

bool read_set_add(struct read_set *set, const char *path, struct error *err)
{
    bool is_stdin = strcmp(path, "-") == 0;
    struct stat input;
    struct stat output;
    if ((is_stdin ? fstat(STDIN_FILENO, &input) : stat(path, &input)) != 0 ||
        !S_ISREG(input.st_mode))
        return true;
    if (fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == input.st_dev &&
        output.st_ino == input.st_ino)
        return refuse(is_stdin ? "stdin" : path, err);
    struct read_file file = {input.st_dev, input.st_ino};
    set->sorted = false;
    return ARRAY_PUSH(set->files, file, err);
}

bool read_set_check(struct read_set *set, const char *path, struct error *err)
{
    struct stat output;
    if (set->files.count == 0 || stat(path, &output) != 0)
        return true;
    /* Sort for a binary search, since there may be an input and an output file for every maze. */
    if (!set->sorted)
        qsort(set->files.items, set->files.count, sizeof(struct read_file), compare_files);
    set->sorted = true;
    struct read_file file = {output.st_dev, output.st_ino};
    return !bsearch(&file, set->files.items, set->files.count, sizeof file, compare_files) ||
           refuse(path, err);
}

bool stdout_appends(void)
{
    int flags = fcntl(STDOUT_FILENO, F_GETFL);
    return flags >= 0 && flags & O_APPEND;
}
