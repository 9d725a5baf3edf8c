/*
 * A loop is blurred between its sharp corners. Where those are not known, they are guessed in two
 * ways: two long straight stretches meet at one, or a first blur cuts off a tip or fills a notch.
 */
#include "smooth_loop.h"

/* Lengths are in cells. The blur spreads a corner about as far as the root of its variance. */
#define BLUR_VARIANCE 10.0
#define BLUR_SHARE 0.4
/* A true outline passes between the cells inside it and those outside, so it strays less. */
#define MOST_STRAYING 0.6
/* No curve has two straight stretches of these lengths, each and in all, at a clear angle. */
#define LONG_STRETCH 1.9
#define LONG_STRETCHES 5.9
#define COSINE_OF_CLEAR_ANGLE 0.6
#define TWO_SIDES 0.9 /* enough for the shorter stretch, at a right angle */

static size_t after(size_t i, size_t count)
{
    return i + 1 < count ? i + 1 : 0;
}

static size_t before(size_t i, size_t count)
{
    return (i > 0 ? i : count) - 1;
}

static struct point side_after(const struct loop_corner *loop, size_t count, size_t i)
{
    return point_from(loop[i].home, loop[after(i, count)].home);
}

/* Returns 1 if the staircase turns right at a corner, -1 if it turns left, and 0 if it goes on. */
static int turn_at(const struct loop_corner *loop, size_t count, size_t i)
{
    double turn =
        dot(turn_right(side_after(loop, count, before(i, count))), side_after(loop, count, i));
    return (turn > 1e-6) - (turn < -1e-6);
}

static struct point middle_after(const struct loop_corner *loop, size_t count, size_t i)
{
    return point_between(loop[i].home, loop[after(i, count)].home, 0.5);
}

/* A loop has steps if it turns one way at a corner, and the other way at the next. */
static bool has_steps(const struct loop_corner *loop, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (turn_at(loop, count, i) * turn_at(loop, count, after(i, count)) < 0)
            return true;
    return false;
}

static bool are_parallel(struct point a, struct point b)
{
    return fabs(dot(turn_right(a), b)) < 1e-6;
}

/*
 * A "stretch" is a series of sides whose middles are in line, so even steps are one too. Returns
 * the vector along the stretch that starts at the side after `i`. `step` is `before` or `after`.
 */
static struct point stretch_from(const struct loop_corner *loop, size_t count, size_t i,
                                 size_t step(size_t, size_t))
{
    struct point start = middle_after(loop, count, i);
    struct point stretch = {0, 0};
    for (i = step(i, count);; i = step(i, count)) {
        struct point longer = point_from(start, middle_after(loop, count, i));
        if (!are_parallel(stretch, longer))
            return stretch;
        stretch = longer;
    }
}

/*
 * If one long stretch ends at the side after `i` and another starts at the side after `j`, this
 * moves corner `j` to where their lines cross.
 */
static void join_stretches(struct loop_corner *loop, size_t count, size_t i, size_t j)
{
    struct point back = stretch_from(loop, count, i, before);
    struct point ahead = stretch_from(loop, count, j, after);
    double cosine = -dot(direction_of(back), direction_of(ahead));
    if (fmin(length_of(back), length_of(ahead)) < (cosine < 1e-6 ? TWO_SIDES : LONG_STRETCH) ||
        length_of(back) + length_of(ahead) < LONG_STRETCHES || are_parallel(back, ahead) ||
        cosine > COSINE_OF_CLEAR_ANGLE || loop[j].is_sharp)
        return;
    struct point end = middle_after(loop, count, i);
    struct point gap = point_from(end, middle_after(loop, count, j));
    loop[j].start =
        point_add(end, back, dot(turn_right(ahead), gap) / dot(turn_right(ahead), back));
    loop[j].is_sharp = true;
}

static void keep_straight_corners(struct loop_corner *loop, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct point middle = middle_after(loop, count, i);
        if (are_parallel(point_from(middle_after(loop, count, before(i, count)), middle),
                         point_from(middle, middle_after(loop, count, after(i, count)))))
            continue;
        join_stretches(loop, count, i, i);
        join_stretches(loop, count, i, after(i, count));
    }
}

/* Moves each `place` toward the two beside it, many times over. */
static void blur(struct loop_corner *loop, size_t count)
{
    struct point side = side_after(loop, count, 0);
    /* A small loop is blurred less, or it would shrink. */
    double variance = fmin(BLUR_VARIANCE / dot(side, side), (double)count * (double)count / 130);
    int rounds = (int)(variance / (2 * BLUR_SHARE)) + 1;
    for (int round = 0; round < rounds; round++) {
        struct point first = loop[0].place;
        struct point previous = loop[count - 1].place;
        for (size_t i = 0; i < count; i++) {
            struct point own = loop[i].place;
            struct point next = i + 1 < count ? loop[i + 1].place : first;
            struct point pull = point_add(point_add(previous, next, 1), own, -2);
            if (!loop[i].is_sharp)
                loop[i].place = point_add(own, pull, BLUR_SHARE);
            previous = own;
        }
    }
}

/*
 * A blur alone would shrink a curve. So what it took away is blurred too and added back, which
 * restores the curve but not the steps. Tukey called this "twicing".
 */
static void smooth_between_sharp_corners(struct loop_corner *loop, size_t count)
{
    for (size_t i = 0; i < count; i++)
        loop[i].place = loop[i].start;
    blur(loop, count);
    for (size_t i = 0; i < count; i++) {
        loop[i].blurred = loop[i].place;
        loop[i].place = point_from(loop[i].blurred, loop[i].start);
    }
    blur(loop, count);
    for (size_t i = 0; i < count; i++)
        loop[i].place = point_add(loop[i].blurred, loop[i].place, 1);
}

/* Returns how far the middle of the side after a corner lies from the smooth line. */
static double straying(const struct loop_corner *loop, size_t count, size_t i)
{
    const struct loop_corner *next = &loop[after(i, count)];
    struct point along = point_from(loop[i].place, next->place);
    struct point moves =
        point_add(point_from(loop[i].home, loop[i].place), point_from(next->home, next->place), 1);
    return fabs(dot(turn_right(along), moves)) / (2 * fmax(length_of(along), 1e-6));
}

/* Whether the side after a corner strays too far, and farther than the sides near it. */
static bool is_tip(const struct loop_corner *loop, size_t count, size_t i)
{
    enum { NEAR_SIDES = 2 };
    double own = straying(loop, count, i);
    bool is_farthest = own > MOST_STRAYING;
    size_t back = i;
    size_t ahead = i;
    for (int step = 0; step < NEAR_SIDES && is_farthest; step++) {
        back = before(back, count);
        ahead = after(ahead, count);
        is_farthest =
            straying(loop, count, back) < own - 1e-6 && straying(loop, count, ahead) < own + 1e-6;
    }
    return is_farthest;
}

/*
 * Makes a corner of the side after `i` sharp. If the next side on one hand strays about as far, the
 * tip is the corner between the two. Otherwise a corner moves to the middle of the side.
 */
static void keep_tip(struct loop_corner *loop, size_t count, size_t i)
{
    size_t next = after(i, count);
    double behind = straying(loop, count, before(i, count));
    double ahead = straying(loop, count, next);
    struct loop_corner *tip = &loop[ahead > behind + 1e-6 ? next : i];
    if (loop[i].is_sharp || loop[next].is_sharp)
        return;
    tip->is_sharp = true;
    if (fmax(ahead, behind) < 0.85 * straying(loop, count, i))
        tip->start = middle_after(loop, count, i);
    else if (turn_at(loop, count, (size_t)(tip - loop)) == 0)
        tip->start = point_add(tip->home, direction_of(point_from(tip->place, tip->home)), 0.3);
}

static void guess_tips(struct loop_corner *loop, size_t count)
{
    keep_straight_corners(loop, count);
    smooth_between_sharp_corners(loop, count);
    for (size_t i = 0; i < count; i++)
        if (is_tip(loop, count, i))
            keep_tip(loop, count, i);
}

/* The nearest corner moves toward a known tip, as far as its cells can bear. */
static void keep_known_tip(struct loop_corner *loop, size_t count, struct point tip)
{
    struct loop_corner *nearest = loop;
    for (struct loop_corner *corner = loop; corner < loop + count; corner++)
        if (length_of(point_from(corner->home, tip)) <
            length_of(point_from(nearest->home, tip)) - 1e-6)
            nearest = corner;
    size_t index = (size_t)(nearest - loop);
    join_stretches(loop, count, before(index, count), index);
    if (nearest->is_sharp)
        return;
    struct point move = point_from(nearest->home, tip);
    nearest->start = point_add(nearest->home, direction_of(move), fmin(length_of(move), 0.7));
    nearest->is_sharp = true;
}

void smooth_loop(struct loop_corner *loop, size_t count, const struct tips *tips)
{
    for (size_t i = 0; i < count; i++)
        loop[i].place = loop[i].start = loop[i].home;
    if (!has_steps(loop, count)) {
        for (size_t i = 0; i < count; i++)
            loop[i].is_sharp = true;
        return;
    }
    if (!tips->are_known)
        guess_tips(loop, count);
    for (size_t i = 0; i < tips->count; i++)
        keep_known_tip(loop, count, tips->points[i]);
    smooth_between_sharp_corners(loop, count);
}
