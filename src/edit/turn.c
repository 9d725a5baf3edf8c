#include "turn.h"

static struct board board_turned(struct board board, unsigned turn)
{
    if (!(turn & SWAP_AXES))
        return board;
    return (struct board){board.grid, (uint32_t)floor_height(&board),
                          board.width * MAX(board.floors, 1), board.floors};
}

/* Rings stay where they are, and their cells move round. */
static struct spot ring_spot_turned(const struct board *board, unsigned turn, struct spot spot)
{
    int32_t length = (int32_t)board_row(board, spot.y).length;
    if (turn == MIRROR_X || turn == MIRROR_Y)
        spot.x = length - 1 - spot.x;
    return (struct spot){(spot.x + (turn & MIRROR_Y ? length / 2 : 0)) % length, spot.y};
}

struct spot spot_turned(const struct board *board, unsigned turn, struct spot spot)
{
    if (board->grid->has_rings)
        return ring_spot_turned(board, turn, spot);
    struct board turned = board_turned(*board, turn);
    /* Each floor turns by itself. */
    int32_t floor = board->grid->has_floors ? spot.y / floor_height(board) : 0;
    spot.y -= floor * floor_height(board);
    spot = turn & SWAP_AXES ? (struct spot){spot.y, spot.x} : spot;
    if (turn & MIRROR_X)
        spot.x = (int32_t)turned.width - 1 - spot.x;
    if (turn & MIRROR_Y)
        spot.y = floor_height(&turned) - 1 - spot.y;
    return (struct spot){spot.x, floor * floor_height(&turned) + spot.y};
}

/* Stairs stay as they are, and a tunnel turns with the side that it passes under. */
static int square_side_turned(const struct grid *grid, unsigned turn, int side)
{
    static const int swapped[] = {[NORTH] = WEST, [EAST] = SOUTH, [SOUTH] = EAST, [WEST] = NORTH};
    if (grid->has_floors && side >= UPSTAIRS)
        return side;
    int way = side % SQUARE_SIDES;
    if (turn & SWAP_AXES)
        way = swapped[way];
    if (turn & (way == EAST || way == WEST ? MIRROR_X : MIRROR_Y))
        way = square_sides[way].back;
    return side >= TUNNEL ? TUNNEL + way : way;
}

/* The side of the turned cell that leads to the turned neighbour, or NO_SIDE. */
static int side_turned(const struct board *board, unsigned turn, struct spot spot, int side)
{
    if (board->grid->has_squares)
        return square_side_turned(board->grid, turn, side);
    struct board turned = board_turned(*board, turn);
    struct spot from = spot_turned(board, turn, spot);
    struct spot to = spot_turned(board, turn, board_across(board, spot, side));
    return board_side_toward(&turned, from, to);
}

/* A grid's pattern repeats every two cells, so it is enough to try the four at one corner. */
bool board_can_turn(const struct board *board, unsigned turn)
{
    if (board->grid->keeps_axes)
        return !(turn & SWAP_AXES);
    for (int corner = 0; corner < 4; corner++) {
        struct spot spot = {corner % 2, corner / 2};
        for (int side = 0; side < board->grid->sides && board_holds(board, spot); side++)
            if (board_side(board, spot, side)->name &&
                side_turned(board, turn, spot, side) == NO_SIDE)
                return false;
    }
    return true;
}

/*
 * Turns plain squares, six times as fast as turn_any_cell. `across` and `down` are the steps in the
 * old maze's memory that lead east and south in the new one. Of two cells side by side, the earlier
 * in memory stores the wall between them, so after a step backward the wall is read from the
 * neighbour.
 */
static void turn_squares(struct maze *to, const struct maze *from, unsigned turn)
{
    ptrdiff_t width = (ptrdiff_t)to->header.board.width;
    int32_t height = (int32_t)to->header.board.height;
    ptrdiff_t across =
        (turn & SWAP_AXES ? (ptrdiff_t)from->stride : 1) * (turn & MIRROR_X ? -1 : 1);
    ptrdiff_t down = (turn & SWAP_AXES ? 1 : (ptrdiff_t)from->stride) * (turn & MIRROR_Y ? -1 : 1);
    const uint8_t *corner =
        maze_row(from, 0) - MIN(across, 0) * (width - 1) - MIN(down, 0) * (height - 1);
    unsigned swap = turn & SWAP_AXES;
    for (int32_t y = 0; y < height; y++) {
        uint8_t *row = maze_row(to, y);
        for (ptrdiff_t x = 0; x < width; x++) {
            const uint8_t *cell = corner + y * down + x * across;
            unsigned walls = (cell[MIN(across, 0)] >> swap & WALL_NEXT) |
                             (cell[MIN(down, 0)] << swap & WALL_DOWN);
            row[x] = *cell == NO_CELL ? NO_CELL : (uint8_t)walls;
        }
    }
}

/* The way for any grid: opens each passage that the cell stores, at the cell's new place. */
static void turn_any_cell(struct maze *to, const struct maze *from, unsigned turn, struct spot spot)
{
    const struct board *board = &from->header.board;
    cell_id cell = maze_id(from, spot);
    cell_id turned = maze_id(to, spot_turned(board, turn, spot));
    if (from->cells.items[cell] == NO_CELL) {
        to->cells.items[turned] = NO_CELL;
        return;
    }
    const struct exits *exits = exits_at(walk_of(from), cell);
    for (int side = 0; side < board->grid->sides; side++)
        if (exits->owner[side] == 0 && is_open(walk_of(from), cell, exits, side))
            open_wall(walk_of(to), turned, exits_at(walk_of(to), turned),
                      side_turned(board, turn, spot, side));
}

bool turn_cells(struct maze *to, const struct maze *from, unsigned turn, struct error *err)
{
    const struct board *board = &from->header.board;
    struct board turned = board_turned(*board, turn);
    if (!board_check_shape(&turned, err) || !maze_create(to, turned, err))
        return false;
    if (board->grid->is_plain) {
        turn_squares(to, from, turn);
        return true;
    }
    for (struct spot spot = {0, 0}; spot.y < (int32_t)board->height; spot.y++)
        for (spot.x = 0; board_holds(board, spot); spot.x++)
            turn_any_cell(to, from, turn, spot);
    return true;
}

bool turn_maze(struct maze *to, const struct maze *from, unsigned turn, struct error *err)
{
    const struct header *header = &from->header;
    for (size_t i = 0; i < header->ends.count; i++) {
        struct end end = header->ends.items[i];
        if (end.side != NO_SIDE)
            end.side = side_turned(&header->board, turn, end.spot, end.side);
        end.spot = spot_turned(&header->board, turn, end.spot);
        header_add_end(&to->header, end, err);
    }
    return turn_cells(to, from, turn, err) && !err->failed;
}
