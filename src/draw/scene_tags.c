/*
 * Sizes and draws the tags of the start and the goal. A tag is an end's picture, its label, or the
 * two stacked. scene_tag_search.c finds a place for each.
 */
#include "parts.h"

/* These are fractions of the font size. */
#define LINE_HEIGHT 1.2
#define BASELINE 0.95

/* Returns the side of a square that has the area of a picture at its full size. */
static double usual_picture_side(const struct scene *scene)
{
    struct point extent = scene->geometry->extent(&scene->maze->header.board);
    return fmax(1.2, 0.21 * sqrt(extent.x * extent.y));
}

/* Returns an image's width and height, scaled so that the longer is 1. */
static struct point shape_of(const struct image *image)
{
    return point_times((struct point){image->width, image->height},
                       1.0 / MAX(image->width, image->height));
}

/* Wide and tall pictures look equally large if their areas are equal, up to a point. */
static struct point picture_extent(const struct image *image, double side)
{
    struct point shape = shape_of(image);
    return point_times(shape, side * fmin(1 / sqrt(shape.x * shape.y), 1.5));
}

/* Puts the picture of an end without an opening into its cell, if it would be large enough there.
 */
static void try_picture_in_cell(struct scene *scene, enum role role)
{
    const struct board *board = &scene->maze->header.board;
    const struct end *end = header_end(&scene->maze->header, role);
    struct tag *tag = &scene->tags[role];
    /* On floors, the picture could hide stairs. */
    if (!scene->images[role] || !end || end->side != NO_SIDE || board->grid->has_floors)
        return;
    struct point shape = shape_of(scene->images[role]);
    bool is_square = scene->geometry->square_corners && !scene->corridors;
    double reach = room_at(scene, end->spot) / (is_square ? 1.1 : length_of(shape));
    tag->is_in_cell = 2 * reach >= 0.3 * usual_picture_side(scene);
    if (tag->is_in_cell)
        tag->picture =
            bounds_around(scene->geometry->centre(board, end->spot), point_times(shape, reach));
}

/* Sizes and places one tag, at `scale` times its full size. Returns the cost of its place. */
static double place_tag(struct scene *scene, enum role role, const struct tag_limits *limits,
                        double scale)
{
    const struct header *header = &scene->maze->header;
    struct tag *tag = &scene->tags[role];
    const struct end *end = header_end(header, role);
    double width = scene->label_widths[role];
    bool has_picture = scene->images[role] && !tag->is_in_cell;
    if (!end || (!has_picture && width == 0))
        return 0;

    struct point extent = scene->geometry->extent(&header->board);
    double size = fmin(limits->usual_font, 0.7 * fmax(extent.x, extent.y) / fmax(width, 1));
    if (scene->images[START] || scene->images[GOAL])
        size = fmin(size, 0.24 * usual_picture_side(scene));
    /* A label under a picture is small to begin with, so it shrinks less. */
    tag->font_size = fmax(size * (has_picture ? sqrt(scale) : scale), limits->least_font);
    struct point words = {width * tag->font_size, width > 0 ? LINE_HEIGHT * tag->font_size : 0};
    struct point picture = {0, 0};
    if (has_picture)
        picture = picture_extent(scene->images[role], scale * usual_picture_side(scene));
    struct point reach = {fmax(words.x, picture.x) / 2, (words.y + picture.y) / 2};
    double cost = search_for_place(scene, end, reach, limits, tag);

    /* The picture takes the side nearer the mark, so that it seems to walk in or to wait there. */
    struct point middle = bounds_middle(tag->box);
    double down = tag->box.most.y < bounds_middle(mark_bounds(scene, end)).y ? 1 : -1;
    tag->baseline = (struct point){middle.x, middle.y - down * picture.y / 2 - words.y / 2 +
                                                 BASELINE * tag->font_size};
    if (has_picture)
        tag->picture = bounds_around((struct point){middle.x, middle.y + down * words.y / 2},
                                     point_times(picture, 0.5));
    return cost;
}

/* Both tags shrink together, if that lets them stand in better places. */
void scene_place_tags(struct scene *scene, const struct tag_limits *limits)
{
    static const double scales[] = {1, 0.85, 0.72, 0.6, 0.5, 0.35};
    double unit = scene->images[START] || scene->images[GOAL] ? 0.4 * usual_picture_side(scene)
                                                              : limits->usual_font;
    double least_cost = HUGE_VAL;
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        double cost = 5 * unit * (1 / scales[i] - 1);
        if (cost >= least_cost)
            break;
        struct scene trial = *scene;
        trial.tags[START] = trial.tags[GOAL] = (struct tag){0};
        for (enum role role = START; role < DOOR; role++)
            try_picture_in_cell(&trial, role);
        for (enum role role = START; role < DOOR; role++)
            cost += place_tag(&trial, role, limits, scales[i]);
        if (cost < least_cost) {
            least_cost = cost;
            *scene = trial;
        }
    }
}

/* The line is dashed, so that nobody takes it for a wall or for the route. */
static void plot_leader(struct plotter *plotter, const struct tag *tag, enum ink ink)
{
    const struct scene *scene = plotter->scene;
    struct point back = point_from(tag->leader.to, tag->leader.from);
    double length = length_of(back);
    double head = fmin(0.55 * tag->font_size, length / 2);
    back = point_times(back, 1 / length);
    struct point neck = point_add(tag->leader.to, back, head);
    int dashes = (int)fmin((length - head) / head + 1, 1000);
    struct point pitch = point_times(back, (length - head) / (dashes - 0.5));
    double width = fmin(0.11 * tag->font_size, scene->line / scene->cell);
    plot_with(plotter, (struct pen){ink, width, ROUND_CAP});
    for (int i = 0; i < dashes; i++)
        plot(plotter, line_between(point_add(neck, pitch, i), point_add(neck, pitch, i + 0.5)));
    const struct point corners[] = {tag->leader.to, point_add(neck, turn_right(back), 0.45 * head),
                                    point_add(neck, turn_right(back), -0.45 * head)};
    plot_polygon(plotter, ink, corners, COUNT_OF(corners));
}

static struct point on_canvas(const struct scene *scene, struct point point)
{
    return point_add(scene->origin, point, scene->cell);
}

void scene_draw_tags(const struct scene *scene, struct canvas *canvas)
{
    struct plotter plotter = {.scene = scene, .canvas = canvas};
    for (enum role role = START; role < DOOR; role++) {
        const struct tag *tag = &scene->tags[role];
        enum ink ink = scene->style->inks[ink_of(role)].alpha ? ink_of(role) : INK_WALL;
        if (tag->has_leader)
            plot_leader(&plotter, tag, ink);
        plot_end(&plotter);
        if (scene->images[role] && (tag->is_in_cell || tag->font_size > 0))
            canvas->place(canvas, &(struct image_place){scene->images[role],
                                                        {on_canvas(scene, tag->picture.least),
                                                         on_canvas(scene, tag->picture.most)},
                                                        tag->is_in_cell && scene->corridors});
        if (scene->label_widths[role] > 0 && tag->font_size > 0)
            canvas->write(canvas, &(struct lettering){.text = scene->style->labels[role],
                                                      .ink = ink,
                                                      .size = tag->font_size * scene->cell,
                                                      .middle = on_canvas(scene, tag->baseline)});
    }
}
