/* Small macros that C lacks. MIN and MAX evaluate an argument twice. */
#ifndef BASE_MACROS_H
#define BASE_MACROS_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(fixed_array) (sizeof(fixed_array) / sizeof((fixed_array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* Given a pointer to a member of a struct, this is a pointer to the struct. */
#define HOLDER_OF(pointer, type, member) \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

/* The rest are optional hints to the compiler. The code means the same without them. */

/* A build for small size, as with -Os, does without the copies that inlining makes. */
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE inline
#endif

#ifdef __GNUC__
/* On Windows, GCC takes "printf" for Microsoft's old one, which lacks %zu. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(gnu_printf, format_at, values_at)))
#else
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#endif
/*
 * Asks for array[index] to be cached. The address is worked out as an integer, because the index
 * may lie outside the array and C does not allow such a pointer.
 */
#define PREFETCH(array, index) \
    __builtin_prefetch((void *)((uintptr_t)(array) + (index) * sizeof *(array)))
#else
#define PRINTF_LIKE(format_at, values_at)
#define PREFETCH(array, index) ((void)(index))
#endif

#endif
