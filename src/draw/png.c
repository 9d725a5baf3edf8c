/* Draws a maze as a PNG. It paints one band of rows at a time, to keep memory use small. */
#include "pictures.h"
#include "raster.h"
#include "scene.h"

#include <stdio.h>

/* The limit on a side is the largest that libpng, and therefore most programs, will open. */
enum { MAX_PIXELS = 1000000000, MAX_PIXELS_A_SIDE = 1000000, BAND_ROWS = 128 };

static bool fits(struct point size)
{
    return size.x * size.y <= MAX_PIXELS && fmax(size.x, size.y) <= MAX_PIXELS_A_SIDE;
}

bool png_accepts(const struct source *source, const void *settings)
{
    const struct board *board = &source->header->board;
    struct style smaller = *(const struct style *)settings;
    if (fits(picture_size(board, &smaller)))
        return true;
    struct point size = picture_size(board, &smaller);
    smaller.cell = (struct measure){floor(style_cell(&smaller)), false};
    while (smaller.cell.amount >= MIN_CELL && !fits(picture_size(board, &smaller)))
        smaller.cell.amount--;
    char advice[40] = "no cell size would fit";
    if (smaller.cell.amount >= MIN_CELL)
        snprintf(advice, sizeof advice, SETTING("cell") " %.0f would fit",
                 fmin(smaller.cell.amount, MAX_CELL));
    return SOURCE_FAIL(source, "%.0f by %.0f pixels is past the limit of %d, or %d a side: %s",
                       size.x, size.y, MAX_PIXELS, MAX_PIXELS_A_SIDE, advice);
}

static void paint_bands(const struct scene *scene, const span_list *spans, struct raster *raster,
                        int32_t height, const struct color *palette, struct png_file *png)
{
    size_t width = (size_t)raster->width;
    const struct span *first = spans->items;
    const struct span *end = first + spans->count;
    for (raster->top = 0; raster->top < height && !png->out->err->failed;
         raster->top += BAND_ROWS) {
        raster->bottom = MIN(raster->top + BAND_ROWS, height);
        size_t rows = (size_t)(raster->bottom - raster->top);
        memset(raster->pixels, 0, rows * width);
        while (first < end && first->bottom < raster->top)
            first++;
        for (const struct span *span = first; span < end && span->top < raster->bottom; span++)
            if (span->bottom >= raster->top)
                scene_draw_span(scene, &raster->canvas, span, raster->top, raster->bottom);
        scene_draw_tags(scene, &raster->canvas);
        for (size_t row = 0; row < rows; row++) {
            const uint8_t *pixels = raster->pixels + row * width;
            if (has_images(scene->style))
                overlay_put_row(&raster->overlay, png, pixels, palette, raster->top + (int32_t)row);
            else
                png_add_row(png, pixels);
        }
    }
}

void write_png(struct job *job)
{
    const struct style *style = job->settings;
    struct error *err = job->out->err;
    struct scene scene = scene_of(job->maze, style, job->route);
    struct point size = scene_make_room(&scene);
    if (!fits(size)) {
        fail(err,
             "with its pictures, the maze is past the limit of %d pixels, or %d a side: "
             "give a smaller " SETTING("cell"),
             MAX_PIXELS, MAX_PIXELS_A_SIDE);
        return;
    }
    struct color palette[PALETTE_SIZE];
    raster_palette(palette, style);

    span_list spans = {0};
    struct png_file png;
    struct raster raster = raster_on(allocate(BAND_ROWS, (size_t)size.x, err), (int32_t)size.x);
    raster.overlay.err = err;
    scene_spans(&scene, &spans, err);
    if (png_begin(&png, job->out, (uint32_t)size.x, (uint32_t)size.y,
                  has_images(style) ? NULL : palette, COUNT_OF(palette))) {
        if (has_true_size(style))
            png_set_resolution(&png, style->dpi ? style->dpi : DEFAULT_DPI);
        paint_bands(&scene, &spans, &raster, (int32_t)size.y, palette, &png);
    }
    png_end(&png);
    overlay_free(&raster.overlay);
    free(raster.pixels);
    free(spans.items);
}
