/* Arithmetic on arcs and curves, and the writing of coordinates as text. */
#include "plane.h"

#include "format/base/characters.h"

/*
 * This sums the Taylor series itself. The results of sin() and cos() differ in their last bits
 * between C libraries, which would sometimes change a digit or a pixel of the output.
 */
struct point bearing(double turns)
{
    const double quarter_turn = 1.5707963267948966;
    double quarters = floor(4 * turns + 0.5);
    double angle = (4 * turns - quarters) * quarter_turn;
    double sine = 1;
    double cosine = 1;
    for (int n = 14; n > 0; n -= 2) {
        sine = 1 - sine * (angle * angle / (n * (n + 1)));
        cosine = 1 - cosine * (angle * angle / (n * (n - 1)));
    }
    struct point direction = {sine * angle, -cosine};
    for (unsigned left = (unsigned)(int)quarters % 4; left > 0; left--)
        direction = turn_right(direction);
    return direction;
}

struct segment arc_about(struct point centre, double radius, double from_turns, double to_turns)
{
    return (struct segment){.kind = ARC,
                            .from = point_add(centre, bearing(from_turns), radius),
                            .to = point_add(centre, bearing(to_turns), radius),
                            .centre = centre,
                            .radius = radius,
                            .from_turns = from_turns,
                            .to_turns = to_turns};
}

static double turns_at(const struct segment *arc, double share)
{
    return arc->from_turns + (arc->to_turns - arc->from_turns) * share;
}

struct segment arc_part(const struct segment *arc, double from, double to)
{
    return arc_about(arc->centre, arc->radius, turns_at(arc, from), turns_at(arc, to));
}

struct segment curve_between(struct point from, struct point leaving, struct point to,
                             struct point arriving)
{
    /* The handles that best fit an arc of angle a are chord / (3 cos^2(a / 4)) long. */
    double cos_half = sqrt(fmax(0, (1 + dot(leaving, arriving)) / 2));
    double handle = length_of(point_from(from, to)) * 2 / (3 * (1 + cos_half));
    return (struct segment){
        .kind = CURVE,
        .from = from,
        .to = to,
        .controls = {point_add(from, leaving, handle), point_add(to, arriving, -handle)}};
}

struct point segment_point(const struct segment *segment, double share)
{
    if (segment->kind == LINE)
        return point_between(segment->from, segment->to, share);
    if (segment->kind == ARC)
        return point_add(segment->centre, bearing(turns_at(segment, share)), segment->radius);
    struct point points[] = {segment->from, segment->controls[0], segment->controls[1],
                             segment->to};
    for (int count = 3; count > 0; count--)
        for (int i = 0; i < count; i++)
            points[i] = point_between(points[i], points[i + 1], share);
    return points[0];
}

/* A sign, the digits, a full stop and a space. */
enum { DECIMAL_ROOM = MAX_DIGITS + 3 };

/* Spells a number from `at` on, and returns its end. Pictures consist mostly of such numbers. */
static ALWAYS_INLINE char *spell_decimal(char *at, double number, int decimals)
{
    uint64_t unit = 1;
    while (decimals-- > 0)
        unit *= 10;
    uint64_t scaled = (uint64_t)(fabs(number) * (double)unit + 0.5);
    if (number < 0 && scaled > 0)
        *at++ = '-';
    uint64_t whole = scaled / unit;
    /* Most numbers have up to three digits, and counting those needs no branch to mispredict. */
    at += 1 + (whole >= 10) + (whole >= 100);
    for (uint64_t rest = whole; rest >= 1000; rest /= 10)
        at++;
    spell_number(whole, at);
    uint64_t fraction = scaled % unit;
    if (fraction)
        *at++ = '.';
    for (; fraction; fraction = fraction * 10 % unit)
        *at++ = (char)('0' + fraction * 10 / unit);
    return at;
}

void put_decimal(struct sink *out, double number, int decimals)
{
    char *at = sink_room(out, DECIMAL_ROOM);
    if (at)
        sink_keep(out, spell_decimal(at, number, decimals));
}

void put_point(struct sink *out, struct point point)
{
    char *at = sink_room(out, (size_t)2 * DECIMAL_ROOM);
    if (!at)
        return;
    at = spell_decimal(at, point.x, 2);
    *at++ = ' ';
    at = spell_decimal(at, point.y, 2);
    *at++ = ' ';
    sink_keep(out, at);
}
