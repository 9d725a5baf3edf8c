/* The tileset of a map for the Tiled editor. Its first tile is wall, and its second is floor. */
#ifndef EXPORT_TILESET_H
#define EXPORT_TILESET_H

#include "export.h"

enum { PLAIN_TILES = 2 };

extern const char *const plain_tile_types[PLAIN_TILES];

struct tileset {
    uint32_t tile_size;       /* in pixels */
    struct companion picture; /* its name may point into it, so a tileset must not be copied */
    bool has_file;            /* if not, the picture is the built-in one, and was not written */
    uint32_t width, height;   /* of the picture */
};

/*
 * Fills in the tileset from the picture in job->companion, or with the built-in tiles if that is
 * null. It fails, in job->out->err, if the picture cannot be read or is not two or more whole
 * tiles.
 */
bool tileset_measure(struct tileset *tileset, const struct job *job);

/* Returns the number of tiles. */
uint64_t tileset_count(const struct tileset *tileset);

/* Writes one of the built-in tiles as a PNG. */
void put_plain_tile(struct sink *out, uint32_t size, int id);

#endif
