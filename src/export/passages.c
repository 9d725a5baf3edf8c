/*
 * Lists the passages of a maze. They are most of a JSON or Graphviz file, so this is tuned for
 * speed.
 */
#include "passages.h"

#include "format/base/characters.h"

/*
 * A snippet is a short text in a buffer of fixed size. Copying the whole buffer takes one move, and
 * whatever is written next overwrites the unused bytes. A pair needs room for four snippets and two
 * cells.
 */
enum { SNIPPET_SIZE = 16, SNIPPETS_A_PAIR = 6 };

struct short_text {
    char bytes[SNIPPET_SIZE];
    size_t size;
};

static struct short_text snippet_of(const char *text)
{
    struct short_text snippet = {.size = strlen(text)};
    memcpy(snippet.bytes, text, snippet.size);
    return snippet;
}

static char *add_short_text(char *text, const struct short_text *snippet)
{
    memcpy(text, snippet->bytes, SNIPPET_SIZE);
    return text + snippet->size;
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

enum { BATCH = 256 }; /* how many cells are handled at a time */

struct passage {
    uint32_t from, to;
};

/*
 * Lists the passages of one batch of cells, and returns their number. A processor cannot predict
 * which walls are open, so the loop avoids a branch. It stores every candidate, and counts one only
 * if the cell has that wall and the wall's bit is clear.
 */
static ALWAYS_INLINE size_t list_passages(struct walk walk, cell_id first, struct passage *passages)
{
    size_t count = 0;
    for (cell_id cell = first; cell < MIN(first + BATCH, walk.maze->cells.count); cell++) {
        struct exits scratch;
        if (walk.cells[cell] == NO_CELL)
            continue;
        const cell_id *steps = exits_of(walk, cell, &scratch)->owned_step;
        for (int which = 0; which < (walk.uniform ? 2 : MAX_OWNED_WALLS); which++) {
            passages[count] = (struct passage){(uint32_t)cell, (uint32_t)(cell + steps[which])};
            count += ~(unsigned)walk.cells[cell] >> which & (steps[which] != 0);
        }
    }
    return count;
}

void put_passages(struct sink *out, const struct maze *maze, struct pair_style style)
{
    const struct short_text before = snippet_of(style.before);
    const struct short_text between = snippet_of(style.between);
    const struct short_text after = snippet_of(style.after);
    const struct short_text separator = snippet_of(style.separator);
    bool any = false;
    for (cell_id first = 0; first < maze->cells.count; first += BATCH) {
        struct passage passages[BATCH * MAX_OWNED_WALLS];
        size_t count = WALK(maze, list_passages, first, passages);
        char *text = sink_room(out, count * SNIPPETS_A_PAIR * SNIPPET_SIZE);
        if (!text)
            return;
        for (size_t i = 0; i < count; i++, any = true) {
            text = add_short_text(any ? add_short_text(text, &separator) : text, &before);
            text = add_short_text(add_spot(text, maze_spot(maze, passages[i].from)), &between);
            text = add_short_text(add_spot(text, maze_spot(maze, passages[i].to)), &after);
        }
        sink_keep(out, text);
    }
}
