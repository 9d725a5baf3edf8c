/* Reads, scales and writes images. It uses whole numbers only, so that every platform agrees. */
#include "color_image.h"

#include "picture.h"

/* Each step mixes a pixel into the high bits, and then the high bits into the low ones. */
static uint64_t fingerprint_of(const struct image *image)
{
    uint64_t hash = (uint64_t)image->width << 48 | (uint64_t)image->height << 32;
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        uint32_t pixel;
        memcpy(&pixel, &image->pixels[i], sizeof pixel);
        hash = (hash ^ pixel) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    return hash;
}

bool image_read(struct image *image, struct lines *lines)
{
    struct bitmap colors = {0};
    if (!png_is_next(lines))
        return LINES_FAIL(lines, "is not a PNG picture");
    if (!png_read(lines, &colors, MAX_IMAGE_SIDE, NULL)) {
        bitmap_free(&colors);
        return false;
    }
    *image = (struct image){colors.width, colors.height, (struct color *)colors.pixels.items, 0};
    image->fingerprint = fingerprint_of(image);
    return true;
}

/*
 * A window is the stretch of original pixels, along one axis, that go into one scaled pixel. Their
 * weights fall off evenly from its middle. It reaches one original or one scaled pixel each way,
 * whichever is longer, so that enlarging shows no blocks and shrinking skips no pixel.
 *
 * Lengths are in steps so fine that the middle of every pixel of either kind is a whole number.
 */
struct pixel_window {
    uint32_t first, last;
    int64_t middle, reach, half_pixel; /* the last is half of an original pixel */
};

static struct pixel_window window_at(uint32_t place, uint32_t scaled_count, uint32_t original_count)
{
    int64_t middle = (2 * (int64_t)place + 1) * original_count;
    int64_t reach = 2 * (int64_t)MAX(scaled_count, original_count);
    int64_t half_pixel = scaled_count;
    int64_t first = (middle - reach + half_pixel) / (2 * half_pixel);
    int64_t last = (middle + reach - half_pixel) / (2 * half_pixel);
    return (struct pixel_window){(uint32_t)MAX(first, 0), (uint32_t)MIN(last, original_count - 1),
                                 middle, reach, half_pixel};
}

static uint64_t weight_in(const struct pixel_window *window, uint32_t place)
{
    enum { FULL_WEIGHT = 256 };
    int64_t distance = llabs((2 * (int64_t)place + 1) * window->half_pixel - window->middle);
    return (uint64_t)((window->reach - distance) * FULL_WEIGHT / window->reach);
}

static uint8_t rounded_mean(uint64_t sum, uint64_t weight)
{
    return weight ? (uint8_t)((sum + weight / 2) / weight) : 0;
}

struct color scaled_pixel(const struct scaled_image *scaled, uint32_t x, uint32_t y)
{
    const struct image *image = scaled->image;
    struct pixel_window across = window_at(x, scaled->width, image->width);
    struct pixel_window down = window_at(y, scaled->height, image->height);
    struct {
        uint64_t red, green, blue, alpha, weight;
    } sum = {0};
    for (uint32_t row = down.first; row <= down.last; row++) {
        uint64_t row_weight = weight_in(&down, row);
        for (uint32_t column = across.first; column <= across.last; column++) {
            struct color pixel = image->pixels[(size_t)row * image->width + column];
            uint64_t weight = row_weight * weight_in(&across, column);
            /* A color counts as much as it shows, or hidden colors would tint the edges. */
            uint64_t shown = weight * pixel.alpha;
            sum.red += shown * pixel.red;
            sum.green += shown * pixel.green;
            sum.blue += shown * pixel.blue;
            sum.alpha += shown;
            sum.weight += weight;
        }
    }
    return (struct color){rounded_mean(sum.red, sum.alpha), rounded_mean(sum.green, sum.alpha),
                          rounded_mean(sum.blue, sum.alpha), rounded_mean(sum.alpha, sum.weight)};
}

void put_image_as_png(struct sink *out, const struct image *image, uint32_t max_side)
{
    uint32_t longest = MAX(max_side, MAX(image->width, image->height));
    struct scaled_image scaled = {image, (image->width * max_side + longest - 1) / longest,
                                  (image->height * max_side + longest - 1) / longest};
    struct color *row = allocate(scaled.width, sizeof *row, out->err);
    struct png_file png;
    png_begin(&png, out, scaled.width, scaled.height, NULL, 0);
    for (uint32_t y = 0; y < scaled.height && !out->err->failed; y++) {
        for (uint32_t x = 0; x < scaled.width; x++)
            row[x] = scaled_pixel(&scaled, x, y);
        png_add_colors(&png, row);
    }
    png_end(&png);
    free(row);
}

void image_free(struct image *image)
{
    free(image->pixels);
    *image = (struct image){0};
}
