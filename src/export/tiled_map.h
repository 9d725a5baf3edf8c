/* What a map for the Tiled editor holds. tmx.c writes it as XML, and tmj.c as JSON. */
#ifndef EXPORT_TILED_MAP_H
#define EXPORT_TILED_MAP_H

#include "tile_code.h"
#include "tileset.h"

#include "src/maze/rooms.h"

struct pixel {
    uint64_t x, y;
};

/* A rectangle in the map's layer of objects. Its id is its place in the list, counted from 1. */
struct tiled_object {
    const char *type;
    struct pixel corner, size;
};

struct tiled_map {
    struct tile_map tiles;
    struct tileset tileset;
    struct tile_symbols symbols;        /* the number of the tile for each role */
    ARRAY(struct tiled_object) objects; /* the ends, the rooms and then the doorways */
    /*
     * The route is one more object, a line through the middles of its cells for a game's characters
     * to follow. Its points are measured from `route_origin`.
     */
    size_t route_id, next_id;
    struct pixel route_origin;
};

/*
 * Describes the job's maze, or fails in job->out->err. Either way, the caller frees objects.items.
 */
bool tiled_map_describe(struct tiled_map *map, const struct job *job);

/* Finds the next key of a header that is a property of the map. `key` starts as {0}. */
bool next_tiled_property(const struct header *header, struct key *key);

/* Writes the numbers of the tiles with commas between them, and a line for each row. */
void put_tile_numbers(const struct job *job, const struct tiled_map *map);

/* Calls `put_point` for each point of the job's route, with `separator` between them. */
void put_route_points(const struct job *job, const struct tiled_map *map, const char *separator,
                      void (*put_point)(struct sink *out, struct pixel point));

#endif
