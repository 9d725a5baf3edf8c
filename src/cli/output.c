/* Writes to a descriptor, and to a named file through a temporary one, called the draft. */
#include "output.h"

#include "progress.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, PERMISSION_BITS = 07777 };

static bool write_all(const struct sink *sink, const char *bytes, size_t size)
{
    for (ssize_t wrote; size > 0; bytes += wrote, size -= (size_t)wrote)
        if ((wrote = write(sink->handle, bytes, size)) < 0)
            return false;
    return true;
}

static bool write_to_terminal(const struct sink *sink, const char *bytes, size_t size)
{
    progress_stop();
    return write_all(sink, bytes, size);
}

static int64_t find_position(const struct sink *sink)
{
    struct stat file;
    bool always_appends = fstat(sink->handle, &file) == 0 && S_ISREG(file.st_mode) &&
                          (fcntl(sink->handle, F_GETFL) & O_APPEND);
    return always_appends ? -1 : lseek(sink->handle, 0, SEEK_CUR);
}

static bool overwrite(const struct sink *sink, int64_t position, const void *bytes, size_t size)
{
    return pwrite(sink->handle, bytes, size, (off_t)position) == (ssize_t)size;
}

struct sink descriptor_sink(int fd, const char *name, struct error *err)
{
    static const struct sink_device file = {write_all, find_position, overwrite};
    static const struct sink_device terminal = {write_to_terminal, find_position, overwrite};
    return (struct sink){err, name, .device = isatty(fd) ? &terminal : &file, .handle = fd};
}

static const int fatal_signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGPIPE, SIGTERM,
                                    SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

/* The draft's name is global so that a signal handler can remove the file. */
static char draft[MAX_PATH];
static volatile sig_atomic_t draft_exists;

static void remove_draft_and_die(int signal_number)
{
    if (draft_exists)
        unlink(draft);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

/*
 * Signals are blocked meanwhile, or one could arrive before the handler knows that the file exists.
 */
static int create_draft(void)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        if (signal(fatal_signals[i], remove_draft_and_die) == SIG_IGN)
            signal(fatal_signals[i], SIG_IGN); /* an ignored signal stays so, as under nohup */
    int fd = mkstemp(draft);
    draft_exists = fd >= 0;
    sigprocmask(SIG_SETMASK, &before, NULL);
    return fd;
}

/*
 * Replaces the last part of a path, or all of it if `name` is absolute. On failure it sets errno.
 */
static bool set_file_name(char path[MAX_PATH], const char *name)
{
    const char *slash = strrchr(path, '/');
    size_t kept = slash && name[0] != '/' ? (size_t)(slash + 1 - path) : 0;
    errno = ENAMETOOLONG;
    return (size_t)snprintf(path + kept, MAX_PATH - kept, "%s", name) < MAX_PATH - kept;
}

/* Whether a path names a descriptor that is already open. That must not be replaced by a rename. */
static bool names_a_descriptor(const char *path)
{
    return strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0 ||
           strncmp(path, "/proc/self/fd/", strlen("/proc/self/fd/")) == 0 ||
           strcmp(path, "/dev/stdout") == 0 || strcmp(path, "/dev/stderr") == 0;
}

/* Follows symbolic links. realpath would fail if the last one points to a file not yet made. */
static bool follow_links(char path[MAX_PATH])
{
    for (int links = 0; links < MAX_LINKS; links++) {
        char link[MAX_PATH];
        ssize_t length = names_a_descriptor(path) ? -1 : readlink(path, link, sizeof link - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        if (!set_file_name(path, link))
            return false;
    }
    errno = ELOOP;
    return false;
}

bool path_beside(char beside[MAX_PATH], const char *path, const char *name, struct error *err)
{
    beside[0] = '\0';
    return (set_file_name(beside, path) && set_file_name(beside, name)) ||
           fail_system(err, name, errno);
}

bool output_is_file(const char *path)
{
    char target[MAX_PATH] = "";
    struct stat old;
    return set_file_name(target, path) && follow_links(target) && !names_a_descriptor(target) &&
           (stat(path, &old) != 0 || S_ISREG(old.st_mode));
}

static mode_t new_file_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Returns a descriptor, or -1 with errno set. */
static int open_target(struct output *output, const char *path)
{
    char *target = output->target;
    struct stat old;
    if (!set_file_name(target, path) || !follow_links(target))
        return -1;
    bool exists = stat(path, &old) == 0;
    if (!output_is_file(path)) {
        target[0] = '\0';
        return open(path, O_WRONLY | O_APPEND);
    }
    /* Refuse a file that is not writable, since a rename would replace it regardless. */
    if (exists ? access(target, W_OK) != 0 : errno != ENOENT)
        return -1;
    output->replaces = exists;
    memcpy(draft, target, MAX_PATH);
    int fd = set_file_name(draft, ".maze-XXXXXX") ? create_draft() : -1;
    if (fd < 0)
        return -1;
    /*
     * Keep the old file's mode, owner and group. Only root can set the owner. If the group cannot
     * be kept either, the new group gets no permission that other users lack.
     */
    mode_t mode = exists ? old.st_mode & PERMISSION_BITS : new_file_mode();
    if (exists && fchown(fd, old.st_uid, old.st_gid) != 0 && fchown(fd, (uid_t)-1, old.st_gid) != 0)
        mode &= ~(mode_t)S_IRWXG | (mode & S_IRWXO) << 3;
    fchmod(fd, mode); /* a file system without modes refuses this, harmlessly */
    return fd;
}

bool output_open(struct output *output, const char *path, struct error *err)
{
    output->target[0] = '\0';
    output->replaces = false;
    int fd = open_target(output, path);
    if (fd < 0)
        return fail_system(err, path, errno);
    output->sink = descriptor_sink(fd, path, err);
    return true;
}

bool output_close(struct output *output)
{
    struct sink *sink = &output->sink;
    /*
     * After a power cut, the rename may be on the disk while the data is not, which would lose both
     * the old file and the new. So the data is synced first, but only if there is an old file to
     * lose, since syncing is slow. EINVAL means that this file system cannot sync.
     */
    if (sink_flush(sink) && output->replaces && fsync(sink->handle) != 0 && errno != EINVAL)
        fail_system(sink->err, sink->name, errno);
    sink_free(sink);
    if (close(sink->handle) != 0)
        fail_system(sink->err, sink->name, errno);
    if (draft_exists && !sink->err->failed && rename(draft, output->target) != 0)
        fail_system(sink->err, sink->name, errno);
    if (draft_exists && sink->err->failed)
        unlink(draft);
    draft_exists = false;
    return !sink->err->failed;
}
