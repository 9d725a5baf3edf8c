/* The library's calls that read and write maze1 text. */
#include "results.h"

#include "format/reader.h"
#include "src/maze/cells.h"

struct maze_reader {
    struct reader reader;
    struct error err; /* A failure stays, so every later call fails in the same way. */
};

/* Takes a file or some bytes, of which the caller has checked that one is not null. */
static struct maze_reader *open_reader(FILE *file, const char *bytes, size_t size,
                                       struct error *err, struct maze_error *error)
{
    struct maze_reader *reader = err->failed ? NULL : allocate(1, sizeof *reader, err);
    if (reader)
        reader_start(&reader->reader,
                     (struct lines){"the input", .err = &reader->err, file, bytes, size});
    report(err, NULL, error);
    return reader;
}

struct maze_reader *maze_reader_open(FILE *file, struct maze_error *error)
{
    struct error err;
    error_start(&err);
    require(file, "file", &err);
    return open_reader(file, NULL, 0, &err, error);
}

struct maze_reader *maze_reader_open_memory(const void *bytes, size_t size,
                                            struct maze_error *error)
{
    struct error err;
    error_start(&err);
    require(bytes, "text", &err);
    return open_reader(NULL, bytes, size, &err, error);
}

struct maze *maze_reader_next(struct maze_reader *reader, struct maze_error *error)
{
    if (!reader) {
        struct error err;
        error_start(&err);
        require(reader, "reader", &err);
        report(&err, NULL, error);
        return NULL;
    }
    struct source *source = &reader->reader.source;
    if (!source->next_maze(source)) {
        report(&reader->err, NULL, error);
        return NULL;
    }
    struct maze loaded = {0};
    maze_load(&loaded, source);
    struct maze *maze = hand_over(&loaded, &reader->err, error);
    maze_release(&loaded);
    return maze;
}

void maze_reader_close(struct maze_reader *reader)
{
    if (reader)
        reader_free(&reader->reader);
    free(reader);
}

bool maze_write(const struct maze *maze, FILE *file, struct maze_error *error)
{
    struct error err;
    error_start(&err);
    struct sink out = sink_for_file(file, &err);
    if (require(maze, "maze", &err))
        put_record(maze, &out);
    finish_file(&out);
    return report(&err, NULL, error);
}

char *maze_write_memory(const struct maze *maze, size_t *size, struct maze_error *error)
{
    struct error err;
    error_start(&err);
    struct sink out = memory_sink(&err);
    if (require(maze, "maze", &err))
        put_record(maze, &out);
    char *bytes = finish_memory(&out, size);
    report(&err, NULL, error);
    return bytes;
}
