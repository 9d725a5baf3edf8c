/* Writes an image as an image XObject. See ISO 32000-1, section 8.9.5. */
#include "pdf_file.h"

#include <inttypes.h>

static struct color flattened(struct color pixel, struct color ground)
{
    return paint_over(ground, pixel, pixel.alpha, UINT8_MAX);
}

size_t pdf_put_image(struct pdf_file *file, const struct image *image, struct color ground)
{
    size_t count = (size_t)image->width * image->height;
    bool gray = true; /* A press would print a gray that is stored as RGB in four inks. */
    for (size_t i = 0; i < count && gray; i++) {
        struct color color = flattened(image->pixels[i], ground);
        gray = color.red == color.green && color.green == color.blue;
    }
    for (size_t i = 0; i < count; i++) {
        struct color color = flattened(image->pixels[i], ground);
        put_bytes(&file->content, (uint8_t[]){color.red, color.green, color.blue}, gray ? 1 : 3);
    }
    char entries[200];
    snprintf(entries, sizeof entries,
             "/Type/XObject/Subtype/Image/Width %" PRIu32 "/Height %" PRIu32
             "/ColorSpace/Device%s/BitsPerComponent 8",
             image->width, image->height, gray ? "Gray" : "RGB");
    return pdf_put_stream(file, entries);
}
