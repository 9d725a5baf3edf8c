/* Writes out the buffer of a sink, and makes it grow. The quick paths are inline in sink.h. */
#include "sink.h"

#include "characters.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WRITE_SIZE = 1 << 16, LEAST_IN_MEMORY = 256 };

bool sink_flush(struct sink *sink)
{
    if (!sink->name)
        return !sink->err->failed;
    if (sink->before_write && sink->bytes.count)
        sink->before_write();
    if (sink->stream && sink->bytes.count &&
        fwrite(sink->bytes.items, 1, sink->bytes.count, sink->stream) != sink->bytes.count)
        fail_system(sink->err, sink->name, errno);
    for (size_t done = 0; !sink->stream && done < sink->bytes.count;) {
        ssize_t wrote = write(sink->fd, sink->bytes.items + done, sink->bytes.count - done);
        if (wrote < 0) {
            fail_system(sink->err, sink->name, errno);
            break;
        }
        done += (size_t)wrote;
    }
    sink->flushed += sink->bytes.count;
    sink->bytes.count = 0;
    return !sink->err->failed;
}

bool sink_make_room(struct sink *sink, size_t size)
{
    if (sink->err->failed || !sink_flush(sink))
        return false;
    size_t needed =
        sink->name ? MAX(size + 1, WRITE_SIZE) : MAX(sink->bytes.count + size + 1, LEAST_IN_MEMORY);
    return ARRAY_RESERVE(sink->bytes, needed, sink->err);
}

void put_number(struct sink *sink, uint64_t number)
{
    char digits[MAX_DIGITS];
    const char *first = spell_number(number, digits + MAX_DIGITS);
    put_bytes(sink, first, (size_t)(digits + MAX_DIGITS - first));
}

void put_format(struct sink *sink, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, values);
    va_end(values);
    char *room = sink_room(sink, size + 1);
    if (!room)
        return;
    va_start(values, format);
    vsnprintf(room, size + 1, format, values);
    va_end(values);
    sink_keep(sink, room + size);
}

static bool always_appends(int fd)
{
    struct stat file;
    return fstat(fd, &file) == 0 && S_ISREG(file.st_mode) && (fcntl(fd, F_GETFL) & O_APPEND);
}

int64_t sink_position(const struct sink *sink)
{
    if (!sink->name)
        return (int64_t)sink->bytes.count;
    off_t written = sink->stream ? ftello(sink->stream) : lseek(sink->fd, 0, SEEK_CUR);
    if (written < 0 || always_appends(sink->stream ? fileno(sink->stream) : sink->fd))
        return -1;
    return written + (int64_t)sink->bytes.count;
}

/* Does for a stream what pwrite does for a descriptor. On failure, errno says why. */
static bool overwrite_stream(FILE *stream, off_t position, const void *bytes, size_t size)
{
    off_t end = ftello(stream);
    return end >= 0 && fseeko(stream, position, SEEK_SET) == 0 &&
           fwrite(bytes, 1, size, stream) == size && fseeko(stream, end, SEEK_SET) == 0;
}

void sink_overwrite(struct sink *sink, int64_t position, const void *bytes, size_t size)
{
    if (!sink_flush(sink))
        return;
    if (!sink->name) {
        memcpy(sink->bytes.items + position, bytes, size);
        return;
    }
    bool ok = sink->stream ? overwrite_stream(sink->stream, (off_t)position, bytes, size)
                           : pwrite(sink->fd, bytes, size, (off_t)position) == (ssize_t)size;
    if (!ok)
        fail_system(sink->err, sink->name, errno);
}

void sink_free(struct sink *sink)
{
    free(sink->bytes.items);
    sink->bytes.items = NULL;
    sink->bytes.count = sink->bytes.capacity = 0;
}
