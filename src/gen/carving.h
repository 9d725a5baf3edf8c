/*
 * The state that a maze algorithm works with, and the steps that several algorithms share.
 *
 * Each algorithm's file states the order of its random draws, because every seeded maze depends on
 * that order. There and here, below(n) means rng_below(rng, n), a number from 0 to n - 1.
 */
#ifndef GEN_CARVING_H
#define GEN_CARVING_H

#include "src/maze/rng.h"
#include "src/maze/rooms.h"
#include "src/maze/walk.h"

/*
 * An algorithm often picks one of a set of sides, with below(count). To do that quickly it first
 * rolls a die of 840 faces. Every count up to 8 divides 840, so the face decides below(count) for
 * any set, and the processor can work it out while it is still reading the set from memory. With up
 * to six sides, 60 faces are enough, and a table of every answer then fits in the cache. With
 * up to four, 12 are enough, and the tables are quick to fill for a single small maze.
 */
enum { DIE_FACES = 840, FEW_SIDES = 6, FEW_FACES = 60, SQUARE_FACES = 12 };

static ALWAYS_INLINE uint32_t faces_for(int sides)
{
    return sides <= SQUARE_SIDES ? SQUARE_FACES : sides <= FEW_SIDES ? FEW_FACES : DIE_FACES;
}

/* Tables that are indexed by a set of sides, which has one bit for each side. */
struct side_sets {
    uint8_t counts[1 << MAX_SIDES], members[1 << MAX_SIDES][MAX_SIDES];
    uint8_t picked[FEW_FACES][1 << FEW_SIDES];      /* the side that each face picks */
    cell_id steps[SQUARE_FACES][1 << SQUARE_SIDES]; /* the step to that side, on plain squares */
};

/* How many rooms a dungeon has, and the least and the most cells along a side of one. */
struct room_plan {
    uint32_t count, least, most;
};

/* The state of an algorithm that carves a whole maze in memory. */
struct carving {
    struct maze *maze; /* has all its walls and no marks at first; marks may be left in it */
    uint32_t cell_count;
    struct spot middle;
    uint32_t density;     /* in percent, for an algorithm that has one */
    const end_list *ends; /* empty if the ends are chosen after carving */
    struct room_plan room_plan;
    ARRAY(struct room) rooms; /* output: the rooms, if the algorithm makes any */
    end_list own_ends;        /* output: the ends, if the algorithm chooses them */
    struct rng rng;
    struct error *err;
    cell_list list, spare; /* scratch, kept from one maze of a batch to the next */
    ARRAY(uint8_t) sides;  /* the backtracker's stack */
    struct side_sets sets;
};

/* The state of an algorithm that carves one row at a time, into `cells`. */
struct row_carving {
    uint8_t *cells;
    uint32_t width;
    bool first, last; /* whether this is the first row, or the last */
    struct rng rng;
    uint32_t *links; /* scratch, two for each cell, kept from one row to the next */
};

enum { MARK_CARVED = FIRST_FREE_MARK, MARK_WAITING };

/* Fills `sets`, once for a batch. The maze must already have its grid and size. */
void carving_start(struct carving *carving);
void carving_free(struct carving *carving);

/*
 * Runs the backtracker over the unmarked cells that can be reached from `first`. It draws from a
 * copy of carving->rng, which stays as it was. Fails if memory runs out.
 */
bool backtrack_from(struct carving *carving, cell_id first);

/* Draws x = below(width), then y = below(height), until they name a cell. */
cell_id random_cell(const struct maze *maze, struct rng *rng);

/* Turns a draw into a face of the die. */
static ALWAYS_INLINE uint32_t face_of(struct walk walk, uint64_t draw)
{
    return scale_draw(draw, faces_for(walk.sides));
}

static ALWAYS_INLINE int side_by_face(struct walk walk, const struct side_sets *sets,
                                      unsigned sides, uint32_t face)
{
    return walk.sides <= FEW_SIDES ? sets->picked[face][sides]
                                   : sets->members[sides][face * sets->counts[sides] / DIE_FACES];
}

/* Returns side number below(count) of those in a set. It draws even if the set has only one. */
static ALWAYS_INLINE int pick_side(struct walk walk, const struct side_sets *sets, unsigned sides,
                                   struct rng *rng)
{
    return side_by_face(walk, sets, sides, face_of(walk, rng_draw(rng)));
}

/*
 * Guesses which cell of a list the state `later` will pick, and asks for that cell and its
 * neighbours to be cached. If the list changes first, the guess is wrong but harmless.
 */
static ALWAYS_INLINE void prefetch_guess(struct walk walk, const uint32_t *cells, uint32_t count,
                                         struct rng later)
{
    cell_id likely = cells[rng_below(&later, count)];
    PREFETCH(walk.cells, likely);
    PREFETCH(walk.cells, likely - walk.maze->stride);
    PREFETCH(walk.cells, likely + walk.maze->stride);
}

/* Opens a side, marks the cell behind it as carved, and returns that cell. */
static ALWAYS_INLINE cell_id carve_into(struct walk walk, cell_id cell, const struct exits *exits,
                                        int side)
{
    open_wall(walk, cell, exits, side);
    set_mark(walk, cell + exits->step[side], MARK_CARVED);
    return cell + exits->step[side];
}

/* Joins a cell to a random one of its carved neighbours, of which it must have one. */
static ALWAYS_INLINE void attach(struct walk walk, cell_id cell, const struct exits *exits,
                                 const struct side_sets *sets, struct rng *rng)
{
    open_wall(walk, cell, exits,
              pick_side(walk, sets, sides_marked(walk, cell, exits, MARK_CARVED), rng));
    set_mark(walk, cell, MARK_CARVED);
}

#endif
