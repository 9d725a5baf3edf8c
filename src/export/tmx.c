/* A map for the Tiled editor. Tile 1 is wall and tile 2 is floor. */
#include "formats.h"
#include "tiling.h"

#include "src/util/escape.h"
#include "src/util/png_file.h"

#include <inttypes.h>

static void put_base64(struct sink *out, const uint8_t *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < size; i += 3) {
        uint32_t group = 0;
        for (size_t k = 0; k < 3; k++)
            group = group << 8 | (i + k < size ? bytes[i + k] : 0);
        for (size_t k = 0; k < 4; k++)
            put_char(out, i + k <= size ? digits[group >> (18 - 6 * k) & 63] : '=');
    }
}

/* A square of one colour, held in the map itself so that there is nothing else to fetch. */
static void put_plain_tile(struct sink *out, int id, const char *type, uint32_t size,
                           struct color color)
{
    static const uint8_t row[MAX_TILE_SIZE];
    struct sink image = memory_sink(out->err);
    struct png_file png;
    if (png_begin(&png, &image, size, size, &color, 1))
        for (uint32_t y = 0; y < size; y++)
            png_add_row(&png, row);
    png_end(&png);
    put_format(out,
               "  <tile id=\"%d\" type=\"%s\">\n   <image format=\"png\" width=\"%" PRIu32
               "\" height=\"%" PRIu32 "\"><data encoding=\"base64\">",
               id, type, size, size);
    put_base64(out, (const uint8_t *)image.bytes.items, image.bytes.count);
    put_text(out, "</data></image>\n  </tile>\n");
    sink_free(&image);
}

static void put_tileset(struct sink *out, const struct export_settings *settings)
{
    uint32_t size = settings->tile_size;
    put_format(out,
               " <tileset firstgid=\"1\" name=\"maze\" tilewidth=\"%" PRIu32
               "\" tileheight=\"%" PRIu32 "\"",
               size, size);
    if (settings->tileset) {
        put_text(out, ">\n  <image source=\"");
        put_for_xml(out, settings->tileset);
        put_text(out, "\"/>\n");
    } else {
        put_text(out, " tilecount=\"2\" columns=\"0\">\n");
        put_plain_tile(out, 0, "wall", size, (struct color){0x2b, 0x2d, 0x42, 0xff});
        put_plain_tile(out, 1, "floor", size, (struct color){0xf4, 0xf1, 0xea, 0xff});
    }
    put_text(out, " </tileset>\n");
}

static void put_layer(struct sink *out, const struct tiling *tiling)
{
    put_format(out,
               " <layer id=\"1\" name=\"maze\" width=\"%" PRId32 "\" height=\"%" PRId32 "\">\n"
               "  <data encoding=\"csv\">\n",
               tiling->width, tiling->height);
    for (int32_t y = 0; y < tiling->height && !out->err->failed; y++) {
        put_tile_row(out, tiling, y, '1', '2', ',');
        put_text(out, y + 1 < tiling->height ? ",\n" : "\n");
    }
    put_text(out, "  </data>\n </layer>\n");
}

static void put_ends(struct sink *out, const struct tiling *tiling, uint64_t size)
{
    const end_list *ends = &tiling->maze->header.ends;
    put_text(out, " <objectgroup id=\"2\" name=\"ends\">\n");
    for (size_t i = 0; i < ends->count; i++) {
        const char *role = role_names[ends->items[i].role];
        struct spot tile = tiling_cell_tile(tiling, ends->items[i].spot);
        put_format(out,
                   "  <object id=\"%zu\" name=\"%s\" type=\"%s\" x=\"%" PRIu64 "\" y=\"%" PRIu64
                   "\" width=\"%" PRIu64 "\" height=\"%" PRIu64 "\"/>\n",
                   i + 1, role, role, (uint64_t)tile.x * size, (uint64_t)tile.y * size, size, size);
    }
    put_text(out, " </objectgroup>\n");
}

static void put_properties(struct sink *out, const struct header *header)
{
    if (header->keys.count == 0)
        return;
    put_text(out, " <properties>\n");
    for (struct key key = {0}; header_next_key(header, &key);) {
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
    struct tiling tiling = tiling_of(job->maze);
    put_format(out,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
               "width=\"%" PRId32 "\" height=\"%" PRId32 "\" tilewidth=\"%" PRIu32
               "\" tileheight=\"%" PRIu32
               "\" infinite=\"0\" nextlayerid=\"3\" nextobjectid=\"%zu\">\n",
               tiling.width, tiling.height, settings->tile_size, settings->tile_size,
               job->header->ends.count + 1);
    put_properties(out, job->header);
    put_tileset(out, settings);
    put_layer(out, &tiling);
    put_ends(out, &tiling, settings->tile_size);
    put_text(out, "</map>\n");
}
