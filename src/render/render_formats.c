/* The table of the formats in which a maze can be drawn. The first is the default. */
#include "render.h"

#include "src/book/layout.h"
#include "src/maze/geometry.h"
#include "src/text/text_formats.h"

static const struct file_format drawing_formats[] = {
    {.id = {"ascii", "plain text (.txt)"},
     .extension = "txt",
     .streams = lines_stream,
     .features = HAS_ROUTE | HAS_COLUMNS,
     .shows = ascii_shows,
     .write = write_ascii,
     .finish = finish_text},
    {.id = {"unicode", "box-drawing lines"},
     .streams = lines_stream,
     .features = HAS_ROUTE | HAS_COLUMNS,
     .shows = unicode_shows,
     .write = write_unicode,
     .finish = finish_text},
    {.id = {"blocks", "solid tiles"},
     .streams = blocks_streams,
     .features = HAS_ROUTE | HAS_COLUMNS,
     .shows = is_plain_square,
     .write = write_blocks,
     .finish = finish_text},
    {.id = {"svg", "a picture that scales (.svg)"},
     .extension = "svg",
     .holds_one_maze = true,
     .features = HAS_ROUTE | HAS_STYLE | HAS_LABELS,
     .shows = has_geometry,
     .write = write_svg},
    {.id = {"png", "a picture in pixels (.png)"},
     .extension = "png",
     .binary = true,
     .holds_one_maze = true,
     .features = HAS_ROUTE | HAS_STYLE | HAS_PIXELS,
     .shows = has_geometry,
     .accepts = png_accepts,
     .write = write_png},
    {.id = {"pdf", "pages to print (.pdf)"},
     .extension = "pdf",
     .binary = true,
     .features = HAS_ROUTE | HAS_STYLE | HAS_LABELS | HAS_PAGES,
     .shows = has_geometry,
     .accepts = pdf_accepts,
     .write = write_pdf,
     .finish = finish_pdf},
};

const void *render_table(size_t index)
{
    return index < COUNT_OF(drawing_formats) ? &drawing_formats[index] : NULL;
}
