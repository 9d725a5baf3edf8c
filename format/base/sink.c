/* Writes out the buffer of a sink, and makes it grow. The quick paths are inline in sink.h. */
#include "sink.h"

#include "characters.h"

#include <errno.h>
#include <stdarg.h>

enum { WRITE_SIZE = 1 << 16, LEAST_IN_MEMORY = 256 };

static bool has_file(const struct sink *sink)
{
    return sink->stream || sink->device;
}

bool sink_flush(struct sink *sink)
{
    size_t size = sink->bytes.count;
    if (size == 0 || !has_file(sink))
        return !sink->err->failed;
    if (sink->device ? !sink->device->write(sink, sink->bytes.items, size)
                     : fwrite(sink->bytes.items, 1, size, sink->stream) != size)
        fail_system(sink->err, sink->name, errno);
    sink->flushed += size;
    sink->bytes.count = 0;
    return !sink->err->failed;
}

bool sink_make_room(struct sink *sink, size_t size)
{
    if (sink->err->failed || (!sink->holds_back && !sink_flush(sink)))
        return false;
    size_t least = has_file(sink) ? WRITE_SIZE : LEAST_IN_MEMORY;
    return ARRAY_RESERVE(sink->bytes, MAX(sink->bytes.count + size + 1, least), sink->err);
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

int64_t sink_position(struct sink *sink)
{
    sink->holds_back = !sink->device;
    int64_t written = sink->device ? sink->device->position(sink) : 0;
    return written < 0 ? -1 : written + (int64_t)sink->bytes.count;
}

void sink_overwrite(struct sink *sink, int64_t position, const void *bytes, size_t size)
{
    if (!sink->device && !sink->err->failed)
        memcpy(sink->bytes.items + position, bytes, size);
    else if (sink->device && sink_flush(sink) &&
             !sink->device->overwrite(sink, position, bytes, size))
        fail_system(sink->err, sink->name, errno);
}

void sink_free(struct sink *sink)
{
    free(sink->bytes.items);
    sink->bytes.items = NULL;
    sink->bytes.count = sink->bytes.capacity = 0;
}
