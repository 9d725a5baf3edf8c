/* Reads a mask: a picture, as text, PNG or Netpbm, that says which places of a board have cells. */
#include "recipe.h"

#include "format/base/characters.h"
#include "src/codec/appearance.h"
#include "src/codec/foreign.h"
#include "src/codec/picture.h"

#include <inttypes.h>

/* Emoji and the characters of East Asia, which take two columns, begin about here. */
enum { FIRST_WIDE = 0x2b00 };

struct text_reader {
    struct lines *lines;
    size_t column; /* of the current character, counting invisible ones too */
    /* These two describe all the rows so far, leaving out the blanks at their ends. */
    bool has_ascii;
    struct {
        uint64_t line; /* 0 until there is one */
        size_t column;
    } first_wide_blank;
    /* Two spaces look like one gap if all the cells are wide characters and no space is single. */
    uint64_t line_of_spaces; /* the first line with spaces before a cell, or 0 */
    bool spaces_are_cells;
};

static bool check_character(const struct text_reader *reader, uint32_t character,
                            enum appearance appearance, bool follows_cell)
{
    struct lines *lines = reader->lines;
    size_t column = reader->column;
    if (character == NOT_UTF8)
        return LINES_FAIL(lines, "column %zu is not UTF-8", column);
    if (character == '\t')
        return LINES_FAIL(lines, "a tab has no fixed width: use spaces at column %zu", column);
    if (character == '\033')
        return LINES_FAIL(lines,
                          "column %zu has an escape code that may change what shows, such as a "
                          "background color: remove it",
                          column);
    if (appearance == APPEARS_UNCERTAIN || (appearance == APPEARS_ON_LAST && !follows_cell))
        return LINES_FAIL(lines,
                          "column %zu has U+%04" PRIX32 ", which has no fixed look: remove it",
                          column, character);
    return true;
}

/* Reads the current line into `pixels`, and sets *length, which leaves out blanks at the end. */
static bool read_mask_row(struct text_reader *reader, uint8_t *pixels, size_t *length)
{
    size_t count = 0;
    size_t wide_blank_column = 0;
    size_t spaces = 0;
    bool has_ascii = false;
    *length = 0;
    reader->column = 0;
    for (const char *text = reader->lines->text; *text;) {
        const char *first = text;
        if (skip_style_code(&text)) {
            reader->column += (size_t)(text - first);
            continue;
        }
        reader->column++;
        uint32_t character = utf8_next(&text);
        enum appearance appearance = appearance_of(character);
        if (!check_character(reader, character, appearance, count > 0 && pixels[count - 1]))
            return false;
        if (appearance == APPEARS_NOWHERE || appearance == APPEARS_ON_LAST)
            continue;
        pixels[count++] = appearance == APPEARS_INKED && character != '.';
        has_ascii |= character <= '~';
        spaces += character == ' ';
        if (appearance == APPEARS_WIDE_BLANK && !wide_blank_column)
            wide_blank_column = reader->column;
        if (appearance != APPEARS_INKED)
            continue;
        *length = count;
        reader->spaces_are_cells |= character < FIRST_WIDE || spaces % 2;
        if (spaces > 0 && !reader->line_of_spaces)
            reader->line_of_spaces = reader->lines->number;
        reader->has_ascii |= has_ascii;
        if (wide_blank_column && !reader->first_wide_blank.line) {
            reader->first_wide_blank.line = reader->lines->number;
            reader->first_wide_blank.column = wide_blank_column;
        }
    }
    return true;
}

/* A wide space looks like one gap among wide characters, but like two among narrow ones. */
static bool check_widths(const struct text_reader *reader)
{
    if (!reader->has_ascii || !reader->first_wide_blank.line)
        return true;
    return fail_at(
        reader->lines->err, reader->lines->name, reader->first_wide_blank.line,
        "column %zu has a wide space in a mask with narrow characters: use one width throughout",
        reader->first_wide_blank.column);
}

/*
 * In text, a visible character is a cell, and a blank or a dot is a gap. Blank lines above and
 * below are ignored, since editors add and drop them freely.
 */
static bool read_text_mask(struct bitmap *mask, struct lines *lines)
{
    struct text_reader reader = {.lines = lines};
    uint64_t blank_lines = 0;
    while (lines_next(lines)) {
        size_t length = 0;
        uint8_t *pixels = bitmap_begin_row(mask, lines->length, lines->err);
        if (!pixels || !read_mask_row(&reader, pixels, &length) || !check_widths(&reader))
            return false;
        if (length == 0) {
            blank_lines += mask->height > 0;
            continue;
        }
        /* An empty row takes no pixels, so it can still go before the row that was just read. */
        for (; blank_lines > 0; blank_lines--)
            if (!bitmap_end_row(mask, 0, lines, MAX_SIDE_LENGTH))
                return false;
        bitmap_end_row(mask, length, lines, MAX_SIDE_LENGTH);
    }
    if (reader.line_of_spaces && !reader.spaces_are_cells)
        return fail_at(
            lines->err, lines->name, reader.line_of_spaces,
            "two spaces among wide characters could be one gap or two: write a dot for each gap");
    return !lines->err->failed && bitmap_square_up(mask, lines->err);
}

/* A shade that is this much darker than white still counts as white. */
enum { PALE = 11, LIGHT_SHADE = WHITE_SHADE - PALE };

/*
 * A dark pixel is a cell. If the picture has a white or light gray background, a pixel of any
 * color but a pale one is a cell too.
 */
static void keep_dark_pixels(struct bitmap *mask)
{
    uint8_t *pixels = mask->pixels.items;
    bool has_white = false;
    for (size_t i = 0; i < mask->pixels.count && !has_white; i++)
        has_white = pixels[i] >= LIGHT_SHADE && pixels[i] <= WHITE_SHADE;
    int lightest_color = has_white ? LIGHT_SHADE : MID_SHADE;
    for (size_t i = 0; i < mask->pixels.count; i++)
        pixels[i] = (pixels[i] & WHITE_SHADE) < (pixels[i] & COLORED ? lightest_color : MID_SHADE);
}

/* Returns the step from a pixel at the left edge to the next pixel at an edge in its row. */
static uint32_t edge_step(const struct bitmap *mask, uint32_t y)
{
    return y == 0 || y == mask->height - 1 ? 1 : MAX(mask->width - 1, 1);
}

/* The background is the lightest shade at the picture's edge. Every other pixel is a cell. */
static void keep_all_but_background(struct bitmap *mask)
{
    int background = 0;
    for (uint32_t y = 0; y < mask->height; y++)
        for (uint32_t x = 0; x < mask->width; x += edge_step(mask, y))
            background = MAX(background, bitmap_row(mask, y)[x] & WHITE_SHADE);
    uint8_t *pixels = mask->pixels.items;
    for (size_t i = 0; i < mask->pixels.count; i++)
        pixels[i] = abs((pixels[i] & WHITE_SHADE) - background) > PALE;
}

enum { GAP_REACHED = 2 };

typedef ARRAY(struct spot) gap_list;

static void reach_gap(struct bitmap *mask, struct spot spot, gap_list *list, struct error *err)
{
    if ((uint32_t)spot.x < mask->width && (uint32_t)spot.y < mask->height &&
        !bitmap_row(mask, (uint32_t)spot.y)[spot.x] && ARRAY_PUSH(*list, spot, err))
        bitmap_row(mask, (uint32_t)spot.y)[spot.x] = GAP_REACHED;
}

/* Makes a cell of each gap that no path of gaps joins to the edge. It spreads a step at a time. */
static void fill_enclosed_gaps(struct bitmap *mask, struct error *err)
{
    gap_list newest = {0};
    gap_list older = {0};
    for (uint32_t y = 0; y < mask->height; y++)
        for (uint32_t x = 0; x < mask->width; x += edge_step(mask, y))
            reach_gap(mask, (struct spot){(int32_t)x, (int32_t)y}, &newest, err);
    while (newest.count > 0 && !err->failed) {
        gap_list emptied = older;
        older = newest;
        newest = emptied;
        while (older.count > 0) {
            struct spot spot = older.items[--older.count];
            for (int step = -1; step <= 1; step += 2) {
                reach_gap(mask, (struct spot){spot.x + step, spot.y}, &newest, err);
                reach_gap(mask, (struct spot){spot.x, spot.y + step}, &newest, err);
            }
        }
    }
    for (size_t i = 0; i < (size_t)mask->width * mask->height; i++)
        mask->pixels.items[i] = mask->pixels.items[i] != GAP_REACHED;
    free(newest.items);
    free(older.items);
}

static void read_picture(struct bitmap *mask, struct lines *lines, bool silhouette)
{
    if (!picture_read_shades(lines, mask, MAX_SIDE_LENGTH))
        return;
    if (picture_is_next(lines))
        fail_at(lines->err, lines->name, 0, "holds several images, and a mask is one");
    else if (silhouette)
        keep_all_but_background(mask);
    else
        keep_dark_pixels(mask);
}

bool mask_read(struct bitmap *mask, struct lines *lines, bool silhouette)
{
    bitmap_clear(mask);
    if (picture_is_next(lines))
        read_picture(mask, lines, silhouette);
    else if (check_not_foreign(lines))
        read_text_mask(mask, lines);
    if (mask->width == 0)
        fail_at(lines->err, lines->name, 0, "the mask is empty");
    if (silhouette && !lines->err->failed)
        fill_enclosed_gaps(mask, lines->err);
    return !lines->err->failed;
}
