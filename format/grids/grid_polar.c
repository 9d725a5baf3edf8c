/*
 * The polar grid: rings round a centre cell. Row 0 is the rim, and x runs clockwise from the top.
 */
#include "grid.h"

/* The outward sides come first, so that side_back can count up from OUT. */
enum { OUT, SECOND_OUT, CW, IN, CCW };

#define ONE_OUTWARD [OUT] = {"OUT", 0, -1, IN, .bit = WALL_DOWN}
#define OUTWARD(name, number) \
    [number] = {name, number, -1, IN, .bit = WALL_DOWN, .widen = 1, .heading = "OUT"}
#define TWO_OUTWARD OUTWARD("OUT1", OUT), OUTWARD("OUT2", SECOND_OUT)
#define CLOCKWISE [CW] = {"CW", 1, 0, CCW, .bit = WALL_NEXT, .owned = true}
#define INWARD(shift) [IN] = {"IN", 0, 1, OUT, .bit = WALL_DOWN, .owned = true, .narrow = (shift)}
#define ANTICLOCKWISE [CCW] = {"CCW", -1, 0, CW, .bit = WALL_NEXT}
#define ROUND_AND_IN(shift) CLOCKWISE, INWARD(shift), ANTICLOCKWISE

enum inner_ring { SAME_LENGTH, HALF_LENGTH, CENTRE };

/*
 * The sides of a ring's cells. The first index is 1 if the next ring out is twice as long, and the
 * second is an enum inner_ring. A shift of 3 takes all six cells of the first ring to the centre.
 */
static const struct side rings[2][3][MAX_SIDES] = {
    {{ONE_OUTWARD, ROUND_AND_IN(0)},
     {ONE_OUTWARD, ROUND_AND_IN(1)},
     {ONE_OUTWARD, ROUND_AND_IN(3)}},
    {{TWO_OUTWARD, ROUND_AND_IN(0)},
     {TWO_OUTWARD, ROUND_AND_IN(1)},
     {TWO_OUTWARD, ROUND_AND_IN(3)}},
};

static const struct side centre[MAX_SIDES] = {
    TWO_OUTWARD, OUTWARD("OUT3", 2), OUTWARD("OUT4", 3), OUTWARD("OUT5", 4), OUTWARD("OUT6", 5),
};

/*
 * Returns the number of cells in a ring. The number doubles whenever 4 * radius reaches it, which
 * keeps a cell 0.8 to 1.6 times as wide as it is deep.
 */
static uint32_t ring_length(int32_t radius)
{
    if (radius <= 0)
        return 1;
    uint32_t length = 6;
    while (length <= 4 * (uint32_t)radius)
        length *= 2;
    return length;
}

static uint32_t rim_length(uint32_t height)
{
    return ring_length((int32_t)height - 1);
}

static struct spot centre_cell(const struct board *board)
{
    return (struct spot){0, (int32_t)board->height - 1};
}

static struct grid_row polar_row(const struct board *board, int32_t y)
{
    int32_t radius = (int32_t)board->height - 1 - y;
    if (radius <= 0)
        return (struct grid_row){.length = 1, .wraps = true, .sides = {centre, centre}};
    /* Outside the rim nothing doubles, so that a rim cell has one outward side. */
    uint32_t length = y < 0 && radius > 1 ? board->width : ring_length(radius);
    bool splits = y > 0 && ring_length(radius + 1) > length;
    enum inner_ring inner = ring_length(radius - 1) == length ? SAME_LENGTH : HALF_LENGTH;
    const struct side *sides = rings[splits][radius == 1 ? CENTRE : inner];
    return (struct grid_row){.length = length, .wraps = true, .sides = {sides, sides}};
}

const struct grid grid_polar = {
    .id = {"polar", "rings round a center; takes one number, the rings"},
    .sides = 6,
    .wall_sides = 6,
    .has_rings = true,
    .keeps_axes = true,
    .walls = WALL_NEXT | WALL_DOWN,
    .lacks_corners = true,
    .refuses_shapes = true,
    .width_for = rim_length,
    .middle = centre_cell,
    .row = polar_row,
};
