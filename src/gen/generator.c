#include "generator.h"

#include "src/edit/passes.h"

static void carve_next_row(struct generator *generator, uint8_t *cells)
{
    struct row_carving *row = &generator->row;
    row->cells = cells;
    row->first = generator->y == 0;
    row->last = (uint32_t)++generator->y == generator->base_outline.board.height;
    generator->recipe->algorithm->carve_row(row);
}

/*
 * Tells the watcher of a row's passages in the order that an algorithm for rows thinks of them:
 * along each run of joined cells, and then from that run to the south.
 */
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

/* Runs the algorithm over a whole board that has no tunnels or stairs. */
static bool carve_base(struct generator *generator, struct rng rng)
{
    const struct algorithm *algorithm = generator->recipe->algorithm;
    struct maze *maze = generator->carving.maze;
    generator->carving.rng = generator->row.rng = rng;
    if (!outline_stamp(&generator->base_outline, maze, generator->source.err))
        return false;
    if (algorithm->carve)
        return algorithm->carve(&generator->carving);
    while ((uint32_t)generator->y < generator->base_outline.board.height) {
        carve_next_row(generator, maze_row(maze, generator->y));
        if (maze->watcher)
            tell_row(walk_of(maze), generator->y - 1);
    }
    generator->y = 0;
    return true;
}

/* Copies a carved floor into the maze, with all its tunnels and stairs closed. */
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

/*
 * The first floor uses the maze's own random numbers. Floor N after it uses those of maze N in a
 * batch whose seed is the state of FLOORS_BRANCH.
 */
static bool carve_whole(struct generator *generator, struct rng rng)
{
    const struct recipe *recipe = generator->recipe;
    const struct board *board = &recipe->outline.board;
    struct error *err = generator->source.err;
    if (!board->grid->base)
        return carve_base(generator, rng);
    if (!maze_create(&generator->maze, *board, err))
        return false;
    for (uint32_t floor = 0; floor < MAX(board->floors, 1); floor++) {
        uint64_t floors_seed = rng_branch(rng, FLOORS_BRANCH).state;
        if (!carve_base(generator, floor > 0 ? rng_for_maze(floors_seed, floor) : rng))
            return false;
        copy_floor(&generator->maze, &generator->base_maze, floor);
    }
    rng = rng_branch(rng, HIDDEN_PASSAGES_BRANCH);
    if (board->grid->has_tunnels)
        return add_tunnels(&generator->maze, recipe->hidden_percent, rng, err);
    uint32_t least = recipe->algorithm->is_puzzle ? PUZZLE_LEAST_STAIRS : 1;
    return add_stairs(&generator->maze, recipe->hidden_percent, least, rng, err);
}

/* Whether a rule gives the same ends to every maze that has the same outline. */
static bool ends_are_fixed(const struct ends_rule *rule)
{
    return !rule->is_random && !rule->needs_maze;
}

/* Gives the maze the given ends, the algorithm's own, or those that the rule chooses. */
static bool place_ends(struct generator *generator)
{
    const struct recipe *recipe = generator->recipe;
    struct error *err = generator->source.err;
    end_list *ends = &generator->maze.header.ends;
    ends->count = 0; /* A puzzle's ends may be placed twice: on its draft, and then for good. */
    if (recipe->given_ends.count > 0) {
        copy_ends(ends, &recipe->given_ends, err);
    } else if (recipe->ends == &algorithm_ends) {
        copy_ends(ends, &generator->carving.own_ends, err);
    } else if (ends_are_fixed(recipe->ends) || recipe->ends->choose(&generator->ends)) {
        (void)ARRAY_PUSH(*ends, generator->ends.start, err);
        (void)ARRAY_PUSH(*ends, generator->ends.goal, err);
    }
    if (recipe->algorithm->makes_tiles)
        close_openings(ends);
    return !err->failed;
}

/*
 * A puzzle begins as an ordinary maze, which settles its tunnels and stairs, and its ends if their
 * rule needs a maze. Its other passages are then designed anew, for the start and the first goal.
 * With a hidden picture it begins with its route, and only the decoys are left to design.
 */
static bool make_puzzle(struct generator *generator, struct rng rng)
{
    const struct recipe *recipe = generator->recipe;
    struct maze *maze = &generator->maze;
    struct error *err = generator->source.err;
    cell_list route = {0};
    maze->watcher = NULL;
    generator->ends.has_loops = false;
    bool has_draft = recipe->reveals ? draw_reveal(&recipe->hidden_picture, maze, rng,
                                                   &generator->carving.own_ends, &route, err)
                                     : carve_whole(generator, rng);
    maze->watcher = recipe->watcher;
    if (has_draft && (!recipe->ends->needs_maze || place_ends(generator))) {
        maze_clear_marks(maze);
        design_puzzle(
            &(struct puzzle){.maze = maze,
                             .start = header_end(&maze->header, START)->spot,
                             .goal = header_end(&maze->header, GOAL)->spot,
                             .level = recipe->level,
                             .route_is_longest = recipe->ends->needs_maze && !recipe->reveals,
                             .ends_may_be_inside = recipe->ends == ends_farthest,
                             .route = recipe->reveals ? &route : NULL,
                             .sets = &generator->carving.sets,
                             .rng = rng_branch(rng, PUZZLE_BRANCH),
                             .err = err});
    }
    free(route.items);
    return !err->failed;
}

static bool fill_header(struct generator *generator, uint64_t index)
{
    const struct recipe *recipe = generator->recipe;
    struct header *header = &generator->maze.header;
    struct error *err = generator->source.err;
    header_place_ends(header, err);
    recipe_add_keys(recipe, index, header, err);
    if (recipe->algorithm->makes_tiles)
        header_add_number(header, "tiles", 1, err);
    for (size_t i = 0; i < generator->carving.rooms.count; i++)
        header_add_room(header, generator->carving.rooms.items[i], err);
    if (recipe->options->name)
        header_add_key(header, "name", recipe->options->name, err);
    return !err->failed;
}

/* Ends that do not depend on the walls are placed first, since some algorithms build round them. */
static bool generate_maze(struct source *source)
{
    struct generator *generator = HOLDER_OF(source, struct generator, source);
    const struct recipe *recipe = generator->recipe;
    if (source->err->failed || generator->made == recipe->count)
        return false;
    if (generator->on_maze)
        generator->on_maze();
    uint64_t index = recipe->options->first + generator->made++;
    struct rng rng = rng_for_maze(recipe->options->seed, index);
    generator->y = 0;
    generator->row.rng = rng;
    generator->ends.rng = rng_branch(rng, ENDS_BRANCH);
    generator->carving.own_ends.count = 0;
    header_reset(&generator->maze.header, recipe->outline.board);
    if (!recipe->ends->needs_maze && !place_ends(generator))
        return false;
    if (!generator->streams &&
        !(recipe->algorithm->is_puzzle ? make_puzzle : carve_whole)(generator, rng))
        return false;
    bool is_braided = recipe->braid > 0 && braid_maze(&generator->maze, recipe->braid,
                                                      rng_branch(rng, BRAID_BRANCH), source->err);
    generator->ends.has_loops = is_braided || recipe->algorithm->is_imperfect;
    if (recipe->ends->needs_maze && !place_ends(generator))
        return false;
    maze_clear_marks(&generator->maze);
    return fill_header(generator, index);
}

static const uint8_t *generate_row(struct source *source)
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
        return fail(err, "%s needs its ends first: pipe it to maze-edit " SETTING("ends") " %s",
                    algorithm->id.name, recipe->ends->id.name);
    if (algorithm->is_imperfect && board->grid->base)
        return fail(err, "%s cannot make a %s maze, which begins as a perfect one",
                    algorithm->id.name, board->grid->id.name);
    return ends_check(recipe->ends, board->grid, err) &&
           algorithm_check(algorithm, &generator->base_outline.board, recipe->outline.shaped,
                           err) &&
           (generator->streams || board_check_size(board, err)) &&
           (!algorithm->makes_rooms || room_plan_settle(&generator->carving.room_plan, board, err));
}

/* Rows can be handed on as they are carved only if no later step needs the whole maze. */
static bool can_stream(const struct recipe *recipe)
{
    return recipe->algorithm->carve_row && recipe->braid == 0 && !recipe->ends->needs_maze &&
           !recipe->outline.board.grid->base && !recipe->watcher && !recipe->holds_whole;
}

bool generator_start(struct generator *generator, const struct recipe *recipe, struct error *err)
{
    const struct outline *outline = &recipe->outline;
    const struct algorithm *algorithm = recipe->algorithm;
    struct outline base = *outline; /* This copy shares the recipe's memory, and is never freed. */
    base.board = base_board(outline->board);
    base.cell_count /= MAX(outline->board.floors, 1);
    *generator = (struct generator){
        .source = {.next_maze = generate_maze,
                   .next_row = generate_row,
                   .err = err,
                   .header = &generator->maze.header},
        .recipe = recipe,
        .maze = {.header.board = outline->board, .watcher = recipe->watcher},
        .streams = can_stream(recipe),
        .base_outline = base,
        .carving = {.maze = outline->board.grid->base ? &generator->base_maze : &generator->maze,
                    .cell_count = (uint32_t)base.cell_count,
                    .middle = middle_cell(&base, NULL),
                    .density = recipe->density,
                    .room_plan = recipe->room_plan,
                    .err = err},
        .row = {.width = outline->board.width},
        .ends = {outline, &generator->maze, .may_have_regions = algorithm->may_have_no_route,
                 .err = err},
    };
    if (!check_recipe(generator, err))
        return false;
    side_sets_fill(&generator->carving.sets, base.board.grid->sides);
    if (algorithm->carve_row)
        generator->row.links = allocate(outline->board.width, 2 * sizeof(uint32_t), err);
    if (generator->streams)
        generator->streamed_row = allocate(outline->board.width, 1, err);
    if (ends_are_fixed(recipe->ends))
        recipe->ends->choose(&generator->ends); /* once, for the whole batch */
    return !err->failed;
}

void generator_free(struct generator *generator)
{
    maze_release(&generator->maze);
    carving_free(&generator->carving);
    free(generator->row.links);
    free(generator->streamed_row);
    maze_release(&generator->base_maze);
}
