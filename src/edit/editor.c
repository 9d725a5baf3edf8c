#include "editor.h"

#include "mirror.h"
#include "sparse.h"
#include "turn.h"

#include "format/base/characters.h"

#include <inttypes.h>

/* The refusal lists the turns that the board does allow. */
static bool refuse_turn(const struct board *board, struct error *err)
{
    static const struct {
        unsigned turn;
        const char *setting;
    } turns[] = {{HALF_TURN, " " SETTING("rotate") " 180"},
                 {MIRROR_X, " " SETTING("flip") " horizontal"},
                 {MIRROR_Y, " " SETTING("flip") " vertical"}};
    char able[64] = "";
    char *end = able;
    for (size_t i = 0; i < COUNT_OF(turns); i++)
        if (board_can_turn(board, turns[i].turn))
            end = append_text(end, turns[i].setting);
    return fail(err,
                "%s %s maze of %" PRIu32 " by %" PRIu32 " would not lie on its grid so turned%s%s",
                article_for(board->grid), board->grid->id.name, board->width, board->height,
                *able ? ": it allows" : "", able);
}

/* The edits that build a new maze from the last, and so must carry its keys over. */
enum remaking { TURNING, MIRRORING, TILING };

static void carry_room(struct header *to, const struct board *board, struct room room,
                       enum remaking pass, const struct edits *edits, struct error *err)
{
    struct spot last = last_cell_of(room);
    if (pass == TURNING)
        room = room_between(spot_turned(board, edits->turn, room.corner),
                            spot_turned(board, edits->turn, last));
    header_add_room(to, pass == TILING ? room_in_tiles(room, edits->widths) : room, err);
    if (pass == MIRRORING)
        header_add_room(
            to, room_between(reflected(&to->board, room.corner), reflected(&to->board, last)), err);
}

/* Copies the keys of a header to the maze that a pass has made, with the rooms moved to suit. */
static bool carry_keys(struct maze *to, const struct header *header, enum remaking pass,
                       const struct edits *edits, struct error *err)
{
    for (struct key key = {0}; !err->failed && header_next_key(header, &key);) {
        struct room room;
        if (room_of_key(&header->board, key, &room))
            carry_room(&to->header, &header->board, room, pass, edits, err);
        else
            header_add_key(&to->header, key.name, key.value, err);
    }
    return !err->failed;
}

/* Mirrors the maze or turns it into tiles. Both need plain squares. */
static bool remake_squares(struct editor *editor, enum remaking pass, const struct edits *edits,
                           struct error *err)
{
    const struct grid *grid = editor->maze.header.board.grid;
    if (!grid->is_plain)
        return fail(err, SETTING("%s") " needs a square maze, not %s",
                    pass == TILING ? "to-tiles" : "mirror", grid->id.name);
    if (!header_place_ends(&editor->maze.header, err))
        return false;
    header_reset(&editor->spare.header, editor->maze.header.board);
    struct tile_map map = tile_map_of(&editor->maze);
    bool made = pass == MIRRORING ? mirror_maze(&editor->spare, &editor->maze, err)
                                  : make_map_of_tiles(&editor->spare, &map, edits->widths, err);
    if (!made || !carry_keys(&editor->spare, &editor->maze.header, pass, edits, err))
        return false;
    struct maze old = editor->maze;
    editor->maze = editor->spare;
    editor->spare = old;
    return true;
}

/* Puts the rule's start and goal in editor->ends. */
static bool choose_by_rule(struct editor *editor, const struct ends_rule *rule, struct rng rng,
                           struct error *err)
{
    struct ends_choice *choice = &editor->choice;
    *choice = (struct ends_choice){&editor->outline, &editor->maze, .rng = rng,
                                   .queue = choice->queue, .err = err};
    if (!ends_check(rule, editor->outline.board.grid, err))
        return false;
    if (rule->needs_maze) {
        if (!header_place_ends(&editor->maze.header, err) ||
            !regions_of_maze(&editor->regions, &editor->maze, err))
            return false;
        choice->has_loops = editor->regions.loops > 0;
        choice->may_have_regions = regions_count(&editor->regions) > 1;
    }
    if (!rule->choose(choice))
        return false;
    if (rule->needs_maze)
        maze_clear_marks(&editor->maze);
    /* If the rule found no ends with a route and the maze's own have one, those stay. */
    if (choice->found_no_route && editor->regions.solvable)
        return true;
    return ARRAY_PUSH(editor->ends, choice->start, err) &&
           ARRAY_PUSH(editor->ends, choice->goal, err);
}

/* Adds the maze's own ends of each role that the list lacks, and its doors only if asked. */
static bool keep_other_ends(end_list *ends, const struct header *header, bool keeps_doors,
                            struct error *err)
{
    bool replaced[ROLES] = {[DOOR] = !keeps_doors};
    for (size_t i = 0; i < ends->count; i++)
        replaced[ends->items[i].role] = true;
    for (size_t i = 0; i < header->ends.count; i++) {
        struct end end = header->ends.items[i];
        if (!replaced[end.role] && !ARRAY_PUSH(*ends, end, err))
            return false;
    }
    return true;
}

static bool move_ends(struct editor *editor, const struct edits *edits, struct rng rng,
                      struct error *err)
{
    struct header *header = &editor->maze.header;
    end_list *ends = &editor->ends;
    ends->count = 0;
    if (!outline_of_maze(&editor->outline, &editor->maze, err))
        return false;
    if (editor->outline.cell_count < 2)
        return fail(err, "the maze has no room for a start and a goal: it needs two cells");
    if (edits->ends)
        choose_by_rule(editor, edits->ends, rng, err);
    else if (given_ends_append(edits->given_ends, &header->board, ends, err) &&
             keep_other_ends(ends, header, false, err))
        ends_complete(ends, &editor->outline, err);
    if (err->failed)
        return false;
    if (claims_tiles(header))
        close_openings(ends);
    keep_other_ends(ends, header, true, err);
    end_list old = header->ends;
    header->ends = *ends;
    *ends = old;
    return !err->failed;
}

static bool make_tiles(struct editor *editor, const struct edits *edits, struct error *err)
{
    if (editor->maze.header.board.grid->is_plain && !tile_map_of(&editor->maze).lattice)
        return MAX(edits->widths.corridor, edits->widths.wall) == 1 ||
               fail(err, "the maze is a map of tiles already, so it has no walls to widen");
    return remake_squares(editor, TILING, edits, err) &&
           header_set_key(&editor->maze.header, "tiles", "1", err);
}

bool editor_run(struct editor *editor, const struct edits *edits, const struct maze *original,
                struct rng rng, struct error *err)
{
    struct maze *maze = &editor->maze;
    editor->braid.rng = rng_branch(rng, BRAID_BRANCH);
    if (!board_can_turn(&original->header.board, edits->turn))
        return refuse_turn(&original->header.board, err);
    header_reset(&maze->header, original->header.board);
    if (!turn_maze(maze, original, edits->turn, err) ||
        !carry_keys(maze, &original->header, TURNING, edits, err))
        return false;
    if (edits->braid > 0 && !braid_maze(&editor->braid, maze, edits->braid, err))
        return false;
    if ((edits->ends || has_given_ends(edits->given_ends)) &&
        !move_ends(editor, edits, rng_branch(rng, ENDS_BRANCH), err))
        return false;
    if (edits->sparse > 0 && !thin_out(maze, edits->sparse, rng_branch(rng, SPARSE_BRANCH),
                                       &editor->braid.dead_ends, err))
        return false;
    if (edits->mirror && !remake_squares(editor, MIRRORING, edits, err))
        return false;
    if (edits->to_tiles && !make_tiles(editor, edits, err))
        return false;
    return header_set_key(&maze->header, "edited", "1", err) &&
           header_place_ends(&maze->header, err);
}

void editor_free(struct editor *editor)
{
    maze_release(&editor->maze);
    maze_release(&editor->spare);
    outline_free(&editor->outline);
    regions_free(&editor->regions);
    free(editor->braid.dead_ends.items);
    free(editor->choice.queue.items);
    free(editor->ends.items);
}

void edit_stream(const struct edits *edits, struct edit_batch batch, struct source *source,
                 struct sink *out)
{
    struct maze original = {0};
    struct editor editor = {0};
    uint64_t copies = MAX(batch.copies, 1);
    uint64_t index = batch.first;
    bool has_indices_left = true;
    while (source->next_maze(source) && maze_load(&original, source)) {
        if (!has_indices_left || copies - 1 > UINT64_MAX - index)
            SOURCE_FAIL(
                source,
                SETTING("first") " and " SETTING("copies") " run past the last index, %" PRIu64,
                UINT64_MAX);
        for (uint64_t copy = 0; copy < copies && !source->err->failed; copy++) {
            if (editor_run(&editor, edits, &original, rng_for_maze(batch.seed, index++),
                           source->err))
                put_record(&editor.maze, out);
            else
                source_locate(source);
        }
        has_indices_left = index != 0;
    }
    maze_release(&original);
    editor_free(&editor);
}
