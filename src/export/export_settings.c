/* The table of settings for exporting: the values that each accepts, and the formats it is for. */
#include "export.h"

#include "format/base/characters.h"

#include <stddef.h>

static bool add_to_legend(const struct setting *setting, void *values, const char *word,
                          struct error *err)
{
    struct export_settings *settings = values;
    return word_is_text(setting->name, word, err) && legend_parse(&settings->legend, word, err);
}

static bool set_pad(const struct setting *setting, void *values, const char *word,
                    struct error *err)
{
    struct export_settings *settings = values;
    const char *text = word;
    uint64_t width = 0;
    uint64_t height = 0;
    bool is_size = scan_number(&text, &width) && *text == 'x' && parse_number(text + 1, &height);
    if (!is_size || MIN(width, height) == 0 || MAX(width, height) > MAX_SIDE_LENGTH ||
        width * height > MAX_CELLS)
        return fail(err,
                    SETTING("%s") " must be a width and a height such as "
                                  "21x21, of up to %d tiles, not '%.40s'",
                    setting->name, MAX_CELLS, word);
    settings->pad = (struct spot){(int32_t)width, (int32_t)height};
    return true;
}

#define FIELD(name) .offset = offsetof(struct export_settings, name)

static const struct setting table[] = {
    {"solve", NULL, "add a shortest route", SETTING_FLAG, FIELD(solves), .needs = HAS_ROUTE},
    {"legend", "LIST", "what tiles are written as: 'wall=#,floor=.'", SETTING_OTHER,
     .parse = add_to_legend, .needs = HAS_LEGEND},
    {"pad", "WxH", "for npy: fill out to so many tiles with wall", SETTING_OTHER, .parse = set_pad,
     .needs = HAS_PADDING},
    {"tiles", NULL, "for jsonl: add the lines of -f text", SETTING_FLAG, FIELD(adds_tiles),
     .needs = HAS_OPTIONAL_TILES},
    {"tileset", "FILE", "for Tiled: a PNG of a wall tile, then a floor tile", SETTING_TEXT,
     FIELD(tileset), .needs = HAS_TILESET},
    {"tile-size", "N", "for Tiled: pixels along a tile (default 16)", SETTING_NUMBER,
     FIELD(tile_size), 1, MAX_TILE_SIZE, .needs = HAS_TILESET},
    {0},
};

struct job export_job(struct export_settings *settings)
{
    return (struct job){
        .formats = export_table, .table = table, .values = settings, .settings = settings};
}

bool export_prepare(struct job *job, struct error *err)
{
    const struct export_settings *settings = job->values;
    job->finds_route = settings->solves;
    return job_check(job, err);
}
