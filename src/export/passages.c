/*
 * Lists the passages of a maze. They are most of a JSON or Graphviz file, so this is tuned for
 * speed.
 */
#include "export.h"

#include "format/base/characters.h"
#include "src/text/layouts.h"

/* A pair needs room for four snippets and two cells, and a cell is no longer than a snippet. */
enum { ROOM_FOR_PAIR = 6 * sizeof(struct snippet) };

static struct snippet snippet_of(const char *text)
{
    struct snippet snippet = {.length = (uint8_t)strlen(text)};
    memcpy(snippet.text, text, snippet.length);
    return snippet;
}

/* spell_number writes backward, so this first finds where the digits will end. */
static char *add_number(char *text, uint32_t number)
{
    text++;
    for (uint32_t rest = number; rest >= 10; rest /= 10)
        text++;
    spell_number(number, text);
    return text;
}

static char *add_spot(char *text, struct spot spot)
{
    text = add_number(text, (uint32_t)spot.x);
    *text++ = ',';
    return add_number(text, (uint32_t)spot.y);
}

void put_passages(struct sink *out, const struct maze *maze, struct pair_style style)
{
    const struct snippet before = snippet_of(style.before);
    const struct snippet between = snippet_of(style.between);
    const struct snippet after = snippet_of(style.after);
    const struct snippet separator = snippet_of(style.separator);
    struct walk walk = walk_of(maze);
    bool any = false;
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));) {
        const cell_id *steps = exits_at(walk, cell)->owned_step;
        char *text = sink_room(out, (size_t)MAX_OWNED_WALLS * ROOM_FOR_PAIR);
        if (!text)
            return;
        for (int which = 0; which < MAX_OWNED_WALLS; which++) {
            if (steps[which] == 0 || walk.cells[cell] >> which & 1)
                continue;
            text = add_snippet(any ? add_snippet(text, &separator) : text, &before);
            text = add_snippet(add_spot(text, maze_spot(maze, cell)), &between);
            text = add_snippet(add_spot(text, maze_spot(maze, cell + steps[which])), &after);
            any = true;
        }
        sink_keep(out, text);
    }
}
