/*
 * The random number generator, SplitMix64, as maze(5) defines it. Any change here would change
 * every seeded maze. A "draw" is one 64-bit number from it, and comments elsewhere write below(n)
 * for rng_below(rng, n).
 */
#ifndef MAZE_RNG_H
#define MAZE_RNG_H

#include <stdint.h>

#define GOLDEN_GAMMA UINT64_C(0x9e3779b97f4a7c15)

struct rng {
    uint64_t state;
};

static inline uint64_t mix(uint64_t z)
{
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

/* Returns the first state for maze number `index` of a batch. */
static inline struct rng rng_for_maze(uint64_t seed, uint64_t index)
{
    return (struct rng){mix(mix(seed + GOLDEN_GAMMA) + index)};
}

/*
 * Each of these jobs has its own stream of random numbers, called a branch, so that it does not
 * change the numbers that carve the maze. Seeds depend on the values, so never change one.
 */
enum rng_branch {
    ENDS_BRANCH = 1,
    BRAID_BRANCH = 2,
    PLACES_BRANCH = 3,
    SPARSE_BRANCH = 4,
    HIDDEN_PASSAGES_BRANCH = 5,
    FLOORS_BRANCH = 6,
    PUZZLE_BRANCH = 7
};

static inline struct rng rng_branch(struct rng first, enum rng_branch branch)
{
    return (struct rng){mix(first.state + branch)};
}

static inline uint64_t rng_draw(struct rng *rng)
{
    rng->state += GOLDEN_GAMMA;
    return mix(rng->state);
}

/* Returns floor(draw * n / 2^64). Both forms agree exactly, and the first is one instruction. */
static inline uint32_t scale_draw(uint64_t draw, uint32_t n)
{
#ifdef __SIZEOF_INT128__
    return (uint32_t)((__uint128_t)draw * n >> 64);
#else
    return (uint32_t)(((draw >> 32) * n + ((draw & 0xffffffff) * n >> 32)) >> 32);
#endif
}

/* Returns a number from 0 to n - 1, using exactly one draw. */
static inline uint32_t rng_below(struct rng *rng, uint32_t n)
{
    return scale_draw(rng_draw(rng), n);
}

#endif
