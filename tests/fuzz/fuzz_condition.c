/* Parses any text as a condition of maze-pick, and picks from two small mazes if it is valid. */
#include "exercise.h"

#include "format/reader.h"
#include "src/pick/pick.h"

static const char mazes[] =
    "maze1 square 2 2 start=0,0 goal=1,1 algorithm=wilson seed=3 name=a\n01\n33\n"
    "maze1 square 1 1\n3\n";

static void pick_by(struct condition condition)
{
    struct error err = {0};
    struct sink records = memory_sink(&err);
    struct picker picker = {.sort = condition.column};
    struct reader reader;
    reader_start(&reader, open_bytes(mazes, strlen(mazes), &err));
    REQUIRE(condition.least <= condition.most && ARRAY_PUSH(picker.conditions, condition, &err));
    REQUIRE(picker_run(&picker, &reader.source, &records));
    reader_free(&reader);
    exercise(&records);
    picker_free(&picker);
    sink_free(&records);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error err = {0};
    struct condition condition;
    char *word = allocate(size + 1, 1, &err);
    REQUIRE(word);
    memcpy(word, data, size);
    if (is_condition(word) && condition_parse(&condition, word, &err))
        pick_by(condition);
    free(word);
    return 0;
}
