/*
 * tags WIDTH HEIGHT LABEL PICTURE [corridors] < MAZES: draws each maze with labels and pictures on
 * a canvas that only takes notes, and judges what was drawn.
 *
 * WIDTH and HEIGHT are those of a slot on a page, in points, or 0 for an SVG. LABEL is the width of
 * each label at size 1, and PICTURE is the width of a picture 100 high. Either may be 0 for none.
 * For each maze it prints the percentage of its area that the maze keeps, the size of its labels,
 * and the number of ends in the key. It stops at the first fault.
 */
#include "format/reader.h"
#include "src/book/page.h"

#include <stdio.h>

/* A point on a stroke or on the outline of a filled shape. */
struct speck {
    struct point at;
    struct pen pen;
};

struct notes {
    struct canvas canvas;
    struct error *err;
    struct pen pen;
    ARRAY(struct speck) specks;
    struct image images[DOOR];
    double label_width, font_size;
    struct bounds words[DOOR], pictures[DOOR]; /* empty if not drawn */
    int maze_number;
};

static void insist(bool condition, const struct notes *notes, const char *otherwise)
{
    if (!condition) {
        printf("maze %d: %s\n", notes->maze_number, otherwise);
        exit(EXIT_FAILURE);
    }
}

static void begin(struct canvas *canvas, struct pen pen)
{
    HOLDER_OF(canvas, struct notes, canvas)->pen = pen;
}

static void add(struct canvas *canvas, const struct segment *segment, bool joined)
{
    (void)joined;
    struct notes *notes = HOLDER_OF(canvas, struct notes, canvas);
    int steps = 4 + (int)(segment->kind == ARC
                              ? 3 * segment->radius * fabs(segment->to_turns - segment->from_turns)
                              : length_of(point_from(segment->from, segment->to)) / 2);
    for (int i = 0; i <= steps; i++) {
        struct speck speck = {segment_point(segment, (double)i / steps), notes->pen};
        insist(ARRAY_PUSH(notes->specks, speck, notes->err), notes, "out of memory");
    }
}

static void end(struct canvas *canvas)
{
    (void)canvas;
}

static void write_words(struct canvas *canvas, const struct lettering *lettering)
{
    struct notes *notes = HOLDER_OF(canvas, struct notes, canvas);
    notes->font_size = lettering->size;
    notes->words[lettering->ink == INK_GOAL] = (struct bounds){
        point_add(lettering->middle, (struct point){-notes->label_width / 2, -0.9},
                  lettering->size),
        point_add(lettering->middle, (struct point){notes->label_width / 2, 0.2}, lettering->size)};
}

static void place(struct canvas *canvas, const struct image_place *placed)
{
    const struct image *image = placed->image;
    struct bounds where = placed->where;
    struct notes *notes = HOLDER_OF(canvas, struct notes, canvas);
    struct point size = point_from(where.least, where.most);
    insist(fabs(size.x / size.y * image->height - image->width) < 0.01, notes,
           "a picture is stretched");
    notes->pictures[image - notes->images] = where;
}

static bool is_drawn(struct bounds box)
{
    return box.most.x > box.least.x;
}

static double distance_to(struct bounds box, struct point point)
{
    return length_of((struct point){fmax(0, fmax(box.least.x - point.x, point.x - box.most.x)),
                                    fmax(0, fmax(box.least.y - point.y, point.y - box.most.y))});
}

static bool overlap(struct bounds a, struct bounds b)
{
    return a.least.x < b.most.x && b.least.x < a.most.x && a.least.y < b.most.y &&
           b.least.y < a.most.y;
}

static struct point position_of(const struct scene *scene, const struct end *end)
{
    const struct board *board = &scene->maze->header.board;
    if (end->side == NO_SIDE)
        return point_add(scene->origin, scene->geometry->centre(board, end->spot), scene->cell);
    struct segment edge = scene->geometry->edge(board, end->spot, end->side);
    return point_add(scene->origin, segment_point(&edge, 0.5), scene->cell);
}

static void judge_clear(const struct notes *notes, struct bounds box, struct point size,
                        bool is_in_cell)
{
    insist(box.least.x > -1e-6 && box.least.y > -1e-6 && box.most.x <= size.x + 1e-6 &&
               box.most.y <= size.y + 1e-6,
           notes, "a tag is cut off");
    for (size_t i = 0; i < notes->specks.count; i++) {
        struct speck speck = notes->specks.items[i];
        /* A corridor is one wide stroke, and a picture in a cell stands on it. */
        if (!is_in_cell || speck.pen.width < DEFAULT_CELL / 4.0)
            insist(distance_to(box, speck.at) > speck.pen.width / 2, notes, "a tag covers a line");
    }
}

/* Whether a disc or a star in the end's ink is drawn within `reach` of a box. */
static bool has_sign_near(const struct notes *notes, enum role role, struct bounds box,
                          double reach)
{
    for (size_t i = 0; i < notes->specks.count; i++)
        if (notes->specks.items[i].pen.ink == ink_of(role) &&
            distance_to(box, notes->specks.items[i].at) < reach)
            return true;
    return false;
}

static void judge_key(const struct notes *notes, const struct scene *scene, enum role role,
                      struct bounds box)
{
    const struct header *header = &scene->maze->header;
    struct point cell = point_add(
        scene->origin, scene->geometry->centre(&header->board, header_end(header, role)->spot),
        scene->cell);
    insist(box.least.y > scene->origin.y + scene->geometry->extent(&header->board).y * scene->cell,
           notes, "a key is not under the maze");
    insist(scene->tags[role].is_in_cell ||
               (has_sign_near(notes, role, box, scene->tags[role].font_size * scene->cell) &&
                has_sign_near(notes, role, (struct bounds){cell, cell}, scene->cell)),
           notes, "a key lacks its mark, or the maze does");
}

/* The box must be near its own end, and a line from the opening through the arrow must strike it.
 */
static void judge_line(const struct notes *notes, const struct scene *scene, enum role role,
                       struct bounds box)
{
    const struct header *header = &scene->maze->header;
    struct point own = position_of(scene, header_end(header, role));
    struct point size = point_from(box.least, box.most);
    double reach = (2 * scene->arrow + 2) * scene->cell + 1.5 * fmin(size.x, size.y);
    insist(distance_to(box, own) < reach, notes, "a tag is far from its end");
    struct point middle = point_add(box.least, size, 0.5);
    bool crosses_arrow = false;
    for (int i = 1; i <= 50 && !crosses_arrow; i++) {
        struct point on_line = point_add(own, point_from(own, middle), i / 50.0);
        crosses_arrow = length_of(point_from(own, on_line)) > 0.1 * scene->cell &&
                        has_sign_near(notes, role, (struct bounds){on_line, on_line},
                                      0.12 * scene->arrow * scene->cell);
    }
    insist(crosses_arrow, notes, "a tag is not in line with its arrow");
    for (size_t i = 0; i < header->ends.count; i++)
        if (header->ends.items[i].role == (role == START ? GOAL : START))
            insist(distance_to(box, own) <
                       distance_to(box, position_of(scene, &header->ends.items[i])),
                   notes, "a tag is nearer the other end");
}

/* Returns the number of ends in the key. */
static int judge(const struct notes *notes, const struct scene *scene, struct point size)
{
    int in_key = 0;
    for (enum role role = START; role < DOOR; role++) {
        struct bounds words = notes->words[role];
        struct bounds picture = notes->pictures[role];
        insist(is_drawn(words) == (notes->label_width > 0) &&
                   is_drawn(picture) == (notes->images[role].width > 0),
               notes, "a tag is missing");
        bool is_in_cell = scene->tags[role].is_in_cell;
        if (is_drawn(words))
            judge_clear(notes, words, size, false);
        if (is_drawn(picture))
            judge_clear(notes, picture, size, is_in_cell);
        insist(!overlap(words, notes->pictures[START]) && !overlap(words, notes->pictures[GOAL]) &&
                   !overlap(words, notes->words[!role]) &&
                   !overlap(picture, notes->pictures[!role]),
               notes, "two tags overlap");
        struct bounds box = is_drawn(words) ? words : picture;
        if (is_drawn(picture) && !is_in_cell)
            box = (struct bounds){
                {fmin(box.least.x, picture.least.x), fmin(box.least.y, picture.least.y)},
                {fmax(box.most.x, picture.most.x), fmax(box.most.y, picture.most.y)}};
        in_key += scene->tags[role].is_in_key;
        if (scene->tags[role].is_in_key)
            judge_key(notes, scene, role, box);
        else if (!is_in_cell)
            judge_line(notes, scene, role, box);
    }
    return in_key;
}

static void draw_and_judge(struct notes *notes, const struct maze *maze, const struct style *style,
                           struct point slot)
{
    struct scene scene = scene_of(maze, style, false);
    struct warp warp = {0};
    insist(scene_smooth(&scene, &warp, notes->canvas.err), notes, "memory ran out");
    struct scene plain = scene;
    for (enum role role = START; role < DOOR; role++) {
        scene.label_widths[role] = notes->label_width;
        scene.images[role] = style->end_images[role];
    }
    double scale = 1;
    double kept = 1;
    struct point size = {0, 0};
    if (slot.x > 0) {
        struct fit fit = fit_scene(&scene, slot);
        insist(fit.size.x < slot.x + 0.01 && fit.size.y < slot.y + 0.01, notes, "it overflows");
        scale = fit.scale;
        kept = scale / fit_scene(&plain, slot).scale;
        size = point_times(fit.size, 1 / scale);
    } else {
        size = scene_make_room(&scene);
    }
    notes->specks.count = 0;
    memset(notes->words, 0, sizeof notes->words);
    memset(notes->pictures, 0, sizeof notes->pictures);
    scene_draw(&scene, &notes->canvas);
    int in_key = judge(notes, &scene, size);
    printf("%d %d %d\n", (int)(100 * kept * kept), (int)(notes->font_size * scale), in_key);
    warp_free(&warp);
}

int main(int argc, char **argv)
{
    struct error err = {0};
    struct notes notes = {.canvas = {begin, add, end, write_words, place, &err}, .err = &err};
    insist(argc >= 5, &notes, "too few arguments");
    struct point slot = {strtod(argv[1], NULL), strtod(argv[2], NULL)};
    notes.label_width = strtod(argv[3], NULL);
    struct style style = style_default();
    static const struct drawing_style corridors = {.draws_corridors = true};
    style.kind = argc > 5 ? &corridors : NULL;
    for (enum role role = START; role < DOOR; role++) {
        notes.images[role] =
            (struct image){.width = (uint32_t)strtoul(argv[4], NULL, 10), .height = 100};
        style.end_images[role] = notes.images[role].width ? &notes.images[role] : NULL;
    }
    style_finish(&style, 1);
    struct reader reader;
    struct maze maze = {0};
    reader_start(&reader, (struct lines){"-", .err = &err, .stream = stdin});
    while (reader.source.next_maze(&reader.source) && maze_load(&maze, &reader.source)) {
        notes.maze_number++;
        draw_and_judge(&notes, &maze, &style, slot);
    }
    insist(!err.failed && notes.maze_number > 0, &notes, "the mazes cannot be read");
    reader_free(&reader);
    maze_release(&maze);
    free(notes.specks.items);
    return 0;
}
