/* Reads lines or bytes through one buffer, from a FILE, from memory or from a function. */
#include "lines.h"

#include "characters.h"

#include <errno.h>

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
    lines->stream = is_stdin ? stdin : fopen(path, "rb");
    lines->is_opened_here = true;
    return lines->stream || fail_system(lines->err, path, errno);
}

/*
 * Someone else's stream is read only to the end of a line. fread would wait for more input than
 * that, and would take bytes that belong to the stream's next reader.
 */
static size_t read_stream(struct lines *lines, char *room)
{
    size_t got = lines->is_opened_here ? fread(room, 1, READ_SIZE, lines->stream) : 0;
    for (int byte = 0; !lines->is_opened_here && got < READ_SIZE && byte != '\n' &&
                       (byte = getc(lines->stream)) != EOF;)
        room[got++] = (char)byte;
    if (ferror(lines->stream))
        fail_system(lines->err, lines->name, errno);
    return got;
}

/* Reads at most READ_SIZE bytes from whichever input was chosen, and returns how many. */
static size_t read_some(struct lines *lines, char *room)
{
    if (lines->stream)
        return read_stream(lines, room);
    if (lines->read)
        return lines->read(lines->context, room, READ_SIZE, lines->err);
    size_t got = MIN(lines->memory_size, READ_SIZE);
    memcpy(room, lines->memory, got);
    lines->memory += got;
    lines->memory_size -= got;
    return got;
}

/* Adds to the buffer only what is ready, so a line in a pipe is seen as soon as it is written. */
static bool read_more(struct lines *lines)
{
    if (lines->exhausted || lines->err->failed)
        return false;
    if (lines->position > 0) {
        memmove(lines->buffer.items, lines->buffer.items + lines->position, waiting(lines));
        lines->buffer.count = waiting(lines);
        lines->position = 0;
    }
    if (!ARRAY_RESERVE(lines->buffer, lines->buffer.count + READ_SIZE + 1, lines->err))
        return false;
    size_t got = read_some(lines, lines->buffer.items + lines->buffer.count);
    if (lines->err->failed)
        return false;
    lines->buffer.count += got;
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

const char *lines_block(struct lines *lines, size_t *size)
{
    *size = lines_peek(lines, 0) == EOF ? 0 : waiting(lines);
    return *size ? (const char *)lines_bytes(lines, *size) : NULL;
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
    if (lines->is_opened_here && lines->stream && lines->stream != stdin)
        fclose(lines->stream);
    free(lines->buffer.items);
    *lines = (struct lines){0};
}
