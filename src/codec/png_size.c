/* Reads the width and height, which stand at a fixed place near the start of every PNG. */
#include "png_size.h"

#include "png_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool png_size(const char *path, uint32_t *width, uint32_t *height, struct error *err)
{
    static const char start[] = PNG_SIGNATURE "\0\0\0\rIHDR";
    enum { WIDTH_AT = sizeof start - 1, HEIGHT_AT = WIDTH_AT + 4 };
    uint8_t bytes[HEIGHT_AT + 4] = {0};
    FILE *file = fopen(path, "rb");
    if (!file)
        return fail_system(err, path, errno);
    bool whole = fread(bytes, sizeof bytes, 1, file) == 1;
    if (ferror(file))
        fail_system(err, path, errno);
    fclose(file);
    *width = big_endian(bytes + WIDTH_AT, 4);
    *height = big_endian(bytes + HEIGHT_AT, 4);
    return (whole && memcmp(bytes, start, WIDTH_AT) == 0) ||
           fail_at(err, path, 0, "is not a PNG picture");
}
