#include "results.h"

#include "src/codec/escape.h"
#include "src/maze/cells.h"

#include <errno.h>

static void copy_message(struct maze_error *error, const char *message)
{
    char safe[sizeof(struct error) * ESCAPE_GROWTH];
    char cut[sizeof(struct error)];
    snprintf(cut, sizeof cut, "%s", message);
    *escape_controls(safe, cut) = '\0';
    spell_settings(safe, AS_FIELDS);

    /* A message that is too long loses whole characters, so that it is still UTF-8. */
    size_t size = MIN(strlen(safe), sizeof error->text - 1);
    while (((unsigned char)safe[size] & 0xc0) == 0x80)
        size--;
    memcpy(error->text, safe, size);
    error->text[size] = '\0';
}

bool report(const struct error *err, const char *remark, struct maze_error *error)
{
    if (!error)
        return !err->failed;
    error->failed = err->failed;
    error->text[0] = '\0';
    if (err->failed || (remark && *remark))
        copy_message(error, err->failed ? err->text : remark);
    return !err->failed;
}

struct maze *hand_over(struct maze *maze, struct error *err, struct maze_error *error)
{
    struct maze *kept = err->failed ? NULL : allocate(1, sizeof *kept, err);
    if (kept) {
        *kept = *maze;
        *maze = (struct maze){0};
    }
    report(err, NULL, error);
    return kept;
}

bool require(const void *argument, const char *name, struct error *err)
{
    return argument || fail(err, "the %s is null", name);
}

bool require_cell(const struct maze *maze, int x, int y, struct error *err)
{
    return require(maze, "maze", err) &&
           (maze_has_cell(maze, x, y) || fail(err, "the maze has no cell at %d,%d", x, y));
}

struct sink sink_for_file(FILE *file, struct error *err)
{
    require(file, "file", err);
    return (struct sink){.err = err, .name = "the output", .stream = file};
}

void finish_file(struct sink *sink)
{
    if (sink->stream && sink_flush(sink) && fflush(sink->stream) != 0)
        fail_system(sink->err, sink->name, errno);
    sink_free(sink);
}

char *finish_memory(struct sink *sink, size_t *size)
{
    put_char(sink, '\0');
    if (sink->err->failed)
        sink_free(sink);
    if (size)
        *size = sink->err->failed ? 0 : sink->bytes.count - 1;
    return sink->bytes.items;
}
