/* Splits a scene into spans of a few cells, for a canvas that holds one band at a time. */
#include "parts.h"

enum { SPAN_CELLS = 32 };

/* All that is drawn for a cell, even an arrow or a floor's number, is this near its centre. */
#define CELL_REACH 2.7

static double height_of(const struct scene *scene, struct spot spot)
{
    return scene->origin.y + drawn_centre(scene, spot).y * scene->cell;
}

static const struct end *end_in_span(const struct header *header, const struct span *span,
                                     size_t index)
{
    const struct end *end = index < header->placed.count ? &header->placed.items[index] : NULL;
    return end && end->spot.y == span->first.y && end->spot.x < span->first.x + span->count ? end
                                                                                            : NULL;
}

static void measure_span(const struct scene *scene, struct span *span)
{
    span->top = INT32_MAX;
    for (int32_t i = 0; i < span->count; i++) {
        double height = height_of(scene, (struct spot){span->first.x + i, span->first.y});
        span->top = MIN(span->top, (int32_t)(height - CELL_REACH * scene->cell));
    }
}

static int compare_tops(const void *a, const void *b)
{
    return ((const struct span *)a)->top - ((const struct span *)b)->top;
}

bool scene_spans(const struct scene *scene, span_list *spans, struct error *err)
{
    const struct header *header = &scene->maze->header;
    uint32_t next_end = 0;
    struct pair_counts pairs = {0};
    for (int32_t y = 0; y < (int32_t)header->board.height; y++) {
        int32_t length = (int32_t)board_row(&header->board, y).length;
        for (int32_t x = 0; x < length; x += SPAN_CELLS) {
            struct span span = {.first = {x, y},
                                .count = MIN(length - x, SPAN_CELLS),
                                .first_end = next_end,
                                .pairs_before = pairs};
            for (int32_t i = 0; i < span.count && !scene->geometry->is_flat; i++)
                count_pairs(scene, (struct spot){x + i, y}, &pairs);
            while (end_in_span(header, &span, next_end))
                next_end++;
            measure_span(scene, &span);
            if (!ARRAY_PUSH(*spans, span, err))
                return false;
        }
    }
    qsort(spans->items, spans->count, sizeof *spans->items, compare_tops);
    return true;
}

void scene_draw_span(const struct scene *scene, struct canvas *canvas, const struct span *span)
{
    struct plotter plotter = {.scene = scene, .canvas = canvas};
    struct pair_counts pairs = span->pairs_before;
    for (int32_t i = 0; i < span->count; i++) {
        struct spot spot = {span->first.x + i, span->first.y};
        if (scene->fills_cells)
            plot_floor(&plotter, spot);
        if (scene->corridors)
            plot_corridors(&plotter, spot);
        if (!scene->corridors || scene->fills_route)
            plot_walls(&plotter, spot);
        if (scene->shows_route)
            plot_route_in_cell(&plotter, spot);
        if (!scene->geometry->is_flat)
            plot_grid_signs(&plotter, spot, &pairs);
    }
    const struct end *end = NULL;
    for (size_t i = span->first_end; (end = end_in_span(&scene->maze->header, span, i)); i++)
        plot_mark(&plotter, end);
    plot_end(&plotter);
}
