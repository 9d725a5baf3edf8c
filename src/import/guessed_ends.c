/* Tries unknown symbols as the start and the goal, and checks that the drawing lacks those ends. */
#include "guessed_ends.h"

#include "tile_lines.h"

#include "format/base/characters.h"

/* The marks among the tiles. */
struct marks {
    bool has_start, has_goal;
    size_t guessed;                  /* how many tiles hold a guessed end */
    size_t places[MAX_GUESSED_ENDS]; /* the indexes of the first such tiles, in reading order */
};

static struct marks find_marks(const struct bitmap *tiles)
{
    struct marks marks = {0};
    for (size_t i = 0; i < tiles->pixels.count; i++) {
        uint8_t tile = tiles->pixels.items[i];
        if (tile <= TILE_WALL)
            continue;
        marks.has_start |= tile == TILE_START;
        marks.has_goal |= tile == TILE_GOAL;
        if (tile == (TILE_START | TILE_GOAL) && marks.guessed++ < MAX_GUESSED_ENDS)
            marks.places[marks.guessed - 1] = i;
    }
    return marks;
}

/* Whether the tile is inside the outer wall, at a place where a lattice may have had a wall. */
static bool may_hide_wall(struct bitmap *tiles, size_t place)
{
    uint8_t tile = tiles->pixels.items[place];
    tiles->pixels.items[place] = TILE_WALL;
    bool fits = is_lattice(tiles, TILE_WALL);
    tiles->pixels.items[place] = tile;
    return fits &&
           !is_on_border(tiles, (uint32_t)(place % tiles->width), (uint32_t)(place / tiles->width));
}

/*
 * Whether a border without any wall runs round a ring that is mostly wall. A table looks like that
 * if its 0 is the wall, so we cannot tell which tiles are floor.
 */
static bool may_be_inverted(const struct bitmap *tiles)
{
    uint32_t ring = 0;
    uint32_t gaps = 0;
    for (int side = NORTH; side <= WEST && MIN(tiles->width, tiles->height) >= 5; side++) {
        struct tile_line border = side_of(whole_rect(tiles), side);
        struct tile_line inner = side_of(inside_rect(tiles), side);
        if (count_gaps(tiles, border) < border.count)
            return false;
        ring += inner.count;
        gaps += count_gaps(tiles, inner);
    }
    return 2 * gaps < ring;
}

/* Whether the guessed ends are two numbers, and the larger comes first in reading order. */
static bool counts_down(const struct meanings *meanings)
{
    uint64_t first;
    uint64_t second;
    return meanings->guessed_count == 2 && parse_number(meanings->guessed_ends[0], &first) &&
           parse_number(meanings->guessed_ends[1], &second) && first > second;
}

/*
 * Gives each guessed end its role, and returns whether the drawing lacked those ends. If the start
 * is missing, it is the guessed end with index `start`.
 */
static bool assign_roles(struct bitmap *tiles, struct marks marks, size_t start)
{
    uint8_t *pixels = tiles->pixels.items;
    size_t missing = (size_t)!marks.has_start + !marks.has_goal;
    if (marks.guessed < missing) {
        /* A single gap in the outer wall must be the other end. */
        struct spot gaps[2];
        if (find_border_floor(tiles, gaps, COUNT_OF(gaps)) != 1)
            return false;
        size_t gap = (size_t)gaps[0].y * tiles->width + (size_t)gaps[0].x;
        pixels[marks.places[0]] = marks.places[0] < gap ? TILE_START : TILE_GOAL;
        return true;
    }
    for (size_t i = 0; i < marks.guessed; i++)
        pixels[marks.places[i]] = i == start && !marks.has_start ? TILE_START : TILE_GOAL;
    bool gaps_are_ends =
        has_outer_wall(tiles, whole_rect(tiles)) && count_unmarked_openings(tiles) == missing;
    return marks.guessed == missing && !gaps_are_ends;
}

bool settle_guessed_ends(struct importer *importer)
{
    struct bitmap *tiles = &importer->tiles;
    size_t symbols = importer->meanings.guessed_count;
    if (symbols == 0)
        return true;
    struct marks marks = find_marks(tiles);
    bool is_sure = marks.guessed == symbols && !may_be_inverted(tiles) &&
                   !(symbols == 1 && may_hide_wall(tiles, marks.places[0])) &&
                   assign_roles(tiles, marks, counts_down(&importer->meanings) ? 1 : 0);
    return is_sure || fail_at_tile(importer, 0, 0, "the unknown symbols are not the ends");
}

/*
 * Whether a symbol is a number, or one character that can be printed and is not a separator. A
 * number such as 10 or 11 is more likely to be two tiles that have run together.
 */
static bool may_be_end(const struct importer *importer, const char *symbol)
{
    const char *rest = symbol;
    uint32_t character = *symbol ? utf8_next(&rest) : NOT_UTF8;
    if (*rest)
        return symbol[strspn(symbol, "01")] &&
               parse_number(symbol + (*symbol == '-'), &(uint64_t){0});
    return character != NOT_UTF8 && character != REPLACEMENT_CHARACTER && !is_control(character) &&
           glyph_of(&importer->meanings, character) != GLYPH_SEPARATOR;
}

/* Reads again, with one more guessed end each time, until that works or no guess is left. */
static bool try_guesses(struct importer *importer, const struct import_kind *kind,
                        size_t first_line, struct earlier_tiles earlier)
{
    struct meanings *meanings = &importer->meanings;
    char *unknown = importer->reading.unknown_symbol;
    while (meanings->guessed_count < MAX_GUESSED_ENDS && may_be_end(importer, unknown)) {
        memcpy(meanings->guessed_ends[meanings->guessed_count++], unknown, MAX_SYMBOL_SIZE + 1);
        glyphs_of_alphabet(meanings, &importer->paragraph.alphabet, importer->glyphs);
        *unknown = '\0';
        importer->paragraph.first = first_line;
        importer->earlier = earlier;
        importer->err->failed = false;
        if (kind->read(importer))
            return header_end(&importer->maze.header, START) &&
                   header_end(&importer->maze.header, GOAL);
    }
    return false;
}

bool read_guessing_ends(struct importer *importer, const struct import_kind *kind)
{
    size_t first_line = importer->paragraph.first;
    struct earlier_tiles earlier = importer->earlier;
    if (kind->read(importer))
        return true;
    struct error refusal = *importer->err;
    bool ok = kind->walls && try_guesses(importer, kind, first_line, earlier);
    importer->meanings.guessed_count = 0;
    if (!ok)
        *importer->err = refusal;
    return ok;
}
