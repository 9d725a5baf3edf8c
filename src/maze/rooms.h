/* The rooms that a header lists, each as room=X,Y,WIDTH,HEIGHT. */
#ifndef MAZE_ROOMS_H
#define MAZE_ROOMS_H

#include "cells.h"

struct room {
    struct spot corner; /* the top left cell */
    int32_t width, height;
};

/*
 * Reads a room from a key. Returns false unless the key is room=, the grid is plain squares, and
 * the value is a rectangle on the board.
 */
bool room_of_key(const struct board *board, struct key key, struct room *room);

/* Finds the next room of a header. `key` starts as {0}. Returns false after the last room. */
bool next_room(const struct header *header, struct key *key, struct room *room);

bool has_rooms(const struct header *header);

/* Appends a room= key. Fails if memory runs out. */
bool header_add_room(struct header *header, struct room room, struct error *err);

/* Returns the rectangle that has these two cells at opposite corners. */
struct room room_between(struct spot a, struct spot b);

static inline struct spot last_cell_of(struct room room)
{
    return (struct spot){room.corner.x + room.width - 1, room.corner.y + room.height - 1};
}

/*
 * Tells whether no wall touches the post at a cell's lower right. A post is a point where the
 * corners of four cells meet. In a maze with rooms, a bare post is not drawn.
 */
static inline bool is_bare_post(const struct maze *maze, cell_id cell)
{
    const uint8_t *cells = maze->cells.items;
    return !(cells[cell] & (WALL_NEXT | WALL_DOWN)) && !(cells[cell + 1] & WALL_DOWN) &&
           !(cells[cell + maze->stride] & WALL_NEXT);
}

#endif
