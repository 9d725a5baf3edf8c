/*
 * Exports mazes as one array in NumPy's format, version 1.0: a header of fixed size, then a byte
 * for each tile. The header holds the number of mazes, so it is written last. Until then it is
 * blank, so that no reader accepts an unfinished file.
 */
#include "export.h"

#include "format/base/characters.h"

#include <inttypes.h>
#include <stdio.h>

/* The preamble is the part of the header that holds the magic bytes, the version and a length. */
enum { HEADER_SIZE = 128, PREAMBLE_SIZE = 10 };

struct array {
    int64_t start;              /* the position of the header in the output */
    uint64_t count;             /* of mazes so far */
    struct spot size;           /* of each maze, in tiles */
    uint8_t values[TILE_ROLES]; /* the byte for each role of a tile */
};

static bool is_byte(const char *symbol)
{
    uint64_t number = 0;
    return parse_number(symbol, &number) && number <= UINT8_MAX;
}

const struct tile_code npy_code = {
    {"0", "1", "2", "3", "4"}, true, is_byte, .allowed = "a number from 0 to 255"};

static struct array *begin_array(struct job *job, const struct tile_map *map)
{
    const struct export_settings *settings = job->settings;
    struct sink *out = job->out;
    int64_t start = sink_position(out);
    if (start < 0) {
        fail(out->err, "npy needs an output that can seek, not a pipe or >>: "
                       "give " SHORT_SETTING("output") " FILE");
        return NULL;
    }
    struct array *array = allocate(1, sizeof *array, out->err);
    if (!array)
        return NULL;
    job->state = array;
    array->start = start;
    array->size = settings->pad.x ? settings->pad : (struct spot){map->width, map->height};
    for (int role = 0; role < TILE_ROLES; role++)
        array->values[role] = (uint8_t)strtol(settings->symbols[role], NULL, 10);
    put_format(out, "%*s", HEADER_SIZE, "");
    return array;
}

static bool check_size(const struct job *job, const struct tile_map *map, struct spot size)
{
    const struct export_settings *settings = job->settings;
    bool fits = map->width <= size.x && map->height <= size.y;
    bool matches = map->width == size.x && map->height == size.y;
    if (settings->pad.x ? fits : matches)
        return true;
    return SOURCE_FAIL(job->source,
                       "this maze is %" PRId32 "x%" PRId32 " tiles and the array %" PRId32
                       "x%" PRId32 ": give " SETTING("pad") " %" PRId32 "x%" PRId32 " or more",
                       map->width, map->height, size.x, size.y, MAX(map->width, size.x),
                       MAX(map->height, size.y));
}

void write_npy(struct job *job)
{
    const struct export_settings *settings = job->settings;
    struct tile_map map = tile_map_of(job->maze);
    struct array *array = job->state ? job->state : begin_array(job, &map);
    if (!array || !check_size(job, &map, array->size))
        return;
    array->count++;
    size_t width = (size_t)array->size.x;
    uint8_t *row = NULL;
    for (int32_t y = 0; y < array->size.y && (row = (uint8_t *)sink_room(job->out, width)); y++) {
        memset(row, ROLE_WALL, width);
        if (y < map.height)
            tile_map_row(&map, y, row);
        /* Without a legend, each role's own number is already the byte to write. */
        for (size_t x = 0; settings->legend.count > 0 && x < width; x++)
            row[x] = array->values[row[x]];
        sink_keep(job->out, (char *)row + width);
    }
}

void finish_npy(struct job *job)
{
    struct array *array = job->state;
    char header[HEADER_SIZE] = {'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, HEADER_SIZE - PREAMBLE_SIZE,
                                0};
    char *text = header + PREAMBLE_SIZE;
    text += snprintf(text, HEADER_SIZE - PREAMBLE_SIZE,
                     "{'descr': '|u1', 'fortran_order': False, 'shape': (%" PRIu64 ", %" PRId32
                     ", %" PRId32 "), }",
                     array->count, array->size.y, array->size.x);
    memset(text, ' ', (size_t)(header + HEADER_SIZE - text));
    header[HEADER_SIZE - 1] = '\n';
    sink_overwrite(job->out, array->start, header, HEADER_SIZE);
    free(array);
}
