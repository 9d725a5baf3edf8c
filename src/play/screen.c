/* Updates a terminal by comparing each frame with the previous one. */
#include "screen.h"

static size_t area_of(const struct screen *screen)
{
    return (size_t)screen->width * (size_t)screen->height;
}

static void blank(struct glyph_on_screen *glyphs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        glyphs[i] = (struct glyph_on_screen){' ', PLAIN_TINT};
}

bool screen_begin(struct screen *screen, int width, int height, struct error *err)
{
    screen->is_known &= width == screen->width && height == screen->height;
    screen->width = width;
    screen->height = height;
    if (!ARRAY_RESERVE(screen->glyphs, 2 * area_of(screen), err))
        return false;
    blank(screen->glyphs.items, area_of(screen));
    return true;
}

void screen_put(struct screen *screen, int x, int y, const char *text, enum tint tint)
{
    /* A character in the bottom right corner would make some terminals scroll. */
    int end = screen->width - (y == screen->height - 1);
    for (; *text && x < end && y >= 0 && y < screen->height; text++, x++)
        if (x >= 0)
            screen->glyphs.items[(size_t)y * (size_t)screen->width + (size_t)x] =
                (struct glyph_on_screen){*text, screen->has_color && *text != ' ' ? (uint8_t)tint
                                                                                  : PLAIN_TINT};
}

void screen_show(struct screen *screen, struct sink *out)
{
    static const char *const colors[TINTS] = {"0", "0;36", "0;1;32", "0;1;31", "0;1;35"};
    struct glyph_on_screen *now = screen->glyphs.items;
    struct glyph_on_screen *last = now + area_of(screen);
    if (!screen->is_known) {
        put_text(out, "\033[2J");
        blank(last, area_of(screen));
    }
    size_t width = (size_t)screen->width;
    size_t cursor = SIZE_MAX;
    uint8_t tint = PLAIN_TINT;
    for (size_t i = 0; i < area_of(screen); i++) {
        if (now[i].character == last[i].character && now[i].tint == last[i].tint)
            continue;
        if (i != cursor || i % width == 0)
            put_format(out, "\033[%zu;%zuH", i / width + 1, i % width + 1);
        if (now[i].tint != tint)
            put_format(out, "\033[%sm", colors[tint = now[i].tint]);
        put_char(out, now[i].character);
        last[i] = now[i];
        cursor = i + 1;
    }
    if (tint != PLAIN_TINT)
        put_text(out, "\033[0m");
    screen->is_known = true;
}
