/* Decides where the rooms of a dungeon go. No two rooms touch, even at a corner. */
#ifndef GEN_ROOM_PLAN_H
#define GEN_ROOM_PLAN_H

#include "carving.h"

enum { LEAST_ROOM_SIDE = 2, MOST_ROOMS = 20000 }; /* more might not fit in a header */

/* Replaces the zeros in a plan with defaults that suit the board. Fails if the rooms cannot fit. */
bool room_plan_settle(struct room_plan *plan, const struct board *board, struct error *err);

/* Adds rooms= and room-size= for those parts of a plan that are not 0. */
void header_add_room_plan(struct header *header, const struct room_plan *plan, struct error *err);

/* Fills carving->rooms from carving->room_plan, which must be settled. Fails if memory runs out. */
bool place_rooms(struct carving *carving, struct rng *rng);

#endif
