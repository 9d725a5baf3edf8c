/* The POSIX calls behind a sink's device. */
#include "descriptor.h"

#include "progress.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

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
