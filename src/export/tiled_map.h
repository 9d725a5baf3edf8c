/* What a map for the Tiled editor holds. tmx.c writes it as XML, and tmj.c as JSON. */
#ifndef EXPORT_TILED_MAP_H
#define EXPORT_TILED_MAP_H

#include "export.h"

/* The first tile of a tileset is wall, and the second is floor. The built-in one has only these. */
enum { PLAIN_TILES = 2 };

extern const char *const plain_tile_types[PLAIN_TILES];

struct tileset {
    uint32_t tile_size;       /* in pixels */
    struct companion picture; /* its name may point into it, so a tileset must not be copied */
    bool has_file;            /* if not, the picture is the built-in one, and was not written */
    uint32_t width, height;   /* of the picture, in pixels */
    uint64_t columns, count;  /* of tiles */
};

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
    const char *numbers[TILE_ROLES];    /* of the tile for each role */
    ARRAY(struct tiled_object) objects; /* the ends, the rooms and then the doorways */
    /*
     * The route is one more object, a line through the middles of its cells for a game's characters
     * to follow. Its points are measured from `route_origin`.
     */
    size_t route_id, next_id;
    struct pixel route_origin;
};

/* Describes the job's maze, and hands it to `put_map` unless that fails, in job->out->err. */
void write_tiled(const struct job *job,
                 void (*put_map)(const struct job *job, const struct tiled_map *map));

/* Writes `count` of the built-in tiles, from number `first`, side by side in a PNG. */
void put_plain_tiles(struct sink *out, uint32_t size, int first, uint32_t count);

/* Finds the next key of a header that is a property of the map. `key` starts as {0}. */
bool next_tiled_property(const struct header *header, struct key *key);

/* Writes the numbers of the tiles with commas between them, and a line for each row. */
void put_tile_numbers(const struct job *job, const struct tiled_map *map);

/* Calls `put_point` for each point of the job's route, with `separator` between them. */
void put_route_points(const struct job *job, const struct tiled_map *map, const char *separator,
                      void (*put_point)(struct sink *out, struct pixel point));

#endif
