/*
 * Places and draws the tags of the start and the goal. A tag is an end's picture, its label, or
 * both. It stands in line with the end's arrow if it can. Otherwise it goes in a key under the
 * maze, beside a copy of the disc or star that marks the end's cell.
 */
#include "parts.h"

/* These are fractions of the font size. */
#define LINE_HEIGHT 1.2
#define BASELINE 0.95
#define KEY_SIGN 0.6 /* the radius of the disc or star */
#define KEY_GAP 0.4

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

/* Puts the picture of an end without an opening into its cell, if that is large enough. */
static void try_picture_in_cell(struct scene *scene, enum role role)
{
    const struct board *board = &scene->maze->header.board;
    const struct end *end = header_end(&scene->maze->header, role);
    struct tag *tag = &scene->tags[role];
    /* On floors, the picture could hide stairs. */
    if (!scene->images[role] || !end || end->side != NO_SIDE || board->grid->has_floors)
        return;
    struct point shape = shape_of(scene->images[role]);
    bool is_square = has_square_corners(scene) && !scene->corridors;
    double reach = room_at(scene, end->spot) / (is_square ? 1.1 : length_of(shape));
    tag->is_in_cell = 2 * reach >= 0.3 * usual_picture_side(scene);
    if (tag->is_in_cell)
        tag->picture_in_cell =
            bounds_around(drawn_centre(scene, end->spot), point_times(shape, reach));
}

/* The sizes of the parts of a tag. A part that the tag lacks has no size. */
struct tag_sizes {
    double font;
    struct point words, picture;
};

static struct tag_sizes sizes_of(const struct scene *scene, enum role role,
                                 const struct tag_limits *limits, double scale)
{
    struct point extent = scene->geometry->extent(&scene->maze->header.board);
    double width = scene->label_widths[role];
    double font = fmin(limits->usual_font, 0.7 * fmax(extent.x, extent.y) / fmax(width, 1));
    if (scene->images[START] || scene->images[GOAL])
        font = fmin(font, 0.24 * usual_picture_side(scene));
    /* A label under a picture is small to begin with, so it shrinks less. */
    font = fmax(font * (scene->images[role] ? sqrt(scale) : scale), limits->least_font);
    struct tag_sizes sizes = {font, {width * font, width > 0 ? LINE_HEIGHT * font : 0}, {0, 0}};
    if (scene->images[role])
        sizes.picture = picture_extent(scene->images[role], scale * usual_picture_side(scene));
    return sizes;
}

struct bounds scene_bounds(const struct scene *scene)
{
    const struct header *header = &scene->maze->header;
    struct point rim = {rim_width(scene), rim_width(scene)};
    struct bounds bounds = {point_times(rim, -1),
                            point_add(scene->geometry->extent(&header->board), rim, 1)};
    for (size_t i = 0; i < header->ends.count; i++) {
        const struct end *end = &header->ends.items[i];
        if (end->role != DOOR && scene->style->inks[ink_of(end->role)].alpha)
            bounds = bounds_join(bounds, mark_bounds(scene, end));
    }
    return bounds_join(bounds, bounds_join(scene->tags[START].box, scene->tags[GOAL].box));
}

struct bounds scene_frame(const struct scene *scene)
{
    struct point extent = scene->geometry->extent(&scene->maze->header.board);
    struct bounds bounds = scene_bounds(scene);
    struct bounds mirrored = {point_from(bounds.most, extent), point_from(bounds.least, extent)};
    if (scene->tags[START].is_in_key || scene->tags[GOAL].is_in_key)
        mirrored.least.y = mirrored.most.y = 0;
    return bounds_join(bounds, mirrored);
}

/* Returns how far the scene's frame is from fitting in the room, or 0 if it fits. */
static double overflow(const struct scene *scene, struct point room)
{
    struct bounds frame = scene_frame(scene);
    struct point excess = point_from(room, point_from(frame.least, frame.most));
    return fmax(excess.x, 0) + fmax(excess.y, 0);
}

/* Returns false, and leaves the tag empty, if it cannot stand in line with the end's arrow. */
static bool place_in_line(struct scene *scene, const struct end *end, struct tag_sizes sizes,
                          struct point room)
{
    struct tag *tag = &scene->tags[end->role];
    struct point words = sizes.words;
    struct point picture = sizes.picture;
    struct point reach = {fmax(words.x, picture.x) / 2, (words.y + picture.y) / 2};
    tag->font_size = sizes.font;
    if (!find_room_in_line(scene, end, reach, tag) || overflow(scene, room) > 0) {
        *tag = (struct tag){0};
        return false;
    }
    /* The picture takes the side nearer the arrow, so that it seems to walk in or to wait there. */
    struct point middle = bounds_middle(tag->box);
    double down = tag->box.most.y < bounds_middle(mark_bounds(scene, end)).y ? 1 : -1;
    tag->baseline = (struct point){middle.x, middle.y - down * picture.y / 2 - words.y / 2 +
                                                 BASELINE * sizes.font};
    tag->picture = bounds_around((struct point){middle.x, middle.y + down * words.y / 2},
                                 point_times(picture, 0.5));
    return true;
}

/* A picture in the key is smaller, since it only explains a mark. */
#define KEY_PICTURE 0.7

/* An entry of the key is the end's disc or star, its picture and its label, from left to right. */
static struct point key_entry_size(const struct tag *tag, struct tag_sizes sizes)
{
    double sign = tag->is_in_cell ? 0 : 2 * KEY_SIGN * sizes.font;
    int gaps = (sign > 0) + (sizes.picture.x > 0) + (sizes.words.x > 0) - 1;
    return (struct point){sign + KEY_PICTURE * sizes.picture.x + sizes.words.x +
                              gaps * KEY_GAP * sizes.font,
                          fmax(LINE_HEIGHT * sizes.font, KEY_PICTURE * sizes.picture.y)};
}

static void place_key_entry(struct tag *tag, struct tag_sizes sizes, struct point middle)
{
    tag->font_size = sizes.font;
    tag->box = bounds_around(middle, point_times(key_entry_size(tag, sizes), 0.5));
    struct point reach = point_times(sizes.picture, KEY_PICTURE / 2);
    double left = tag->box.least.x + (tag->is_in_cell ? 0 : (2 * KEY_SIGN + KEY_GAP) * sizes.font);
    tag->picture = bounds_around((struct point){left + reach.x, middle.y}, reach);
    tag->baseline = (struct point){tag->box.most.x - sizes.words.x / 2,
                                   middle.y + (BASELINE - LINE_HEIGHT / 2) * sizes.font};
}

/* Two entries are side by side, or one above the other if they are wider than the maze. */
static void place_key(struct scene *scene, const struct tag_sizes sizes[DOOR])
{
    struct point entries[DOOR] = {{0, 0}, {0, 0}};
    for (enum role role = START; role < DOOR; role++)
        if (scene->tags[role].is_in_key)
            entries[role] = key_entry_size(&scene->tags[role], sizes[role]);
    double width = scene->geometry->extent(&scene->maze->header.board).x;
    double font = fmax(sizes[START].font, sizes[GOAL].font);
    double top = scene_bounds(scene).most.y + KEY_GAP * font;
    bool is_one_row = entries[START].x > 0 && entries[GOAL].x > 0 &&
                      entries[START].x + 2 * font + entries[GOAL].x <= width;
    for (enum role role = START; role < DOOR; role++) {
        if (!scene->tags[role].is_in_key)
            continue;
        double aside = role == START ? -entries[GOAL].x / 2 - font : entries[START].x / 2 + font;
        double height = is_one_row ? fmax(entries[START].y, entries[GOAL].y) : entries[role].y;
        place_key_entry(&scene->tags[role], sizes[role],
                        (struct point){width / 2 + (is_one_row ? aside : 0), top + height / 2});
        top += is_one_row ? 0 : height + TAG_SPACING * font;
    }
}

/* Places both tags at `scale` times their full size. Returns how many could not stand in line. */
static int place_at_scale(struct scene *scene, const struct tag_limits *limits, double scale)
{
    struct tag_sizes sizes[DOOR];
    bool is_in_key[DOOR] = {false, false};
    int displaced = 0;
    scene->tags[START] = scene->tags[GOAL] = (struct tag){0};
    for (enum role role = START; role < DOOR; role++) {
        const struct end *end = header_end(&scene->maze->header, role);
        sizes[role] = sizes_of(scene, role, limits, scale);
        try_picture_in_cell(scene, role);
        bool needs_place =
            scene->label_widths[role] > 0 || (scene->images[role] && !scene->tags[role].is_in_cell);
        if (!end || !needs_place)
            continue;
        is_in_key[role] =
            end->side == NO_SIDE || !place_in_line(scene, end, sizes[role], limits->room);
        displaced += is_in_key[role] && end->side != NO_SIDE;
    }
    for (enum role role = START; role < DOOR; role++)
        scene->tags[role].is_in_key = is_in_key[role];
    place_key(scene, sizes);
    return displaced;
}

/* Both tags shrink together, to fit in the room or to stand in line. */
void scene_place_tags(struct scene *scene, const struct tag_limits *limits)
{
    static const double scales[] = {1, 0.85, 0.72, 0.6, 0.5, 0.42, 0.35, 0.25, 0.18};
    /* A tag that leaves its arrow costs 1. A picture is better in the key than very small. */
    double cost_of_shrinking = scene->images[START] || scene->images[GOAL] ? 0.5 : 0.2;
    double least_cost = HUGE_VAL;
    struct scene trial = *scene;
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        double cost = cost_of_shrinking * (1 / scales[i] - 1);
        if (cost >= least_cost)
            break;
        cost += place_at_scale(&trial, limits, scales[i]);
        double excess = overflow(&trial, limits->room);
        cost += excess > 0 ? 1000 * (1 + excess) : 0;
        if (cost < least_cost) {
            least_cost = cost;
            *scene = trial;
        }
    }
}

static struct point on_canvas(const struct scene *scene, struct point point)
{
    return point_add(scene->origin, point, scene->cell);
}

static struct image_place image_place_at(const struct scene *scene, enum role role,
                                         struct bounds where, bool is_on_floor)
{
    const struct style *style = scene->style;
    struct color paper = style->background.alpha ? style->background : style_default().background;
    return (struct image_place){scene->images[role],
                                {on_canvas(scene, where.least), on_canvas(scene, where.most)},
                                is_on_floor ? style->inks[INK_FLOOR] : paper};
}

size_t scene_image_places(const struct scene *scene, struct image_place places[MAX_IMAGE_PLACES])
{
    size_t count = 0;
    for (enum role role = START; role < DOOR; role++) {
        const struct tag *tag = &scene->tags[role];
        if (scene->images[role] && tag->font_size > 0)
            places[count++] = image_place_at(scene, role, tag->picture, false);
        if (tag->is_in_cell)
            places[count++] = image_place_at(scene, role, tag->picture_in_cell,
                                             scene->corridors || scene->fills_cells);
    }
    return count;
}

void scene_draw_tags(const struct scene *scene, struct canvas *canvas)
{
    struct plotter plotter = {.scene = scene, .canvas = canvas};
    for (enum role role = START; role < DOOR; role++) {
        const struct tag *tag = &scene->tags[role];
        double radius = KEY_SIGN * tag->font_size;
        if (tag->is_in_key && !tag->is_in_cell)
            plot_sign(&plotter, role,
                      (struct point){tag->box.least.x + radius, bounds_middle(tag->box).y}, radius);
        plot_end(&plotter);
        enum ink ink = scene->style->inks[ink_of(role)].alpha ? ink_of(role) : INK_WALL;
        if (scene->label_widths[role] > 0 && tag->font_size > 0)
            canvas->write(canvas, &(struct lettering){.text = scene->style->labels[role],
                                                      .ink = ink,
                                                      .size = tag->font_size * scene->cell,
                                                      .middle = on_canvas(scene, tag->baseline)});
    }
    struct image_place places[MAX_IMAGE_PLACES];
    for (size_t i = 0, count = scene_image_places(scene, places); i < count; i++)
        canvas->place(canvas, &places[i]);
}
