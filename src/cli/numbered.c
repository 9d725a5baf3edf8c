/* Parses the patterns of numbered file names. A counter is a %d or a %0Nd in one. */

#include "output.h"

#include "format/base/characters.h"

#include <inttypes.h>

enum { LITERAL = -1 };

/* Moves past one counter and returns its width, or past one other character and returns LITERAL. */
static int next_part(const char **pattern)
{
    if (*(*pattern)++ != '%')
        return LITERAL;
    if (**pattern == '%') {
        ++*pattern;
        return LITERAL;
    }
    const char *rest = *pattern;
    uint64_t width = 0;
    /* A width must begin with 0, or the %20d in my%20drawing.png would be taken for a counter. */
    if (rest[0] == '0' && rest[1] != 'd' && !scan_number(&rest, &width))
        return LITERAL;
    if (*rest != 'd')
        return LITERAL;
    *pattern = rest + 1;
    return (int)MIN(width, MAX_PATH);
}

bool is_numbered(const char *pattern)
{
    while (*pattern)
        if (next_part(&pattern) != LITERAL)
            return true;
    return false;
}

void put_numbered(struct sink *out, const char *pattern, uint64_t number)
{
    while (*pattern) {
        int width = next_part(&pattern);
        if (width == LITERAL)
            put_char(out, pattern[-1]);
        else
            put_format(out, "%0*" PRIu64, width, number);
    }
    put_char(out, '\0');
}
