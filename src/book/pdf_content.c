/* Turns the paths and text of a scene, and the text of a page, into PDF drawing commands. */
#include "book.h"

#include "src/pdf/pdf_file.h"

struct pdf_canvas {
    struct canvas canvas;
    struct pdf_file *file;
    struct sink *out; /* the file's content */
    const struct layout *layout;
    struct pdf_resources *resources;
    bool fills; /* The current path is filled, and not stroked. */
};

/* A gray is written as one number and not as RGB, or a press would print black in four inks. */
static void pdf_put_color(struct sink *out, struct color color, bool fills)
{
    const uint8_t parts[] = {color.red, color.green, color.blue};
    bool gray = color.red == color.green && color.green == color.blue;
    for (size_t i = 0; i < (gray ? 1 : COUNT_OF(parts)); i++) {
        put_decimal(out, parts[i] / 255.0, 4);
        put_char(out, ' ');
    }
    static const char *const operators[2][2] = {{"RG ", "rg "}, {"G ", "g "}};
    put_text(out, operators[gray][fills]);
}

static void pdf_begin_path(struct canvas *canvas, struct pen pen)
{
    struct pdf_canvas *pdf = HOLDER_OF(canvas, struct pdf_canvas, canvas);
    pdf->fills = pen.width == 0;
    pdf_put_color(pdf->out, pdf->layout->style.inks[pen.ink], pdf->fills);
    if (pdf->fills)
        return;
    /* The width is rounded up, or a print shop's check might find the thinnest line too thin. */
    put_decimal(pdf->out, pen.width * (1 + 1e-5) + 1e-6, 6);
    static const char *const caps[] = {
        [ROUND_CAP] = "1 J 1 j\n", [SQUARE_CAP] = "2 J 0 j\n", [FLAT_CAP] = "0 J 1 j\n"};
    put_text(pdf->out, " w ");
    put_text(pdf->out, caps[pen.cap]);
}

static void put_curve(struct sink *out, const struct segment *curve)
{
    put_point(out, curve->controls[0]);
    put_point(out, curve->controls[1]);
    put_point(out, curve->to);
    put_text(out, "c\n");
}

/*
 * PDF has no arcs, so this draws a curve for each sixteenth of a turn. The error is under a
 * millionth of the radius.
 */
static void pdf_put_arc(struct sink *out, const struct segment *arc)
{
    double sweep = arc->to_turns - arc->from_turns;
    double ahead = sweep > 0 ? 0.25 : -0.25;
    int parts = (int)(fabs(sweep) * 16) + 1;
    for (int i = 0; i < parts; i++) {
        struct segment part = arc_part(arc, (double)i / parts, (double)(i + 1) / parts);
        struct segment curve = curve_between(part.from, bearing(part.from_turns + ahead), part.to,
                                             bearing(part.to_turns + ahead));
        put_curve(out, &curve);
    }
}

static void pdf_add_segment(struct canvas *canvas, const struct segment *segment, bool joined)
{
    struct sink *out = HOLDER_OF(canvas, struct pdf_canvas, canvas)->out;
    if (!joined) {
        put_point(out, segment->from);
        put_text(out, "m ");
    }
    if (segment->kind == ARC) {
        pdf_put_arc(out, segment);
    } else if (segment->kind == CURVE) {
        put_curve(out, segment);
    } else {
        put_point(out, segment->to);
        put_text(out, "l\n");
    }
}

static void pdf_end_path(struct canvas *canvas)
{
    const struct pdf_canvas *pdf = HOLDER_OF(canvas, struct pdf_canvas, canvas);
    put_text(pdf->out, pdf->fills ? "f\n" : "S\n");
    pdf_flush_long_content(pdf->file);
}

/* A scene is drawn with its y axis flipped, so its text must be flipped back. */
static void pdf_write_words(struct canvas *canvas, const struct lettering *lettering)
{
    const struct pdf_canvas *pdf = HOLDER_OF(canvas, struct pdf_canvas, canvas);
    double width = lettering->size * font_width(pdf->layout->font, BOLD, lettering->text);
    pdf_put_color(pdf->out, pdf->layout->style.inks[lettering->ink], true);
    put_text(pdf->out, "BT 1 0 0 -1 ");
    put_point(pdf->out, (struct point){lettering->middle.x - width / 2, lettering->middle.y});
    put_text(pdf->out, "Tm ");
    pdf_put_text(&pdf->resources->fonts, pdf->out, BOLD, lettering->size, lettering->text);
    put_text(pdf->out, "ET\n");
}

/* Returns the number of the object that holds an image, or 0 if it is not stored yet. */
static size_t object_of_image(const struct pdf_resources *resources,
                              const struct image_place *place)
{
    for (size_t i = 0; i < resources->images.count; i++) {
        const struct stored_image *stored = &resources->images.items[i];
        if (stored->fingerprint == place->image->fingerprint &&
            memcmp(&stored->ground, &place->ground, sizeof place->ground) == 0)
            return stored->object;
    }
    return 0;
}

/* Images are stored before their scene is drawn, since a PDF has one stream open at a time. */
static void store_images(struct pdf_file *file, struct pdf_resources *resources,
                         const struct scene *scene)
{
    struct image_place places[MAX_IMAGE_PLACES];
    size_t count = scene_image_places(scene, places);
    for (const struct image_place *place = places; place < places + count; place++) {
        if (object_of_image(resources, place))
            continue;

        struct stored_image stored = {place->image->fingerprint, place->ground,
                                      pdf_put_image(file, place->image, place->ground)};
        (void)ARRAY_PUSH(resources->images, stored, file->out->err);
    }
}

/* An image fills the unit square, with its top row at y = 1. It too must be flipped back. */
static void pdf_place_image(struct canvas *canvas, const struct image_place *placed)
{
    const struct pdf_canvas *pdf = HOLDER_OF(canvas, struct pdf_canvas, canvas);
    struct point size = point_from(placed->where.least, placed->where.most);
    put_text(pdf->out, "q ");
    put_point(pdf->out, (struct point){size.x, 0});
    put_point(pdf->out, (struct point){0, -size.y});
    put_point(pdf->out, (struct point){placed->where.least.x, placed->where.most.y});
    put_format(pdf->out, "cm /I%zu Do Q\n", object_of_image(pdf->resources, placed));
}

size_t pdf_list_images(struct pdf_file *file, const struct pdf_resources *resources)
{
    if (resources->images.count == 0)
        return 0;
    size_t dictionary = pdf_begin_new_object(file);
    put_text(file->out, "<<");
    for (size_t i = 0; i < resources->images.count; i++) {
        size_t object = resources->images.items[i].object;
        put_format(file->out, "/I%zu %zu 0 R\n", object, object);
    }
    put_text(file->out, ">>");
    pdf_end_object(file);
    return dictionary;
}

/* PDF measures up from the bottom of the paper. */
static struct point on_paper(const struct layout *layout, struct point point)
{
    return (struct point){point.x, layout->paper.y - point.y};
}

static void put_transform(struct sink *out, double scale, struct point corner)
{
    put_decimal(out, scale, 9);
    put_text(out, " 0 0 ");
    put_decimal(out, -scale, 9);
    put_char(out, ' ');
    put_point(out, corner);
    put_text(out, "cm\n");
}

size_t pdf_put_scene(struct pdf_file *file, const struct layout *layout,
                     struct pdf_resources *resources, struct scene scene, double scale,
                     struct point corner)
{
    struct sink *out = &file->content;
    store_images(file, resources, &scene);
    /* The transform takes over the margin, so most coordinates are short whole numbers. */
    put_text(out, "q ");
    put_transform(out, scale, on_paper(layout, point_add(corner, scene.origin, scale)));
    scene.origin = (struct point){0, 0};
    struct pdf_canvas pdf = {.canvas = {pdf_begin_path, pdf_add_segment, pdf_end_path,
                                        pdf_write_words, pdf_place_image, out->err},
                             .file = file,
                             .out = out,
                             .layout = layout,
                             .resources = resources};
    scene_draw(&scene, &pdf.canvas);
    put_text(out, "Q\n");
    return pdf_put_stream(file, "");
}

void pdf_begin_page(struct sink *out, const struct layout *layout, double shift)
{
    struct color paper = layout->style.background;
    /*
     * A white background is not painted, since a print shop's check would report ink in the
     * margins.
     */
    if (paper.alpha && (paper.red & paper.green & paper.blue) != UINT8_MAX) {
        pdf_put_color(out, paper, true);
        put_text(out, "0 0 ");
        put_point(out, layout->paper);
        put_text(out, "re f\n");
    }
    put_text(out, is_dark_color(paper) ? "1 g 1 G 1 0 0 1 " : "0 g 0 G 1 0 0 1 ");
    put_point(out, (struct point){shift, 0});
    put_text(out, "cm\n");
}

void pdf_draw_line(struct sink *out, const struct layout *layout, struct pdf_fonts *fonts,
                   const struct text_block *block, size_t line, const char *text)
{
    double size = floor(block->size * 100) / 100;
    struct point start = {
        block->corner.x + (block->width - size * font_width(layout->font, block->weight, text)) / 2,
        block->corner.y + text_block_baseline(block, line)};
    put_text(out, "BT ");
    put_point(out, on_paper(layout, start));
    put_text(out, "Td ");
    pdf_put_text(fonts, out, block->weight, size, text);
    put_text(out, "ET\n");
}

void pdf_draw_rule(struct sink *out, const struct layout *layout, double height)
{
    double right = layout->paper.x - layout->margin - layout->gutter;
    put_decimal(out, FINEST_LINE, 2);
    put_text(out, " w ");
    put_point(out, on_paper(layout, (struct point){layout->margin, height}));
    put_text(out, "m ");
    put_point(out, on_paper(layout, (struct point){right, height}));
    put_text(out, "l S\n");
}
