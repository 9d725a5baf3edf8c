/* A maze whose header says reveal=1 hides a picture, which shows when its route is filled in. */
#ifndef MAZE_HIDDEN_PICTURE_H
#define MAZE_HIDDEN_PICTURE_H

#include "format/header.h"
#include "src/base/header_tools.h"

/* Only a maze of plain squares can hide a picture, so the key means nothing on other grids. */
static inline bool hides_picture(const struct header *header)
{
    uint64_t reveal = 0;
    return header->board.grid->is_plain && header_number(header, "reveal", &reveal) && reveal == 1;
}

#endif
