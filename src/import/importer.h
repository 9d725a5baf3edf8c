/*
 * The state that all the readers share, and the calls that they use.
 *
 * Each kind of input has a reader, listed in kinds.c. Most readers turn their input into tiles, a
 * rectangle of squares that are each wall or floor, and tiles.c then makes a maze of the tiles. The
 * readers of text are in text/ and those of pictures are in picture/. Neither folder uses the
 * other, and this folder calls only those of their functions that are declared here.
 *
 * A reader must account for every character. It refuses what it cannot account for, and names the
 * place. It suggests a setting only if the input is accepted with that setting.
 */
#ifndef IMPORT_IMPORTER_H
#define IMPORT_IMPORTER_H

#include "import.h"
#include "lattice.h"
#include "paragraph.h"

#include "src/maze/cells.h"

/* The limit on a line allows for the widest maze, which takes 12 MB a line in box characters. */
enum { MAX_DRAWING_LINE = 16 * MIB, MAX_TILES_A_SIDE = 2 * MAX_SIDE_LENGTH + 1 };

/* The settings that may get a refused drawing accepted, as bits. add_advice tries them. */
enum { TRY_LEGEND = 1, TRY_INVERT = 2, TRY_TILES = 4, TRY_FROM = 8, TRY_SPACES = 16 };

/* A summary of some tiles, used to notice that a stray blank line has cut one drawing in two. */
struct tiles_summary {
    uint32_t width;    /* proportional to the width of their text, or 0 if there were none */
    bool closed_below; /* their last row looks like an outer wall */
    bool has_start;
};

/* What is known about the current maze besides its tiles. It is zeroed for each maze. */
struct reading {
    const struct import_kind *text_kind; /* the kind of a paragraph, once it is known */
    bool in_text;                        /* it comes from a paragraph, not from a binary file */
    size_t indent;                       /* the indent that all its lines share */
    uint32_t width;                      /* the length of its longest line, without the indent */
    uint32_t pitch_x, pitch_y; /* columns and lines for every two tiles, used in messages */
    uint64_t stated_size[2];   /* from a first line of two numbers, or 0 */
    uint64_t skipped_numbers;  /* the number in the file of a line of numbers under that, or 0 */
    bool has_caption;          /* a title or a size stands above the drawing */
    char guessed_wall;         /* a character that takes the place of #, or 0 */
    struct tiles_summary summary;
    unsigned remedies; /* after a refusal, the TRY_ bits of the settings that are worth a try */
    char legend_to_try[40];
};

/* The state for one file. import_file owns it and frees all its memory. */
struct importer {
    const struct import_settings *settings;
    const struct import_input *input;
    struct error *err;
    struct error warning; /* what was assumed or left out in the current maze, if anything */
    struct lines lines;
    struct paragraph paragraph;
    uint8_t glyphs[SYMBOLS]; /* the enum glyph of each symbol in the paragraph */
    struct reading reading;
    struct tiles_summary earlier; /* of the previous paragraph */
    struct bitmap tiles;
    struct maze maze;
    struct header gaps; /* the gaps in the outer wall, listed as doors in reading order */
};

/* A kind of input, and the functions that recognize and read it. */
struct import_kind {
    struct named id;
    /* Optional. Recognizes a binary file by its next bytes, without consuming them. */
    bool (*is_next)(struct lines *lines);
    /* Optional. Recognizes a paragraph, and may advance paragraph->first past a title. */
    bool (*claims)(struct paragraph *paragraph);
    bool (*read)(struct importer *importer); /* fills importer->maze, except for its name */
    bool has_legend;                         /* the legend setting applies to it */
    bool has_tiles;                          /* the tiles and invert settings apply to it */
};

enum {
    KIND_POSTS,
    KIND_BOX,
    KIND_UNDERSCORE,
    KIND_BLOCKS,
    KIND_GRID,
    KIND_MOVINGAI,
    KIND_HEX42,
    KIND_MMS,
    KIND_MAZ,
    KIND_PBM,
    KIND_PNG,
    KINDS
};

extern const struct import_kind import_kinds[KINDS];

/*
 * The functions in that table. Each read_ function fills importer->maze, or returns false with the
 * cause in importer->err. These read drawings and other text, and are in text/.
 */
bool read_posts(struct importer *importer);
bool read_box(struct importer *importer);
bool read_underscore(struct importer *importer);
bool read_blocks(struct importer *importer);
bool read_table(struct importer *importer);
bool movingai_claims(struct paragraph *paragraph);
bool read_movingai(struct importer *importer);
bool hex42_claims(struct paragraph *paragraph);
bool read_hex42(struct importer *importer);
bool mms_claims(struct paragraph *paragraph);
bool read_mms(struct importer *importer);

/* These read binary files, and are in picture/ and maz.c. */
bool read_picture(struct importer *importer);
bool maz_is_next(struct lines *lines);
bool read_maz(struct importer *importer);

/* Refuses settings that cannot apply to this kind. The kind may be null. */
bool check_settings(const struct import_settings *settings, const struct import_kind *kind,
                    struct error *err);

/*
 * Reads the current paragraph into importer->maze. Returns false if the paragraph is only a
 * caption, and on failure, which sets importer->err.
 */
bool read_paragraph(struct importer *importer);

/* Adds to the refusal of a paragraph each remedy with which read_paragraph accepts it. */
void add_advice(struct importer *importer);

/* Reports that the text from this line of the file is of no known kind, and returns false. */
bool fail_no_kind(struct importer *importer, uint64_t line);

/*
 * Records a failure at a place in the paragraph, and returns false, as the next three calls do.
 * `line` counts from 0 at the first line in use, and `column` from 0 after the shared indent. For a
 * binary file the message names only the file.
 */
bool fail_in_text(struct importer *importer, size_t line, size_t column, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Fails with a message that quotes the character at this place and continues with `rest`. */
bool fail_character(struct importer *importer, size_t line, size_t column, const char *rest);

/* Fails at the place in the text where a tile was drawn. */
bool fail_at_tile(struct importer *importer, uint32_t x, uint32_t y, const char *cause);

/* Does the same, and records the TRY_ bits of the settings that may get the drawing accepted. */
bool fail_and_try(struct importer *importer, uint32_t x, uint32_t y, unsigned remedies,
                  const char *cause);

/*
 * The calls below make importer->maze from importer->tiles. Tiles can be read in two ways: as a
 * lattice, in which they show the walls round cells (see lattice.h), or as a tile map, in which
 * each floor tile is a cell. These calls only build: the caller decides whether the tiles are to be
 * believed. On failure they return false, with the cause in importer->err.
 */

/* Sizes importer->tiles and fills it with wall. Refuses a size that is too large. */
bool tiles_make(struct importer *importer, uint64_t width, uint64_t height);

/*
 * Decides the ends from the marks in the maze's header and from importer->gaps. A mark in a cell
 * that has a gap takes that gap as its opening. If the remaining gaps are exactly as many as the
 * missing ends, they become those ends, the start first. Otherwise they are added as doors.
 */
bool settle_ends(struct importer *importer);

/* Reads the tiles as a lattice. The marks and the gaps in the outer wall give the ends. */
bool maze_from_lattice(struct importer *importer);

/*
 * Reads the tiles as a tile map. If `border_has_ends` is set, floor tiles on the border may stand
 * for ends that are not marked.
 */
bool maze_from_floor(struct importer *importer, bool border_has_ends);

/* Some formats give a cell's walls as bits. The bit for a side is 1 << side, so north is 1. */
enum { ALL_WALLS = 0xf };

/*
 * Reads the tiles as cells, each a byte of wall bits, and lists the gaps of the outer wall in
 * importer->gaps. It fails if two cells disagree about the wall between them, and reports the place
 * of the later cell.
 */
bool maze_from_wall_bits(struct importer *importer);

#endif
