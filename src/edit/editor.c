#include "editor.h"

#include "passes.h"
#include "turn.h"

#include "format/base/characters.h"
#include "src/analysis/regions.h"

#include <inttypes.h>

enum { MOST_TILES_WIDE = 1000 };

struct named_turn {
    struct named id;
    unsigned turn;
    int degrees;
};

static const void *rotation_table(size_t index)
{
    static const struct named_turn turns[] = {{{"90", "clockwise"}, QUARTER_TURN, 90},
                                              {{"180", "upside down"}, HALF_TURN, 180},
                                              {{"270", "anticlockwise"}, THREE_QUARTER_TURN, 270}};
    return index < COUNT_OF(turns) ? &turns[index] : NULL;
}

static const void *flip_table(size_t index)
{
    static const struct named_turn turns[] = {{{"horizontal", "left for right"}, .turn = MIRROR_X},
                                              {{"vertical", "top for bottom"}, .turn = MIRROR_Y}};
    return index < COUNT_OF(turns) ? &turns[index] : NULL;
}

static bool parse_rotation(const struct setting *setting, void *values, const char *word,
                           struct error *err)
{
    const struct named_turn *rotation = word_to_choice(setting->name, word, rotation_table, err);
    ((struct maze_edits *)values)->rotate = rotation ? rotation->degrees : 0;
    return rotation;
}

#define FIELD(name) .offset = offsetof(struct maze_edits, name)

const struct setting edit_settings[] = {
    {"rotate", "DEGREES", "turn it", SETTING_OTHER, .choices = rotation_table,
     .parse = parse_rotation, .heading = "changes"},
    {"flip", "NAME", "reflect it", SETTING_NAME, FIELD(flip), .choices = flip_table},
    {"braid", "PERCENT", "turn this share of the dead ends into loops", SETTING_NUMBER,
     FIELD(braid), 0, 100},
    {"ends", "NAME", "choose a new start and goal", SETTING_NAME, FIELD(ends),
     .choices = ends_table},
    {"sparse", "PERCENT", "fill in this share of the cells, from dead ends", SETTING_NUMBER,
     FIELD(sparse), 0, 100},
    {"mirror", NULL, "join it to its reflection, for two players", SETTING_FLAG, FIELD(mirror)},
    {"to-tiles", NULL, "make a cell of each tile of floor", SETTING_FLAG, FIELD(to_tiles)},
    {"corridor", "N", "with corridors N tiles wide (default 1)", SETTING_NUMBER, FIELD(corridor), 1,
     MOST_TILES_WIDE},
    {"wall", "N", "and walls N tiles thick (default 1)", SETTING_NUMBER, FIELD(wall), 1,
     MOST_TILES_WIDE},
    {"first", "K", "count the mazes written from K (default 0)", SETTING_WIDE_NUMBER, FIELD(first),
     .heading = "random choices"},
    {0},
};

/* A flip comes after the rotation, so it only changes which ways the result is mirrored. */
static bool settle_turn(struct edits *edits, const struct maze_edits *settings, struct error *err)
{
    if (settings->rotate) {
        char word[16];
        snprintf(word, sizeof word, "%d", settings->rotate);
        const struct named_turn *rotation = word_to_choice("rotate", word, rotation_table, err);
        if (!rotation)
            return false;
        edits->turn = rotation->turn;
    }
    if (settings->flip)
        edits->turn ^= ((const struct named_turn *)names_look_up(flip_table, settings->flip))->turn;
    return true;
}

bool edits_settle(struct edits *edits, const struct maze_edits *settings, struct error *err)
{
    if (!settings_check(edit_settings, settings, err) ||
        !reserved_check(settings->reserved, sizeof settings->reserved, err))
        return false;
    *edits = (struct edits){
        .braid = number_or(settings->braid, 0),
        .sparse = number_or(settings->sparse, 0),
        .ends = settings->ends ? names_look_up(ends_table, settings->ends) : NULL,
        .given_ends = GIVEN_ENDS_OF(settings),
        .mirror = settings->mirror,
        .to_tiles = settings->to_tiles,
        .widths = {number_or(settings->corridor, 1), number_or(settings->wall, 1)},
    };
    if (!given_ends_check(edits->given_ends, settings->ends, err))
        return false;
    if ((settings->corridor || settings->wall) && !settings->to_tiles)
        return fail(err, SETTING("corridor") " and " SETTING("wall") " need " SETTING("to-tiles"));
    return settle_turn(edits, settings, err);
}

bool edits_need_random_numbers(const struct edits *edits)
{
    return edits->braid > 0 || edits->sparse > 0 || (edits->ends && edits->ends->is_random);
}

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
static bool remake_squares(struct maze *maze, enum remaking pass, const struct edits *edits,
                           struct error *err)
{
    const struct grid *grid = maze->header.board.grid;
    if (!grid->is_plain)
        return fail(err, SETTING("%s") " needs a square maze, not %s",
                    pass == TILING ? "to-tiles" : "mirror", grid->id.name);
    if (!header_place_ends(&maze->header, err))
        return false;
    struct maze remade = {0};
    struct tile_map map = tile_map_of(maze);
    if (pass == MIRRORING ? mirror_maze(&remade, maze, err)
                          : make_map_of_tiles(&remade, &map, edits->widths, err))
        carry_keys(&remade, &maze->header, pass, edits, err);
    maze_release(maze);
    *maze = remade;
    return !err->failed;
}

/* Appends the rule's start and goal to `ends`. */
static bool choose_by_rule(const struct ends_rule *rule, struct ends_choice choice, end_list *ends)
{
    struct error *err = choice.err;
    bool was_solvable = false;
    if (!ends_check(rule, choice.outline->board.grid, err))
        return false;
    if (rule->needs_maze && header_place_ends(&choice.maze->header, err)) {
        struct regions regions = {0};
        regions_of_maze(&regions, choice.maze, err);
        choice.has_loops = regions.loops > 0;
        choice.may_have_regions = regions_count(&regions) > 1;
        was_solvable = regions.solvable;
        regions_free(&regions);
    }
    if (err->failed || !rule->choose(&choice))
        return false;
    maze_clear_marks(choice.maze);
    /* If the rule found no ends with a route and the maze's own have one, those stay. */
    if (choice.found_no_route && was_solvable)
        return true;
    return ARRAY_PUSH(*ends, choice.start, err) && ARRAY_PUSH(*ends, choice.goal, err);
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

static bool move_ends(struct maze *maze, const struct edits *edits, struct rng rng,
                      struct error *err)
{
    struct header *header = &maze->header;
    struct outline outline = {0};
    end_list ends = {0};
    if (!outline_of_maze(&outline, maze, err) || outline.cell_count < 2)
        fail(err, "the maze has no room for a start and a goal: it needs two cells");
    else if (edits->ends)
        choose_by_rule(edits->ends, (struct ends_choice){&outline, maze, .rng = rng, .err = err},
                       &ends);
    else if (given_ends_append(edits->given_ends, &header->board, &ends, err) &&
             keep_other_ends(&ends, header, false, err))
        ends_complete(&ends, &outline, err);
    if (claims_tiles(header))
        close_openings(&ends);
    keep_other_ends(&ends, header, true, err);
    free(header->ends.items);
    header->ends = ends;
    outline_free(&outline);
    return !err->failed;
}

static bool make_tiles(struct maze *maze, const struct edits *edits, struct error *err)
{
    if (maze->header.board.grid->is_plain && !tile_map_of(maze).lattice)
        return MAX(edits->widths.corridor, edits->widths.wall) == 1 ||
               fail(err, "the maze is a map of tiles already, so it has no walls to widen");
    return remake_squares(maze, TILING, edits, err) &&
           header_set_key(&maze->header, "tiles", "1", err);
}

bool edit_maze(struct maze *maze, const struct edits *edits, const struct maze *original,
               struct rng rng, struct error *err)
{
    if (!board_can_turn(&original->header.board, edits->turn))
        return refuse_turn(&original->header.board, err);
    header_reset(&maze->header, original->header.board);
    if (!turn_maze(maze, original, edits->turn, err) ||
        !carry_keys(maze, &original->header, TURNING, edits, err))
        return false;
    if (edits->braid > 0)
        braid_maze(maze, edits->braid, rng_branch(rng, BRAID_BRANCH), err);
    if (err->failed)
        return false;
    if ((edits->ends || has_given_ends(edits->given_ends)) &&
        !move_ends(maze, edits, rng_branch(rng, ENDS_BRANCH), err))
        return false;
    if (edits->sparse > 0 && !thin_out(maze, edits->sparse, rng_branch(rng, SPARSE_BRANCH), err))
        return false;
    if (edits->mirror && !remake_squares(maze, MIRRORING, edits, err))
        return false;
    if (edits->to_tiles && !make_tiles(maze, edits, err))
        return false;
    return header_set_key(&maze->header, "edited", "1", err) &&
           header_place_ends(&maze->header, err);
}

void edit_stream(const struct edits *edits, struct edit_batch batch, struct source *source,
                 struct sink *out)
{
    struct maze original = {0};
    struct maze edited = {0};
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
            if (edit_maze(&edited, edits, &original, rng_for_maze(batch.seed, index++),
                          source->err))
                put_record(&edited, out);
            else
                source_locate(source);
        }
        has_indices_left = index != 0;
    }
    maze_release(&original);
    maze_release(&edited);
}
