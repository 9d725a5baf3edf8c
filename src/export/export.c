/* The formats in which a maze can be exported, and the settings that they take. */
#include "export.h"

#include "format/base/characters.h"
#include "src/maze/geometry.h"

struct export_format {
    struct file_format file;      /* first, so that a pointer to it is also a pointer to the row */
    const struct tile_code *code; /* null unless the format can write tiles */
};

/* What every format that shows a maze as tiles has in common, with any features of its own. */
#define OF_TILES(more_features)                                                     \
    .features = HAS_ROUTE | HAS_LEGEND | (more_features), .shows = is_plain_square, \
    .accepts = tiles_accept

static const struct export_format formats[] = {
    {{.id = {"jsonl", "a line of JSON for each maze (.jsonl)"},
      .extension = "jsonl",
      .features = HAS_ROUTE | HAS_LEGEND | HAS_OPTIONAL_TILES,
      .accepts = jsonl_accepts,
      .write = write_jsonl},
     &text_code},
    {{.id = {"dot", "a Graphviz graph (.dot)"},
      .extension = "dot",
      .shows = has_geometry,
      .write = write_dot},
     NULL},
    {{.id = {"npy", "all mazes as one NumPy array of tiles (.npy)"},
      .extension = "npy",
      .binary = true,
      OF_TILES(HAS_PADDING),
      .write = write_npy,
      .finish = finish_npy},
     &npy_code},
    {{.id = {"text", "a character for each tile"}, OF_TILES(0), .write = write_text}, &text_code},
    {{.id = {"png", "a pixel for each tile (.png)"},
      .extension = "png",
      .binary = true,
      .holds_one_maze = true,
      OF_TILES(0),
      .write = write_tile_png},
     &png_code},
    {{.id = {"csv", "tiles, 1 for wall and 0 for floor (.csv)"},
      .extension = "csv",
      .holds_one_maze = true,
      OF_TILES(0),
      .write = write_csv},
     &csv_code},
    {{.id = {"pbm", "the same as a bitmap (.pbm)"},
      .extension = "pbm",
      .binary = true,
      .holds_one_maze = true,
      OF_TILES(0),
      .write = write_pbm},
     &pbm_code},
    {{.id = {"tmx", "a map for the Tiled editor (.tmx)"},
      .extension = "tmx",
      .holds_one_maze = true,
      OF_TILES(HAS_TILESET),
      .companion = tiled_companion,
      .write = write_tmx},
     &tiled_code},
    {{.id = {"tmj", "the same as JSON, for web games (.tmj)"},
      .extension = "tmj",
      .holds_one_maze = true,
      OF_TILES(HAS_TILESET),
      .companion = tiled_companion,
      .write = write_tmj},
     &tiled_code},
    {{.id = {"movingai", "a Moving AI benchmark map (.map)"},
      .extension = "map",
      .holds_one_maze = true,
      OF_TILES(0),
      .write = write_movingai},
     &movingai_code},
    {{.id = {"micromouse", "a contest maze (.txt)"},
      .extension = "txt",
      .holds_one_maze = true,
      .shows = is_plain_square,
      .write = write_micromouse},
     NULL},
    {{.id = {"scad", "an OpenSCAD model to print or cut (.scad)"},
      .extension = "scad",
      .holds_one_maze = true,
      .shows = is_flat,
      .write = write_scad},
     NULL},
};

const void *export_table(size_t index)
{
    return index < COUNT_OF(formats) ? &formats[index] : NULL;
}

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
    struct export_settings *settings = job->values;
    settings->code = ((const struct export_format *)job->format)->code;
    if (settings->code)
        choose_symbols(settings);
    job->finds_route = settings->solves;
    return job_check(job, err);
}
