/* Keeps the list of placed images, and blends them into rows of pixels. */
#include "overlay.h"

static int32_t nearest_pixel(double place)
{
    return (int32_t)floor(place + 0.5);
}

void overlay_add(struct overlay *overlay, const struct image *image, struct bounds where)
{
    int32_t left = nearest_pixel(where.least.x);
    int32_t top = nearest_pixel(where.least.y);
    struct scaled_image scaled = {image, (uint32_t)MAX(nearest_pixel(where.most.x) - left, 1),
                                  (uint32_t)MAX(nearest_pixel(where.most.y) - top, 1)};
    struct placed_image placed = {scaled, left, top};
    (void)ARRAY_PUSH(overlay->placed, placed, overlay->err);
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

void overlay_put_row(struct overlay *overlay, struct png_file *png, const uint8_t *pixels,
                     const struct color *palette, int32_t y)
{
    if (!ARRAY_RESERVE(overlay->row, png->width, overlay->err))
        return;
    struct color *row = overlay->row.items;
    size_t width = png->width;
    for (size_t x = 0; x < width; x++)
        row[x] = palette[pixels[x]];
    for (size_t i = 0; i < overlay->placed.count; i++)
        blend_row(row, (int32_t)width, y, &overlay->placed.items[i]);
    png_add_colors(png, row);
}

void overlay_free(struct overlay *overlay)
{
    free(overlay->placed.items);
    free(overlay->row.items);
}
