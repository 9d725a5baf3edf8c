/*
 * Places and draws the labels of the start and the goal. A label begins at its end's mark, and
 * moves straight outward until it is past everything in its way. If the end is inside the maze, the
 * label ends up far from it, so a copy of the end's disc or star is drawn before the words.
 */
#include "parts.h"

/* These are fractions of the font size. */
#define LINE_HEIGHT 1.2
#define BASELINE 0.95
#define SIGN_WIDTH 1.2
#define SPACING 0.15

struct label {
    struct bounds box;
    double size;      /* 0 if there is no label */
    double sign;      /* the width that the sign takes before the words */
    struct point out; /* the direction in which it moves, along one axis */
};

static void move_past(struct label *label, struct bounds obstacle)
{
    struct bounds *box = &label->box;
    double spacing = SPACING * label->size;
    struct point before = point_from(box->most, obstacle.least);
    struct point after = point_from(box->least, obstacle.most);
    bool upright = label->out.x == 0;
    if ((upright ? before.x : before.y) > spacing || (upright ? after.x : after.y) < -spacing)
        return;
    double distance = fmax(dot(before, label->out), dot(after, label->out)) + spacing;
    struct point move = point_times(label->out, fmax(distance, 0));
    *box = (struct bounds){point_add(box->least, move, 1), point_add(box->most, move, 1)};
}

static void move_past_maze(const struct scene *scene, struct label *label)
{
    const struct header *header = &scene->maze->header;
    /*
     * Every cell lies within this distance of its centre, except the middle cell of a circular
     * maze, which other cells surround.
     */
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

/* Places a label by moving it along label->out. Returns its distance from the mark. */
static double try_axis(const struct scene *scene, struct label *label, struct point mark,
                       struct point reach)
{
    struct point extent = scene->geometry->extent(&scene->maze->header.board);
    struct point middle = mark;
    /* A label above or below a corner is kept within the width of the maze. */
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
    /* A label at the side takes more of the page, so one above or below is preferred. */
    return height <= 1.5 * span ? upright : sideways;
}

static void place_labels(const struct scene *scene, struct label labels[DOOR])
{
    labels[START] = label_of(scene, START);
    labels[GOAL] = label_of(scene, GOAL);
    struct bounds a = labels[START].box;
    struct bounds b = labels[GOAL].box;
    double spacing = SPACING * labels[GOAL].size;
    if (labels[START].size > 0 && a.least.x < b.most.x + spacing &&
        b.least.x < a.most.x + spacing && a.least.y < b.most.y && b.least.y < a.most.y)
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
