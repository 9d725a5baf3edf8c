/* Reads lines or bytes through one buffer, from a descriptor, a FILE or memory. */
#include "lines.h"

#include "characters.h"
#include "sink.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 16 };

/* Returns how many bytes of the buffer have not been consumed yet. */
static size_t waiting(const struct lines *lines)
{
    return lines->buffer.count - lines->position;
}

bool lines_open(struct lines *lines, const char *path)
{
    bool is_stdin = strcmp(path, "-") == 0;
    lines->name = is_stdin ? "stdin" : path;
    lines->fd = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    lines->owns_fd = !is_stdin && lines->fd >= 0;
    return lines->fd >= 0 || fail_system(lines->err, path, errno);
}

/*
 * Reads from a FILE up to the end of a line. fread would wait for more input than that, and would
 * take bytes that belong to the stream's next reader.
 */
static ssize_t read_stream(FILE *stream, char *room)
{
    ssize_t got = 0;
    int byte = 0;
    flockfile(stream);
    while (got < READ_SIZE && byte != '\n' && (byte = getc_unlocked(stream)) != EOF)
        room[got++] = (char)byte;
    funlockfile(stream);
    return byte == EOF && ferror(stream) ? -1 : got;
}

/* Works like read(), for at most READ_SIZE bytes from whichever input was chosen. */
static ssize_t read_some(struct lines *lines, char *room)
{
    if (lines->stream)
        return read_stream(lines->stream, room);
    if (!lines->memory)
        return read(lines->fd, room, READ_SIZE);
    size_t got = MIN(lines->memory_size, READ_SIZE);
    memcpy(room, lines->memory, got);
    lines->memory += got;
    lines->memory_size -= got;
    return (ssize_t)got;
}

/*
 * Flushes the output unless more input is ready, so that a batch is still written in large pieces.
 * If poll cannot tell, the output is flushed. Returns false if that fails.
 */
static bool flush_before_waiting(struct lines *lines)
{
    if (!lines->output || lines->output->bytes.count == 0)
        return true;
    struct pollfd input = {.fd = lines->fd, .events = POLLIN};
    bool is_ready = poll(&input, 1, 0) > 0 && (input.revents & POLLIN);
    return is_ready || sink_flush(lines->output);
}

/* Adds to the buffer only what is ready, so a line in a pipe is seen as soon as it is written. */
static bool read_more(struct lines *lines)
{
    if (lines->exhausted || lines->err->failed || !flush_before_waiting(lines))
        return false;
    if (lines->position > 0) {
        memmove(lines->buffer.items, lines->buffer.items + lines->position, waiting(lines));
        lines->buffer.count = waiting(lines);
        lines->position = 0;
    }
    if (!ARRAY_RESERVE(lines->buffer, lines->buffer.count + READ_SIZE + 1, lines->err))
        return false;
    ssize_t got = read_some(lines, lines->buffer.items + lines->buffer.count);
    if (got < 0)
        return fail_system(lines->err, lines->name, errno);
    lines->buffer.count += (size_t)got;
    lines->exhausted = got == 0;
    return got > 0;
}

int lines_peek(struct lines *lines, size_t ahead)
{
    while (waiting(lines) <= ahead)
        if (!read_more(lines))
            return EOF;
    return (unsigned char)lines->buffer.items[lines->position + ahead];
}

int lines_byte(struct lines *lines)
{
    int byte = lines_peek(lines, 0);
    lines->position += byte != EOF;
    return byte;
}

const uint8_t *lines_bytes(struct lines *lines, size_t size)
{
    if (lines_peek(lines, size - 1) == EOF)
        return NULL;
    lines->position += size;
    return (const uint8_t *)lines->buffer.items + lines->position - size;
}

bool lines_match(struct lines *lines, size_t ahead, const char *bytes)
{
    while (*bytes)
        if (lines_peek(lines, ahead++) != (unsigned char)*bytes++)
            return false;
    return true;
}

void lines_skip_byte_order_mark(struct lines *lines)
{
    while (lines_match(lines, 0, "\xef\xbb\xbf"))
        lines->position += 3;
}

/*
 * Returns the length of the next line. It stops just past the limit, in case the line never ends.
 */
static size_t measure_line(struct lines *lines)
{
    size_t searched = 0;
    do {
        const char *line = lines->buffer.items + lines->position;
        const char *end = memchr(line + searched, '\n', waiting(lines) - searched);
        if (end)
            return (size_t)(end - line);
        searched = waiting(lines);
    } while (searched <= lines->limit + 1 && read_more(lines));
    return searched;
}

bool lines_next(struct lines *lines)
{
    lines_skip_byte_order_mark(lines);
    if (lines->err->failed || lines_peek(lines, 0) == EOF)
        return false;
    size_t length = measure_line(lines);
    if (lines->err->failed)
        return false;
    char *text = lines->buffer.items + lines->position;
    lines->position += MIN(length + 1, waiting(lines));
    lines->number++;

    for (char *nul = text; (nul = memchr(nul, '\0', length - (size_t)(nul - text)));) {
        if (!lines->takes_any_bytes)
            return LINES_FAIL(lines, "NUL byte: this is binary or UTF-16, not UTF-8 text");
        *nul = '\x1a';
    }
    if (length > lines->limit && length - (text[length - 1] == '\r') > lines->limit)
        return LINES_FAIL(lines, "line is longer than %zu MiB", lines->limit / MIB);
    lines->spaces_after = 0;
    for (; length > 0 && (is_blank(text[length - 1]) || text[length - 1] == '\r'); length--)
        lines->spaces_after = text[length - 1] == ' ' ? lines->spaces_after + 1 : 0;
    if (!lines->takes_any_bytes && memchr(text, '\r', length))
        return LINES_FAIL(lines, "carriage return inside a line: lines must end in LF or CRLF");
    text[length] = '\0';
    lines->text = text;
    lines->length = length;
    return true;
}

void lines_free(struct lines *lines)
{
    if (lines->owns_fd)
        close(lines->fd);
    free(lines->buffer.items);
    *lines = (struct lines){0};
}
