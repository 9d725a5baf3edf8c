#include "generator.h"

#include "room_plan.h"

/* Stands for the ends that an algorithm gives its own maze. */
static const struct ends_rule own_ends = {.id = {"own", ""}, .varies = true, .needs_maze = true};

static void carve_next_row(struct generator *generator, uint8_t *cells)
{
    struct row_carving *row = &generator->row;
    row->cells = cells;
    row->first = generator->y == 0;
    row->last = (uint32_t)++generator->y == generator->ground.board.height;
    generator->recipe->algorithm->carve_row(row);
}

/* A row's algorithm works along each run of cells, and then opens it to the south. */
static void tell_row(struct walk walk, int32_t y)
{
    cell_id run = maze_id(walk.maze, (struct spot){0, y});
    for (cell_id cell = run; walk.cells[cell] != NO_CELL; cell++) {
        if (!(walk.cells[cell] & WALL_NEXT))
            tell_watcher(walk, cell, cell + 1);
        for (; walk.cells[cell] & WALL_NEXT && run <= cell; run++)
            if (!(walk.cells[run] & WALL_DOWN))
                tell_watcher(walk, run, run + walk.maze->stride);
    }
}

static bool carve_ground(struct generator *generator, struct rng rng)
{
    const struct algorithm *algorithm = generator->recipe->algorithm;
    struct maze *maze = generator->carving.maze;
    generator->carving.rng = generator->row.rng = rng;
    if (!outline_stamp(&generator->ground, maze, generator->source.err))
        return false;
    if (generator->made == 1)
        carving_start(&generator->carving);
    if (algorithm->carve)
        return algorithm->carve(&generator->carving);
    while ((uint32_t)generator->y < generator->ground.board.height) {
        carve_next_row(generator, maze_row(maze, generator->y));
        if (maze->watcher)
            tell_row(walk_of(maze), generator->y - 1);
    }
    generator->y = 0;
    return true;
}

static void copy_floor(struct maze *maze, const struct maze *plain, uint32_t floor)
{
    const struct board *board = &plain->header.board;
    uint8_t others = (uint8_t)(maze->header.board.grid->walls ^ board->grid->walls);
    for (int32_t y = 0; y < (int32_t)board->height; y++) {
        const uint8_t *restrict from = maze_row(plain, y);
        uint8_t *restrict to = maze_row(maze, (int32_t)(floor * board->height) + y);
        for (size_t x = 0, width = board->width; x < width; x++)
            to[x] = from[x] == NO_CELL ? NO_CELL : (from[x] & WALL_BITS) | others;
    }
}

/* Each floor after the first draws as a maze of a batch whose seed is FLOORS_BRANCH's state. */
static bool carve_whole(struct generator *generator, struct rng rng)
{
    const struct board *board = &generator->recipe->outline.board;
    if (!usual_extras(board->grid))
        return carve_ground(generator, rng);
    if (!maze_create(&generator->maze, *board, generator->source.err))
        return false;
    for (uint32_t floor = 0; floor < MAX(board->floors, 1); floor++) {
        if (!carve_ground(generator,
                          floor ? rng_for_maze(rng_branch(rng, FLOORS_BRANCH).state, floor) : rng))
            return false;
        copy_floor(&generator->maze, &generator->plain, floor);
    }
    generator->extras.rng = rng_branch(rng, EXTRAS_BRANCH);
    return board->floors ? add_stairs(&generator->extras) : add_tunnels(&generator->extras);
}

uint32_t usual_extras(const struct grid *grid)
{
    return grid->has_tunnels ? 10 : grid->has_floors ? 5 : 0;
}

struct board ground_of(struct board board)
{
    return usual_extras(board.grid)
               ? board_of(&grid_square, board.width, (uint32_t)floor_height(&board))
               : board;
}

const struct ends_rule *usual_ends(const struct algorithm *algorithm, const struct grid *grid)
{
    if (algorithm->has_own_ends)
        return &own_ends;
    return algorithm->density ? ends_anywhere : ends_default(grid);
}

static bool place_ends(struct generator *generator)
{
    const struct recipe *recipe = generator->recipe;
    struct error *err = generator->source.err;
    end_list *ends = &generator->placed_ends;
    const end_list *fixed = &recipe->given_ends;
    if (fixed->count == 0 && recipe->ends == &own_ends)
        fixed = &generator->carving.own_ends;
    for (size_t i = 0; i < fixed->count; i++)
        (void)ARRAY_PUSH(*ends, fixed->items[i], err);
    if (fixed->count == 0 && (!recipe->ends->varies || recipe->ends->choose(&generator->ends)) &&
        ARRAY_PUSH(*ends, generator->ends.start, err))
        (void)ARRAY_PUSH(*ends, generator->ends.goal, err);
    if (recipe->algorithm->makes_tiles)
        close_openings(ends);
    return !err->failed;
}

static bool fill_header(struct generator *generator, uint64_t index)
{
    const struct recipe *recipe = generator->recipe;
    struct header *header = &generator->maze.header;
    struct error *err = generator->source.err;
    header_reset(header, recipe->outline.board);
    for (size_t i = 0; i < generator->placed_ends.count; i++)
        header_add_end(header, generator->placed_ends.items[i], err);
    header_place_ends(header, err);
    header_add_key(header, "algorithm", recipe->algorithm->id.name, err);
    header_add_number(header, "seed", recipe->seed, err);
    if (index > 0)
        header_add_number(header, "index", index, err);
    if (recipe->braid > 0)
        header_add_number(header, "braid", recipe->braid, err);
    if (recipe->shape)
        header_add_key(header, "shape", recipe->shape->id.name, err);
    if (recipe->ends != usual_ends(recipe->algorithm, header->board.grid))
        header_add_key(header, "ends", recipe->ends->id.name, err);
    if (recipe->density != recipe->algorithm->density)
        header_add_number(header, "density", recipe->density, err);
    if (recipe->extras != usual_extras(header->board.grid))
        header_add_number(header, header->board.floors ? "stairs" : "crossings", recipe->extras,
                          err);
    header_add_room_plan(header, &recipe->room_plan, err);
    if (recipe->algorithm->makes_tiles)
        header_add_number(header, "tiles", 1, err);
    for (size_t i = 0; i < generator->carving.rooms.count; i++)
        header_add_room(header, generator->carving.rooms.items[i], err);
    if (recipe->name)
        header_add_key(header, "name", recipe->name, err);
    return !err->failed;
}

static bool next_maze(struct source *source)
{
    struct generator *generator = HOLDER_OF(source, struct generator, source);
    const struct recipe *recipe = generator->recipe;
    if (source->err->failed || generator->made == recipe->count)
        return false;
    if (generator->on_maze)
        generator->on_maze();
    uint64_t index = recipe->first + generator->made++;
    struct rng rng = rng_for_maze(recipe->seed, index);
    generator->y = 0;
    generator->row.rng = rng;
    generator->ends.rng = rng_branch(rng, ENDS_BRANCH);
    generator->placed_ends.count = generator->carving.own_ends.count = 0;
    if ((!recipe->ends->needs_maze && !place_ends(generator)) ||
        (!generator->streams && !carve_whole(generator, rng)))
        return false;
    generator->braid.rng = rng_branch(rng, BRAID_BRANCH);
    if (recipe->braid > 0 &&
        !braid_maze(&generator->braid, &generator->maze, recipe->braid, source->err))
        return false;
    generator->ends.has_loops = generator->braid.opened_any || recipe->algorithm->is_imperfect;
    if (recipe->ends->needs_maze && !place_ends(generator))
        return false;
    maze_clear_marks(&generator->maze);
    return fill_header(generator, index);
}

static const uint8_t *next_row(struct source *source)
{
    struct generator *generator = HOLDER_OF(source, struct generator, source);
    if (!generator->streams)
        return maze_row(&generator->maze, generator->y++);
    carve_next_row(generator, generator->streamed_row);
    return generator->streamed_row;
}

static bool check_recipe(struct generator *generator, struct error *err)
{
    const struct recipe *recipe = generator->recipe;
    const struct algorithm *algorithm = recipe->algorithm;
    const struct board *board = &recipe->outline.board;
    if (algorithm->makes_tiles && recipe->ends->needs_maze)
        return fail(err, "%s needs its ends first: pipe it to maze-edit --ends %s",
                    algorithm->id.name, recipe->ends->id.name);
    if (algorithm->is_imperfect && usual_extras(board->grid))
        return fail(err, "%s cannot make a %s maze, which begins as a perfect one",
                    algorithm->id.name, board->grid->id.name);
    return ends_check(recipe->ends, board->grid, err) &&
           algorithm_check(algorithm, &generator->ground.board, recipe->outline.shaped, err) &&
           (generator->streams || board_check_size(board, err)) &&
           (!algorithm->makes_rooms || room_plan_settle(&generator->carving.room_plan, board, err));
}

bool generator_start(struct generator *generator, const struct recipe *recipe, struct error *err)
{
    const struct outline *outline = &recipe->outline;
    const struct algorithm *algorithm = recipe->algorithm;
    bool has_extras = usual_extras(outline->board.grid) > 0;
    struct outline ground = *outline; /* which it only borrows */
    ground.board = ground_of(outline->board);
    ground.cell_count /= MAX(outline->board.floors, 1);
    *generator = (struct generator){
        .source = {.next_maze = next_maze,
                   .next_row = next_row,
                   .err = err,
                   .header = &generator->maze.header},
        .recipe = recipe,
        .maze = {.header.board = outline->board, .watcher = recipe->watcher},
        .streams = algorithm->carve_row && recipe->braid == 0 && !recipe->ends->needs_maze &&
                   !has_extras && !recipe->watcher,
        .ground = ground,
        .extras = {&generator->maze, recipe->extras, .err = err},
        .carving = {.maze = has_extras ? &generator->plain : &generator->maze,
                    .cell_count = (uint32_t)ground.cell_count,
                    .middle = middle_cell(&ground, NULL),
                    .density = recipe->density,
                    .room_plan = recipe->room_plan,
                    .ends = &generator->placed_ends,
                    .err = err},
        .row = {.width = outline->board.width},
        .ends = {outline, &generator->maze, .may_be_in_pieces = algorithm->density > 0, .err = err},
    };
    if (!check_recipe(generator, err))
        return false;
    if (algorithm->carve_row)
        generator->row.links = allocate(outline->board.width, 2 * sizeof(uint32_t), err);
    if (generator->streams)
        generator->streamed_row = allocate(outline->board.width, 1, err);
    return !err->failed && (recipe->ends->varies || recipe->ends->choose(&generator->ends));
}

void generator_free(struct generator *generator)
{
    maze_release(&generator->maze);
    carving_free(&generator->carving);
    free(generator->row.links);
    free(generator->streamed_row);
    free(generator->placed_ends.items);
    maze_release(&generator->plain);
    free(generator->extras.sets.items);
    free(generator->extras.list.items);
    free(generator->braid.dead_ends.items);
    free(generator->ends.search.queue.items);
}
