/* Turns other people's drawings and maps into maze1 records. */
#ifndef IMPORT_IMPORT_H
#define IMPORT_IMPORT_H

#include "format/base/named.h"
#include "format/base/sink.h"
#include "src/maze/setting.h"
#include "src/text/legend.h"

struct import_kind;
name_table import_table;

struct import_settings {
    const struct import_kind *kind; /* null to tell by the content */
    struct legend legend;
    bool tiles, invert;
};

/* The table of settings that fills a struct import_settings from words. */
extern const struct setting import_setting_table[];

/* Refuses settings that cannot apply to the kind that was chosen. */
bool import_check(const struct import_settings *settings, struct error *err);

/* Writes every maze of a file. `path` is for messages; `name` is for the mazes, and may be null. */
bool import_file(const struct import_settings *settings, int fd, const char *path, const char *name,
                 struct sink *out);

#endif
