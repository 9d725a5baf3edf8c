/*
 * A sink is buffered output, to a file or to memory. Unlike stdio, it lets the caller build a row
 * directly in its buffer, and it keeps the cause of the first failed write. Every call is safe
 * after a failure, so a caller can write freely and test sink->err->failed now and then.
 */
#ifndef BASE_SINK_H
#define BASE_SINK_H

#include "array.h"

#include <stdio.h>
#include <string.h>

struct sink;

/* A way to write a file without stdio. Each call leaves the cause of a failure in errno. */
struct sink_device {
    bool (*write)(const struct sink *sink, const char *bytes, size_t size);
    /* Returns the position of the next write, or -1 if the file cannot go back. */
    int64_t (*position)(const struct sink *sink);
    bool (*overwrite)(const struct sink *sink, int64_t position, const void *bytes, size_t size);
};

/* With neither a stream nor a device, a sink keeps everything in `bytes`. */
struct sink {
    struct error *err;
    const char *name; /* of the file, for messages */
    FILE *stream;
    const struct sink_device *device;
    int handle;        /* tells the device which file is meant */
    bool holds_back;   /* only sink_flush writes to the stream, and a full buffer grows instead */
    ARRAY(char) bytes; /* that have not been written out yet */
    uint64_t flushed;  /* how many have been written out */
};

/* Returns a sink that collects its output in `bytes`. Release it with sink_free. */
static inline struct sink memory_sink(struct error *err)
{
    return (struct sink){.err = err};
}

/* Used only by sink_room. Flushes or enlarges the buffer so that `size` more bytes fit. */
bool sink_make_room(struct sink *sink, size_t size);

/* Returns room for `size` bytes, or null on failure. Write there, and then call sink_keep. */
static inline char *sink_room(struct sink *sink, size_t size)
{
    if (size >= sink->bytes.capacity - sink->bytes.count && !sink_make_room(sink, size))
        return NULL;
    return sink->bytes.items + sink->bytes.count;
}

/* Adds to the output what was written in the room from sink_room, up to `end`. */
static inline void sink_keep(struct sink *sink, const char *end)
{
    sink->bytes.count = (size_t)(end - sink->bytes.items);
}

/* The put_ functions add to the output. None of them adds a NUL. */
static inline void put_bytes(struct sink *sink, const void *bytes, size_t size)
{
    char *room = size ? sink_room(sink, size) : NULL;
    if (room) {
        memcpy(room, bytes, size);
        sink_keep(sink, room + size);
    }
}

static inline void put_char(struct sink *sink, int character)
{
    put_bytes(sink, &(char){(char)character}, 1);
}

static inline void put_text(struct sink *sink, const char *text)
{
    put_bytes(sink, text, strlen(text));
}

void put_number(struct sink *sink, uint64_t number);
void put_format(struct sink *sink, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns how many bytes have been put so far. */
static inline uint64_t sink_offset(const struct sink *sink)
{
    return sink->flushed + sink->bytes.count;
}

/* Writes out the buffer, even after a failure elsewhere. Returns false if anything has failed. */
bool sink_flush(struct sink *sink);

/*
 * Returns the place at which the next byte will go, for sink_overwrite, or -1 if the sink's device
 * cannot go back. ISO C cannot tell whether a stream can, so a sink holds back its bytes from here
 * on.
 */
int64_t sink_position(struct sink *sink);

/* Replaces bytes that were put earlier, from `position` on. It does nothing after a failure. */
void sink_overwrite(struct sink *sink, int64_t position, const void *bytes, size_t size);

/* Frees the buffer without writing it. The caller must close the file. */
void sink_free(struct sink *sink);

#endif
