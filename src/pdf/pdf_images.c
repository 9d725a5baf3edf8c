/*
 * Writes an image as an image XObject. PDF keeps transparency apart, in a second, gray image that
 * is called a soft mask. See ISO 32000-1, sections 8.9.5 and 11.6.5.3.
 */
#include "pdf_images.h"

#include <inttypes.h>

/* Writes the file's `content` as the samples of an image. A `mask` of 0 means none. */
static size_t put_samples(struct pdf_file *file, const struct image *image, bool gray, size_t mask)
{
    char entries[200];
    int length = snprintf(entries, sizeof entries,
                          "/Type/XObject/Subtype/Image/Width %" PRIu32 "/Height %" PRIu32
                          "/ColorSpace/Device%s/BitsPerComponent 8",
                          image->width, image->height, gray ? "Gray" : "RGB");
    if (mask)
        snprintf(entries + length, sizeof entries - (size_t)length, "/SMask %zu 0 R", mask);
    return pdf_put_stream(file, entries);
}

/*
 * Viewers scale the colours and the mask apart, so the colour of a clear pixel seeps into the edge
 * of the picture. It does not show there if it is the colour of the paper.
 */
static struct color color_to_store(struct color pixel, struct color paper)
{
    return pixel.alpha ? pixel : paper;
}

size_t pdf_put_image(struct pdf_file *file, const struct image *image, struct color paper)
{
    size_t count = (size_t)image->width * image->height;
    bool opaque = true;
    bool gray = true; /* A press would print a gray that is stored as RGB in four inks. */
    for (size_t i = 0; i < count; i++) {
        struct color color = color_to_store(image->pixels[i], paper);
        opaque &= image->pixels[i].alpha == UINT8_MAX;
        gray &= color.red == color.green && color.green == color.blue;
    }
    for (size_t i = 0; i < count && !opaque; i++)
        put_char(&file->content, image->pixels[i].alpha);
    size_t mask = opaque ? 0 : put_samples(file, image, true, 0);
    for (size_t i = 0; i < count; i++) {
        struct color color = color_to_store(image->pixels[i], paper);
        put_bytes(&file->content, (uint8_t[]){color.red, color.green, color.blue}, gray ? 1 : 3);
    }
    return put_samples(file, image, gray, mask);
}
