/* Breaks paths into primitives, queues them by ink, and paints the queues into bands of pixels. */
#include "raster.h"

static void enqueue(struct raster *raster, struct pen pen, const struct point *points, int count)
{
    struct ink_queue *queue = &raster->queues[pen.ink];
    struct queued_primitive queued;
    queued.box = primitive_make(&queued.primitive, pen, points, count);
    struct queued_stencil copy = {queued.box, 0};
    if (queued.box.left >= 0 && queued.box.right <= raster->width)
        copy.number =
            stencil_for(&raster->stencils, &queued.primitive, queued.box, raster->canvas.err);
    if (copy.number)
        (void)ARRAY_PUSH(queue->stencils, copy, raster->canvas.err);
    else
        (void)ARRAY_PUSH(queue->primitives, queued, raster->canvas.err);
}

/* Returns how many straight steps keep within about a tenth of a pixel of the segment. */
static int steps_along(const struct segment *segment)
{
    if (segment->kind == LINE)
        return 1;
    if (segment->kind == ARC)
        return 1 +
               (int)(10 * fabs(segment->to_turns - segment->from_turns) * sqrt(segment->radius));
    return 2 + (int)(2 * sqrt(length_of(point_from(segment->from, segment->to))));
}

static void begin_path(struct canvas *canvas, struct pen pen)
{
    struct raster *raster = HOLDER_OF(canvas, struct raster, canvas);
    raster->pen = pen;
    raster->corner_count = 0;
}

static void add_segment(struct canvas *canvas, const struct segment *segment, bool joined)
{
    (void)joined;
    struct raster *raster = HOLDER_OF(canvas, struct raster, canvas);
    if (raster->pen.width > 0) {
        struct point ends[2] = {segment->from, segment->from};
        for (int step = 1, steps = steps_along(segment); step <= steps; step++) {
            ends[0] = ends[1];
            ends[1] = step == steps ? segment->to : segment_point(segment, (double)step / steps);
            enqueue(raster, raster->pen, ends, 2);
        }
    } else if (segment->kind != ARC) {
        raster->corners[raster->corner_count++] = segment->from;
    } else if (segment->radius > 0) {
        /* A disc is a round stroke of no length. */
        enqueue(raster, (struct pen){raster->pen.ink, 2 * segment->radius, ROUND_CAP},
                (struct point[]){segment->centre, segment->centre}, 2);
    }
}

static void end_path(struct canvas *canvas)
{
    struct raster *raster = HOLDER_OF(canvas, struct raster, canvas);
    if (raster->corner_count > 0)
        enqueue(raster, raster->pen, raster->corners, raster->corner_count);
}

static int32_t nearest_pixel(double place)
{
    return (int32_t)floor(place + 0.5);
}

static void place_image(struct canvas *canvas, const struct image_place *placed)
{
    struct bounds where = placed->where;
    int32_t left = nearest_pixel(where.least.x);
    int32_t top = nearest_pixel(where.least.y);
    struct scaled_image scaled = {placed->image,
                                  (uint32_t)MAX(nearest_pixel(where.most.x) - left, 1),
                                  (uint32_t)MAX(nearest_pixel(where.most.y) - top, 1)};
    (void)ARRAY_PUSH(HOLDER_OF(canvas, struct raster, canvas)->images,
                     ((struct placed_image){scaled, left, top}), canvas->err);
}

struct raster *raster_new(int32_t width, struct color background, const struct color *inks,
                          struct error *err)
{
    size_t band_size = (size_t)width * BAND_ROWS + STENCIL_BLOCK + BLEND_BLOCK;
    struct raster *raster = allocate(1, sizeof *raster + 2 * band_size, err);
    if (!raster)
        return NULL;
    raster->canvas = (struct canvas){begin_path, add_segment, end_path, NULL, place_image, err};

    raster->width = width;
    raster->pixels = (uint8_t *)(raster + 1);
    raster->levels = raster->pixels + band_size;
    palette_fill(&raster->palette, background, inks);
    return raster;
}

static bool touches(struct box box, const struct coverage *band)
{
    return box.top < band->box.bottom && box.bottom > band->box.top;
}

/* Paints a queue into a band, and drops what ends there. Returns whether it painted anything. */
static bool paint_queue(struct ink_queue *queue, const struct stencils *stencils,
                        const struct coverage *band)
{
    bool has_painted = false;
    size_t kept = 0;
    for (size_t i = 0; i < queue->stencils.count; i++) {
        struct queued_stencil queued = queue->stencils.items[i];
        if (touches(queued.box, band)) {
            stencil_paint(stencils, queued.number, queued.box, band);
            has_painted = true;
        }
        if (queued.box.bottom > band->box.bottom)
            queue->stencils.items[kept++] = queued;
    }
    queue->stencils.count = kept;

    kept = 0;
    for (size_t i = 0; i < queue->primitives.count; i++) {
        struct queued_primitive queued = queue->primitives.items[i];
        if (touches(queued.box, band)) {
            primitive_paint(&queued.primitive, queued.box, band);
            has_painted = true;
        }
        if (queued.box.bottom > band->box.bottom)
            queue->primitives.items[kept++] = queued;
    }
    queue->primitives.count = kept;
    return has_painted;
}

void raster_paint_band(struct raster *raster, int32_t top, int32_t bottom)
{
    struct box box = {0, top, raster->width, bottom};
    size_t size = (size_t)raster->width * (size_t)(bottom - top);
    memset(raster->pixels, 0, size);
    /* The lowest ink needs no blending, since its coverage is the value of the pixel. */
    paint_queue(&raster->queues[0], &raster->stencils, &(struct coverage){raster->pixels, box});
    struct coverage band = {raster->levels, box};
    for (unsigned ink = 1; ink < MAX_INKS; ink++)
        if (paint_queue(&raster->queues[ink], &raster->stencils, &band))
            palette_blend(&raster->palette, ink, raster->levels, raster->pixels, size);
}

static void blend_row(struct color *row, int32_t width, int32_t y,
                      const struct placed_image *placed)
{
    if (y < placed->top || y >= placed->top + (int32_t)placed->scaled.height)
        return;
    int32_t right = MIN(placed->left + (int32_t)placed->scaled.width, width);
    for (int32_t x = MAX(placed->left, 0); x < right; x++) {
        struct color pixel = scaled_pixel(&placed->scaled, (uint32_t)(x - placed->left),
                                          (uint32_t)(y - placed->top));
        row[x] = paint_over(row[x], pixel, pixel.alpha, UINT8_MAX);
    }
}

bool raster_true_colors(struct raster *raster, const uint8_t *pixels, int32_t y)
{
    size_t width = (size_t)raster->width;
    if (!ARRAY_RESERVE(raster->row, width, raster->canvas.err))
        return false;
    struct color *row = raster->row.items;
    for (size_t x = 0; x < width; x++)
        row[x] = raster->palette.colors[pixels[x]];
    for (size_t i = 0; i < raster->images.count; i++)
        blend_row(row, raster->width, y, &raster->images.items[i]);
    return true;
}

void raster_free(struct raster *raster)
{
    for (unsigned ink = 0; ink < MAX_INKS; ink++) {
        free(raster->queues[ink].stencils.items);
        free(raster->queues[ink].primitives.items);
    }
    stencils_free(&raster->stencils);
    free(raster->images.items);
    free(raster->row.items);
    free(raster);
}
