/* Writes a map for the Tiled editor as JSON, which is the form that engines for the web load. */
#include "tiled_map.h"

#include "src/codec/escape.h"

#include <inttypes.h>

/* Loaders need these fields, though Tiled's XML leaves them out when they have these values. */
#define PLAIN_LAYER "\"x\":0,\"y\":0,\"opacity\":1,\"visible\":true"
#define PLAIN_OBJECT "\"rotation\":0,\"visible\":true"

static void put_properties(struct sink *out, const struct header *header)
{
    const char *separator = "";
    put_text(out, " \"properties\":[");
    for (struct key key = {0}; next_tiled_property(header, &key); separator = ",") {
        put_format(out, "%s\n  {\"name\":\"", separator);
        put_for_json(out, key.name);
        put_text(out, "\",\"type\":\"string\",\"value\":\"");
        put_for_json(out, key.value);
        put_text(out, "\"}");
    }
    put_text(out, "],\n");
}

/* JSON has no place for a picture, so the map names one even if none could be written beside it. */
static void put_tileset(struct sink *out, const struct tileset *tileset)
{
    put_text(out, " \"tilesets\":[\n  {\"firstgid\":1,\"name\":\"maze\",\"image\":\"");
    put_for_json(out, tileset->picture.name);
    put_format(out,
               "\",\"imagewidth\":%" PRIu32 ",\"imageheight\":%" PRIu32
               ",\n   \"tilewidth\":%" PRIu32 ",\"tileheight\":%" PRIu32 ",\"tilecount\":%" PRIu64
               ",\"columns\":%" PRIu64 ",\"margin\":0,\"spacing\":0,\n   \"tiles\":[",
               tileset->width, tileset->height, tileset->tile_size, tileset->tile_size,
               tileset->count, tileset->columns);
    for (int id = 0; id < PLAIN_TILES; id++)
        put_format(out, "%s{\"id\":%d,\"type\":\"%s\"}", id > 0 ? "," : "", id,
                   plain_tile_types[id]);
    put_text(out, "]}],\n");
}

/* Starts an object. The caller must close it. */
static void begin_object(struct sink *out, size_t id, struct tiled_object object)
{
    put_format(out,
               "%s\n   {\"id\":%zu,\"name\":\"%s\",\"type\":\"%s\",\"x\":%" PRIu64 ",\"y\":%" PRIu64
               ",\"width\":%" PRIu64 ",\"height\":%" PRIu64 "," PLAIN_OBJECT,
               id > 1 ? "," : "", id, object.type, object.type, object.corner.x, object.corner.y,
               object.size.x, object.size.y);
}

static void put_json_point(struct sink *out, struct pixel point)
{
    put_format(out, "{\"x\":%" PRIu64 ",\"y\":%" PRIu64 "}", point.x, point.y);
}

static void put_objects(const struct job *job, const struct tiled_map *map)
{
    struct sink *out = job->out;
    put_text(out, "  {\"id\":2,\"name\":\"ends\",\"type\":\"objectgroup\"," PLAIN_LAYER
                  ",\"draworder\":\"topdown\",\"objects\":[");
    for (size_t i = 0; i < map->objects.count; i++) {
        begin_object(out, i + 1, map->objects.items[i]);
        put_text(out, "}");
    }
    if (job->route) {
        begin_object(out, map->route_id,
                     (struct tiled_object){"route", .corner = map->route_origin});
        put_text(out, ",\"polyline\":[");
        put_route_points(job, map, ",", put_json_point);
        put_text(out, "]}");
    }
    put_text(out, "]}");
}

static void put_json_map(const struct job *job, const struct tiled_map *map)
{
    struct sink *out = job->out;
    put_format(out,
               "{\"type\":\"map\",\"version\":\"1.8\",\"orientation\":\"orthogonal\","
               "\"renderorder\":\"right-down\",\n \"width\":%" PRId32 ",\"height\":%" PRId32
               ",\"tilewidth\":%" PRIu32 ",\"tileheight\":%" PRIu32
               ",\"infinite\":false,\"nextlayerid\":3,\"nextobjectid\":%zu,\n",
               map->tiles.width, map->tiles.height, map->tileset.tile_size, map->tileset.tile_size,
               map->next_id);
    put_properties(out, job->header);
    put_tileset(out, &map->tileset);
    put_format(out,
               " \"layers\":[\n  {\"id\":1,\"name\":\"maze\",\"type\":\"tilelayer\"," PLAIN_LAYER
               ",\"width\":%" PRId32 ",\"height\":%" PRId32 ",\"data\":[\n",
               map->tiles.width, map->tiles.height);
    put_tile_numbers(job, map);
    put_text(out, "  ]},\n");
    put_objects(job, map);
    put_text(out, "]}\n");
}

void write_tmj(struct job *job)
{
    write_tiled(job, put_json_map);
}
