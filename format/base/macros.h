/* Small macros that C lacks. MIN and MAX evaluate an argument twice. */
#ifndef BASE_MACROS_H
#define BASE_MACROS_H

#include <stddef.h>

#define COUNT_OF(fixed_array) (sizeof(fixed_array) / sizeof((fixed_array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* Given a pointer to a member of a struct, this is a pointer to the struct. */
#define HOLDER_OF(pointer, type, member) \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

#endif
