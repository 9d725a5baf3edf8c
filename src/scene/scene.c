/* Sets up a scene, measures it, and draws its parts in order from the bottom layer to the top. */
#include "parts.h"

#include "src/maze/hidden_picture.h"
#include "src/maze/rooms.h"

/* The margin has room for an arrow. Half a pixel more aligns walls of odd width to pixels. */
static double margin_of(const struct style *style)
{
    double line = style_line(style);
    return style_cell(style) + line + (fmod(line, 2) == 1 ? 0.5 : 0);
}

struct point picture_size(const struct board *board, const struct style *style)
{
    struct point extent = point_times(geometry_of(board->grid)->extent(board), style_cell(style));
    return (struct point){ceil(extent.x + 2 * margin_of(style)),
                          ceil(extent.y + 2 * margin_of(style))};
}

struct scene scene_of(const struct maze *maze, const struct style *style, bool shows_route)
{
    const struct header *header = &maze->header;
    struct scene scene = {.maze = maze,
                          .geometry = geometry_of(header->board.grid),
                          .style = style,
                          .corridors = style->kind ? style->kind->draws_corridors
                                                   : header->board.grid->has_tunnels,
                          .has_rooms = has_rooms(header),
                          .shows_route = shows_route,
                          .cell = style_cell(style),
                          .line = style_line(style),
                          .arrow = 1,
                          .origin = {margin_of(style), margin_of(style)},
                          .start = header_end(header, START)};
    scene.fills_cells = !scene.corridors && style->ink_given[INK_FLOOR];
    /* The route is wider than a wall, so that the two can be told apart without color. */
    scene.route =
        fmin(0.6 * (scene.geometry->inner_radius - scene.line / scene.cell / 2), free_lane(&scene));
    for (size_t i = 0; i < header->placed.count; i++) {
        const struct end *end = &header->placed.items[i];
        if (end->role == GOAL && mark_of(maze_at(maze, end->spot)) == MARK_END)
            scene.goal = end;
    }
    /* A route of one cell would be a stroke of no length, which viewers need not draw. */
    scene.fills_route = shows_route && hides_picture(header) && scene.goal &&
                        !same_spot(scene.start->spot, scene.goal->spot);
    return scene;
}

bool scene_smooth(struct scene *scene, struct warp *warp, struct error *err)
{
    const struct header *header = &scene->maze->header;
    const struct outline_style *given = scene->style->outline;
    bool is_wanted = given ? given->is_smooth : header_value(header, "shape") != NULL;
    /* A hidden picture is made of square blocks. */
    if (!is_wanted || header->board.grid->refuses_shapes || hides_picture(header))
        return true;
    if (!warp_make(warp, scene->maze, scene->corridors, err))
        return false;
    scene->warp = warp->moves_points ? warp : NULL;
    return true;
}

struct point scene_make_room(struct scene *scene)
{
    struct point size = picture_size(&scene->maze->header.board, scene->style);
    for (enum role role = START; role < DOOR; role++)
        scene->images[role] = scene->style->end_images[role];
    if (!has_tags(scene) && !scene->warp)
        return size;
    /* The maze keeps its size and the picture grows, so a tag may go anywhere. */
    if (has_tags(scene))
        scene_place_tags(scene, &(struct tag_limits){.usual_font = 0.7,
                                                     .least_font = 0.45,
                                                     .room = {HUGE_VAL, HUGE_VAL}});
    double space = has_tags(scene) ? 0.4 : 0;
    struct bounds bounds = bounds_grown(scene_bounds(scene), (struct point){space, space});
    struct point corner = point_add(scene->origin, bounds.least, scene->cell);
    struct point end = point_add(scene->origin, bounds.most, scene->cell);
    struct point more = {ceil(fmax(0, -corner.x)), ceil(fmax(0, -corner.y))};
    scene->origin = point_add(scene->origin, more, 1);
    return point_add(more, (struct point){ceil(fmax(size.x, end.x)), ceil(fmax(size.y, end.y))}, 1);
}

void scene_draw_walls(const struct scene *scene, struct canvas *canvas)
{
    struct plotter plotter = {.scene = scene, .canvas = canvas};
    if (scene->corridors)
        plot_all_corridors(&plotter);
    else
        plot_all_walls(&plotter);
    plot_end(&plotter);
}

void scene_draw(const struct scene *scene, struct canvas *canvas)
{
    const struct header *header = &scene->maze->header;
    struct plotter plotter = {.scene = scene, .canvas = canvas};
    if (scene->fills_cells)
        plot_all_floors(&plotter);
    if (scene->corridors || !scene->fills_route)
        scene_draw_walls(scene, canvas);
    if (scene->shows_route)
        plot_route(&plotter);
    if (scene->fills_route)
        plot_all_walls(&plotter);
    plot_all_grid_signs(&plotter);
    for (size_t i = 0; i < header->placed.count; i++)
        plot_mark(&plotter, &header->placed.items[i]);
    plot_end(&plotter);
    scene_draw_tags(scene, canvas);
}
