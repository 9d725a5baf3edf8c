/* Records the carving and the solving of a maze, and draws the frames of the animation. */
#include "film.h"

static void record_passage(struct watcher *watcher, cell_id from, cell_id to)
{
    struct film *film = HOLDER_OF(watcher, struct film, watcher);
    if (ARRAY_PUSH(film->passages, (uint32_t)from, film->err))
        (void)ARRAY_PUSH(film->passages, (uint32_t)to, film->err);
}

struct film film_new(struct error *err)
{
    return (struct film){.watcher = {record_passage}, .err = err};
}

static void record_search(void *context, const uint32_t *cells, size_t count)
{
    struct film *film = context;
    for (size_t i = 0; i < count && !film->err->failed; i++)
        (void)ARRAY_PUSH(film->searched, cells[i], film->err);
}

/* Records the same search that the solver uses, which spreads out from the goal. */
static void record_solving(struct film *film, struct maze *maze)
{
    struct route route = {.search = {.visit = record_search, .context = film}};
    struct spot spot = header_end(&maze->header, START)->spot;
    route_find(&route, maze, film->err);
    for (size_t i = 0; i < route.moves.count; i++) {
        spot = board_across(&maze->header.board, spot, route.moves.items[i]);
        (void)ARRAY_PUSH(film->route, (uint32_t)maze_id(maze, spot), film->err);
    }
    route_free(&route);
    maze_clear_marks(maze);
}

bool film_prepare(struct film *film, struct maze *maze, bool solves)
{
    if (solves)
        record_solving(film, maze);
    if (film->err->failed || !header_copy(&film->stage.header, &maze->header, film->err) ||
        !maze_create(&film->stage, maze->header.board, film->err))
        return false;
    for (size_t cell = 0; cell < maze->cells.count; cell++)
        if (maze->cells.items[cell] == NO_CELL)
            film->stage.cells.items[cell] = NO_CELL;
    return view_start(&film->view, &film->stage, LIT, film->err);
}

/*
 * Returns how many of `count` items show at time `share`, if they appear between `from` and `to`.
 */
static size_t due(size_t count, double share, double from, double to)
{
    return share >= to     ? count
           : share <= from ? 0
                           : (size_t)((double)count * (share - from) / (to - from));
}

static void show_cells(struct film *film, const cell_list *cells, size_t *shown, size_t count,
                       uint8_t bit)
{
    for (; *shown < count; ++*shown)
        film->view.shows[cells->items[*shown]] |= bit;
}

void film_draw(struct film *film, struct screen *screen, double share)
{
    /* The last tenth of the film shows the finished picture. */
    double carved = film->searched.count > 0 ? 0.5 : 0.9;
    size_t passages = film->passages.count / 2;
    for (; film->passages_shown < due(passages, share, 0, carved); film->passages_shown++) {
        const uint32_t *pair = &film->passages.items[2 * film->passages_shown];
        bool along_row = pair[0] + 1 == pair[1] || pair[1] + 1 == pair[0];
        film->stage.cells.items[MIN(pair[0], pair[1])] &=
            (uint8_t) ~(along_row ? WALL_NEXT : WALL_DOWN);
    }
    show_cells(film, &film->searched, &film->searched_shown,
               due(film->searched.count, share, 0.5, 0.75), TRODDEN);
    show_cells(film, &film->route, &film->route_shown, due(film->route.count, share, 0.75, 0.9),
               ON_ROUTE);

    bool is_carving = film->passages_shown > 0 && film->passages_shown < passages;
    cell_id head = is_carving ? film->passages.items[2 * film->passages_shown - 1] : 0;
    int inside = fit_cells(&ascii_alphabet, &film->stage.header, screen->width);
    film->view.look = look_of(&ascii_alphabet, inside, false);
    film->view.shows[head] ^= AT_PLAYER;
    view_draw(&film->view, screen, (struct spot){0, 0});
    film->view.shows[head] ^= AT_PLAYER;
    screen_put(screen, 0, screen->height - 1, "any key skips to the end", PLAIN_TINT);
}

void film_rewind(struct film *film)
{
    film->passages.count = film->searched.count = film->route.count = 0;
    film->passages_shown = film->searched_shown = film->route_shown = 0;
    free(film->view.shows);
    film->view.shows = NULL;
}

void film_free(struct film *film)
{
    free(film->passages.items);
    free(film->searched.items);
    free(film->route.items);
    free(film->view.shows);
    maze_release(&film->stage);
}
