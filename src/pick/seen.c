/* Computes the fingerprints of mazes, and keeps them in a hash table with linear probing. */
#include "pick.h"

#include "src/edit/turn.h"
#include "src/maze/rng.h"

/*
 * Mixes a word into both halves of a fingerprint. The step is reversible, so two fingerprints that
 * differ still differ after taking the same word.
 */
static void absorb(struct fingerprint *print, uint64_t word)
{
    print->low = mix(print->low + GOLDEN_GAMMA + word) ^ print->high;
    print->high = mix(print->high + GOLDEN_GAMMA) + print->low;
}

struct fingerprint fingerprint_of(const struct maze *maze)
{
    enum { BITS_A_CELL = 5, CELLS_A_WORD = 64 / BITS_A_CELL };
    const struct board *board = &maze->header.board;
    struct fingerprint print = {board->width, (uint64_t)board->floors << 32 | board->height};
    for (const char *letter = board->grid->id.name; *letter; letter++)
        absorb(&print, (unsigned char)*letter);
    for (size_t i = 0; i < maze->cells.count; i += CELLS_A_WORD) {
        uint64_t word = 0;
        for (size_t k = i; k < MIN(i + CELLS_A_WORD, maze->cells.count); k++) {
            uint8_t cell = maze->cells.items[k];
            word = word << BITS_A_CELL | (cell == NO_CELL ? WALL_BITS + 1U : cell & WALL_BITS);
        }
        absorb(&print, word);
    }
    print.high |= 1;
    return print;
}

struct fingerprint fingerprint_of_any_turn(const struct maze *maze, struct maze *scratch,
                                           struct error *err)
{
    struct fingerprint chosen = fingerprint_of(maze);
    for (unsigned turn = 1; turn < TURNS && turn_cells(scratch, maze, turn, err); turn++) {
        struct fingerprint print = fingerprint_of(scratch);
        /* The lowest `high` wins, so that `low` still spreads evenly over the hash table. */
        if (print.high < chosen.high || (print.high == chosen.high && print.low < chosen.low))
            chosen = print;
    }
    return chosen;
}

/* Returns the slot that holds a fingerprint, or the empty slot where it belongs. */
static struct fingerprint *find_slot(const struct seen *seen, struct fingerprint print)
{
    for (size_t i = scale_draw(print.low, (uint32_t)seen->capacity);;
         i = i + 1 < seen->capacity ? i + 1 : 0) {
        struct fingerprint *slot = &seen->slots[i];
        if (slot->high == 0 || (slot->low == print.low && slot->high == print.high))
            return slot;
    }
}

bool seen_has(const struct seen *seen, struct fingerprint print)
{
    return seen->count > 0 && find_slot(seen, print)->high != 0;
}

/* The table grows by half instead of doubling, since the old and the new are in memory at once. */
static bool grow(struct seen *seen, struct error *err)
{
    struct seen larger = {NULL, seen->count, MAX(seen->capacity / 2 * 3, 64)};
    if (larger.capacity > UINT32_MAX / 3 * 2)
        return fail(err, "too many different mazes to remember: the limit is about 2,000,000,000");
    larger.slots = allocate(larger.capacity, sizeof *larger.slots, err);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < seen->capacity; i++)
        if (seen->slots[i].high != 0)
            *find_slot(&larger, seen->slots[i]) = seen->slots[i];
    free(seen->slots);
    *seen = larger;
    return true;
}

bool seen_add(struct seen *seen, struct fingerprint print, struct error *err)
{
    if (seen->count >= seen->capacity / 5 * 4 && !grow(seen, err))
        return false;
    struct fingerprint *slot = find_slot(seen, print);
    seen->count += slot->high == 0;
    *slot = print;
    return true;
}
