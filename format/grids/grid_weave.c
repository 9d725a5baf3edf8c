/*
 * The weave grid: squares where a passage may tunnel under a straight corridor that runs the other
 * way. The cell that has a tunnel under it is called a crossing.
 */
#include "grid.h"

#include <inttypes.h>
#include <stddef.h>

#define UNDER(side, name, dx, dy, ...) \
    [TUNNEL + (side)] = {              \
        name "2", dx, dy, TUNNEL + ((side) + 2) % 4, .heading = name, .hidden = true, __VA_ARGS__}

static const struct side weave_sides[] = {
    SIDES_OF_A_SQUARE,
    UNDER(NORTH, "N", 0, -2, .bit = WALL_SOUTH_TUNNEL),
    UNDER(EAST, "E", 2, 0, .bit = WALL_EAST_TUNNEL, .owned = true),
    UNDER(SOUTH, "S", 0, 2, .bit = WALL_SOUTH_TUNNEL, .owned = true),
    UNDER(WEST, "W", -2, 0, .bit = WALL_EAST_TUNNEL),
};

static struct grid_row weave_row(const struct board *board, int32_t y)
{
    (void)y;
    return (struct grid_row){.length = board->width, .sides = {weave_sides, weave_sides}};
}

/*
 * Tells whether the cell `over` a tunnel is a straight corridor at right angles to it. `along` and
 * `across` are the distances in memory to the next cell along that corridor and along the tunnel.
 *
 * The reader has checked that each open wall of this row leads to a cell, so `over` is on the
 * board. Only the cell before it in the corridor may not be, which `has_before` tells. A tunnel
 * that ends at a crossing needs no test of its own, because a crossing then fails one of these
 * tests.
 */
static bool crosses_tunnel(const uint8_t *over, ptrdiff_t along, ptrdiff_t across,
                           unsigned corridor_wall, bool has_before)
{
    unsigned tunnel_wall = (WALL_NEXT | WALL_DOWN) ^ corridor_wall;
    if (!has_before || *over != (WALL_BITS ^ corridor_wall))
        return false;
    bool is_open_before = !(over[-along] & corridor_wall);
    bool is_walled_beside = over[-across] & tunnel_wall;
    return is_open_before && is_walled_beside;
}

static bool check_tunnels(const struct board *board, const uint8_t *cells, int32_t y,
                          struct error *err)
{
    ptrdiff_t width = (ptrdiff_t)board->width;
    const uint8_t *row = cells + y * width;
    for (ptrdiff_t x = 0; x < width; x++) {
        bool east_ok =
            row[x] & WALL_EAST_TUNNEL || crosses_tunnel(row + x + 1, width, 1, WALL_DOWN, y > 0);
        bool south_ok = row[x] & WALL_SOUTH_TUNNEL ||
                        crosses_tunnel(row + x + width, 1, width, WALL_NEXT, x > 0);
        if (!east_ok || !south_ok)
            return fail(err,
                        "the tunnel from %td,%" PRId32
                        " to the %s is not under a straight corridor that runs the other way",
                        x, y, east_ok ? "south" : "east");
    }
    return true;
}

const struct grid grid_weave = {
    .id = {"weave", "squares whose passages cross over and under"},
    .sides = 8,
    .wall_sides = 4,
    .base = &grid_square,
    .walls = WALL_BITS,
    .has_squares = true,
    .has_tunnels = true,
    .far_reaching = true,
    .check_row = check_tunnels,
    .row = weave_row,
};
