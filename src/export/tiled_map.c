/* Describes a maze as a map for the Tiled editor. By default, tile 1 is wall and tile 2 is floor.
 */
#include "tiled_map.h"

#include "doorways.h"

#include "format/base/characters.h"
#include "src/analysis/route.h"

#include <inttypes.h>

static bool is_tile_number(const char *symbol)
{
    uint64_t number = 0;
    return parse_number(symbol, &number);
}

static const struct tile_code tiled_code = {
    {"2", "1"}, false, is_tile_number, "the number of a tile"};

bool tiled_accepts(const struct source *source, const void *settings)
{
    return symbols_check(&tiled_code, settings, source->err);
}

static bool choose_tile_numbers(struct tiled_map *map, const struct job *job)
{
    uint64_t count = tileset_count(&map->tileset);
    map->symbols = symbols_for(&tiled_code, job->settings);
    for (int role = 0; role < TILE_ROLES; role++) {
        const char *number = map->symbols.of[role];
        if (strtoull(number, NULL, 10) > count)
            return fail(job->out->err,
                        SETTING("legend") " names tile %s, and the tileset has %" PRIu64, number,
                        count);
        /* JSON allows no zeros in front of a number. */
        while (number[0] == '0' && number[1])
            number++;
        map->symbols.of[role] = number;
    }
    return true;
}

static struct pixel in_pixels(const struct tiled_map *map, struct spot tiles)
{
    uint64_t size = map->tileset.tile_size;
    return (struct pixel){(uint64_t)tiles.x * size, (uint64_t)tiles.y * size};
}

static bool add_object(struct tiled_map *map, const char *type, struct room tiles,
                       struct error *err)
{
    struct tiled_object object = {type, in_pixels(map, tiles.corner),
                                  in_pixels(map, (struct spot){tiles.width, tiles.height})};
    return ARRAY_PUSH(map->objects, object, err);
}

static bool list_objects(struct tiled_map *map, const struct header *header, struct error *err)
{
    for (size_t i = 0; i < header->ends.count && !err->failed; i++) {
        const struct end *end = &header->ends.items[i];
        add_object(map, role_names[end->role],
                   (struct room){tile_map_place(&map->tiles, end->spot), 1, 1}, err);
    }
    struct room room;
    for (struct key key = {0}; !err->failed && next_room(header, &key, &room);)
        add_object(map, "room", tiles_of_room(&map->tiles, room), err);
    doorway_list doorways = {0};
    find_doorways(&doorways, &map->tiles, false, err);
    for (size_t i = 0; i < doorways.count && !err->failed; i++)
        add_object(map, "doorway", doorways.items[i].tiles, err);
    free(doorways.items);
    return !err->failed;
}

bool tiled_map_describe(struct tiled_map *map, const struct job *job)
{
    *map = (struct tiled_map){.tiles = tile_map_of(job->maze)};
    if (!tileset_measure(&map->tileset, job) || !choose_tile_numbers(map, job) ||
        !list_objects(map, job->header, job->out->err))
        return false;
    map->next_id = map->objects.count + 1;
    if (job->route)
        map->route_id = map->next_id++;
    map->route_origin = (struct pixel){map->tileset.tile_size / 2, map->tileset.tile_size / 2};
    return true;
}

bool next_tiled_property(const struct header *header, struct key *key)
{
    struct room room;
    while (header_next_key(header, key))
        if (!room_of_key(&header->board, *key, &room))
            return true;
    return false;
}

void put_tile_numbers(const struct job *job, const struct tiled_map *map)
{
    struct tile_rows rows = tile_rows_of(job);
    while (tile_rows_next(&rows)) {
        put_tile_row(job->out, &rows, &map->symbols, ',');
        put_text(job->out, rows.y + 1 < rows.map.height ? ",\n" : "\n");
    }
}

void put_route_points(const struct job *job, const struct tiled_map *map, const char *separator,
                      void (*put_point)(struct sink *out, struct pixel point))
{
    struct spot spot = job->route->start;
    put_point(job->out, in_pixels(map, tile_map_place(&map->tiles, spot)));
    for (size_t i = 0; i < job->route->moves.count; i++) {
        spot = board_across(&job->header->board, spot, job->route->moves.items[i]);
        put_text(job->out, separator);
        put_point(job->out, in_pixels(map, tile_map_place(&map->tiles, spot)));
    }
}
