/* The canvas that writes an SVG file. */
#include "canvas.h"

#include "format/base/characters.h"
#include "src/codec/escape.h"

/*
 * A larger image is shrunk to this many pixels a side. libxml2, on which many viewers are built,
 * refuses more than 10 MB of attributes in a row. Two images of this size stay under that.
 */
enum { MAX_STORED_SIDE = 900 };

static void put_color(struct sink *out, const char *attribute, struct color color)
{
    /* Each sign for stairs is a path of its own, so put_format would be slow here. */
    uint32_t value = (uint32_t)color.red << 16 | (uint32_t)color.green << 8 | color.blue;
    put_char(out, ' ');
    put_text(out, attribute);
    put_text(out, "=\"#");
    for (int shift = 20; shift >= 0; shift -= 4)
        put_char(out, "0123456789abcdef"[value >> shift & 0xf]);
    put_char(out, '"');
}

static void svg_begin_path(struct canvas *canvas, struct pen pen)
{
    const struct svg *svg = HOLDER_OF(canvas, struct svg, canvas);
    put_text(svg->out, "<path");
    put_color(svg->out, pen.width > 0 ? "stroke" : "fill", svg->inks[pen.ink]);
    if (pen.width > 0) {
        static const char *const caps[] = {
            [ROUND_CAP] = "stroke-linecap=\"round\" stroke-linejoin=\"round\"",
            [SQUARE_CAP] = "stroke-linecap=\"square\" stroke-linejoin=\"miter\"",
            [FLAT_CAP] = "stroke-linecap=\"butt\" stroke-linejoin=\"round\""};
        put_text(svg->out, " fill=\"none\" ");
        put_text(svg->out, caps[pen.cap]);
        put_text(svg->out, " stroke-width=\"");
        put_decimal(svg->out, pen.width, 4);
        put_char(svg->out, '"');
    }
    put_text(svg->out, " d=\"");
}

/*
 * Writes an arc in parts of about a quarter turn. A viewer works out an arc's centre from its end
 * points, and near a half turn their rounding errors would move that centre a long way.
 */
static void put_arc(struct sink *out, const struct segment *arc)
{
    int parts = (int)(fabs(arc->to_turns - arc->from_turns) * 3.9) + 1;
    for (int i = 1; i <= parts; i++) {
        put_char(out, 'A');
        put_point(out, (struct point){arc->radius, arc->radius});
        put_text(out, arc->to_turns > arc->from_turns ? "0 0 1 " : "0 0 0 ");
        put_point(out, segment_point(arc, (double)i / parts));
    }
}

static void svg_add_segment(struct canvas *canvas, const struct segment *segment, bool joined)
{
    struct sink *out = HOLDER_OF(canvas, struct svg, canvas)->out;
    if (!joined) {
        put_char(out, 'M');
        put_point(out, segment->from);
    }
    if (segment->kind == ARC) {
        put_arc(out, segment);
        return;
    }
    put_char(out, segment->kind == CURVE ? 'C' : 'L');
    if (segment->kind == CURVE) {
        put_point(out, segment->controls[0]);
        put_point(out, segment->controls[1]);
    }
    put_point(out, segment->to);
}

static void svg_end_path(struct canvas *canvas)
{
    put_text(HOLDER_OF(canvas, struct svg, canvas)->out, "\"/>\n");
}

static void put_attribute(struct sink *out, const char *name, double number, const char *unit)
{
    put_format(out, " %s=\"", name);
    put_decimal(out, number, 4);
    put_format(out, "%s\"", unit);
}

static void write_words(struct canvas *canvas, const struct lettering *lettering)
{
    const struct svg *svg = HOLDER_OF(canvas, struct svg, canvas);
    put_text(svg->out,
             "<text font-family=\"sans-serif\" font-weight=\"bold\" text-anchor=\"middle\"");
    put_attribute(svg->out, "font-size", lettering->size, "");
    put_attribute(svg->out, "x", lettering->middle.x, "");
    put_attribute(svg->out, "y", lettering->middle.y, "");
    put_color(svg->out, "fill", svg->inks[lettering->ink]);
    put_char(svg->out, '>');
    put_for_xml(svg->out, lettering->text);
    put_text(svg->out, "</text>\n");
}

/*
 * Each place holds its own copy of an image. A shared copy would need an id, which could clash with
 * that of another SVG in the same web page.
 */
static void svg_place_image(struct canvas *canvas, const struct image_place *placed)
{
    struct sink *out = HOLDER_OF(canvas, struct svg, canvas)->out;
    struct sink png = memory_sink(out->err);
    struct point size = point_from(placed->where.least, placed->where.most);
    put_image_as_png(&png, placed->image, MAX_STORED_SIDE);
    put_text(out, "<image preserveAspectRatio=\"none\"");
    put_attribute(out, "x", placed->where.least.x, "");
    put_attribute(out, "y", placed->where.least.y, "");
    put_attribute(out, "width", size.x, "");
    put_attribute(out, "height", size.y, "");
    /* SVG 1.1 needs the xlink form of a reference, and later versions still read it. */
    put_text(out,
             " xmlns:xlink=\"http://www.w3.org/1999/xlink\" xlink:href=\"data:image/png;base64,");
    put_base64(out, (const uint8_t *)png.bytes.items, png.bytes.count);
    put_text(out, "\"/>\n");
    sink_free(&png);
}

double svg_text_width(const char *text)
{
    double width = 0;
    while (*text) {
        uint32_t character = utf8_next(&text);
        width += character > 0x7f || strchr("MWmw@%", (int)character) ? 1.1 : 0.8;
    }
    return width;
}

struct svg svg_begin(struct sink *out, const struct svg_page *page, const struct color *inks)
{
    struct point size = page->size;
    bool is_in_mm = page->units_a_mm > 0;
    put_text(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"");
    put_attribute(out, "width", is_in_mm ? size.x / page->units_a_mm : size.x,
                  is_in_mm ? "mm" : "");
    put_attribute(out, "height", is_in_mm ? size.y / page->units_a_mm : size.y,
                  is_in_mm ? "mm" : "");
    put_format(out, " viewBox=\"0 0 %.0f %.0f\">\n", size.x, size.y);
    if (page->title) {
        put_text(out, "<title>");
        put_for_xml(out, page->title);
        put_text(out, "</title>\n");
    }
    if (page->background.alpha) {
        put_format(out, "<rect width=\"%.0f\" height=\"%.0f\"", size.x, size.y);
        put_color(out, "fill", page->background);
        put_text(out, "/>\n");
    }
    return (struct svg){
        {svg_begin_path, svg_add_segment, svg_end_path, write_words, svg_place_image, out->err},
        out,
        inks};
}

void svg_end(const struct svg *svg)
{
    put_text(svg->out, "</svg>\n");
}
