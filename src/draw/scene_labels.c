/*
 * The words at the ends. A label starts at its mark, and moves straight out until it is past all
 * that lies that way. That of an inner end so leaves the maze, and takes a copy of the sign along.
 */
#include "parts.h"

/* As shares of the size of the letters. */
#define LINE_HEIGHT 1.2
#define BASELINE 0.95
#define SIGN_WIDTH 1.2
#define AIR 0.15

struct label {
    struct bounds box;
    double size;      /* 0 if there is no label */
    double sign;      /* the width that the sign takes before the words */
    struct point out; /* along one axis */
};

static void move_past(struct label *label, struct bounds obstacle)
{
    struct bounds *box = &label->box;
    double air = AIR * label->size;
    struct point before = point_from(box->most, obstacle.least);
    struct point after = point_from(box->least, obstacle.most);
    bool upright = label->out.x == 0;
    if ((upright ? before.x : before.y) > air || (upright ? after.x : after.y) < -air)
        return;
    double distance = fmax(dot(before, label->out), dot(after, label->out)) + air;
    struct point move = point_times(label->out, fmax(distance, 0));
    *box = (struct bounds){point_add(box->least, move, 1), point_add(box->most, move, 1)};
}

static void move_past_maze(const struct scene *scene, struct label *label)
{
    const struct header *header = &scene->maze->header;
    /* This holds a cell of any grid, apart from the centre of a circle, which others surround. */
    double reach = (scene->geometry->square_corners ? 0.5 : 0.8) + scene->line / scene->cell / 2;
    if (scene->geometry->has_seams)
        reach += SEAM_REACH;
    for (uint32_t floor = 0; floor < header->board.floors; floor++)
        move_past(label, floor_number_bounds(scene, floor));
    for (cell_id cell = 0; (cell = maze_next_cell(scene->maze, cell));) {
        struct point centre = scene->geometry->centre(&header->board, maze_spot(scene->maze, cell));
        move_past(label, bounds_around(centre, (struct point){reach, reach}));
    }
    for (size_t i = 0; i < header->ends.count; i++)
        if (header->ends.items[i].role != DOOR)
            move_past(label, mark_bounds(scene, &header->ends.items[i]));
}

/* Tries a label along one axis. Returns how far from its mark that puts it. */
static double try_axis(const struct scene *scene, struct label *label, struct point mark,
                       struct point reach)
{
    struct point extent = scene->geometry->extent(&scene->maze->header.board);
    struct point middle = mark;
    /* Over a corner, it keeps within the width of the maze. */
    if (label->out.x == 0)
        middle.x = fmin(fmax(middle.x, reach.x), fmax(extent.x - reach.x, extent.x / 2));
    label->box = bounds_around(middle, reach);
    move_past_maze(scene, label);
    return fmin(dot(point_from(mark, label->box.least), label->out),
                dot(point_from(mark, label->box.most), label->out));
}

static struct label label_of(const struct scene *scene, enum role role)
{
    const struct header *header = &scene->maze->header;
    const struct end *end = header_end(header, role);
    if (!end || scene->label_widths[role] == 0)
        return (struct label){0};
    bool has_sign = end->side == NO_SIDE && scene->style->inks[ink_of(role)].alpha;
    double width = scene->label_widths[role] + has_sign * SIGN_WIDTH;
    struct point extent = scene->geometry->extent(&header->board);
    double size = fmin(0.7 * scene->arrow, 0.7 * fmax(extent.x, extent.y) / width);
    struct point reach = point_times((struct point){width, LINE_HEIGHT}, size / 2);
    struct bounds around = mark_bounds(scene, end);
    struct point mark = point_times(point_add(around.least, around.most, 1), 0.5);

    struct point inward = {0, role == START ? 1 : -1};
    if (end->side != NO_SIDE)
        inward = doorway_of(scene, end->spot, end->side).inward;
    struct label upright = {
        .size = size, .sign = has_sign * SIGN_WIDTH * size, .out.y = inward.y > 0 ? -1 : 1};
    struct label sideways = {.size = size, .out.x = inward.x > 0 ? -1 : 1};
    double height = fabs(inward.y) > 0.3 ? try_axis(scene, &upright, mark, reach) : HUGE_VAL;
    double span = fabs(inward.x) > 0.3 ? try_axis(scene, &sideways, mark, reach) : HUGE_VAL;
    /* Words at the side take more of the page. */
    return height <= 1.5 * span ? upright : sideways;
}

static void place_labels(const struct scene *scene, struct label labels[DOOR])
{
    labels[START] = label_of(scene, START);
    labels[GOAL] = label_of(scene, GOAL);
    struct bounds a = labels[START].box;
    struct bounds b = labels[GOAL].box;
    double air = AIR * labels[GOAL].size;
    if (labels[START].size > 0 && a.least.x < b.most.x + air && b.least.x < a.most.x + air &&
        a.least.y < b.most.y && b.least.y < a.most.y)
        move_past(&labels[GOAL], a);
}

struct bounds bounds_with_labels(const struct scene *scene, struct bounds bounds)
{
    struct label labels[DOOR];
    place_labels(scene, labels);
    return bounds_join(bounds, bounds_join(labels[START].box, labels[GOAL].box));
}

void plot_labels(struct plotter *plotter)
{
    const struct scene *scene = plotter->scene;
    struct label labels[DOOR];
    place_labels(scene, labels);
    for (enum role role = START; role < DOOR; role++) {
        const struct label *label = &labels[role];
        if (label->size == 0)
            continue;
        if (label->sign > 0)
            plot_sign(plotter, role,
                      point_add(label->box.least, (struct point){0.5, 0.62}, label->size),
                      label->size / 2);
        plot_end(plotter);
        struct point middle = {(label->box.least.x + label->sign + label->box.most.x) / 2,
                               label->box.least.y + BASELINE * label->size};
        struct lettering lettering = {.text = scene->style->labels[role],
                                      .ink = scene->style->inks[ink_of(role)].alpha ? ink_of(role)
                                                                                    : INK_WALL,
                                      .size = label->size * scene->cell,
                                      .middle = point_add(scene->origin, middle, scene->cell)};
        plotter->canvas->write(plotter->canvas, &lettering);
    }
}
