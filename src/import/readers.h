/* The readers of each kind, each a row of the table in kinds.c. */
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

bool read_posts(struct importer *importer);
bool read_box(struct importer *importer);
bool read_underscore(struct importer *importer);
bool read_blocks(struct importer *importer);
bool read_table(struct importer *importer);
bool read_picture(struct importer *importer);
bool movingai_claims(struct paragraph *paragraph);
bool read_movingai(struct importer *importer);
bool hex42_claims(struct paragraph *paragraph);
bool read_hex42(struct importer *importer);
bool mms_claims(struct paragraph *paragraph);
bool read_mms(struct importer *importer);
bool maz_is_next(struct lines *lines);
bool read_maz(struct importer *importer);

/* Null if it is text. */
const struct import_kind *kind_of_file(struct importer *importer);

/* Settles the meanings and drops the captions. Null if it is only a caption, and on failure. */
const struct import_kind *kind_of_paragraph(struct importer *importer);

bool fail_no_kind(struct importer *importer, uint64_t line);

#endif
