/* Tries each pen, and then makes the maze of the best grid, or refuses the picture. */
#include "picture_reader.h"

#include "src/scene/style.h"

#include <inttypes.h>

/* Reads the colors that the legend gives to the ends. A mark needs only to have the same hue. */
static bool read_legend(struct picture_reader *reader)
{
    struct importer *importer = reader->importer;
    const struct legend *legend = &importer->settings->legend;
    for (size_t i = 0; i < legend->count; i++) {
        const struct legend_entry *entry = &legend->entries[i];
        struct color color;
        if (entry->role != ROLE_START && entry->role != ROLE_GOAL)
            return fail_in_text(
                importer, 0, 0,
                "for a picture, " SETTING("legend") " names only the colors of the "
                                                    "ends, as in 'start=red,goal=green'");
        if (!color_parse(entry->symbol, "legend", false, &color, importer->err))
            return error_locate(importer->err, importer->lines.name, 0);
        enum tile_role *role = &reader->role_of_hue[hue_of(tone_of(color))];
        if (*role != ROLE_FLOOR && *role != entry->role)
            return fail_in_text(
                importer, 0, 0,
                "the colors that " SETTING("legend") " gives the ends are too alike");
        *role = entry->role;
    }
    return true;
}

static bool use_pen(struct picture_reader *reader, struct wall_pen pen)
{
    struct error *err = reader->importer->err;
    reader->pen = pen;
    reader->blobs.list.count = 0;
    return !err->failed && ink_from_tones(&reader->ink, &reader->tones, pen, err);
}

static void try_pens(struct picture_reader *reader, const struct wall_pen *pens, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        bool is_exact = reader->rank != NO_READING && reader->best.is_exact;
        if ((reader->rank == PLAIN_LATTICE && (pens[i].is_unlikely || is_exact)) ||
            (pens[i].is_colored && has_export_colors(reader)) || !use_pen(reader, pens[i]))
            continue;
        propose_exact_grids(reader);
        /* No grid that is only fitted can explain the pixels better than an exact one. */
        if (reader->rank != NO_READING && reader->best.is_exact)
            continue;
        propose_fitted_grids(reader);
        if (i == 0 && reader->rank == NO_READING &&
            straighten(&reader->tones.pixels, &reader->ink.bitmap, reader->importer->err) &&
            use_pen(reader, pens[i]))
            propose_fitted_grids(reader);
    }
}

/*
 * Reads a map whose tiles are as small as the pixels demand. Any picture at all can be read so,
 * and this is therefore done only on request, or for a floor plan of the kind that robots use.
 */
static bool read_plain_pixels(struct picture_reader *reader)
{
    struct importer *importer = reader->importer;
    lay_exact_grid(reader, whole_area(&reader->ink.bitmap));
    reader->objection.stage = importer->settings->tiles ? AT_START : reader->objection.stage;
    if (!compare_with_ink(reader))
        return false;
    if (!importer->settings->tiles) {
        reader->proposal.about_walls = "no grid fits this PBM, so it was read as a floor plan";
        reader->proposal.proof = ALL_JOINED;
        return count_outer_gaps(&importer->tiles) == 0 && !reader->objection.hint &&
               check_proof(reader);
    }
    return mark_ends(reader);
}

static bool refuse(struct picture_reader *reader)
{
    struct objection objection = reader->objection;
    if (reader->importer->err->failed)
        return false;
    return fail_in_text(reader->importer, 0, 0,
                        "this picture shows no rectangular maze of squares that is clear enough to "
                        "read: %s at pixel %" PRId32 ",%" PRId32 "%s",
                        objection.cause, objection.pixel.x, objection.pixel.y,
                        objection.hint ? objection.hint : "");
}

static bool read_tones(struct picture_reader *reader)
{
    struct importer *importer = reader->importer;
    struct wall_pen pens[MOST_PENS];
    try_pens(reader, pens, list_pens(&reader->tones, importer->settings->invert, pens));
    if (importer->err->failed || reader->has_rival || reader->best.wraps)
        return refuse(reader);
    if (reader->rank != NO_READING) {
        bitmap_free(&importer->tiles);
        importer->tiles = reader->best_tiles;
        reader->best_tiles = (struct bitmap){0};
        reader->proposal = reader->best;
    } else if (!(importer->settings->tiles || reader->is_pbm) || !use_pen(reader, pens[0]) ||
               !read_plain_pixels(reader)) {
        return refuse(reader);
    }
    const char *walls = reader->proposal.about_walls;
    const char *ends = reader->proposal.about_ends;
    if (walls || ends)
        fail_at(&importer->warning, importer->lines.name, 0, "%s%s%s", walls ? walls : "",
                walls && ends ? "; " : "", ends ? ends : "");
    return make_maze(importer, &reader->proposal);
}

bool read_picture(struct importer *importer)
{
    struct lines *lines = &importer->lines;
    struct picture_reader reader = {
        importer, .is_pbm = lines_match(lines, 0, "P1") || lines_match(lines, 0, "P4"),
        .objection.cause = "no even grid fits the drawing that begins"};
    bool ok = read_legend(&reader) && tones_read(&reader.tones, lines, MAX_TILES_A_SIDE) &&
              read_tones(&reader);
    bitmap_free(&reader.tones.pixels);
    bitmap_free(&reader.ink.bitmap);
    bitmap_free(&reader.best_tiles);
    free(reader.blobs.list.items);
    return ok;
}
