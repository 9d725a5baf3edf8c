/* Reads lengths such as 0.5in, and converts them to points. */
#include "length.h"

#include "format/base/characters.h"
#include "src/base/names.h"

enum { LONGEST_NUMBER = 12 }; /* in characters */

/*
 * Reads digits with at most one decimal point, and moves *text past them. strtod is not used
 * because it would also accept "1e3", "inf" and hexadecimal.
 */
static bool scan_decimal(const char **text, double *number)
{
    const char *first = *text;
    double divisor = 1;
    bool after_point = false;
    *number = 0;
    for (;; ++*text) {
        char next = **text;
        if (next == '.' && !after_point) {
            after_point = true;
        } else if (next >= '0' && next <= '9') {
            *number = *number * 10 + (next - '0');
            divisor *= after_point ? 10 : 1;
        } else {
            break;
        }
    }
    *number /= divisor;
    return *text > first && (*text)[-1] != '.' && *text - first <= LONGEST_NUMBER;
}

/* Returns how many points the named unit is, or 0 if there is no such unit. */
static double unit_size(const char *name)
{
    static const struct {
        const char *name;
        double points;
    } units[] = {{"in", POINTS_AN_INCH}, {"mm", POINTS_A_MM}, {"cm", 10 * POINTS_A_MM}, {"pt", 1}};
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (same_word(units[i].name, name))
            return units[i].points;
    return 0;
}

bool parse_length(const char *text, double *points)
{
    if (!scan_decimal(&text, points))
        return false;
    bool is_bare_zero = *points == 0 && !*text;
    if (unit_size(text) == 0 && !is_bare_zero)
        return false;
    *points *= unit_size(text);
    return true;
}

bool parse_measure(const char *text, struct measure *measure)
{
    measure->in_points = parse_length(text, &measure->amount);
    return measure->in_points || (scan_decimal(&text, &measure->amount) && !*text);
}

bool parse_size(const char *text, struct point *points)
{
    if (!scan_decimal(&text, &points->x) || *text++ != 'x' || !scan_decimal(&text, &points->y))
        return false;
    *points = point_times(*points, unit_size(text));
    return unit_size(text) > 0;
}
