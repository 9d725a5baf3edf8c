/* Grades any text as an answer and as a reply to three small mazes, and checks each grade. */
#include "exercise.h"

#include "format/base/characters.h"
#include "format/reader.h"
#include "src/codec/json_string.h"
#include "src/grade/grade.h"

static const char mazes[] = "maze1 square 2 2 start=0,0,N goal=1,1\n01\n23\n"
                            "maze1 hex 3 2 start=0,0,N goal=2,1,S\nc6f\nfef\n"
                            "maze1 polar 12 3 start=0,0,OUT goal=0,2\n222022222223\n222203\n3\n";

static void check_grade(struct grade grade, const struct route *route)
{
    REQUIRE((grade.verdict == WALL) == (grade.at > 0) && grade.at <= grade.moves);
    REQUIRE(!verdict_is_correct(grade.verdict) || grade.moves >= route->moves.count);
    REQUIRE(!grade.reason || grade.verdict == UNREADABLE);
    REQUIRE(!grade.word || (grade.verdict == UNREADABLE && *grade.word));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error err = {0};
    struct maze maze = {0};
    struct route route = {0};
    struct reader reader;
    char *line = allocate(size + 1, 1, &err);
    REQUIRE(line);
    memcpy(line, data, size);
    /* Decoding a JSON string must keep good UTF-8 good. */
    struct error refusal = {0};
    bool was_valid = utf8_valid(line);
    if (json_string_decode(line, &refusal))
        REQUIRE(!was_valid || utf8_valid(line));
    reader_start(&reader, open_bytes(mazes, strlen(mazes), &err));
    while (reader.source.next_maze(&reader.source)) {
        REQUIRE(maze_load(&maze, &reader.source) && route_find(&route, &maze, &err));
        struct question question = {&maze, &route, .row_first = size % 2};
        memcpy(line, data, size);
        check_grade(grade_answer(line, &question), &route);
        check_grade(grade_reply(line, &question), &route);
    }
    reader_free(&reader);
    maze_release(&maze);
    route_free(&route);
    free(line);
    return 0;
}
