/*
 * A recipe is what the options of a batch of mazes come to, once every default is filled in and
 * every combination that cannot be made is refused. The programs and the library both make one.
 */
#ifndef GEN_RECIPE_H
#define GEN_RECIPE_H

#include "algorithm.h"
#include "puzzle/puzzle.h"
#include "shapes.h"

#include "src/edit/ends.h"
#include "src/maze/setting.h"

/* Starts as {0}, and is released with recipe_free. */
struct recipe {
    /* The caller may set these first. Each may stay 0. */
    uint64_t count;          /* of mazes in the batch; the default is 1 */
    struct spot usual_size;  /* the width and the height, where the options give none */
    struct watcher *watcher; /* is told of each passage as it is carved */
    bool holds_whole;        /* keep the whole maze in memory, even if its rows could stream */

    const struct maze_options *options;
    struct outline outline; /* the board, and which of its places have cells */
    const struct algorithm *algorithm;
    const struct shape *shape;  /* or null */
    uint32_t braid, density;    /* in percent */
    uint32_t hidden_percent;    /* of the cells, which get a tunnel under them, or stairs */
    uint32_t level;             /* of a puzzle */
    struct room_plan room_plan; /* with 0 for whatever should suit the size */
    bool reveals;               /* the route draws the hidden picture */
    struct hidden_picture hidden_picture;
    const struct ends_rule *ends;
    end_list given_ends; /* if there are any, they stand in place of the rule's */
};

/* The fields of struct maze_options that can be set by name. */
extern const struct setting generator_settings[];

/* Reads a width, a height or a number of rings. `what` names it in a refusal. */
bool side_length_parse(const char *word, const char *what, int *length, struct error *err);

/* Whether the options name a grid whose size is one number, its rings. */
bool options_take_rings(const struct maze_options *options);

/*
 * The first of two steps: fills in the defaults, and refuses options that do not go together. It is
 * quick, and reads no file. The options must outlive the recipe.
 */
bool recipe_settle(struct recipe *recipe, const struct maze_options *options, struct error *err);

/* The second step: reads any mask, works out which cells there are, and checks the given ends. */
bool recipe_make_outline(struct recipe *recipe, struct error *err);

/*
 * Reads a mask's file into pixels that are 1 for a cell and 0 for none. The caller frees them. In a
 * silhouette, the cells are all the pixels that the background does not reach from the edge.
 */
bool mask_read(struct bitmap *mask, struct lines *lines, bool silhouette);

/* Adds the keys that say how to make maze number `index` of the batch again. */
bool recipe_add_keys(const struct recipe *recipe, uint64_t index, struct header *header,
                     struct error *err);

void recipe_free(struct recipe *recipe);

/* The board that an algorithm carves: one floor, without its tunnels or stairs. */
struct board base_board(struct board board);

/* Stands for the ends that an algorithm gives its own maze, as a dungeon does. */
extern const struct ends_rule algorithm_ends;

#endif
