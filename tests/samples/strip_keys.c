/*
 * A whole filter on format/ alone: passes mazes on without the keys that say how they were made.
 * Put it beside a copy of that folder, and compile it with every C file in there.
 */
#include "format/reader.h"
#include "format/writer.h"

#include <stdio.h>

int main(void)
{
    struct error err = {0};
    struct sink out = {.err = &err, .name = "stdout", .stream = stdout};
    struct reader reader;
    reader_start(&reader, (struct lines){"stdin", .err = &err, .stream = stdin});
    while (reader.source.next_maze(&reader.source)) {
        reader.header.keys.count = 0;
        source_write(&reader.source, &out);
    }
    sink_flush(&out);
    sink_free(&out);
    reader_free(&reader);
    if (err.failed)
        fprintf(stderr, "strip_keys: %s\n", err.text);
    return err.failed;
}
