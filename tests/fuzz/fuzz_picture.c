/*
 * Imports a picture that is drawn from the fuzzer's input. Random pixels would almost never fit a
 * grid, so this draws a grid of walls, and then lets the input paint rectangles over it.
 */
#include "exercise.h"

#include "src/import/import.h"

#include <stdio.h>

enum { COLUMNS, ROWS, PITCH_X, PITCH_Y, THICKNESS, MARGIN, SLANT, FLAGS, HEADER_SIZE };
enum { LEFT, TOP, WIDTH, HEIGHT, COLOR, RECTANGLE_SIZE };
enum { SIDE = 96, WALL_BYTES = 16 };

struct sketch {
    int width, height, slant;
    uint8_t rgb[SIDE][SIDE][3];
};

/* A color has two bits for each channel. */
static void fill(struct sketch *sketch, int left, int top, int width, int height, int color)
{
    for (int y = top; y < MIN(top + height, sketch->height); y++)
        for (int x = left; x < MIN(left + width, sketch->width); x++)
            for (int i = 0; i < 3; i++)
                sketch->rgb[y][(x + y * sketch->slant / 256) % sketch->width][i] =
                    (uint8_t)((color >> 2 * i & 3) * 85);
}

static void draw_walls(struct sketch *sketch, const uint8_t *data)
{
    int columns = 1 + data[COLUMNS] % 8;
    int rows = 1 + data[ROWS] % 8;
    int pitch_x = 2 + data[PITCH_X] % 12;
    int pitch_y = 2 + data[PITCH_Y] % 12;
    int thickness = 1 + data[THICKNESS] % 6;
    int margin = data[MARGIN] % 16;
    sketch->width = MIN(columns * pitch_x + thickness + 2 * margin, SIDE);
    sketch->height = MIN(rows * pitch_y + thickness + 2 * margin, SIDE);
    sketch->slant = data[SLANT] % 8;
    memset(sketch->rgb, UINT8_MAX, sizeof sketch->rgb);
    for (int y = 0; y <= rows; y++)
        for (int x = 0; x <= columns; x++) {
            int bits = data[HEADER_SIZE + (2 * y + x / 4) % WALL_BYTES] >> x % 4 * 2;
            int left = margin + x * pitch_x;
            int top = margin + y * pitch_y;
            if (x < columns && (y % rows == 0 || bits & 1))
                fill(sketch, left, top, pitch_x + thickness, thickness, 0);
            if (y < rows && (x % columns == 0 || bits & 2))
                fill(sketch, left, top, thickness, pitch_y + thickness, 0);
        }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < HEADER_SIZE + WALL_BYTES)
        return 0;
    struct sketch sketch;
    draw_walls(&sketch, data);
    for (size_t at = HEADER_SIZE + WALL_BYTES; at + RECTANGLE_SIZE <= size; at += RECTANGLE_SIZE)
        fill(&sketch, data[at + LEFT] % SIDE, data[at + TOP] % SIDE, data[at + WIDTH] % SIDE,
             data[at + HEIGHT] % SIDE, data[at + COLOR]);
    struct error err = {0};
    struct sink ppm = memory_sink(&err);
    struct sink records = memory_sink(&err);
    char header[32];
    snprintf(header, sizeof header, "P6 %d %d 255\n", sketch.width, sketch.height);
    put_text(&ppm, header);
    for (int y = 0; y < sketch.height; y++)
        put_bytes(&ppm, sketch.rgb[y], 3 * (size_t)sketch.width);
    struct import_settings settings = {.tiles = data[FLAGS] % 16 == 1,
                                       .invert = data[FLAGS] % 16 == 2};
    struct import_input input = {open_bytes(ppm.bytes.items, ppm.bytes.count, &err),
                                 .name = "fuzz"};
    import_file(&settings, &input, &records);
    exercise(&records);
    sink_free(&ppm);
    sink_free(&records);
    return 0;
}
