/* Reads and writes the room= keys of a header. */
#include "rooms.h"

#include "format/base/characters.h"

#include <inttypes.h>
#include <stdio.h>

bool room_of_key(const struct board *board, struct key key, struct room *room)
{
    uint64_t x = 0;
    uint64_t y = 0;
    uint64_t width = 0;
    uint64_t height = 0;
    const char *text = key.value;
    if (strcmp(key.name, "room") != 0 || !board->grid->is_plain)
        return false;
    if (!scan_pair(&text, "", &x, &y) || *text++ != ',')
        return false;
    if (!scan_pair(&text, "", &width, &height) || *text != '\0')
        return false;
    *room = (struct room){{(int32_t)x, (int32_t)y}, (int32_t)width, (int32_t)height};
    bool fits_across = x < board->width && width > 0 && width <= board->width - x;
    bool fits_down = y < board->height && height > 0 && height <= board->height - y;
    return fits_across && fits_down;
}

bool next_room(const struct header *header, struct key *key, struct room *room)
{
    while (header_next_key(header, key))
        if (room_of_key(&header->board, *key, room))
            return true;
    return false;
}

bool has_rooms(const struct header *header)
{
    struct room room;
    return next_room(header, &(struct key){0}, &room);
}

bool header_add_room(struct header *header, struct room room, struct error *err)
{
    char text[48];
    snprintf(text, sizeof text, "%" PRId32 ",%" PRId32 ",%" PRId32 ",%" PRId32, room.corner.x,
             room.corner.y, room.width, room.height);
    return header_add_key(header, "room", text, err);
}

struct room room_between(struct spot a, struct spot b)
{
    return (struct room){{MIN(a.x, b.x), MIN(a.y, b.y)}, abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}
