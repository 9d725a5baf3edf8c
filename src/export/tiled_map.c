/* Describes a maze as a map for the Tiled editor, and measures or makes its tileset. */
#include "tiled_map.h"

#include "doorways.h"

#include "format/base/characters.h"
#include "src/analysis/route.h"
#include "src/codec/escape.h"
#include "src/codec/png_file.h"

#include <inttypes.h>

static bool is_tile_number(const char *symbol)
{
    uint64_t number = 0;
    return parse_number(symbol, &number);
}

const struct tile_code tiled_code = {
    {"2", "1"}, false, is_tile_number, .allowed = "the number of a tile"};

const char *const plain_tile_types[PLAIN_TILES] = {"wall", "floor"};
static const struct color plain_colors[PLAIN_TILES] = {{0x2b, 0x2d, 0x42, 0xff},
                                                       {0xf4, 0xf1, 0xea, 0xff}};

void put_plain_tiles(struct sink *out, uint32_t size, int first, uint32_t count)
{
    uint8_t row[PLAIN_TILES * MAX_TILE_SIZE];
    for (uint32_t x = 0; x < count * size; x++)
        row[x] = (uint8_t)(x / size);
    struct png_file png;
    if (png_begin(&png, out, count * size, size, &plain_colors[first], count))
        for (uint32_t y = 0; y < size; y++)
            png_add_row(&png, row);
    png_end(&png);
}

static void write_plain_tiles(struct sink *out, const void *settings)
{
    put_plain_tiles(out, tile_size_of(settings), 0, PLAIN_TILES);
}

/* The built-in picture has its size in its name, so maps with any tile size can share a folder. */
void tiled_companion(struct companion *companion, const void *settings)
{
    const struct export_settings *export = settings;
    snprintf(companion->own_name, sizeof companion->own_name, "maze-tiles-%" PRIu32 ".png",
             tile_size_of(export));
    companion->name = export->tileset ? export->tileset : companion->own_name;
    companion->write = export->tileset ? NULL : write_plain_tiles;
}

static bool check_tileset_size(const struct tileset *tileset, const char *path, struct error *err)
{
    uint32_t size = tileset->tile_size;
    if (tileset->count < PLAIN_TILES)
        return fail_at(err, path, 0,
                       "%" PRIu32 " by %" PRIu32 " pixels is too small for two tiles of %" PRIu32
                       ": give their size with " SETTING("tile-size"),
                       tileset->width, tileset->height, size);
    if (tileset->width % size != 0 || tileset->height % size != 0)
        return fail_at(err, path, 0,
                       "%" PRIu32 " by %" PRIu32
                       " pixels is not a whole number of tiles of %" PRIu32
                       ": remove any gaps and margin, or give the size with " SETTING("tile-size"),
                       tileset->width, tileset->height, size);
    return true;
}

/* Fills in the tileset from the picture in job->companion, or with the built-in tiles. */
static bool measure_tileset(struct tileset *tileset, const struct job *job)
{
    const struct export_settings *settings = job->settings;
    const struct companion *picture = job->companion;
    struct error *err = job->out->err;
    uint32_t size = tile_size_of(settings);
    *tileset = (struct tileset){
        .tile_size = size, .has_file = picture, .width = PLAIN_TILES * size, .height = size};
    tiled_companion(&tileset->picture, settings);
    if (picture && !xml_can_hold(picture->name))
        return fail_at(err, picture->path, 0,
                       "a map cannot name this file, since its name is not plain text");
    if (picture && !png_size(picture->path, &tileset->width, &tileset->height, err))
        return false;
    tileset->columns = tileset->width / size;
    tileset->count = tileset->columns * (tileset->height / size);
    return !picture || check_tileset_size(tileset, picture->path, err);
}

static bool choose_tile_numbers(struct tiled_map *map, const struct job *job)
{
    const struct export_settings *settings = job->settings;
    uint64_t count = map->tileset.count;
    for (int role = 0; role < TILE_ROLES; role++) {
        const char *number = settings->symbols[role];
        if (strtoull(number, NULL, 10) > count)
            return fail(job->out->err,
                        SETTING("legend") " names tile %s, and the tileset has %" PRIu64, number,
                        count);
        /* JSON allows no zeros in front of a number. */
        while (number[0] == '0' && number[1])
            number++;
        map->numbers[role] = number;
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

void write_tiled(const struct job *job,
                 void (*put_map)(const struct job *job, const struct tiled_map *map))
{
    struct tiled_map map = {.tiles = tile_map_of(job->maze)};
    if (measure_tileset(&map.tileset, job) && choose_tile_numbers(&map, job) &&
        list_objects(&map, job->header, job->out->err)) {
        map.next_id = map.objects.count + 1;
        if (job->route)
            map.route_id = map.next_id++;
        map.route_origin = (struct pixel){map.tileset.tile_size / 2, map.tileset.tile_size / 2};
        put_map(job, &map);
    }
    free(map.objects.items);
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
        put_tile_row(job->out, &rows, map->numbers, ',');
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
