/*
 * Exports a maze as an OpenSCAD model. The code that draws pictures supplies the walls: it draws
 * them on a canvas that writes down each line's coordinates.
 */
#include "export.h"

#include "src/analysis/regions.h"
#include "src/scene/scene.h"

#include <string.h>

static const char settings[] =
    "// A maze. Lengths are in millimetres: change them here, or as in -D cell_size=8.\n"
    "cell_size = 10;\n"
    "wall_thickness = 1.6;\n"
    "wall_height = 8;\n"
    "base_thickness = 2;\n"
    "// true gives the outlines of the walls, for SVG or DXF.\n"
    "flat = false;\n"
    "\n"
    "/* [Hidden] */\n";

static const char walls_module[] =
    "module walls()\n"
    "    for (wall = wall_lines)\n"
    "        hull() for (end = wall) translate(end * cell_size) post();\n"
    "\n";

/*
 * The walls start inside the base, and the base is wider than they are, so no two faces coincide.
 */
static const char model[] =
    "if (flat) {\n"
    "    walls();\n"
    "} else {\n"
    "    if (base_thickness > 0)\n"
    "        linear_extrude(base_thickness) base();\n"
    "    translate([0, 0, base_thickness / 2])\n"
    "        linear_extrude(base_thickness / 2 + wall_height, convexity = 10) walls();\n"
    "}\n";

struct model_canvas {
    struct canvas canvas;
    struct sink *out;
    double height;
};

/* Writes a point. The y axis of OpenSCAD points up, so it is flipped. */
static void put_vector(const struct model_canvas *scad, struct point point)
{
    put_char(scad->out, '[');
    put_decimal(scad->out, point.x, 5);
    put_char(scad->out, ',');
    put_decimal(scad->out, scad->height - point.y, 5);
    put_text(scad->out, "],");
}

/* Returns how many straight lines it takes to follow an arc to about a hundredth of a cell. */
static int chords_along(const struct segment *segment)
{
    return 1 + (int)(22 * fabs(segment->to_turns - segment->from_turns) * sqrt(segment->radius));
}

static void add_wall(struct canvas *canvas, const struct segment *wall, bool joined)
{
    (void)joined;
    const struct model_canvas *scad = HOLDER_OF(canvas, struct model_canvas, canvas);
    for (int step = 0, steps = chords_along(wall); step < steps; step++) {
        put_text(scad->out, "  [");
        put_vector(scad, segment_point(wall, (double)step / steps));
        put_vector(scad, segment_point(wall, (step + 1.0) / steps));
        put_text(scad->out, "],\n");
    }
}

static void ignore_pen(struct canvas *canvas, struct pen pen)
{
    (void)canvas;
    (void)pen;
}

static void ignore_end(struct canvas *canvas)
{
    (void)canvas;
}

/* Writes a cell's outline. Its sides come in order, so each begins where the last one ended. */
static void put_solid_cell(const struct model_canvas *scad, const struct scene *scene,
                           struct spot spot)
{
    const struct board *board = &scene->maze->header.board;
    put_text(scad->out, "  [");
    for (int side = 0; side < board->grid->sides; side++) {
        if (!board_side(board, spot, side)->name)
            continue;
        struct segment edge = scene->geometry->edge(board, spot, side);
        for (int step = 0, steps = chords_along(&edge); step < steps; step++)
            put_vector(scad, segment_point(&edge, (double)step / steps));
    }
    put_text(scad->out, "],\n");
}

/* Makes a maze of the same cells with no walls between them. */
static bool copy_without_walls(struct maze *copy, const struct maze *maze, struct error *err)
{
    if (!maze_create(copy, maze->header.board, err))
        return false;
    memcpy(copy->cells.items, maze->cells.items, maze->cells.count);
    maze_clear_marks(copy);
    struct walk walk = walk_of(copy);
    for (cell_id cell = 0; (cell = maze_next_cell(copy, cell));) {
        const struct exits *exits = exits_at(walk, cell);
        for (int side = 0; side < walk.sides; side++)
            if (walk.cells[cell + exits->step[side]] != NO_CELL)
                open_wall(walk, cell, exits, side);
    }
    return true;
}

/* Whether the maze's shape has separate pieces, with places that have no cell between them. */
static bool has_separate_pieces(const struct maze *maze, struct error *err)
{
    struct maze copy = {0};
    struct regions regions = {0};
    bool found = copy_without_walls(&copy, maze, err) && regions_of_maze(&regions, &copy, err) &&
                 regions_count(&regions) > 1;
    regions_free(&regions);
    maze_release(&copy);
    return found;
}

/*
 * The base follows the cells. If they form separate pieces, it is their convex hull, so that no
 * piece comes loose.
 */
static void put_base_module(struct sink *out, const struct maze *maze)
{
    put_format(
        out,
        "module base()\n"
        "    offset(delta = wall_thickness) %sfor (cell = cells) polygon(cell * cell_size);\n\n",
        has_separate_pieces(maze, out->err) ? "hull() " : "");
}

void write_scad(struct job *job)
{
    struct sink *out = job->out;
    struct style style = style_default();
    struct scene scene = scene_of(job->maze, &style, false);
    scene.cell = 1;
    scene.origin = (struct point){0, 0};
    struct model_canvas scad = {{ignore_pen, add_wall, ignore_end, NULL, NULL, out->err},
                                out,
                                scene.geometry->extent(&job->header->board).y};

    put_format(out, "%swall_lines = [\n", settings);
    scene_draw_walls(&scene, &scad.canvas);
    put_text(out, "];\ncells = [\n");
    for (cell_id cell = 0; !out->err->failed && (cell = maze_next_cell(job->maze, cell));)
        put_solid_cell(&scad, &scene, maze_spot(job->maze, cell));
    put_format(out, "];\n\nmodule post() %s;\n\n%s",
               scene.geometry->square_corners ? "square(wall_thickness, center = true)"
                                              : "circle(d = wall_thickness, $fn = 12)",
               walls_module);
    put_base_module(out, job->maze);
    put_text(out, model);
}
