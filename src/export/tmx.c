/* Exports a maze as a map for the Tiled editor. By default, tile 1 is wall and tile 2 is floor. */
#include "tile_code.h"
#include "tileset.h"

#include "format/base/characters.h"
#include "src/analysis/route.h"
#include "src/codec/escape.h"
#include "src/maze/rooms.h"

#include <inttypes.h>

static bool is_tile_number(const char *symbol)
{
    uint64_t number = 0;
    return parse_number(symbol, &number);
}

static const struct tile_code tmx_code = {
    {"2", "1"}, false, is_tile_number, "the number of a tile"};

bool tmx_accepts(const struct source *source, const void *settings)
{
    return symbols_check(&tmx_code, settings, source->err);
}

static bool check_tiles_exist(const struct tile_symbols *symbols, uint64_t count, struct error *err)
{
    for (int role = 0; role < TILE_ROLES; role++)
        if (strtoull(symbols->of[role], NULL, 10) > count)
            return fail(err, SETTING("legend") " names tile %s, and the tileset has %" PRIu64,
                        symbols->of[role], count);
    return true;
}

static void put_layer(struct job *job, const struct tile_symbols *symbols)
{
    struct tile_rows rows = tile_rows_of(job);
    put_format(job->out,
               " <layer id=\"1\" name=\"maze\" width=\"%" PRId32 "\" height=\"%" PRId32 "\">\n"
               "  <data encoding=\"csv\">\n",
               rows.map.width, rows.map.height);
    while (tile_rows_next(&rows)) {
        put_tile_row(job->out, &rows, symbols, ',');
        put_text(job->out, rows.y + 1 < rows.map.height ? ",\n" : "\n");
    }
    put_text(job->out, "  </data>\n </layer>\n");
}

/* Starts an object's tag, with its position in pixels. The caller must close the tag. */
static void begin_object(struct sink *out, size_t id, const char *type, uint64_t x, uint64_t y)
{
    put_format(out,
               "  <object id=\"%zu\" name=\"%s\" type=\"%s\" x=\"%" PRIu64 "\" y=\"%" PRIu64 "\"",
               id, type, type, x, y);
}

/*
 * Writes the route as a line through the middles of its cells, for a game's characters to follow.
 */
static void put_route(struct sink *out, const struct tile_map *map, const struct route *route,
                      size_t id, uint64_t size)
{
    const struct header *header = &map->maze->header;
    begin_object(out, id, "route", size / 2, size / 2);
    put_text(out, ">\n   <polyline points=\"");
    struct spot spot = route->start;
    for (size_t i = 0; i <= route->moves.count; i++) {
        struct spot tile = tile_map_place(map, spot);
        put_format(out, "%s%" PRIu64 ",%" PRIu64, i > 0 ? " " : "", (uint64_t)tile.x * size,
                   (uint64_t)tile.y * size);
        if (i < route->moves.count)
            spot = board_across(&header->board, spot, route->moves.items[i]);
    }
    put_text(out, "\"/>\n  </object>\n");
}

/* Writes a rectangular object that covers some cells. */
static void put_area(struct sink *out, const struct tile_map *map, size_t id, const char *type,
                     struct room cells, uint64_t size)
{
    struct room tiles =
        room_between(tile_map_place(map, cells.corner), tile_map_place(map, last_cell_of(cells)));
    begin_object(out, id, type, (uint64_t)tiles.corner.x * size, (uint64_t)tiles.corner.y * size);
    put_format(out, " width=\"%" PRIu64 "\" height=\"%" PRIu64 "\"/>\n",
               (uint64_t)tiles.width * size, (uint64_t)tiles.height * size);
}

static size_t count_objects(const struct job *job)
{
    size_t count = job->header->ends.count + (job->route != NULL);
    struct room room;
    for (struct key key = {0}; next_room(job->header, &key, &room);)
        count++;
    return count;
}

static void put_objects(struct job *job, const struct tile_map *map, uint64_t size)
{
    const end_list *ends = &job->header->ends;
    size_t id = 0;
    struct room room;
    put_text(job->out, " <objectgroup id=\"2\" name=\"ends\">\n");
    for (size_t i = 0; i < ends->count; i++)
        put_area(job->out, map, ++id, role_names[ends->items[i].role],
                 (struct room){ends->items[i].spot, 1, 1}, size);
    for (struct key key = {0}; next_room(job->header, &key, &room);)
        put_area(job->out, map, ++id, "room", room, size);
    if (job->route)
        put_route(job->out, map, job->route, ++id, size);
    put_text(job->out, " </objectgroup>\n");
}

static void put_properties(struct sink *out, const struct header *header)
{
    if (header->keys.count == 0)
        return;
    put_text(out, " <properties>\n");
    for (struct key key = {0}; header_next_key(header, &key);) {
        struct room room;
        if (room_of_key(&header->board, key, &room))
            continue;
        put_text(out, "  <property name=\"");
        put_for_xml(out, key.name);
        put_text(out, "\" value=\"");
        put_for_xml(out, key.value);
        put_text(out, "\"/>\n");
    }
    put_text(out, " </properties>\n");
}

void write_tmx(struct job *job)
{
    const struct export_settings *settings = job->settings;
    struct sink *out = job->out;
    struct tile_map map = tile_map_of(job->maze);
    struct tileset tileset;
    struct tile_symbols symbols = symbols_for(&tmx_code, settings);
    if (!tileset_measure(&tileset, job) ||
        !check_tiles_exist(&symbols, tileset_count(&tileset), out->err))
        return;
    put_format(out,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
               "width=\"%" PRId32 "\" height=\"%" PRId32 "\" tilewidth=\"%" PRIu32
               "\" tileheight=\"%" PRIu32
               "\" infinite=\"0\" nextlayerid=\"3\" nextobjectid=\"%zu\">\n",
               map.width, map.height, tile_size_of(settings), tile_size_of(settings),
               count_objects(job) + 1);
    put_properties(out, job->header);
    put_tileset(out, &tileset);
    put_layer(job, &symbols);
    put_objects(job, &map, tile_size_of(settings));
    put_text(out, "</map>\n");
}
