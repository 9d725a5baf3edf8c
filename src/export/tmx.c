/* Writes a map for the Tiled editor as XML. */
#include "tiled_map.h"

#include "src/codec/escape.h"

#include <inttypes.h>

static void put_xml_properties(struct sink *out, const struct header *header)
{
    if (header->keys.count == 0)
        return;
    put_text(out, " <properties>\n");
    for (struct key key = {0}; next_tiled_property(header, &key);) {
        put_text(out, "  <property name=\"");
        put_for_xml(out, key.name);
        put_text(out, "\" value=\"");
        put_for_xml(out, key.value);
        put_text(out, "\"/>\n");
    }
    put_text(out, " </properties>\n");
}

/* Embeds the tiles in the map. Only the editor reads such tiles; game loaders ignore them. */
static void put_tiles_inside(struct sink *out, uint32_t size)
{
    put_format(out, " tilecount=\"%d\" columns=\"0\">\n", PLAIN_TILES);
    for (int id = 0; id < PLAIN_TILES; id++) {
        struct sink image = memory_sink(out->err);
        put_plain_tiles(&image, size, id, 1);
        put_format(out,
                   "  <tile id=\"%d\" type=\"%s\">\n   <image format=\"png\" width=\"%" PRIu32
                   "\" height=\"%" PRIu32 "\"><data encoding=\"base64\">",
                   id, plain_tile_types[id], size, size);
        put_base64(out, (const uint8_t *)image.bytes.items, image.bytes.count);
        put_text(out, "</data></image>\n  </tile>\n");
        sink_free(&image);
    }
}

/* Refers to a picture. Tiled works out its count and size itself, but game loaders need them. */
static void put_picture(struct sink *out, const struct tileset *tileset)
{
    put_format(out, " tilecount=\"%" PRIu64 "\" columns=\"%" PRIu64 "\">\n  <image source=\"",
               tileset->count, tileset->columns);
    put_for_xml(out, tileset->picture.name);
    put_format(out, "\" width=\"%" PRIu32 "\" height=\"%" PRIu32 "\"/>\n", tileset->width,
               tileset->height);
    for (int id = 0; id < PLAIN_TILES; id++)
        put_format(out, "  <tile id=\"%d\" type=\"%s\"/>\n", id, plain_tile_types[id]);
}

static void put_xml_tileset(struct sink *out, const struct tileset *tileset)
{
    put_format(out,
               " <tileset firstgid=\"1\" name=\"maze\" tilewidth=\"%" PRIu32
               "\" tileheight=\"%" PRIu32 "\"",
               tileset->tile_size, tileset->tile_size);
    if (tileset->has_file)
        put_picture(out, tileset);
    else
        put_tiles_inside(out, tileset->tile_size);
    put_text(out, " </tileset>\n");
}

/* Starts an object's tag. The caller must close the tag. */
static void begin_xml_object(struct sink *out, size_t id, const char *type, struct pixel corner)
{
    put_format(out,
               "  <object id=\"%zu\" name=\"%s\" type=\"%s\" x=\"%" PRIu64 "\" y=\"%" PRIu64 "\"",
               id, type, type, corner.x, corner.y);
}

static void put_xml_point(struct sink *out, struct pixel point)
{
    put_format(out, "%" PRIu64 ",%" PRIu64, point.x, point.y);
}

static void put_xml_objects(const struct job *job, const struct tiled_map *map)
{
    struct sink *out = job->out;
    put_text(out, " <objectgroup id=\"2\" name=\"ends\">\n");
    for (size_t i = 0; i < map->objects.count; i++) {
        const struct tiled_object *object = &map->objects.items[i];
        begin_xml_object(out, i + 1, object->type, object->corner);
        put_format(out, " width=\"%" PRIu64 "\" height=\"%" PRIu64 "\"/>\n", object->size.x,
                   object->size.y);
    }
    if (job->route) {
        begin_xml_object(out, map->route_id, "route", map->route_origin);
        put_text(out, ">\n   <polyline points=\"");
        put_route_points(job, map, " ", put_xml_point);
        put_text(out, "\"/>\n  </object>\n");
    }
    put_text(out, " </objectgroup>\n");
}

static void put_xml_map(const struct job *job, const struct tiled_map *map)
{
    struct sink *out = job->out;
    put_format(out,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
               "width=\"%" PRId32 "\" height=\"%" PRId32 "\" tilewidth=\"%" PRIu32
               "\" tileheight=\"%" PRIu32
               "\" infinite=\"0\" nextlayerid=\"3\" nextobjectid=\"%zu\">\n",
               map->tiles.width, map->tiles.height, map->tileset.tile_size, map->tileset.tile_size,
               map->next_id);
    put_xml_properties(out, job->header);
    put_xml_tileset(out, &map->tileset);
    put_format(out,
               " <layer id=\"1\" name=\"maze\" width=\"%" PRId32 "\" height=\"%" PRId32 "\">\n"
               "  <data encoding=\"csv\">\n",
               map->tiles.width, map->tiles.height);
    put_tile_numbers(job, map);
    put_text(out, "  </data>\n </layer>\n");
    put_xml_objects(job, map);
    put_text(out, "</map>\n");
}

void write_tmx(struct job *job)
{
    write_tiled(job, put_xml_map);
}
