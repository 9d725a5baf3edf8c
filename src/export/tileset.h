/* The tiles of a Tiled map: the first is wall and the second is floor. */
#ifndef EXPORT_TILESET_H
#define EXPORT_TILESET_H

#include "export.h"

struct tileset {
    uint32_t tile_size;
    const char *source;     /* the picture as the map names it; null if the tiles are in the map */
    uint32_t width, height; /* of that picture */
};

/* Measures the job's companion, and refuses a picture that is not two or more whole tiles. */
bool tileset_measure(struct tileset *tileset, const struct job *job);

uint64_t tileset_count(const struct tileset *tileset);

void put_tileset(struct sink *out, const struct tileset *tileset);

#endif
