/* The tileset of a map for the Tiled editor. Its first tile is wall, and its second is floor. */
#ifndef EXPORT_TILESET_H
#define EXPORT_TILESET_H

#include "export.h"

struct tileset {
    uint32_t tile_size;     /* in pixels */
    const char *source;     /* the picture's file name, or null if the tiles are inside the map */
    uint32_t width, height; /* of that picture */
};

/*
 * Fills in the tileset from the picture in job->companion, or with the built-in tiles if that is
 * null. It fails, in job->out->err, if the picture cannot be read or is not two or more whole
 * tiles.
 */
bool tileset_measure(struct tileset *tileset, const struct job *job);

/* Returns the number of tiles. */
uint64_t tileset_count(const struct tileset *tileset);

/* Writes the map's <tileset> element. */
void put_tileset(struct sink *out, const struct tileset *tileset);

#endif
