/* The rules and the picture of one game in a maze of squares. The caller supplies keys and time. */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "view.h"

#include "src/analysis/route.h"

/* Set it up with game_start(), and release it with game_free() even if that fails. */
struct game {
    struct maze *maze;
    struct view view;
    uint32_t fog;      /* how many moves away a cell can be seen; 0 for any number */
    struct route walk; /* the moves that the player has made */
    struct spot player;
    bool has_route, shows_hint;
    size_t fewest_moves;
    /* The cells that the player can see through the fog. */
    cell_list lit;
};

/*
 * Starts a game. The maze must have no search marks, and must outlive the game, which marks it.
 * Fails if the maze is not made of squares or lacks a start or a goal, or if memory runs out.
 */
bool game_start(struct game *game, struct maze *maze, uint32_t fog, struct error *err);

/* Moves through a side of a square, UPSTAIRS or DOWNSTAIRS. A move into a wall does nothing. */
void game_move(struct game *game, int side, struct error *err);

bool game_is_won(const struct game *game);
void game_draw(struct game *game, struct screen *screen, uint64_t seconds);
void game_free(struct game *game);

#endif
