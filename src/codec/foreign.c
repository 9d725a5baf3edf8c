/* The first bytes of each kind of file that is refused, and the advice to give for it. */
#include "foreign.h"

#include "format/base/characters.h"
#include "src/base/names.h"

#include <stdio.h>

enum { BYTES_SEARCHED = 1024 };

#define BY_IMAGEMAGICK "try: convert FILE maze.png"
#define FROM_ITS_ROWS                                                   \
    "if maze-export wrote it, and the gaps will do for its ends, try: " \
    "grep '^[0-9]' FILE | maze-import " SETTING("legend") " wall=1,floor=2"
#define FROM_OUR_TEXT "use the maze1 text that it was made from"

static const struct foreign {
    const char *start; /* the file's first bytes, after any white space */
    const char *later; /* if not null, these bytes must also be within BYTES_SEARCHED */
    const char *name, *advice;
} kinds[] = {
    {"\xff\xd8\xff", NULL, "a JPEG picture", BY_IMAGEMAGICK},
    {"GIF87a", NULL, "a GIF picture", BY_IMAGEMAGICK},
    {"GIF89a", NULL, "a GIF picture", BY_IMAGEMAGICK},
    {"RIFF", "WEBP", "a WebP picture", BY_IMAGEMAGICK},
    {"BM", "\1", "a BMP picture", BY_IMAGEMAGICK},
    {"II*", "\1", "a TIFF picture", BY_IMAGEMAGICK},
    {"MM", "\1", "a TIFF picture", BY_IMAGEMAGICK},
    {"P7\n", NULL, "a PAM picture", "try: pamtopng FILE > maze.png"},
    {"%PDF-", NULL, "a PDF", "try: pdftoppm -png -singlefile FILE maze"},
    {"<", "<svg", "an SVG drawing", "try: rsvg-convert FILE > maze.png"},
    {"<?xml", "<map ", "a map for the Tiled editor", FROM_ITS_ROWS},
    {"{", "\"orthogonal\"", "a map for the Tiled editor", FROM_ITS_ROWS},
    {"<?xml", NULL, "XML", "export its tiles as CSV"},
    {"\x1f\x8b", NULL, "compressed", "try: gzip -dc FILE"},
    {"PK\3\4", NULL, "a ZIP archive or a spreadsheet", "unpack it, or save it as CSV"},
    {"\x93NUMPY", NULL, "a NumPy array",
     "if 1 is wall, as maze-export writes it, try: python3 -c 'import numpy, sys; "
     "[print(*m.tolist(), \"\", sep=\"\\n\") for m in numpy.array(numpy.load(sys.argv[1]), int, "
     "ndmin=3)]' "
     "FILE | maze-import " SETTING("legend") " start=2,goal=3,route=4"},
    {"graph maze {", NULL, "a Graphviz graph", FROM_OUR_TEXT},
    {"// A maze. Lengths", NULL, "an OpenSCAD model", FROM_OUR_TEXT},
    {"{\"grid\":\"", "\"width\":", "JSON from maze-export",
     FROM_OUR_TEXT ", or if it was written with " SETTING("tiles") ", try: "
                                                                   "jq -r '.text[], \"\"' FILE"},
    {"{", "\":", "JSON with objects", "take out its rows of tiles, as in: jq .grid FILE"},
    {"[", "\":", "JSON with objects", "take out its rows of tiles, as in: jq '.[0].grid' FILE"},
};

static bool blank_line_follows(struct lines *lines, size_t ahead)
{
    return lines_match(lines, ahead, "\n\n") || lines_match(lines, ahead, "\n\r\n");
}

/*
 * Looks for a kind's later bytes. A blank line ends the search, since it may end a drawing whose
 * sender is waiting for the answer. Only XML often has one before the bytes that tell its kind.
 */
static bool comes_soon(struct lines *lines, size_t first, const struct foreign *kind)
{
    bool is_xml = kind->start[0] == '<';
    for (size_t ahead = first; ahead < BYTES_SEARCHED && lines_peek(lines, ahead) != EOF; ahead++) {
        if (lines_match(lines, ahead, kind->later))
            return true;
        if (!is_xml && blank_line_follows(lines, ahead))
            break;
    }
    return false;
}

bool check_not_foreign(struct lines *lines)
{
    size_t first = 0;
    while (first < BYTES_SEARCHED && is_space(lines_peek(lines, first)))
        first++;
    for (const struct foreign *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++)
        if (lines_match(lines, first, kind->start) &&
            (!kind->later || comes_soon(lines, first, kind)))
            return fail_at(lines->err, lines->name, 0, "this is %s, which we do not read; %s",
                           kind->name, kind->advice);
    return !lines->err->failed;
}
