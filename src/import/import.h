/*
 * Turns other people's drawings, pictures and maps of mazes into maze1 records. This is the only
 * header of the importer that other folders need. importer.h explains how it works.
 */
#ifndef IMPORT_IMPORT_H
#define IMPORT_IMPORT_H

#include "format/base/lines.h"
#include "format/base/sink.h"
#include "src/base/names.h"
#include "src/maze/setting.h"
#include "src/text/legend.h"

/* A kind of input, such as box drawing or PNG. import_table lists the kinds by name. */
struct import_kind;
name_table import_table;

/* A zeroed struct means the defaults. */
struct import_settings {
    const struct import_kind *kind; /* the from setting, or null to tell the kind by the content */
    struct legend legend;
    bool tiles;  /* make a cell of each floor tile, even if the tiles could be walls round cells */
    bool invert; /* swap wall and floor tiles */
};

/* The table of settings that fills a struct import_settings from words. */
extern const struct setting import_setting_table[];

/*
 * Refuses settings that contradict each other or cannot apply to the chosen kind. Call it before
 * import_file.
 */
bool import_check(const struct import_settings *settings, struct error *err);

/* An open file to import. The caller closes it. */
struct import_input {
    struct lines lines; /* its limit need not be set, and its error must be that of the output */
    const char *name;   /* becomes the name of each maze, and may be null */
    /* Optional. Is told what was assumed or left out in a maze, after that maze is written. */
    void (*warn)(void *context, const char *message);
    void *context;
};

/*
 * Reads every maze of the input and writes each to `out` as a record. On failure it returns false
 * with the cause in out->err; earlier mazes may have been written.
 */
bool import_file(const struct import_settings *settings, const struct import_input *input,
                 struct sink *out);

#endif
