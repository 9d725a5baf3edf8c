#include "edits.h"

#include "turn.h"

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
