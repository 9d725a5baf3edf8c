/* Exports each maze as one line of JSON. maze-export(1) describes the fields. */
#include "export.h"

#include "format/base/characters.h"
#include "src/analysis/route.h"
#include "src/codec/escape.h"
#include "src/maze/rooms.h"

#include <inttypes.h>

/* Many JSON readers store numbers as doubles, which are exact only up to this. */
#define LARGEST_SAFE_NUMBER (UINT64_C(1) << 53)

static void put_string(struct sink *out, const char *text)
{
    put_char(out, '"');
    put_for_json(out, text);
    put_char(out, '"');
}

static void put_cell(struct sink *out, const char *separator, struct spot spot)
{
    put_text(out, separator);
    put_char(out, '[');
    put_spot(out, spot);
    put_char(out, ']');
}

/*
 * Returns the type of a key. Stored mazes may have used the names below for other things before
 * maze(5) defined them, so readers do not check their values. Such a key counts as known only if
 * its value is a number and it is the first key of that name.
 */
static enum key_type type_in_header(const struct header *header, struct key key)
{
    static const char *const newer_number_keys[] = {"density", "crossings", "stairs",
                                                    "level",   "reveal",    "edited"};
    uint64_t number = 0;
    for (size_t i = 0; i < COUNT_OF(newer_number_keys); i++)
        if (strcmp(key.name, newer_number_keys[i]) == 0 && parse_number(key.value, &number) &&
            header_value(header, newer_number_keys[i]) == key.value)
            return KEY_NUMBER;
    return key_type(key.name);
}

/*
 * Writes each known key as a field. Unknown keys may repeat, or have the name of another field, so
 * they go in a list of pairs called "other". A seed is always a string, since it may be too large
 * for a double.
 */
static void put_keys(struct sink *out, const struct header *header)
{
    for (struct key key = {0}; header_next_key(header, &key);) {
        enum key_type type = type_in_header(header, key);
        uint64_t number = 0;
        if (type == KEY_UNKNOWN)
            continue;
        put_char(out, ',');
        put_string(out, key.name);
        put_char(out, ':');
        if (type == KEY_NUMBER && strcmp(key.name, "seed") != 0 &&
            parse_number(key.value, &number) && number <= LARGEST_SAFE_NUMBER)
            put_number(out, number);
        else
            put_string(out, key.value);
    }
    bool any = false;
    for (struct key key = {0}; header_next_key(header, &key);) {
        struct room room;
        if (type_in_header(header, key) != KEY_UNKNOWN || room_of_key(&header->board, key, &room))
            continue;
        put_text(out, any ? ",[" : ",\"other\":[[");
        put_string(out, key.name);
        put_char(out, ',');
        put_string(out, key.value);
        put_char(out, ']');
        any = true;
    }
    put_text(out, any ? "]" : "");
}

static void put_rooms(struct sink *out, const struct header *header)
{
    bool any = false;
    struct room room;
    for (struct key key = {0}; next_room(header, &key, &room); any = true)
        put_format(
            out,
            "%s{\"x\":%" PRId32 ",\"y\":%" PRId32 ",\"width\":%" PRId32 ",\"height\":%" PRId32 "}",
            any ? "," : ",\"rooms\":[", room.corner.x, room.corner.y, room.width, room.height);
    put_text(out, any ? "]" : "");
}

static void put_ends(struct sink *out, const struct header *header, enum role role)
{
    const char *separator = "";
    for (size_t i = 0; i < header->ends.count; i++) {
        const struct end *end = &header->ends.items[i];
        if (end->role != role)
            continue;
        put_text(out, separator);
        put_cell(out, "{\"cell\":", end->spot);
        put_text(out, ",\"side\":");
        if (end->side == NO_SIDE)
            put_text(out, "null");
        else
            put_string(out, board_side(&header->board, end->spot, end->side)->name);
        put_char(out, '}');
        separator = ",";
    }
}

/* Lists the places of the grid that have no cell. */
static void put_absent(struct sink *out, const struct maze *maze)
{
    const struct board *board = &maze->header.board;
    const char *separator = "";
    for (struct spot spot = {0, 0}; spot.y < (int32_t)board->height; spot.y++) {
        int32_t length = (int32_t)board_row(board, spot.y).length;
        for (spot.x = 0; spot.x < length; spot.x++) {
            if (maze_at(maze, spot) == NO_CELL) {
                put_cell(out, separator, spot);
                separator = ",";
            }
        }
    }
}

static void put_route(struct sink *out, const struct route *route, const struct board *board)
{
    if (!route) {
        put_text(out, ",\"route\":null");
        return;
    }
    put_text(out, ",\"route\":[[");
    put_route_cells(out, route, board, "],[");
    put_text(out, "]]");
}

static void put_tiles(struct job *job)
{
    const struct export_settings *settings = job->settings;
    struct sink line = memory_sink(job->out->err);
    put_text(job->out, ",\"text\":[");
    for (struct tile_rows rows = tile_rows_of(job); tile_rows_next(&rows);) {
        line.bytes.count = 0;
        put_tile_row(&line, &rows, settings->symbols, '\0');
        put_char(&line, '\0');
        put_text(job->out, rows.y > 0 ? "," : "");
        if (!line.err->failed)
            put_string(job->out, line.bytes.items);
    }
    put_char(job->out, ']');
    sink_free(&line);
}

bool jsonl_accepts(const struct source *source, const void *settings)
{
    const struct export_settings *export = settings;
    const struct grid *grid = source->header->board.grid;
    if (!export->adds_tiles)
        return export->legend.count == 0 ||
               fail(source->err, SETTING("legend") " needs " SETTING("tiles") " for jsonl");
    if (!is_plain_square(grid))
        return SOURCE_FAIL(source, SETTING("tiles") " needs a square maze, not %s", grid->id.name);
    return tiles_accept(source, settings);
}

void write_jsonl(struct job *job)
{
    const struct export_settings *settings = job->settings;
    const struct header *header = job->header;
    struct sink *out = job->out;
    put_text(out, "{\"grid\":");
    put_string(out, board_word(&header->board).text);
    put_text(out, ",\"width\":");
    put_number(out, header->board.width);
    put_text(out, ",\"height\":");
    put_number(out, header->board.height);
    put_keys(out, header);
    put_rooms(out, header);
    put_text(out, header_end(header, START) ? ",\"start\":" : ",\"start\":null");
    put_ends(out, header, START);
    put_text(out, ",\"goals\":[");
    put_ends(out, header, GOAL);
    put_text(out, "],\"doors\":[");
    put_ends(out, header, DOOR);
    put_text(out, "],\"absent\":[");
    put_absent(out, job->maze);
    put_text(out, "],\"passages\":[");
    put_passages(out, job->maze, (struct pair_style){"[[", "],[", "]]", ","});
    put_char(out, ']');
    if (settings->solves)
        put_route(out, job->route, &header->board);
    if (settings->adds_tiles)
        put_tiles(job);
    put_text(out, "}\n");
}
