/* Measures the tileset of a Tiled map, and makes the built-in picture of two plain tiles. */
#include "tileset.h"

#include "src/codec/escape.h"
#include "src/codec/png_file.h"
#include "src/codec/png_size.h"

#include <inttypes.h>
#include <stdio.h>

const char *const plain_tile_types[PLAIN_TILES] = {"wall", "floor"};
static const struct color plain_colors[PLAIN_TILES] = {{0x2b, 0x2d, 0x42, 0xff},
                                                       {0xf4, 0xf1, 0xea, 0xff}};

/* Writes a PNG of squares in a row, one for each color. */
static void put_squares(struct sink *out, uint32_t size, const struct color *colors, uint32_t count)
{
    uint8_t row[PLAIN_TILES * MAX_TILE_SIZE];
    for (uint32_t x = 0; x < count * size; x++)
        row[x] = (uint8_t)(x / size);
    struct png_file png;
    if (png_begin(&png, out, count * size, size, colors, count))
        for (uint32_t y = 0; y < size; y++)
            png_add_row(&png, row);
    png_end(&png);
}

void put_plain_tile(struct sink *out, uint32_t size, int id)
{
    put_squares(out, size, &plain_colors[id], 1);
}

static void write_plain_tiles(struct sink *out, const void *settings)
{
    put_squares(out, tile_size_of(settings), plain_colors, PLAIN_TILES);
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
    if (tileset_count(tileset) < PLAIN_TILES)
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

bool tileset_measure(struct tileset *tileset, const struct job *job)
{
    const struct export_settings *settings = job->settings;
    const struct companion *picture = job->companion;
    struct error *err = job->out->err;
    uint32_t size = tile_size_of(settings);
    *tileset = (struct tileset){
        .tile_size = size, .has_file = picture, .width = PLAIN_TILES * size, .height = size};
    tiled_companion(&tileset->picture, settings);
    if (!picture)
        return true;
    if (!xml_can_hold(picture->name))
        return fail_at(err, picture->path, 0,
                       "a map cannot name this file, since its name is not plain text");
    return png_size(picture->path, &tileset->width, &tileset->height, err) &&
           check_tileset_size(tileset, picture->path, err);
}

uint64_t tileset_count(const struct tileset *tileset)
{
    return (uint64_t)(tileset->width / tileset->tile_size) * (tileset->height / tileset->tile_size);
}
