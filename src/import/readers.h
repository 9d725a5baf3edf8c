/*
 * The functions that recognize and read each kind of input. They make up the table in kinds.c, and
 * struct import_kind describes their parts. Each read_ function fills importer->maze, or returns
 * false with the cause in importer->err.
 */
#ifndef IMPORT_READERS_H
#define IMPORT_READERS_H

#include "importer.h"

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

/* Drawings and other text, in text/. */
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

/* Binary files, in picture/ and maz.c. */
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

#endif
