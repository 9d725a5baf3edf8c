/*
 * Reads a picture. It may be a line drawing of a maze (see ruling.h), or a map whose tiles are
 * squares of flat colour.
 */
#include "ruling.h"

#include "src/codec/picture.h"
#include "src/import/readers.h"

enum { MOST_FLAT_SHADES = 8 };

/*
 * Returns the size of a tile in pixels: the largest that puts every edge between wall and floor on
 * a border of tiles.
 */
static uint32_t find_scale(const struct bitmap *image)
{
    uint32_t scale = greatest_divisor(image->width, image->height);
    for (uint32_t y = 0; y < image->height && scale > 1; y++) {
        const uint8_t *row = bitmap_row(image, y);
        if (y > 0 && memcmp(row, bitmap_row(image, y - 1), image->width) != 0)
            scale = greatest_divisor(y, scale);
        for (uint32_t x = 1; x < image->width; x++)
            if (row[x] != row[x - 1])
                scale = greatest_divisor(x, scale);
    }
    return MAX(scale, 1);
}

/* Makes the tiles by taking one pixel from each. */
static bool tiles_from_pixels(struct importer *importer, const struct bitmap *pixels)
{
    uint32_t scale = find_scale(pixels);
    if (!tiles_make(importer, pixels->width / scale, pixels->height / scale))
        return false;
    uint8_t *next = importer->tiles.pixels.items;
    for (uint32_t y = 0; y < pixels->height; y += scale)
        for (uint32_t x = 0; x < pixels->width; x += scale)
            *next++ = bitmap_row(pixels, y)[x];
    return true;
}

/* The range of shades in a picture, which decides the shades that count as wall. */
struct inks {
    int darkest, lightest; /* the darkest shade of wall, and the lightest shade of all */
    bool colored;          /* there is no dark gray, so the darkest colour is the wall */
    int shades;            /* how many the picture uses */
};

static struct inks find_inks(const struct bitmap *picture)
{
    size_t counts[SHADES];
    count_shades(picture, counts);
    struct inks inks = {.darkest = WHITE_SHADE};
    size_t dark_gray = 0;
    size_t other_ink = 0;
    for (int shade = 0; shade < SHADES; shade++) {
        inks.shades += counts[shade] > 0;
        inks.lightest = counts[shade] ? MAX(inks.lightest, shade & WHITE_SHADE) : inks.lightest;
        dark_gray += shade < MID_SHADE ? counts[shade] : 0;
        other_ink += (shade & WHITE_SHADE) < MID_SHADE && shade >= COLORED ? counts[shade] : 0;
    }
    /* A few dark pixels may only be where two colours blend. */
    inks.colored = dark_gray * 20 <= other_ink;
    for (int shade = 0; shade < SHADES; shade++)
        if (counts[shade] && (inks.colored || shade < COLORED))
            inks.darkest = MIN(inks.darkest, shade & WHITE_SHADE);
    return inks;
}

/*
 * Classifies a shade as wall, floor or faint. Smoothing can spread a thin line over two pixels at
 * half strength, so in a drawing a quarter of full strength counts as wall.
 */
static uint8_t pixel_of(struct inks inks, int shade, bool is_drawing)
{
    enum { COLOR_SPREAD = 16, LEAST_CONTRAST = 24 };
    int lightness = shade & WHITE_SHADE;
    int range = inks.lightest - inks.darkest;
    if (range < LEAST_CONTRAST)
        return lightness < MID_SHADE ? TILE_WALL : TILE_FLOOR;
    if (shade >= COLORED)
        return inks.colored && lightness <= inks.darkest + COLOR_SPREAD ? TILE_WALL : TILE_FLOOR;
    if (lightness < inks.darkest + range * (is_drawing ? 3 : 2) / 4)
        return TILE_WALL;
    return is_drawing && lightness < inks.darkest + range * 7 / 8 ? PIXEL_FAINT : TILE_FLOOR;
}

/*
 * Classifies every pixel of the picture into `pixels`. Inverting swaps light and dark grays, and
 * leaves colours as floor unless the walls are coloured.
 */
static bool threshold(struct bitmap *pixels, const struct bitmap *picture, struct inks inks,
                      bool is_drawing, bool inverts, struct error *err)
{
    uint8_t table[SHADES];
    for (int shade = 0; shade < SHADES; shade++) {
        bool mirrors = inverts && shade < COLORED && !inks.colored && inks.darkest < inks.lightest;
        int mirrored = MAX(MIN(inks.darkest + inks.lightest - shade, WHITE_SHADE), 0);
        table[shade] = pixel_of(inks, mirrors ? mirrored : shade, is_drawing);
        if (inverts && !mirrors && (inks.colored || shade < COLORED))
            table[shade] = table[shade] == TILE_WALL ? TILE_FLOOR : TILE_WALL;
    }
    size_t count = pixels->pixels.count = picture->pixels.count;
    pixels->width = picture->width;
    pixels->height = picture->height;
    if (!ARRAY_RESERVE(pixels->pixels, count, err))
        return false;
    uint8_t *restrict to = pixels->pixels.items;
    const uint8_t *from = picture->pixels.items;
    for (size_t i = 0; i < count; i++)
        to[i] = table[from[i]];
    return true;
}

static bool read_shades(struct importer *importer, const struct bitmap *picture,
                        struct bitmap *pixels)
{
    const struct import_settings *settings = importer->settings;
    struct error *err = importer->err;
    struct inks inks = find_inks(picture);
    if (!settings->tiles) {
        if (threshold(pixels, picture, inks, true, settings->invert, err) &&
            find_ruled_maze(importer, pixels))
            return maze_from_lattice(importer);
        if (!settings->invert && threshold(pixels, picture, inks, true, true, err) &&
            find_ruled_maze(importer, pixels))
            return fail_at_tile(importer, 0, 0,
                                "this maze has light walls on dark: "
                                "give " SETTING("invert") "; if it is a map "
                                                          "as it stands, give " SETTING("tiles"));
        if (inks.shades > MOST_FLAT_SHADES)
            return fail_at_tile(importer, 0, 0,
                                "this picture shows no rectangular maze of squares, and is not in "
                                "a few flat colours: crop away any words, or "
                                "give " SETTING("tiles") " to read "
                                                         "its dark pixels as wall");
    }
    return !err->failed && threshold(pixels, picture, inks, false, settings->invert, err) &&
           tiles_from_pixels(importer, pixels) && maze_from_tiles(importer, (struct spaces){0});
}

bool read_picture(struct importer *importer)
{
    struct bitmap picture = {0};
    struct bitmap pixels = {0};
    bool ok = picture_read_shades(&importer->lines, &picture, MAX_TILES_A_SIDE) &&
              read_shades(importer, &picture, &pixels);
    bitmap_free(&picture);
    bitmap_free(&pixels);
    return ok;
}
