/*
 * Places the rooms of a dungeon. The board is cut into rectangles, called plots, until each has one
 * room or none. A plot holds its room and a strip one cell wide to the right and below, so the
 * first plot is one cell wider and higher than the board.
 *
 * Random draws: a plot is cut across its longer side, and one draw chooses a place in the middle
 * third. The left or upper part is dealt with first. A room draws its width, its height, its x and
 * its y, in that order.
 */
#include "room_plan.h"

#include <inttypes.h>
#include <stdio.h>

/* In each pair, index 0 is across and index 1 is down. */
struct plot {
    uint32_t place[2], size[2], rooms;
};

/* Returns how many rooms of the smallest size fit in a plot. */
static uint64_t capacity(const uint32_t size[2], uint32_t least)
{
    return (uint64_t)(size[0] / (least + 1)) * (size[1] / (least + 1));
}

/* Gives each limit on the side of a room that is 0 its default, as far as the other limit allows.
 */
static void settle_room_sides(struct room_plan *plan, const struct board *board)
{
    uint32_t shorter = MIN(board->width, board->height);
    uint32_t least = shorter < 10 ? 2 : 3;
    if (plan->most == 0)
        plan->most = MAX(MIN(MAX(shorter / 4, least + 1), 8), plan->least);
    if (plan->least == 0)
        plan->least = MIN(least, plan->most);
}

bool room_plan_settle(struct room_plan *plan, const struct board *board, struct error *err)
{
    settle_room_sides(plan, board);
    uint64_t fit = capacity((uint32_t[]){board->width + 1, board->height + 1}, plan->least);
    if (plan->count == 0) {
        /* Rooms of the mean size, with their strips, then take two fifths of the board. */
        uint64_t twice_side = (uint64_t)plan->least + plan->most + 2;
        uint64_t usual = 8 * (uint64_t)board->width * board->height / (5 * twice_side * twice_side);
        uint64_t most_rooms = MIN(fit, MOST_ROOMS);
        uint64_t count = MIN(MAX(usual, 2), most_rooms);
        plan->count = (uint32_t)MAX(count, 1);
    }
    if (plan->count <= fit)
        return true;
    return fail(err,
                "%" PRIu32 " room%s of %" PRIu32 " by %" PRIu32
                " or more cannot fit: at most %" PRIu64 " can",
                plan->count, plural(plan->count), plan->least, plan->least, fit);
}

void header_add_room_plan(struct header *header, const struct room_plan *plan, struct error *err)
{
    if (plan->count)
        header_add_number(header, "rooms", plan->count, err);
    if (plan->least || plan->most) {
        struct room_plan settled = *plan;
        settle_room_sides(&settled, &header->board);
        char range[32];
        snprintf(range, sizeof range, "%" PRIu32 "..%" PRIu32, settled.least, settled.most);
        header_add_key(header, "room-size", range, err);
    }
}

static struct room draw_room(struct plot plot, const struct room_plan *plan, struct rng *rng)
{
    uint32_t size[2];
    uint32_t place[2];
    for (int axis = 0; axis < 2; axis++)
        size[axis] =
            plan->least + rng_below(rng, MIN(plan->most, plot.size[axis] - 1) - plan->least + 1);
    for (int axis = 0; axis < 2; axis++)
        place[axis] = plot.place[axis] + rng_below(rng, plot.size[axis] - size[axis]);
    return (struct room){
        {(int32_t)place[0], (int32_t)place[1]}, (int32_t)size[0], (int32_t)size[1]};
}

static void cut_at(struct plot whole, int axis, uint32_t cut, struct plot parts[2])
{
    parts[0] = parts[1] = whole;
    parts[0].size[axis] = cut;
    parts[1].size[axis] -= cut;
    parts[1].place[axis] += cut;
}

/*
 * Cuts a plot in two. The parts share its rooms in proportion to their sizes, but neither gets more
 * than it can hold.
 */
static void cut_plot(struct plot whole, uint32_t least, struct rng *rng, struct plot parts[2])
{
    int axis = whole.size[1] > whole.size[0];
    uint32_t length = whole.size[axis];
    uint32_t margin = MAX(length / 3, least + 1);
    uint32_t cut = margin + rng_below(rng, length - 2 * margin + 1);
    cut_at(whole, axis, cut, parts);
    /*
     * If the parts cannot hold all the rooms, move the cut to a multiple of the smallest plot's
     * size, which wastes no space.
     */
    if (capacity(parts[0].size, least) + capacity(parts[1].size, least) < whole.rooms)
        cut_at(whole, axis, cut - cut % (least + 1), parts);
    uint64_t share = ((uint64_t)whole.rooms * parts[0].size[axis] + length / 2) / length;
    parts[1].rooms = (uint32_t)MIN(whole.rooms - MIN(share, capacity(parts[0].size, least)),
                                   capacity(parts[1].size, least));
    parts[0].rooms = whole.rooms - parts[1].rooms;
}

bool place_rooms(struct carving *carving, struct rng *rng)
{
    const struct board *board = &carving->maze->header.board;
    const struct room_plan *plan = &carving->room_plan;
    ARRAY(struct plot) waiting = {0};
    struct plot plot = {{0, 0}, {board->width + 1, board->height + 1}, plan->count};
    carving->rooms.count = 0;
    while (!carving->err->failed) {
        if (plot.rooms > 1) {
            struct plot parts[2];
            cut_plot(plot, plan->least, rng, parts);
            (void)ARRAY_PUSH(waiting, parts[1], carving->err);
            plot = parts[0];
            continue;
        }
        if (plot.rooms == 1)
            (void)ARRAY_PUSH(carving->rooms, draw_room(plot, plan, rng), carving->err);
        if (waiting.count == 0)
            break;
        plot = waiting.items[--waiting.count];
    }
    free(waiting.items);
    return !carving->err->failed;
}
