/*
 * Fuzzes the maze1 reader. Every record that it accepts is written again and passed to exercise().
 */
#include "exercise.h"

#include "format/reader.h"
#include "format/writer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error err = {0};
    struct sink records = memory_sink(&err);
    struct reader reader;
    size_t whole = 0;
    reader_start(&reader, open_bytes(data, size, &err));
    while (reader.source.next_maze(&reader.source) && source_write(&reader.source, &records))
        whole = records.bytes.count;
    reader_free(&reader);
    records.bytes.count = whole;
    exercise(&records);
    sink_free(&records);
    return 0;
}
