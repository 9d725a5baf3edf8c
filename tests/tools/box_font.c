/*
 * box_font [FLAGS [WEIGHT]]: writes a small TrueType font whose glyphs are boxes, with these flags
 * for embedding. It has printable ASCII, except that the glyph for ^ is empty, and U+00E9 as a
 * composite of a composite. With a weight, it is a variable font that has that default.
 */
#include <stdio.h>
#include <stdlib.h>

enum { PLAIN_GLYPHS = 96, GLYPHS = 98, GLYPH_WORDS = 18, TABLES = 9, MOST_WORDS = 2048 };

static struct table {
    const char *tag;
    int count, words[MOST_WORDS];
} tables[TABLES] = {{.tag = "OS/2"}, {.tag = "cmap"}, {.tag = "fvar"},
                    {.tag = "glyf"}, {.tag = "head"}, {.tag = "hhea"},
                    {.tag = "hmtx"}, {.tag = "loca"}, {.tag = "maxp"}};

enum { OS_2, CMAP, FVAR, GLYF, HEAD, HHEA, HMTX, LOCA, MAXP };

static void add(int table, int count, const int *words)
{
    for (int i = 0; i < count; i++)
        tables[table].words[tables[table].count++] = words[i];
}

/* Adds so many words, with zeros after those that are given. */
#define ADD(table, count, ...) add(table, count, (const int[count]){__VA_ARGS__})

static void add_glyphs(void)
{
    for (int glyph = 0; glyph < GLYPHS; glyph++) {
        int top = 200 + 5 * glyph;
        ADD(LOCA, 1, tables[GLYF].count);
        ADD(HMTX, 1, 100);
        if (glyph >= PLAIN_GLYPHS) /* An e beside the glyph before, at half its size. */
            ADD(GLYF, GLYPH_WORDS, -1, 100, 0, 500, 900, 0x22, 'e' - 31, 0, 0xb, glyph - 1, 50, 600,
                0x2000);
        else if (glyph != ' ' - 31 && glyph != '^' - 31)
            ADD(GLYF, GLYPH_WORDS, 1, 100, 0, 500, top, 3, 0, 0x101, 0x101, 100, 0, 400, 0, 0, top,
                0, -top);
    }
    ADD(LOCA, 1, tables[GLYF].count);
}

static void put_word(int word)
{
    putchar(word >> 8 & 0xff);
    putchar(word & 0xff);
}

int main(int argc, char **argv)
{
    ADD(OS_2, 39, [4] = argc > 1 ? (int)strtol(argv[1], NULL, 0) : 0);
    ADD(CMAP, 6, 0, 1, 3, 1, 0, 12);
    ADD(CMAP, 21, 4, 42, 0, 6, 4, 1, 2, 0x7e, 0xe9, 0xffff, 0, 0x20, 0xe9, 0xffff, -31, 0, 1, 0, 4,
        0, GLYPHS - 1);
    if (argc > 2) {
        ADD(FVAR, 8, 1, 0, 16, 2, 2, 20, 0, 12);
        ADD(FVAR, 10, 'w' << 8 | 'd', 't' << 8 | 'h', 50, 0, 100, 0, 200);
        ADD(FVAR, 10, 'w' << 8 | 'g', 'h' << 8 | 't', 100, 0, (int)strtol(argv[2], NULL, 0), 0,
            900);
    }
    ADD(HEAD, 27, 1, [6] = 0x5f0f, 0x3cf5, 0, 1000, [20] = 500, 900);
    ADD(HHEA, 18, 1, 0, 900, -200, [17] = 1);
    ADD(MAXP, 16, 1, 0, GLYPHS, 4, 1, 12, 3, 2, [14] = 2, 2);
    ADD(HMTX, 1, 600);
    add_glyphs();

    const int head[] = {1, 0, TABLES, 128, 3, 16};
    for (int i = 0; i < 6; i++)
        put_word(head[i]);
    for (int i = 0, place = 12 + 16 * TABLES; i < TABLES; place += 2 * tables[i++].count) {
        const int entry[] = {0, 0, 0, place, 0, 2 * tables[i].count};
        fputs(tables[i].tag, stdout);
        for (int j = 0; j < 6; j++)
            put_word(entry[j]);
    }
    for (int i = 0; i < TABLES; i++)
        for (int j = 0; j < tables[i].count; j++)
            put_word(tables[i].words[j]);
    return 0;
}
