/* Draws a maze as an SVG or a PNG. A PNG is painted a band of rows at a time, to save memory. */
#include "render.h"

#include "src/canvas/raster.h"
#include "src/scene/scene.h"

#include <stdio.h>

/* The limit on a side is the largest that libpng, and therefore most programs, will open. */
enum { MAX_PIXELS = 1000000000, MAX_PIXELS_A_SIDE = 1000000 };

static bool fits(struct point size)
{
    return size.x * size.y <= MAX_PIXELS && fmax(size.x, size.y) <= MAX_PIXELS_A_SIDE;
}

bool png_accepts(const struct source *source, const void *settings)
{
    const struct board *board = &source->header->board;
    struct style smaller = *(const struct style *)settings;
    struct point size = picture_size(board, &smaller);
    if (fits(size))
        return true;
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
                        int32_t height, struct png_file *png)
{
    scene_draw_tags(scene, &raster->canvas);
    size_t next = 0;
    for (int32_t top = 0; top < height && !png->out->err->failed; top += BAND_ROWS) {
        int32_t bottom = MIN(top + BAND_ROWS, height);
        for (; next < spans->count && spans->items[next].top < bottom; next++)
            scene_draw_span(scene, &raster->canvas, &spans->items[next]);
        raster_paint_band(raster, top, bottom);
        for (int32_t y = top; y < bottom; y++) {
            const uint8_t *pixels = raster->pixels + (size_t)(y - top) * (size_t)raster->width;
            if (!has_images(scene->style))
                png_add_row(png, pixels);
            else if (raster_true_colors(raster, pixels, y))
                png_add_colors(png, raster->row.items);
        }
    }
}

static void put_png(struct job *job, struct scene scene)
{
    const struct style *style = job->settings;
    struct error *err = job->out->err;

    struct point size = scene_make_room(&scene);
    if (!fits(size)) {
        fail(err,
             "with its pictures, the maze is past the limit of %d pixels, or %d a side: "
             "give a smaller " SETTING("cell"),
             MAX_PIXELS, MAX_PIXELS_A_SIDE);
        return;
    }
    struct raster *raster = raster_new((int32_t)size.x, style->background, style->inks, err);
    if (!raster)
        return;
    span_list spans = {0};
    struct png_file png;
    scene_spans(&scene, &spans, err);
    if (png_begin(&png, job->out, (uint32_t)size.x, (uint32_t)size.y,
                  has_images(style) ? NULL : raster->palette.colors, PALETTE_SIZE)) {
        if (has_true_size(style))
            png_set_resolution(&png, number_or(style->dpi, DEFAULT_DPI));
        paint_bands(&scene, &spans, raster, (int32_t)size.y, &png);
    }
    png_end(&png);
    raster_free(raster);
    free(spans.items);
}

static void put_svg(struct job *job, struct scene scene)
{
    const struct style *style = job->settings;
    for (enum role role = START; role < DOOR; role++)
        scene.label_widths[role] = svg_text_width(style->labels[role]);
    struct svg_page page = {scene_make_room(&scene),
                            has_true_size(style) ? style->units_a_point * POINTS_A_MM : 0,
                            header_value(job->header, "name"), style->background};
    struct svg svg = svg_begin(job->out, &page, style->inks);
    scene_draw(&scene, &svg.canvas);
    svg_end(&svg);
}

static void write_picture(struct job *job, void put(struct job *job, struct scene scene))
{
    struct warp warp = {0};
    struct scene scene = scene_of(job->maze, job->settings, job->route);
    if (scene_smooth(&scene, &warp, job->out->err))
        put(job, scene);
    warp_free(&warp);
}

void write_svg(struct job *job)
{
    write_picture(job, put_svg);
}

void write_png(struct job *job)
{
    write_picture(job, put_png);
}
