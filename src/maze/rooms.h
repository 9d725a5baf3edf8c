/* The rooms that a header lists, each as room=X,Y,WIDTH,HEIGHT. */
#ifndef MAZE_ROOMS_H
#define MAZE_ROOMS_H

#include "cells.h"

struct room {
    struct spot corner;
    int32_t width, height;
};

/* False for any other key, and for a room= that is no rectangle of a square maze. */
bool room_of_key(const struct board *board, struct key key, struct room *room);

/* Steps through them, from a `key` of {0}. False after the last. */
bool next_room(const struct header *header, struct key *key, struct room *room);

bool has_rooms(const struct header *header);
bool header_add_room(struct header *header, struct room room, struct error *err);

/* The rectangle that has these two cells at opposite corners. */
struct room room_between(struct spot a, struct spot b);

static inline struct spot last_cell_of(struct room room)
{
    return (struct spot){room.corner.x + room.width - 1, room.corner.y + room.height - 1};
}

/*
 * Whether no wall touches the post at a cell's lower right. With rooms, such a post is not drawn.
 */
static inline bool is_bare_post(const struct maze *maze, cell_id cell)
{
    const uint8_t *cells = maze->cells.items;
    return !(cells[cell] & (WALL_NEXT | WALL_DOWN)) && !(cells[cell + 1] & WALL_DOWN) &&
           !(cells[cell + maze->stride] & WALL_NEXT);
}

#endif
