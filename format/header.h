/*
 * The header is the first line of a maze1 record. It gives the board, the ends, and other KEY=VALUE
 * pairs, as maze(5) describes. An "end" is a start, a goal or a door, and may have an opening in
 * the outer wall.
 *
 * A function here that takes a struct error returns false after recording a failure in it. Unless
 * its comment says more, it fails only when memory runs out.
 */
#ifndef FORMAT_HEADER_H
#define FORMAT_HEADER_H

#include "base/array.h"
#include "base/sink.h"
#include "grids/grid.h"

enum { MAX_LINE = 1 << 20 };

enum role { START, GOAL, DOOR, ROLES };
extern const char *const role_names[ROLES];

struct end {
    enum role role;
    struct spot spot;
    int side; /* the side that has an opening, or NO_SIDE */
};

typedef ARRAY(struct end) end_list;

/* Replaces the ends of one list with those of another. False only when memory runs out. */
bool copy_ends(end_list *to, const end_list *from, struct error *err);

/*
 * A header starts as {0}. It may be reset and filled again, and keeps its memory until header_free.
 */
struct header {
    struct board board;
    end_list ends;    /* in the order given */
    end_list placed;  /* the same ends sorted by row, cell and side, by header_place_ends */
    ARRAY(char) keys; /* every other key, in order: name, NUL, decoded UTF-8 value, NUL */
};

/* Both strings point into the header, and are valid until its keys change. */
struct key {
    const char *name, *value;
};

/* Sets the board, and removes all ends and keys. */
void header_reset(struct header *header, struct board board);
bool header_copy(struct header *to, const struct header *from, struct error *err);
void header_free(struct header *header);

/* Call header_place_ends after adding the last end, to bring the sorted list up to date. */
bool header_add_end(struct header *header, struct end end, struct error *err);
bool header_place_ends(struct header *header, struct error *err);

/* Returns the first end with this role, or null. */
const struct end *header_end(const struct header *header, enum role role);

/* Orders two ends by row, cell and side, for qsort and bsearch. */
int compare_end_places(const void *first, const void *second);

/*
 * Returns the next end in row `y`, or null when that row has no more. The caller starts *cursor at
 * 0, and asks for the rows in order. header_place_ends must have run.
 */
static inline const struct end *header_next_end(const struct header *header, int32_t y,
                                                size_t *cursor)
{
    if (*cursor == header->placed.count || header->placed.items[*cursor].spot.y != y)
        return NULL;
    return &header->placed.items[(*cursor)++];
}

/* Appends a key. The header keeps its own copy of the name and the value. */
bool header_add_key(struct header *header, const char *name, const char *value, struct error *err);

/* Moves `key`, which starts as {0}, to the next key. Returns false after the last. */
bool header_next_key(const struct header *header, struct key *key);

/* Returns the value of the first key with this name, or null. */
const char *header_value(const struct header *header, const char *name);

/*
 * The kind of value that a key must have. KEY_UNKNOWN is for keys that the reader does not check.
 */
enum key_type { KEY_UNKNOWN, KEY_TEXT, KEY_NUMBER };
enum key_type key_type(const char *name);

/* Reads X,Y[,SIDE] into `end`. Fails if the text is malformed or the board has no such place. */
bool end_parse(const struct board *board, enum role role, const char *text, struct end *end,
               struct error *err);

/* These record the two ways in which an end can disagree with the cells, and return false. */
bool end_not_a_cell(const struct end *end, struct error *err);
bool end_opens_inward(const struct board *board, const struct end *end, struct error *err);

/* Fills the header from a line, which it overwrites. Fails if the line is not a valid header. */
bool header_parse(struct header *header, char *line, struct error *err);

/* Writes a cell as X,Y. */
void put_spot(struct sink *out, struct spot spot);

/* Writes the header's line. Fails if the line would be longer than a reader accepts. */
bool header_write(const struct header *header, struct sink *out);

#endif
