/*
 * Reads the format of the 42 school's maze exercise. Each cell is a hex digit, with a bit for each
 * of its four walls. After the rows, and usually a blank line, come the entry as X,Y, the exit, and
 * a route in the letters N, E, S and W.
 */
#include "format/base/characters.h"
#include "src/import/importer.h"
#include "src/maze/walk.h"

#include <ctype.h>
#include <inttypes.h>

static const char hex_digits[] = "0123456789ABCDEFabcdef";
static const char side_letters[] = "NESW"; /* in the order of the wall bits and of our sides */

static const char *unindented(const struct paragraph *paragraph, size_t line)
{
    const char *text = paragraph_line(paragraph, line);
    return text + strspn(text, " \t");
}

static bool is_made_of(const char *text, const char *characters)
{
    return text[strspn(text, characters)] == '\0';
}

/*
 * Whether a line looks like a row of cells. One with only 0 to 3 and letters that mark ends is more
 * likely a row of tiles.
 */
static bool looks_like_row(const char *text)
{
    return is_made_of(text, hex_digits) && !is_made_of(text, "0123ABEFabef");
}

/*
 * A single row counts only if it is a closed corridor, because any other lone word of hex digits
 * may be a seed.
 */
bool hex42_claims(struct paragraph *paragraph)
{
    size_t rows = 0;
    size_t first = 0;
    size_t end = paragraph_sample_end(paragraph);
    for (size_t line = end; line-- > 0;) {
        if (looks_like_row(unindented(paragraph, line))) {
            first = line;
            rows++;
        }
    }
    const char *text = unindented(paragraph, first);
    bool corridor = is_made_of(text, "57DFdf") && isalpha((unsigned char)*text);
    if (rows == 0 || (rows == 1 && !corridor) || 2 * rows + MAX_CAPTION_LINES < end)
        return false;
    /* A line above that is as long as the rows is a damaged row, not a title. */
    size_t width = strlen(text);
    while (first > 0 && strlen(unindented(paragraph, first - 1)) == width &&
           !strchr(unindented(paragraph, first - 1), ' '))
        first--;
    paragraph->first = first <= MAX_CAPTION_LINES ? first : 0;
    return true;
}

/*
 * Removes the cells that have all four walls. The exercise spells "42" with them, and they need not
 * be reachable.
 */
static void drop_closed_cells(struct importer *importer)
{
    for (uint32_t y = 0; y < importer->tiles.height; y++)
        for (uint32_t x = 0; x < importer->tiles.width; x++)
            if (bitmap_row(&importer->tiles, y)[x] == ALL_WALLS)
                maze_row(&importer->maze, (int32_t)y)[x] = NO_CELL;
}

/* Reads the rows of cells into the maze, and leaves paragraph->first at the line after them. */
static bool read_rows(struct importer *importer)
{
    struct paragraph *paragraph = &importer->paragraph;
    size_t width = strlen(unindented(paragraph, paragraph->first));
    size_t height = 0;
    for (size_t line = paragraph->first; line < paragraph->end; line++, height++) {
        const char *text = unindented(paragraph, line);
        size_t length = strspn(text, hex_digits);
        if (height > 0 && strpbrk(text, ", "))
            break;
        importer->reading.indent = paragraph->lines.items[line].indent;
        if (text[length])
            return fail_character(importer, height, length, "is not a hex digit");
        if (length != width)
            return fail_in_text(importer, height, MIN(length, width),
                                "row has %zu cells, expected %zu", length, width);
    }
    if (!tiles_make(importer, width, height))
        return false;
    for (uint32_t y = 0; y < height; y++) {
        const char *row = unindented(paragraph, paragraph->first + y);
        for (size_t x = 0; x < width; x++)
            bitmap_row(&importer->tiles, y)[x] = (uint8_t)hex_value(row[x]);
    }
    importer->reading.pitch_x = importer->reading.pitch_y = 2;
    if (!maze_from_wall_bits(importer))
        return false;
    drop_closed_cells(importer);
    paragraph->first += height;
    importer->reading.indent = 0;
    return true;
}

/*
 * Returns the next line that is not blank, reading another paragraph if it must. Returns null at
 * the end of the file.
 */
static const char *next_line(struct importer *importer)
{
    struct paragraph *paragraph = &importer->paragraph;
    if (paragraph->first == paragraph->end && !paragraph_read(paragraph, &importer->lines))
        return NULL;
    return unindented(paragraph, paragraph->first);
}

static bool scan_spot(const char *text, uint64_t *x, uint64_t *y)
{
    text += strspn(text, "( ");
    if (!strchr(text, ','))
        return scan_number(&text, x) && *text == ' ' && parse_number(text + strspn(text, " "), y);
    return scan_pair(&text, " ", x, y) && is_made_of(text, " )");
}

static bool read_end(struct importer *importer, enum role role, struct spot *spot)
{
    const char *what = role == START ? "entry" : "exit";
    const struct board *board = &importer->maze.header.board;
    const char *text = next_line(importer);
    uint64_t x = 0;
    uint64_t y = 0;
    if (!text)
        return LINES_FAIL(&importer->lines, "the file ends before the maze's %s line", what);
    if (!scan_spot(text, &x, &y))
        return fail_in_text(importer, 0, 0, "expected the %s, as X,Y", what);
    if (x >= board->width || y >= board->height)
        return fail_in_text(importer, 0, 0, "the %s is outside the maze", what);
    *spot = (struct spot){(int32_t)x, (int32_t)y};
    if (maze_at(&importer->maze, *spot) == NO_CELL)
        return fail_in_text(importer, 0, 0, "the %s is at an F, where there is no cell", what);
    importer->paragraph.first++;
    return header_add_end(&importer->maze.header, (struct end){role, *spot, NO_SIDE},
                          importer->err);
}

/*
 * Follows the route from `spot`. We do not keep the route, but it is the only proof that X and Y
 * were read in the intended order.
 */
static bool check_route(struct importer *importer, struct spot spot, struct spot goal)
{
    const struct maze *maze = &importer->maze;
    const char *start = next_line(importer);
    if (!start)
        return LINES_FAIL(&importer->lines, "the file ends before the maze's route line");
    const char *text = start;
    for (; *text; text++) {
        const char *letter = strchr(side_letters, toupper((unsigned char)*text));
        if (!letter && strchr(" ,", *text))
            continue;
        int side = letter ? (int)(letter - side_letters) : NO_SIDE;
        if (!letter || !is_open(walk_of(maze), maze_id(maze, spot), maze->exits, side))
            return fail_in_text(importer, 0, (size_t)(text - start),
                                letter ? "the route goes through a wall"
                                       : "a route is made of N, E, S and W");
        spot = board_across(&maze->header.board, spot, side);
    }
    if (!same_spot(spot, goal))
        return fail_in_text(importer, 0, (size_t)(text - start),
                            "the route ends at %" PRId32 ",%" PRId32 ", not at the exit", spot.x,
                            spot.y);
    importer->paragraph.first++;
    return true;
}

bool read_hex42(struct importer *importer)
{
    struct spot entry = {0};
    struct spot goal = {0};
    if (!read_rows(importer) || !read_end(importer, START, &entry) ||
        !read_end(importer, GOAL, &goal) ||
        (!same_spot(entry, goal) && !check_route(importer, entry, goal)))
        return false;
    /* A seed line may follow, but another maze needs a blank line first. */
    struct paragraph *paragraph = &importer->paragraph;
    size_t left = paragraph->end - paragraph->first;
    if (left > 2)
        return fail_in_text(importer, 0, 0, "expected a blank line after the route");
    return settle_ends(importer);
}
