/*
 * Decides whether tiles show walls round cells, or are a map in which each floor tile is a cell.
 * tile_lines.h defines a lattice and its posts. Neither call allocates or fails.
 */
#ifndef IMPORT_LATTICE_H
#define IMPORT_LATTICE_H

#include "tile_lines.h"

/*
 * Whether the tiles are a lattice, or depart from one in just one of two ways: some cells were
 * never carved, or the posts that no wall touches are left out, as in the rooms of a dungeon.
 */
bool shows_walls_round_cells(const struct bitmap *tiles);

/*
 * Whether every wall tile is a post or joins two posts, as in a maze that has rooms or a shape. The
 * width and the height must be odd.
 */
bool walls_keep_to_posts(const struct bitmap *tiles);

/* Counts the walls among the four neighbours of a tile that is not on the border. */
int count_walls_round(const struct bitmap *tiles, uint32_t x, uint32_t y);

#endif
