/* The table of the kinds of input, and the settings that apply to each. */
#include "importer.h"

#include "src/codec/picture.h"

#include <inttypes.h>

const struct import_kind import_kinds[KINDS] = {
    [KIND_POSTS] = {.id = {"posts", "+---+ or o---o, and micromouse files"},
                    .read = read_posts,
                    .has_legend = true},
    [KIND_BOX] = {.id = {"box", "Unicode box drawing"}, .read = read_box, .has_legend = true},
    [KIND_UNDERSCORE] = {.id = {"underscore", "_ and |"},
                         .read = read_underscore,
                         .has_legend = true},
    [KIND_BLOCKS] = {.id = {"blocks", "# or another character for each wall tile"},
                     .read = read_blocks,
                     .has_legend = true,
                     .has_tiles = true},
    [KIND_GRID] = {.id = {"grid", "a table, with 1 for wall and 0 for floor"},
                   .read = read_table,
                   .has_legend = true,
                   .has_tiles = true},
    [KIND_MOVINGAI] = {.id = {"movingai", "a Moving AI benchmark map"},
                       .claims = movingai_claims,
                       .read = read_movingai,
                       .has_tiles = true},
    [KIND_HEX42] = {.id = {"hex42", "the 42 school's hex digit for each cell"},
                    .claims = hex42_claims,
                    .read = read_hex42},
    [KIND_MMS] = {.id = {"mms", "the mms simulator's lines of X Y N E S W"},
                  .claims = mms_claims,
                  .read = read_mms},
    [KIND_MAZ] = {.id = {"maz", "a micromouse file with a byte for each cell"},
                  .is_next = maz_is_next,
                  .read = read_maz},
    [KIND_PBM] = {.id = {"pbm", "a PBM, PGM or PPM picture"},
                  .is_next = picture_is_next,
                  .read = read_picture,
                  .has_legend = true,
                  .has_tiles = true},
    [KIND_PNG] = {.id = {"png", "a PNG picture"},
                  .is_next = picture_is_next,
                  .read = read_picture,
                  .has_legend = true,
                  .has_tiles = true},
};

const void *import_table(size_t index)
{
    return index < KINDS ? &import_kinds[index] : NULL;
}

bool check_settings(const struct import_settings *settings, const struct import_kind *kind,
                    struct error *err)
{
    if (kind && !kind->has_legend && settings->legend.count > 0)
        return fail(err, SETTING("legend") " does not apply to %s, which has no symbols to name",
                    kind->id.name);
    /* Line art may show the outlines of a map, which only its reader can tell. */
    if (!kind || kind->has_tiles || !(settings->invert || (settings->tiles && !kind->has_legend)))
        return true;
    return fail(err, SETTING("%s") " does not apply to a %s drawing, which has no tiles",
                settings->invert ? "invert" : "tiles", kind->id.name);
}

bool fail_no_kind(struct importer *importer, uint64_t line)
{
    return fail(importer->err,
                "%.4096s:%" PRIu64 ":1: this is no kind of maze that maze-import knows",
                importer->lines.name, line);
}
