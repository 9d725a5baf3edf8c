/*
 * The table of the kinds of input, and the test that recognizes a binary file. Text is recognized
 * in text/recognize.c.
 */
#include "readers.h"

#include "src/codec/picture.h"

#include <inttypes.h>

const struct import_kind import_kinds[KINDS] = {
    [KIND_POSTS] = {.id = {"posts", "+---+ or o---o, and micromouse files"},
                    .walls = GLYPH_SET(GLYPH_PLUS) | GLYPH_SET(GLYPH_DASH) | GLYPH_SET(GLYPH_BAR),
                    .read = read_posts},
    [KIND_BOX] = {.id = {"box", "Unicode box drawing"}, .walls = BOX_GLYPHS, .read = read_box},
    [KIND_UNDERSCORE] = {.id = {"underscore", "_ and |"},
                         .walls = GLYPH_SET(GLYPH_UNDERSCORE) | GLYPH_SET(GLYPH_BAR),
                         .read = read_underscore},
    [KIND_BLOCKS] = {.id = {"blocks", "# or another character for each wall tile"},
                     .walls = GLYPH_SET(GLYPH_SOLID),
                     .read = read_blocks,
                     .has_tiles = true},
    [KIND_GRID] = {.id = {"grid", "a table, with 1 for wall and 0 for floor"},
                   .walls = GLYPH_SET(GLYPH_ONE) | GLYPH_SET(GLYPH_ZERO) | GLYPH_SET(GLYPH_SOLID),
                   .read = read_table,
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
                  .has_tiles = true},
    [KIND_PNG] = {.id = {"png", "a PNG picture"},
                  .is_next = picture_is_next,
                  .read = read_picture,
                  .has_tiles = true},
};

const void *import_table(size_t index)
{
    return index < KINDS ? &import_kinds[index] : NULL;
}

const struct import_kind *kind_of_file(struct importer *importer)
{
    const struct import_kind *chosen = importer->settings->kind;
    for (const struct import_kind *kind = import_kinds; kind < import_kinds + KINDS; kind++)
        if (kind->is_next && (!chosen || chosen == kind) &&
            (kind->is_next(&importer->lines) || chosen))
            return kind;
    return NULL;
}

bool fail_no_kind(struct importer *importer, uint64_t line)
{
    return fail(importer->err,
                "%.4096s:%" PRIu64 ":1: this is no kind of maze that maze-import knows",
                importer->lines.name, line);
}
