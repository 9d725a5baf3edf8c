/*
 * What the readers of each kind share. Most make tiles, and tiles.h makes the maze from those.
 *
 * Every character is accounted for, and a reading is taken only if it is the only one. Anything
 * else is refused, with its place and the option that would settle it.
 */
#ifndef IMPORT_IMPORTER_H
#define IMPORT_IMPORTER_H

#include "glyph.h"
#include "import.h"
#include "paragraph.h"

#include "src/codec/bitmap.h"
#include "src/maze/cells.h"

/* The widest maze, as maze-render draws it in box characters, takes 12 MB a line. */
enum { MAX_DRAWING_LINE = 16 * MIB, MAX_TILES_A_SIDE = 2 * MAX_SIDE_LENGTH + 1 };

/* What is known of the maze in hand besides its tiles. It starts as {0} for each. */
struct reading {
    bool in_text;
    size_t indent;             /* of every line */
    uint32_t width;            /* of the longest line, without that */
    uint32_t pitch_x, pitch_y; /* characters to every two tiles, for messages */
    uint64_t stated_size[2];   /* from a first line of two numbers, or 0 */
    bool has_caption;
};

/* The tiles of the paragraph before, which a stray blank line may have parted from these. */
struct earlier_tiles {
    uint32_t width; /* in proportion to that of their text; 0 if there were none */
    bool closed_below, has_start;
};

struct importer {
    const struct import_settings *settings;
    struct error *err;
    struct lines lines;
    struct paragraph paragraph;
    struct meanings meanings;
    uint8_t glyphs[ALPHABET_SIZE]; /* of the paragraph's symbols */
    struct reading reading;
    struct earlier_tiles earlier;
    ARRAY(uint16_t) row_traits; /* see sheet_row_traits */
    struct bitmap tiles;
    struct maze maze;
    struct header gaps; /* in the outer wall, as doors in reading order */
};

struct import_kind {
    struct named id;
    /* Optional. Knows a file that is not text by its first bytes. */
    bool (*is_next)(struct lines *lines);
    /* Optional. Knows a paragraph by its form, and may move its first line past a title. */
    bool (*claims)(struct paragraph *paragraph);
    bool (*read)(struct importer *importer); /* fills the maze, all but its name */
    uint32_t walls; /* the glyphs that it is drawn with, if it is a drawing */
    bool has_tiles;
};

/* Fails at a character of the paragraph. Both count from 0; `line` from the first in use. */
bool fail_in_text(struct importer *importer, size_t line, size_t column, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The same, and names the character: "'x' " and then the rest. */
bool fail_character(struct importer *importer, size_t line, size_t column, const char *rest);

/* The same, unless it has no meaning in a drawing, which is then the cause. */
bool fail_glyph(struct importer *importer, size_t line, size_t column, const char *rest);

/* The same for a symbol without a meaning, with a --legend to try. */
bool fail_symbol(struct importer *importer, size_t line, size_t column, const char *symbol,
                 size_t size);

/* Fails at the place of a tile in the text, or at the file if that is no text. */
bool fail_at_tile(struct importer *importer, uint32_t x, uint32_t y, const char *cause);

#endif
